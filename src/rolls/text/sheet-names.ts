// The names that roll text can take from a sheet, and which of them some typed words mean.

import { FIT, fitOf, wordsOf } from '../../lib/names.js';
import { fold } from '../../lib/text.js';
import { abilityKey, abilityOf, BOOK_ABILITIES, type BookAbility } from '../../rules/abilities.js';
import { ART_NAMES, ARTS, type Art, FORMS, type Form } from '../../rules/arts.js';
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '../../rules/characteristics.js';
import { encumbranceOf } from '../../rules/combat/encumbrance.js';
import { harmsOf } from '../../rules/combat/injury.js';
import { lastingDamage } from '../../rules/combat/scores.js';
import { bookLine, type CombatTotal, combatTotals, formBonus, soakOf } from '../../rules/combat/totals.js';
import { penalties } from '../../rules/condition.js';
import { CAST_MACRO } from '../../rules/macros.js';
import { lastingParts } from '../../rules/magic/lasting.js';
import { SCHOOLS } from '../../rules/schools.js';
import { type Ability, artScore, type CombatLine, hasArts, inUse, type Sheet } from '../../rules/sheet.js';
import { type Part, partIfAny } from '../../rules/total.js';

export interface Named {
  /** As a reply shows it. */
  label: string;
  /** Undefined if the sheet has no such score. */
  value: number | undefined;
  /** Every way to write it, as folded words. */
  spellings: string[][];
  /** Short forms that count only when typed whole, and then beat any longer name that they begin. */
  abbreviations?: readonly string[];
  /** It begins with another name, so it counts only when a second word is typed. */
  whole?: boolean;
  ability?: Ability;
  art?: Art;
  untrained?: BookAbility;
  macro?: string;
  combat?: { total: CombatTotal; line: CombatLine };
  soak?: boolean;
  /** The Form of what is soaked. */
  against?: Form;
  /** Not an action, so fatigue and wounds do not count. */
  passive?: boolean;
  /** A penalty whichever sign is typed before it. */
  penalty?: boolean;
}

const COMBAT_TOTALS: Record<CombatTotal, string[]> = {
  attack: ['Attack', 'atk'],
  defense: ['Defense', 'defence', 'dfn'],
  init: ['Initiative', 'init'],
  damage: ['Damage', 'dmg'],
};
const OTHER_ABBREVIATIONS: Record<string, string[]> = { Pre: ['prs'], Qik: ['qui', 'qck'], Sta: ['stm'] };

/** The books write both `Area Lore: Saxony` and `Saxony Lore`. */
const LORE_OF = /^(?:area|organi[sz]ation) lore (.+)/;

function named(label: string, value: number | undefined, extra: Partial<Named> = {}): Named {
  return { label, value, spellings: [wordsOf(label)], ...extra };
}

/** The books print Dodge and Dodging, Long sword and Longsword. */
function weaponSpellings(name: string): Set<string> {
  const folded = fold(name);
  return new Set([
    folded,
    folded.replace(/\bdodging\b/, 'dodge'),
    folded.replace(/\b(long|short|great) (sword|bow|spear)/, '$1$2'),
    folded.replace(/\b(long|short|great)(sword|bow|spear)/, '$1 $2'),
    // Weapon tables are sorted by noun: Sword, Long.
    folded.replace(/^(sword|bow|spear) (long|short|great)\b/, '$2 $1'),
    folded.replace(/^(sword|bow|spear) (long|short|great)\b/, '$2$1'),
  ]);
}

function combatNames(sheet: Sheet, line: CombatLine): Named[] {
  const totals = combatTotals(sheet, line);
  const weapons = [...weaponSpellings(line.name)];
  return (Object.entries(COMBAT_TOTALS) as [CombatTotal, string[]][]).flatMap(([total, words]) => {
    const value = totals[total];
    const spellings = weapons.flatMap((weapon) => words.map((word) => wordsOf(`${weapon} ${word}`)));
    return value === undefined
      ? []
      : [named(`${line.name} ${words[0]}`, value, { spellings, combat: { total, line }, passive: total === 'damage' })];
  });
}

/** Anyone can dodge, though few sheets that are typed in list it. */
function unlistedDodge(sheet: Sheet): Named[] {
  const own = [...sheet.combat, ...sheet.macros, ...sheet.abilities, ...sheet.traits];
  if (sheet.kind === 'creature' || own.some(({ name }) => /dodg/i.test(name))) return [];
  return combatNames(sheet, bookLine('Dodge'))
    .filter(({ combat }) => combat?.total === 'defense')
    .map((name) => ({ ...name, abbreviations: ['dodge'], whole: true }));
}

/** As in `soak against fire`. */
function formBonusName(sheet: Sheet, form: Form): Named {
  const spellings = harmsOf(form).map((harm) => wordsOf(`against ${harm}`));
  return named(`against ${ART_NAMES[form]}`, formBonus(sheet, form), { spellings, passive: true, against: form });
}

/** The books add it to rolls to withstand things: `sta + Herbam Form bonus`. */
function plainFormBonus(sheet: Sheet, form: Form): Named {
  const spellings = ['Form bonus', 'bonus'].map((words) => wordsOf(`${ART_NAMES[form]} ${words}`));
  return named(`${ART_NAMES[form]} Form bonus`, formBonus(sheet, form), { spellings, passive: true, whole: true });
}

/** Riding answers to `ride`, unless the sheet has Ride as well. */
function abilitySpellings(sheet: Sheet, ability: Ability): string[][] {
  const key = abilityKey(ability.name);
  const isMeant = abilityOf(sheet, key) === ability;
  return [wordsOf(ability.name), ...(isMeant ? [wordsOf(key.replace(LORE_OF, '$1 lore'))] : [])];
}

