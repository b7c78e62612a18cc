// Which of a fighter's ways of fighting some words mean.
import { bestFits, refuseAmbiguous } from '../../lib/names.js';
import { highestBy } from '../../lib/numbers.js';
import type { CombatLine, Sheet } from '../sheet.js';
import { WEAPON_NAMES } from './arms.js';
import { armsNamed } from './arms-names.js';
import type { Turn } from './fight.js';
import { bareHanded, isUnarmed, usualLine } from './scores.js';
import { bookLine, combatTotals } from './totals.js';

/** One of the sheet's lines, or else any weapon of the book's, picked up. */
export function lineNamed(sheet: Sheet, typed: string): CombatLine | undefined {
  const { weapons, shields, mounted } = armsNamed(typed);
  const byName = bestFits(typed, sheet.combat, ({ name }) => name);
  const byWeapon = sheet.combat.filter(
    ({ weapon, shield }) => weapon && weapons.includes(weapon) && (!shields[0] || (shield && shields.includes(shield))),
  );
  const own = byName.length > 0 ? byName : byWeapon;
  const alike = own.filter((line) => !!line.mounted === mounted);
  const meant = alike.length > 0 ? alike : own;
  if (new Set(meant.map(({ weapon, name }) => weapon ?? name)).size > 1)
    refuseAmbiguous(
      typed,
      meant.map(({ name }) => name),
    );
  const weapon = weapons[0] ?? bestFits(typed, WEAPON_NAMES, (name) => name)[0];
  return meant[0] ?? (weapon && bookLine(weapon, shields[0]));
}

/** A line that is printed as mounted holds Ride already. */
export function inTheSaddle(line: CombatLine, mounted: boolean | undefined): CombatLine {
  return mounted ? { ...line, mounted: true } : line;
}

interface Wielder {
  sheet: Sheet;
  turn: Pick<Turn, 'weapon' | 'mounted'>;
  isHolding?: boolean;
}

/** What the fighter last took up. */
export function lineInHand({ sheet, turn }: Wielder): CombatLine {
  const { weapon } = turn;
  const held = weapon && (sheet.combat.find(({ name }) => name === weapon) ?? lineNamed(sheet, weapon));
  return inTheSaddle(held || usualLine(sheet), turn.mounted);
}

/** What is in hand, which for a grappler is nothing. One who has taken nothing up, and has only fists, dodges if that is better. */
export function lineDefending(fighter: Wielder): CombatLine {
  const { sheet, turn } = fighter;
  const held = lineInHand(fighter);
  if (fighter.isHolding)
    return isUnarmed(held) && !held.shield ? held : inTheSaddle(bareHanded(sheet, 'Grapple'), turn.mounted);
  if (turn.weapon || held.shield || (held.weapon !== 'Fist' && held.weapon !== 'Kick')) return held;
  const dodge = inTheSaddle(bareHanded(sheet, 'Dodge'), turn.mounted);
  return highestBy([held, dodge], (line) => combatTotals(sheet, line).defense ?? Number.NEGATIVE_INFINITY);
}
