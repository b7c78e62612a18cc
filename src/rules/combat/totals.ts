// Definitive Edition, Combat: Combat Scores and Mounted Combat; Hermetic Magic: the Forms' bonuses.
import { fold } from '../../lib/text.js';
import { abilityOf } from '../abilities.js';
import type { Form } from '../arts.js';
import { type Characteristic, characteristicPart } from '../characteristics.js';
import { abilityFor } from '../magic/caster.js';
import { artScore, type CombatLine, type Sheet } from '../sheet.js';
import { type Part, part, partIfAny, sum } from '../total.js';
import { virtueParts } from '../virtues/bearing.js';
import type { CombatUse } from '../virtues/entries/body.js';
import { abilityInUse, specialtyBonus } from '../virtues/roll.js';
import { SHIELDS, type ShieldName, WEAPONS, type WeaponName } from './arms.js';
import { armsNamed } from './arms-names.js';
import { encumbranceOf } from './encumbrance.js';

export const COMBAT_TOTALS = ['init', 'attack', 'defense', 'damage'] as const;
export type CombatTotal = (typeof COMBAT_TOTALS)[number];
/** One that the books would print as n/a is absent. */
export type Totals = Partial<Record<CombatTotal, number>>;

const CHARACTERISTIC: Record<CombatTotal, Characteristic> = {
  init: 'Qik',
  attack: 'Dex',
  defense: 'Qik',
  damage: 'Str',
};
const MOST_FROM_RIDE = 3;

/** A weapon as the book has it. */
export function bookLine(weapon: WeaponName, shield?: ShieldName): CombatLine {
  const row = WEAPONS[weapon];
  return {
    name: shield ? `${weapon} and ${shield}` : weapon,
    weapon,
    ...(shield && { shield }),
    ability: row.ability,
    bonuses: Object.fromEntries(COMBAT_TOTALS.filter((total) => total in row).map((total) => [total, 0])),
  };
}

export function combatUse({ name, weapon, shield, ability = '' }: CombatLine, sheet?: Sheet): CombatUse {
  const missile = weapon ? WEAPONS[weapon].range !== undefined : ['Bows', 'Thrown Weapon'].includes(ability);
  return { weapon: weapon ?? name, ability, missile, shield, armor: sheet?.armor?.name };
}

/** What a specialty in Ride or Leadership might name. */
export const IN_BATTLE = ['battle', 'combat'];

/** Whether the specialty is this line's weapon or shield, or fighting from the saddle. */
export function isSpecialty(specialty: string | undefined, line: CombatLine): boolean {
  return specialty?.split(/,| or /).some((each) => isAbout(each, line)) ?? false;
}

function isAbout(specialty: string, line: CombatLine): boolean {
  const { weapons, shields, mounted } = armsNamed(specialty);
  if ((line.shield && shields.includes(line.shield)) || (line.mounted && mounted)) return true;
  // As a specialty in Thrown Weapon, a knife or an axe is the thrown one.
  const inHand = line.weapon?.replace(/^Throw(?:n|ing) /, '');
  if (line.weapon && weapons.length > 0) return weapons.some((weapon) => weapon === line.weapon || weapon === inHand);
  const singular = fold(specialty).replace(/s$/, '');
  return singular !== '' && ` ${fold(line.name)}`.includes(` ${singular}`);
}

/** What Attack and Defense have in common. */
export function skillParts(sheet: Sheet, line: CombatLine): Part[] {
  const ability = line.ability === undefined ? undefined : abilityOf(sheet, line.ability);
  return [
    ...(ability ? [part(ability.name, abilityInUse(sheet, ability.name))] : []),
    ...partIfAny(
      'specialty',
      ability && isSpecialty(ability.specialty, line) ? specialtyBonus(sheet, ability.name) : 0,
    ),
    ...partIfAny('mounted', line.mounted && Math.min(MOST_FROM_RIDE, abilityFor(sheet, 'Ride', IN_BATTLE))),
  ];
}

export function combatVirtues(sheet: Sheet, line: CombatLine, total: CombatTotal): Part[] {
  return virtueParts(sheet, total === 'init' ? 'initiative' : total, combatUse(line, sheet));
}

/** A total before the die, fatigue and wounds. `skill` is the line that a specialty must name. */
export function combatParts(sheet: Sheet, line: CombatLine, total: CombatTotal, skill = line): Part[] {
  const { weapon, shield } = line;
  const characteristic = CHARACTERISTIC[total];
  return [
    characteristicPart(sheet, characteristic),
    ...(total === 'attack' || total === 'defense' ? skillParts(sheet, skill) : []),
    ...(weapon ? partIfAny(weapon, WEAPONS[weapon][total]) : []),
    ...(shield && total === 'defense' ? [part(shield, SHIELDS[shield].defense)] : []),
    ...(total === 'init' ? partIfAny('Encumbrance', -encumbranceOf(sheet)) : []),
    ...combatVirtues(sheet, line, total),
    ...partIfAny('bonus', line.bonuses[total]),
  ];
}

export function combatTotals(sheet: Sheet, line: CombatLine): Totals {
  const had = COMBAT_TOTALS.filter((total) => line.bonuses[total] !== undefined);
  return Object.fromEntries(had.map((total) => [total, sum(combatParts(sheet, line, total))]));
}

/** Soak takes no penalty for fatigue or wounds. A magus adds `formBonus` against what that Form covers. */
export function soakParts(sheet: Sheet): Part[] {
  return [
    characteristicPart(sheet, 'Sta'),
    ...partIfAny(sheet.armor?.name ?? '', sheet.armor?.protection),
    ...virtueParts(sheet, 'soak', sheet.armor?.name),
    ...partIfAny('bronze cord', sheet.cords?.bronze),
    ...partIfAny('bonus', sheet.soakBonus),
  ];
}

export function soakOf(sheet: Sheet): number {
  return sum(soakParts(sheet));
}

export function formBonus(sheet: Sheet, form: Form): number {
  return Math.max(0, Math.ceil(artScore(sheet, form) / 5));
}