function listNames(sheet: Sheet): Named[] {
  const { characteristics, arts, schools, might } = sheet;
  return [
    ...sheet.macros
      .filter(({ roll }) => !roll.startsWith(CAST_MACRO))
      .map(({ name, roll }) => named(name, 0, { macro: roll })),
    ...CHARACTERISTICS.map((each) =>
      named(each, characteristics[each], {
        spellings: [wordsOf(CHARACTERISTIC_NAMES[each])],
        abbreviations: [each.toLowerCase(), ...(OTHER_ABBREVIATIONS[each] ?? [])],
      }),
    ),
    ...sheet.abilities.map((ability) =>
      named(ability.name, inUse(ability), {
        ability,
        spellings: abilitySpellings(sheet, ability),
      }),
    ),
    ...sheet.traits.map(({ name, score }) => named(name, score)),
    ...sheet.combat.flatMap((line) => combatNames(sheet, line)),
    ...unlistedDodge(sheet),
    ...ARTS.map((art) =>
      named(ART_NAMES[art], arts[art] && artScore(sheet, art), { abbreviations: [art.toLowerCase()], art }),
    ),
    ...SCHOOLS.filter((school) => schools[school]).map((school) => named(school, inUse(schools[school]))),
    named('Soak', soakOf(sheet), { soak: true, passive: true }),
    ...(hasArts(sheet) ? FORMS.map((form) => formBonusName(sheet, form)) : []),
    ...(hasArts(sheet) ? FORMS.map((form) => plainFormBonus(sheet, form)) : []),
    named('Size', sheet.size),
    named('Encumbrance', encumbranceOf(sheet), { abbreviations: ['enc'], penalty: true }),
    named('Might', might?.score),
    ...BOOK_ABILITIES.filter(({ name }) => !abilityOf(sheet, name)).map((untrained) =>
      named(untrained.name, undefined, { untrained }),
    ),
  ];
}

// A sheet is replaced, never changed in place, so each needs listing only once.
const lists = new WeakMap<Sheet, Named[]>();

export function namesOn(sheet: Sheet): Named[] {
  let names = lists.get(sheet);
  if (!names) {
    names = listNames(sheet);
    lists.set(sheet, names);
  }
  return names;
}

const ATHLETIC = ['athletics', 'swim'];

/** What the character's state takes off a roll of these names: fatigue, wounds, and in athletics Encumbrance. */
export function hindrances(sheet: Sheet, names: readonly Named[]): Part[] {
  if (names.every(({ passive }) => passive)) return [];
  const isAthletic = names.some(
    ({ label, ability, untrained }) => (ability || untrained) && ATHLETIC.includes(abilityKey(label)),
  );
  const isCounted = names.some(({ penalty, combat }) => penalty || combat?.total === 'init');
  return [...partIfAny('Encumbrance', isAthletic && !isCounted ? -encumbranceOf(sheet) : 0), ...penalties(sheet)];
}

/** What the spells in force add to a combat total or to Soak, as they would in a fight. */
export function spellsInForce(sheet: Sheet, names: readonly Named[]): Part[] {
  const form = names.find(({ against }) => against)?.against;
  return names.flatMap(({ soak, combat }) => {
    if (soak) return lastingParts(sheet, 'soak', form);
    if (!combat || combat.total === 'init') return [];
    return combat.total === 'damage' ? lastingDamage(sheet, combat.line) : lastingParts(sheet, combat.total, form);
  });
}

export const NO_FIT = Number.POSITIVE_INFINITY;

/** Lower is better. Exact names come first; then what the sheet has comes before what it lacks. */
export function rankOf(words: readonly string[], name: Named): number {
  if (words.length === 1 && name.abbreviations?.includes(words[0] ?? '')) return -1;
  if (name.whole && words.length === 1) return NO_FIT;
  let best: number = FIT.none;
  for (const spelling of name.spellings) best = Math.min(best, fitOf(words, spelling));
  if (best === FIT.none) return NO_FIT;
  return 2 * best + (name.value === undefined ? 1 : 0);
}

function best(words: readonly string[], names: readonly Named[]): { rank: number; found: Named[] } {
  let rank = NO_FIT;
  let found: Named[] = [];
  for (const name of names) {
    const own = rankOf(words, name);
    if (own < rank) {
      rank = own;
      found = [];
    }
    if (own === rank && own !== NO_FIT) found.push(name);
  }
  return { rank, found };
}

/** The longest run from the start of `words` that fits a name, and the names that it fits best. */
export function leadingName(words: readonly string[], names: readonly Named[]): { length: number; found: Named[] } {
  const place = words[1] === 'lore' && LORE_OF.exec(words.join(' '))?.[1];
  const lores = place ? names.filter(({ ability }) => ability && /lore$/i.test(ability.name)) : [];
  const lore = lores.length > 0 && leadingName(words.slice(2), lores);
  const first = best(words.slice(0, 1), names);
  let taken = { length: 1, found: first.found };
  for (let length = 2; length <= words.length; length++) {
    const { rank, found } = best(words.slice(0, length), names);
    if (rank === NO_FIT) break;
    // `com law` is Communication and a law, not Common Law.
    if (first.rank >= 0 || rank <= 1) taken = { length, found };
  }
  // `Folk Lore` is one name, which the sheet lacks, and not Folk Ken and a Lore.
  const isUnknownLore =
    words[1] === 'lore' &&
    taken.length === 1 &&
    taken.found.some(({ ability, untrained, art }) => ability || untrained || art);
  if (isUnknownLore && first.rank >= 0) return { length: 2, found: [] };
  return lore && lore.found.length > 0 && taken.length <= 2 ? { ...lore, length: 2 + lore.length } : taken;
}
