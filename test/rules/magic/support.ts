import { NO_AURA } from '../../../src/rules/realms.js';
import { blankSheet } from '../../../src/rules/sheet.js';
import { rated } from '../../support/cast.js';

export { rated };
export const ability = (name, score, specialty) => ({ name, ...rated(score), specialty });
export const caster = (sheet, aura = NO_AURA) => ({ sheet, aura, halves: 'down' });

/** A magus with these Arts, and whatever else is given. */
export function magus(arts, rest = {}) {
  const scores = Object.entries(arts).map(([art, score]) => [art, typeof score === 'number' ? rated(score) : score]);
  return { ...blankSheet('Ilsabet', 'magus'), arts: Object.fromEntries(scores), ...rest };
}
