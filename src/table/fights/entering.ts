// Putting fighters into the order.
import type { Context } from '../../bot/context.js';
import { code } from '../../lib/markup.js';
import { refuse } from '../../lib/refusal.js';
import { fold, shorten } from '../../lib/text.js';
import { Cup } from '../../rolls/cup.js';
import { type Outcome, rollCheck } from '../../rules/check.js';
import type { Field } from '../../rules/combat/field.js';
import { type Fight, type Fighter, MOST_FIGHTERS, type Turn, without, withTurn } from '../../rules/combat/fight.js';
import { byInitiative, settleTies } from '../../rules/combat/initiative.js';
import { initiativeCheck } from '../../rules/combat/scores.js';
import { lineInHand } from '../../rules/combat/weapons.js';
import type { Dice } from '../../rules/dice.js';
import { LIMITS } from '../../rules/limits.js';
import type { Character } from '../../saga/character.js';

export interface Entrant extends Omit<Fighter, 'initiative'>, Pick<Turn, 'weapon' | 'mounted'> {
  id: string;
  /** Unless it is still to be rolled. */
  initiative?: number[];
}

export function requireRoomFor(fighters: number): void {
  if (fighters > MOST_FIGHTERS)
    refuse(`A fight holds ${MOST_FIGHTERS} fighters at most. Take out the fallen with ${code('/fight remove')}.`);
}

/** The name with the lowest number that is free; or with none, if that is free and `isNumbered` is false. */
export function freeName(base: string, taken: readonly string[], isNumbered: boolean): string {
  const folded = new Set(taken.map(fold));
  if (!isNumbered && !folded.has(fold(base)) && !folded.has(fold(`${base} 1`))) return base;
  for (let number = folded.has(fold(base)) && !isNumbered ? 2 : 1; ; number++) {
    const name = `${shorten(base, LIMITS.name - 5)} ${number}`;
    if (!folded.has(fold(name))) return name;
  }
}

export function rollInitiative(sheet: Character, turn: Pick<Turn, 'weapon' | 'mounted'>, dice: Dice): Outcome {
  const line = turn.weapon ? lineInHand({ sheet, turn }) : undefined;
  return rollCheck(initiativeCheck(sheet, line), dice);
}

/** One whose place in this round has passed waits for the next. `rolled` is given each one's die. */
export function enter(
  context: Context,
  field: Field,
  entrants: readonly Entrant[],
  dice = new Cup(context.app.random, {}).dice,
  rolled = new Map<string, Outcome>(),
): Fight {
  const sheetOf = (id: string): Character => context.get('characters', id) as Character;
  let fight = without(field.fight, (id) => !field.fighters.has(id));
  requireRoomFor(field.fighters.size + entrants.length);
  const fighters = { ...fight.fighters };
  for (const { id, weapon, mounted, initiative, ...fighter } of entrants) {
    const name = freeName(
      fighter.name,
      Object.values(fighters).map((each) => each.name),
      false,
    );
    if (!initiative) rolled.set(id, rollInitiative(sheetOf(id), { weapon }, dice));
    fighters[id] = { ...fighter, name, initiative: initiative ?? [(rolled.get(id) as Outcome).total] };
    const initiativeConfidence = initiative || rolled.get(id)?.verdict === 'Botch' ? undefined : 0;
    fight = withTurn(fight, id, { wounds: sheetOf(id).wounds.length, weapon, mounted, initiativeConfidence });
  }
  const totals = new Map(Object.entries(fighters).map(([id, { initiative }]) => [id, initiative]));
  for (const [id, initiative] of settleTies(
    totals,
    (id) => rollInitiative(sheetOf(id), fight.turns[id] ?? {}, dice).total,
  ))
    fighters[id] = { ...(fighters[id] as Fighter), initiative };

  const acting = fighters[field.waiting[0]?.vanguard.id ?? ''];
  const hasBegun = field.parties.length > field.waiting.length;
  for (const { id } of entrants) {
    const isPast = hasBegun && acting && byInitiative((fighters[id] as Fighter).initiative, acting.initiative) < 0;
    fight = withTurn(fight, id, { round: isPast ? field.round : field.round - 1 });
  }
  return { ...fight, round: entrants.length > 0 ? field.round : fight.round, fighters };
}
