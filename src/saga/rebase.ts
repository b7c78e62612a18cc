import { same } from './draft.js';
import type { Change, Fields, Records } from './state.js';

function byName(scores: unknown): Fields {
  return Array.isArray(scores) ? Object.fromEntries(scores.map((each) => [each.name, each])) : (scores as Fields);
}

/**
 * A change to some of a sheet's Arts or Abilities, carried over to the sheet as it now is, so that progress in the others
 * is no obstacle. If any of its own have moved on, it is given back as it was.
 */
export function rebased(records: Records, change: Change): Change {
  const { field } = change;
  if (change.in !== 'characters' || (field !== 'arts' && field !== 'abilities')) return change;
  const current = records.get('characters', change.key)?.[field];
  if (!current || same(current, change.from)) return change;
  const [from, to, now] = [byName(change.from), byName(change.to), byName(current)];
  // Two Abilities of one name could not be told apart.
  if (Object.keys(now).length !== Object.keys(current).length) return change;
  const moved = Object.keys({ ...from, ...to }).filter((name) => !same(from[name], to[name]));
  if (moved.some((name) => !to[name] || !same(from[name], now[name]))) return change;
  const merged = { ...now, ...Object.fromEntries(moved.map((name) => [name, to[name]])) };
  return { ...change, from: current, to: field === 'arts' ? merged : Object.values(merged) };
}
