// From a typed list, such as `Wolf x4, Hofot as the stranger with axe`, to fighters.
import { characterNamed, knownCharacters, mayPlay } from '../../bot/characters.js';
import type { Context } from '../../bot/context.js';
import { code } from '../../lib/markup.js';
import { bestFits, type Choice, quote, suggestNames } from '../../lib/names.js';
import { refuse } from '../../lib/refusal.js';
import { fold, sameName, shorten } from '../../lib/text.js';
import { armsNamed, saysMoreThan } from '../../rules/combat/arms-names.js';
import type { Side } from '../../rules/combat/fight.js';
import { lineNamed } from '../../rules/combat/weapons.js';
import { LIMITS } from '../../rules/limits.js';
import { KNOWN_AS, knownAs } from '../../rules/public-name.js';
import { type CombatLine, freshCondition, type Sheet } from '../../rules/sheet.js';
import type { Character } from '../../saga/character.js';
import { bestiaryNames, bestiarySheet } from '../bestiary.js';
import { addCharacter, sheetOf } from '../sheets.js';
import { type Entrant, freeName, requireRoomFor } from './entering.js';
import { fieldHere } from './here.js';

/** Room for every fighter by name. It is as much as a button can remember. */
export const LONGEST_LIST = 1000;

export interface Called {
  name: string;
  /** So many copies of the sheet, which stays as it is. */
  copies: number | undefined;
  as: string | undefined;
  weapon: string | undefined;
  side: Side | undefined;
}

export function listed(typed: string): string[] {
  const pieces = typed.split(/[,;]/).flatMap((piece) => piece.trim() || []);
  return pieces.length > 0 ? pieces : refuse(`Name someone, as in ${code('Hugh, Osric')}.`);
}

const COPIES = /(?:^(\d+) ?[x×]? | [x×*] ?(\d+)(?= |$))/i;

/** A character whose whole name is typed is that character, whatever words the name holds. */
export function readCalled(context: Context, typed: string, side: Side | undefined): Called[] {
  const names = new Set(knownCharacters(context).map(({ name }) => name.toLowerCase()));
  return listed(typed).map((piece) => {
    if (names.has(piece.toLowerCase()))
      return { name: piece, copies: undefined, as: undefined, weapon: undefined, side };
    const [, before, after] = COPIES.exec(piece) ?? [];
    const copies = (before ?? after) === undefined ? undefined : Number(before ?? after);
    if (copies === 0) refuse(`${quote(piece)} is nobody. Give a number from 1, as in ${code('Wolf x4')}.`);
    const [name = '', ...rest] = piece.replace(COPIES, '').split(/ (as|with) /i);
    const wordAfter = (word: string): string | undefined =>
      rest
        .filter((_, index) => index % 2 === 1 && rest[index - 1]?.toLowerCase() === word)
        .join(` ${word} `)
        .trim() || undefined;
    return { name: name.trim(), copies, as: wordAfter('as'), weapon: wordAfter('with'), side };
  });
}

/** For a list: completes its last name, and keeps the others. */
export function suggestInList(typed: string, names: Iterable<string>): Choice[] {
  const before = typed.slice(0, typed.lastIndexOf(',') + 1);
  return suggestNames(typed.slice(before.length), names)
    .map(({ value }) => `${before} ${value}`.trim())
    .filter((whole) => whole.length <= 100)
    .map((whole) => ({ name: whole, value: whole }));
}

/** A copy belongs to its own fight, so its name does not stand in the way of the sheet that it was made from. */
function savedCharacters(context: Context): Character[] {
  const fighters = [...context.all('fights').values()].flatMap(({ fighters }) => Object.entries(fighters));
  const unseen = [...context.all('unseenFighters').values()].map(
    ({ character, fighter }) => [character, fighter] as const,
  );
  const copies = new Set([...fighters, ...unseen].flatMap(([id, { copy }]) => (copy ? id : [])));
  return knownCharacters(context).filter(({ id }) => !copies.has(id));
}

export async function suggestCalled(typed: string, context: Context): Promise<Choice[]> {
  const playable = savedCharacters(context).filter((character) => mayPlay(context, character));
  const bestiary = context.isStoryguide ? await bestiaryNames() : [];
  return suggestInList(typed, new Set([...playable.map(({ name }) => name), ...bestiary]));
}

/** A weapon is found among any words, and the rest would be dropped unsaid. */
export function requireOnlyWeapon(typed: string, line: CombatLine): CombatLine {
  if (bestFits(typed, [line], ({ name }) => name).length === 0 && saysMoreThan(typed, line.name, line.weapon))
    refuse(
      `${quote(typed)} is more than a weapon. Write ${code(line.name)} alone: a modifier, a distance or exertion has its own option, and a comma goes between fighters.`,
    );
  return line;
}

export function weaponNamed(sheet: Sheet, typed: string): CombatLine {
  const own = sheet.combat.slice(0, 8).map(({ name }) => name);
  const line =
    lineNamed(sheet, typed) ??
    refuse(`${quote(typed)} is no weapon that I know. Name one such as ${[...own, 'Fist'].join(', ')}.`);
  return requireOnlyWeapon(typed, line);
}

