// A combat line that is one of a creature's powers, as `Burn Power` is. It costs Might, and must penetrate.
import type { Context } from '../../bot/context.js';
import { refuse } from '../../lib/refusal.js';
import type { Form } from '../../rules/arts.js';
import { lineFor } from '../../rules/combat/attack.js';
import type { Blow } from '../../rules/combat/blow.js';
import { mightPool } from '../../rules/condition.js';
import { isSpecialtyIn, powerBehind, powerPenetration } from '../../rules/power-penetration.js';
import type { CombatLine } from '../../rules/sheet.js';
import { sum } from '../../rules/total.js';
import { add, type Effect } from '../../saga/effects.js';
import { inAura } from '../auras.js';
import type { TableParty } from './here.js';

interface Strike {
  line: CombatLine;
  power?: { form: Form | undefined; penetration: number; effects: Effect[] };
}

/** What a party strikes with. A hold or a maneuver, or a blow for which the Might has run out, is made without the power. */
export function strikeOf(
  context: Context,
  party: TableParty,
  kind: Blow['kind'],
  named: CombatLine | undefined,
): Strike {
  const { sheet } = party.vanguard;
  const line = lineFor(kind, named, party);
  const power = powerBehind(sheet, line);
  if (!power) return { line };
  const { name, form, cost = 0 } = power;
  const users = party.members.filter((member) => powerBehind(member.sheet, line));
  const isBlow = !kind || kind === 'scuffle';
  if (isBlow && users.every((member) => mightPool(member.sheet) >= cost)) {
    const caster = inAura(context, sheet);
    const { parts } = powerPenetration({ cost, spec: isSpecialtyIn(sheet, name, form) }, caster);
    const effects = users.flatMap(({ id }) => add(['characters', id, 'mightSpent'], cost));
    return { line, power: { form, penetration: sum(parts), effects } };
  }
  // Whoever takes its turn may not be allowed its sheet, so this gives no figure.
  if (isBlow && named) refuse(`${party.name} has too little Might left for that. Attack with something else.`);
  const powerless = { ...sheet, combat: sheet.combat.filter((each) => !powerBehind(sheet, each)) };
  const vanguard = { ...party.vanguard, sheet: powerless, turn: { ...party.vanguard.turn, weapon: undefined } };
  return { line: lineFor(kind, undefined, { ...party, vanguard }) };
}