export interface Found extends Called {
  sheet: Sheet;
  /** Absent for one from the bestiary, which can only be copied. */
  character: Character | undefined;
}

/** Whether `Knight` means a player's The Knight rather than the bestiary's: he is wanted on the party's side, and not there yet. */
function isPartyMember(context: Context, character: Character, one: Called, all: readonly Called[]): boolean {
  const fits = ({ name }: Called): boolean => bestFits(name, [character], (each) => each.name).length > 0;
  const isThere =
    fieldHere(context)?.fighters.has(character.id) ||
    all.some((other) => !sameName(other.name, one.name) && other.side === 'party' && fits(other));
  const isPlain = one.copies === undefined && one.as === undefined;
  const isWholeWords = ` ${fold(character.name)} `.includes(` ${fold(one.name)} `);
  return (
    character.access !== 'npc' && (one.side === 'party' || !context.isStoryguide) && isPlain && isWholeWords && !isThere
  );
}

/** A fighter who changes weapon or comes back; or else a saved character, unless only the bestiary has just that name. */
async function characterCalled(context: Context, one: Called, all: readonly Called[]): Promise<Character | undefined> {
  const { name, copies, weapon } = one;
  const fighter = [...(fieldHere(context)?.fighters.values() ?? [])].find((each) => sameName(each.name, name));
  if (fighter && copies === undefined && (weapon || fighter.out === 'disengaged')) return fighter.sheet;
  const saved = bestFits(name, savedCharacters(context), (each) => each.name);
  const isExact = (each: string): boolean => sameName(each, name);
  const isMeant = saved.some((each) => isExact(each.name) || isPartyMember(context, each, one, all));
  if (!isMeant && (await bestiaryNames()).some(isExact)) return undefined;
  return saved.length > 1 ? characterNamed(context, name) : saved[0];
}

export async function findCalled(context: Context, called: readonly Called[]): Promise<Found[]> {
  requireRoomFor(called.reduce((total, { copies = 1 }) => total + copies, 0));
  const found: Found[] = [];
  for (const each of called) {
    const character = await characterCalled(context, each, called);
    if (character && !mayPlay(context, character))
      refuse(`Only whoever plays ${each.name} can do that, or a storyguide if it is no hidden NPC.`);
    const sheet =
      (character ? sheetOf(character) : await bestiarySheet(context.app, each.name)) ??
      refuse(`${quote(each.name)} is no character here, and is not in the bestiary. See ${code('/character list')}.`);
    found.push({ ...each, sheet, character });
  }
  return found;
}

/** The hidden NPCs who would go by the names on their sheets, for want of public ones. */
export function exposedAmong(context: Context, found: readonly Found[]): string[] {
  const fighters = context.get('fights', context.seat.scene)?.fighters ?? {};
  const exposed = found.filter(
    ({ character, as, copies }) =>
      character?.access === 'npc' && !as && !knownAs(character) && (copies !== undefined || !fighters[character.id]),
  );
  return [...new Set(exposed.map(({ sheet }) => sheet.name))];
}

/** Each copy is a hidden NPC of the speaker's, unhurt, with its own wounds from now on. `taken` are the names in use. */
export function muster(context: Context, found: readonly Found[], taken: readonly string[]): Entrant[] {
  const entrants: Entrant[] = [];
  for (const { sheet, character, copies, as, weapon, side } of found) {
    const isHidden = character?.access === 'npc';
    const known = as ?? (isHidden ? knownAs(sheet) : sheet.name);
    if (known !== sheet.name) context.typedSecret = true;
    const name = shorten(known ?? sheet.name, LIMITS.name);
    const held =
      weapon === undefined
        ? {}
        : { weapon: weaponNamed(sheet, weapon).name, mounted: armsNamed(weapon).mounted || undefined };
    if (character && copies === undefined) {
      if (entrants.some(({ id }) => id === character.id))
        refuse(`${sheet.name} is named twice. For two of them, type ${code(`${sheet.name} x2`)}.`);
      const player = character.access === 'troupe' && !context.isStoryguide ? context.seat.user : undefined;
      entrants.push({ id: character.id, name, side: side ?? (isHidden ? 'foes' : 'party'), player, ...held });
      continue;
    }
    context.requireStoryguide('bring copies of a sheet into a fight');
    const unhurt = {
      ...sheet,
      ...freshCondition(),
      confidence: sheet.confidence,
      lasting: undefined,
      ruled: undefined,
    };
    const notes = sheet.notes.filter(({ heading }) => !sameName(heading, KNOWN_AS));
    for (let made = 0; made < (copies ?? 1); made++) {
      const numbered = freeName(name, [...taken, ...entrants.map((each) => each.name)], (copies ?? 1) > 1);
      const sheetNames = knownCharacters(context).map((each) => each.name);
      const { id } = addCharacter(
        context,
        {
          ...unhurt,
          name: freeName(numbered, sheetNames, false),
          notes: [...notes, { heading: KNOWN_AS, text: numbered }],
        },
        true,
      );
      entrants.push({ id, name: numbered, side: side ?? 'foes', copy: true, ...held });
    }
  }
  return entrants;
}
