// From `read Embers` or `teach Odo Latin` to an activity.
import { characterNamed, knownCharacters, mayPlay } from '../../bot/characters.js';
import type { Context } from '../../bot/context.js';
import { code } from '../../lib/markup.js';
import { bestFits, findByName, quote, refuseAmbiguous } from '../../lib/names.js';
import { refuse } from '../../lib/refusal.js';
import { fold, listOf, shorten } from '../../lib/text.js';
import { ART_NAMES, ARTS } from '../../rules/arts.js';
import type { SagaDate } from '../../rules/calendar.js';
import { LIMITS } from '../../rules/limits.js';
import { bookSpell } from '../../rules/magic/spells/index.js';
import { type Activity, type Doing, MOST_LISTED } from '../../rules/seasons/board/activity.js';
import { capacity, MATERIALS, SIZES } from '../../rules/seasons/lab/enchantment.js';
import { TRIBUNALS, type Tribunal } from '../../rules/vis/area.js';
import type { Character } from '../../saga/character.js';
import { BETWEEN_NAMES, charactersNamed, groupNamed, listed } from '../household.js';
import { bookSpellNamed, nameAndArts } from '../spells/spell-text.js';
import { subjectNamed } from '../subjects.js';
import { number, subject, withNumber } from './plan-words.js';
import { adventure, exposure, practice } from './shares-text.js';
import { bookToRead, labTextFor, volumeNamed } from './shelves.js';
import { mayMeet } from './wording.js';

export interface Planner {
  /** Whether the specialty applies, if the player has said. */
  spec?: boolean | undefined;
  context: Context;
  character: Character;
  date: SagaDate;
}

function isName(context: Context, typed: string): boolean {
  return (
    context.get('characters', typed) !== undefined ||
    bestFits(typed, knownCharacters(context), ({ name }) => name).length > 0
  );
}

function others({ context, character }: Planner, typed: string): string[] {
  const named = charactersNamed(context, typed, ({ id }) => id !== character.id);
  if (named.some(({ id }) => id === character.id)) refuse(`That takes someone other than ${character.name}.`);
  if (named.length > MOST_LISTED) refuse(`Name at most ${MOST_LISTED} at once.`);
  if (named.some((other) => !mayMeet(character, other)))
    refuse(
      `A hidden NPC shares seasons only with others like it. For a lesson from one, use ${code('/xp')} with ${code('teacher')}, and press Plan.`,
    );
  return named.map(({ id }) => id);
}

function other(planner: Planner, typed: string): string {
  const [one = '', another] = others(planner, typed);
  return another ? refuse('Name one character.') : one;
}

/** `Odo Latin`, `Odo, Hugh in Latin`, or `Latin to Odo`. */
function whomAndWhat(context: Context, typed: string): { whom: string; what: string } {
  const areNames = (text: string): boolean =>
    text.split(BETWEEN_NAMES).every((name) => name.trim() && (groupNamed(name) || isName(context, name)));
  const [, before, after] = /^(.+) to (.+)$/i.exec(typed) ?? [];
  if (before && after && areNames(after)) return { whom: after, what: before };
  const words = typed.split(' ');
  for (let cut = words.length - 1; cut > 0; cut--) {
    const whom = words.slice(0, cut).join(' ');
    if (areNames(whom)) return { whom, what: words.slice(cut).join(' ').replace(/^in /i, '') };
  }
  return refuse(`Say whom and what, as in ${code('teach Odo Latin')}. See ${code('/character list')} for the names.`);
}

function ownSpell({ character }: Planner, typed: string): string | undefined {
  const names = [...new Set(bestFits(typed, character.spells, ({ name }) => name).map(({ name }) => name))];
  return names.length > 1 ? refuseAmbiguous(typed, names) : names[0];
}

function lesson(planner: Planner, does: 'teach' | 'train', typed: string): Activity {
  const { whom, what } = whomAndWhat(planner.context, typed);
  const students = others(planner, whom);
  const pieces = listed(what);
  const isSpell =
    pieces.length > 1 || (subjectNamed(planner.character, what).kind === 'Mastery' && !/mastery/i.test(what));
  if (does === 'train' || !isSpell) return { does, students, subject: subject(planner, what) };
  const spells = pieces.map(
    (name) =>
      ownSpell(planner, name) ??
      refuse(
        `${planner.character.name} knows no spell called ${quote(name)}. A season teaches one subject, or spells.`,
      ),
  );
  return { does: 'teach spells', students, spells: [...new Set(spells)] };
}

type Effect = Pick<Doing<'invent'>, 'name' | 'arts' | 'level'>;

/** A spell of the book, or `Ember Lamp CrIg 10`. */
function effect(typed: string): Effect {
  const own = nameAndArts(typed);
  if (own?.level) return { name: shorten(own.name, LIMITS.name), arts: own.arts, level: number(`${own.level}`) ?? 0 };
  const [name, level] = withNumber(typed);
  const book =
    bookSpellNamed(name) ??
    refuse(
      `The book has no spell called ${quote(name)}. For your own, give its Arts and level: ${code('Ember Lamp CrIg 10')}.`,
    );
  if (book.level && level && level !== book.level)
    refuse(`${book.name} is level ${book.level}. Give a variant its own name and Arts.`);
  return {
    name: book.name,
    level: book.level ?? level ?? refuse(`${book.name} can be of any level. Add one: ${code(`${book.name} 15`)}.`),
  };
}

function invention(planner: Planner, typed: string): Doing<'invent'> {
  const [, bare] = /^(.+) (?:alone|without (?:a |the )?(?:lab )?text)$/i.exec(typed) ?? [];
  const text = bare || nameAndArts(typed)?.level ? undefined : labTextFor(planner, ...withNumber(typed));
  if (!text) return { does: 'invent', ...effect(bare ?? typed) };
  const [book, { subject: name, arts, level = 0 }] = text;
  return { does: 'invent', name, arts, level, text: true, book };
}

/** Whether it is the whole name of one spell, which may hold a comma or an “and”. */
function isTitle({ context }: Planner, typed: string): boolean {
  const name = withNumber(typed.replace(/ alone$/i, ''))[0];
  return !!bookSpell(name) || [...context.all('books').values()].some(({ subject }) => fold(subject) === fold(name));
}

/** `A, B and C`. What follows a comma may be the figures of the spell before it, and an “and” part of its name. */
function spellsListed(planner: Planner, typed: string): string[] {
  if (isTitle(planner, typed)) return [typed];
  const isSpell = (text: string): boolean => isTitle(planner, text) || nameAndArts(text)?.level !== undefined;
  const apart = (text: string): string[] => {
    for (const { index } of isTitle(planner, text) ? [] : text.matchAll(/ and /gi))
      if (isSpell(text.slice(0, index))) return [text.slice(0, index), ...apart(text.slice(index + ' and '.length))];
    return [text];
  };
  // A spell that has its Arts and level takes no more.
  const figures =
    /, ?(?=alone\b)|(?<!(?:Cr|In|Mu|Pe|Re)[A-Z]\S{1,20} \d{1,3}), ?(?=(?:level )?\d|(?:Cr|In|Mu|Pe|Re)(?:\(\w+\))?[A-Z][a-z](?![a-z]))/g;
  return listed(typed.replace(figures, ' '), /,(?![^()]*\))(?: and )?/).flatMap(apart);
}

function eachOnce<Spell extends Effect>(spells: Spell[]): Spell[] {
  if (spells.length === 0 || spells.length > MOST_LISTED) refuse(`Name from 1 to ${MOST_LISTED} spells.`);
  const different = new Set(spells.map(({ name = '', level }) => `${fold(name)} ${level}`));
  return different.size < spells.length ? refuse('Name each spell once.') : spells;
}

function inventing(planner: Planner, typed: string): Activity {
  const spells = eachOnce(spellsListed(planner, typed).map((each) => invention(planner, each)));
  const [only, another] = spells;
  return only && !another ? only : { does: 'invent together', spells };
}

/** `learn Latin from Odo` is a student's side of a lesson, whose subject is the teacher's to plan. */
function learning(planner: Planner, typed: string): Activity {
  const [, what, whom] = /^(?:(.+) )?from (.+)$/i.exec(typed) ?? [];
  if (whom && (!what || (isName(planner.context, whom) && !isTitle(planner, typed))))
    return { does: 'learn', teacher: other(planner, whom) };
  return inventing(planner, typed.replace(/ from (?:a |the )?(?:lab )?texts?$/i, ''));
}

/** An opened item, or one that an earlier season is planned to open. */
function item({ character }: Planner, typed: string): string {
  const planned = (character.plans ?? []).flatMap(({ activity }) =>
    activity.does === 'open item' ? [activity.name] : [],
  );
  const names = new Set([...(character.items ?? []).map(({ name }) => name), ...planned]);
  return findByName(typed, names, (name) => name) ?? shorten(typed, LIMITS.name);
}

function opening({ character }: Planner, typed: string): Activity {
  const pattern = new RegExp(
    `^(.+?),? (${Object.keys(MATERIALS).join('|').replaceAll('-', '[- ]')}),? (${Object.keys(SIZES).join('|')})$`,
    'i',
  );
  const [, made, material = '', size = ''] = pattern.exec(typed) ?? [];
  const [name, pawns] = made
    ? [
        made,
        capacity(
          material.toLowerCase().replaceAll(' ', '-') as keyof typeof MATERIALS,
          size.toLowerCase() as keyof typeof SIZES,
        ),
      ]
    : withNumber(typed.replace(/ pawns?$/i, ''));
  const holds =
    pawns ??
    refuse(
      `Give its material and size, as in ${code('open Staff wood large')}, or the pawns it is to hold: ${code('open Staff 8')}.`,
    );
  return {
    does: 'open item',
    name: character.items?.find((each) => fold(each.name) === fold(name))?.name ?? shorten(name, LIMITS.name),
    holds,
  };
}

function writing(planner: Planner, typed: string): Activity {
  const [, work = typed, title] = /^(.+?),? (?:called|titled) (.+)$/i.exec(typed) ?? [];
  const [, rest = work, language] = /^(.+) in (.+)$/i.exec(work) ?? [];
  const kind = /\b(summa|tractatus)\b/i.exec(rest)?.[1]?.toLowerCase() as 'summa' | 'tractatus' | undefined;
  const [about, level] = withNumber(
    rest
      .replace(/^an? /i, '')
      .replace(/\b(summa|tractatus)\b( (on|of|about)\b)?/i, '')
      .replace(/\s+/g, ' ')
      .trim(),
  );
  if (!kind || !about || (level && kind !== 'summa'))
    refuse(`Say which book, as in ${code('write summa Ignem 6 called Embers')} or ${code('write tractatus Ignem')}.`);
  const tongue = language && subject(planner, language);
  return {
    does: 'write',
    kind,
    subject: subject(planner, about),
    level,
    title: title && shorten(title, LIMITS.name),
    language: tongue,
  };
}

function writingUp(planner: Planner, typed: string): Activity {
  const named = [...new Set(listed(typed))].map((name) => ({ name, spell: ownSpell(planner, name) }));
  const books = named.flatMap(({ name, spell }) =>
    spell ? [] : [volumeNamed(planner, name, ({ shorthand }) => !!shorthand)],
  );
  return { does: 'write up', spells: named.flatMap(({ spell }) => spell ?? []), books };
}

function copying(planner: Planner, typed: string): Activity {
  const bare = typed.replace(/,? (quickly|in haste)$/i, '');
  const isOne = [...planner.context.all('books').values()].some(({ title }) => title && fold(title) === fold(bare));
  return {
    does: 'copy',
    books: (isOne ? [bare] : listed(bare)).map((name) => volumeNamed(planner, name)),
    quickly: bare !== typed || undefined,
  };
}

function visStudy(_planner: Planner, typed: string): Activity {
  const art = findByName(typed, ARTS, (each) => ART_NAMES[each]);
  return art
    ? { does: 'study vis', art }
    : refuse(`Only an Art is studied from vis, as in ${code('study Ignem from vis')}.`);
}

function search(_planner: Planner, typed: string): Activity {
  const names = Object.keys(TRIBUNALS) as Tribunal[];
  if (!typed) return { does: 'search' };
  return {
    does: 'search',
    tribunal: findByName(typed, names, (name) => name) ?? refuse(`The Tribunals are ${listOf(names)}.`),
  };
}

function longevity(planner: Planner, typed: string): Activity {
  if (!typed) return { does: 'longevity', subject: 'self' };
  const whom = other(planner, typed);
  const subjectOfIt = characterNamed(planner.context, whom);
  if (!mayPlay(planner.context, subjectOfIt))
    planner.context.requireStoryguide(`plan a ritual for ${subjectOfIt.name}, who is another player's character`);
  return { does: 'longevity', subject: 'other', whom };
}

function investigation(_planner: Planner, typed: string): Activity {
  const [, name = typed, levels] = /^(.+?),? (?:levels?|powers?) ([\d, ]+)$/i.exec(typed) ?? [];
  return {
    does: 'investigate',
    name: shorten(name, LIMITS.name),
    powers: levels ? listed(levels, /[, ]/).map((each) => number(each) ?? 0) : [],
  };
}

function instilling(planner: Planner, typed: string): Activity {
  const [, what, into] = /^(.+) into (.+)$/i.exec(typed) ?? /^(.+) in (.+)$/i.exec(typed) ?? [];
  if (!what || !into) refuse(`Say what and where, as in ${code('instill Pilum of Fire into Staff')}.`);
  const effects = eachOnce(spellsListed(planner, what).map(effect));
  const [only, another] = effects;
  if (only && !another) return { does: 'enchant', kind: 'invested', ...only, into: item(planner, into) };
  return { does: 'instill together', effects, into: item(planner, into) };
}

function enchanting(planner: Planner, kind: 'charged' | 'lesser', typed: string): Activity {
  const effects = eachOnce(spellsListed(planner, typed).map(effect));
  const items = effects.map((each): Doing<'enchant'> => ({ does: 'enchant', kind, ...each }));
  const [only, another] = items;
  return only && !another ? only : { does: 'enchant together', items };
}

/** The first whose pattern fits reads what the pattern has caught. */
const FORMS: readonly [RegExp, (planner: Planner, rest: string) => Activity][] = [
  [/^(?:nothing|rest|away)$/i, () => ({ does: 'nothing' })],
  [/^study (?:from )?vis (.+)$/i, visStudy],
  [/^study (.+?) (?:from )?vis$/i, visStudy],
  [/^(?:read|study) (.+)$/i, (planner, rest) => ({ does: 'read', book: bookToRead(planner, rest) })],
  [/^practi[cs]e (.+)$/i, practice],
  [/^(?:work|exposure)(?: at| as| in| on)? (.+)$/i, exposure],
  [/^adventure:? (.+)$/i, adventure],
  [/^search(?: for vis)?(?: in(?: the)? (.+))?$/i, search],
  [/^extract(?: vis)?$/i, () => ({ does: 'extract' })],
  [/^refine(?: (?:the |my )?lab(?:oratory)?)?$/i, () => ({ does: 'refine' })],
  [/^learn (.+)$/i, learning],
  [/^invent (.+)$/i, inventing],
  [/^teach (.+)$/i, (planner, rest) => lesson(planner, 'teach', rest)],
  [/^train (.+)$/i, (planner, rest) => lesson(planner, 'train', rest)],
  [/^(?:help|assist) (.+)$/i, (planner, rest) => ({ does: 'help', magus: other(planner, rest) })],
  [
    /^open (?:the )?arts (?:of |for )?(.+)$/i,
    (planner, rest) => ({ does: 'open Arts', students: [other(planner, rest)] }),
  ],
  [/^open (.+)['’]s? arts$/i, (planner, rest) => ({ does: 'open Arts', students: [other(planner, rest)] })],
  [/^open (.+)$/i, opening],
  [/^instill? (.+)$/i, instilling],
  [/^attune (.+)$/i, (planner, rest) => ({ does: 'attune', name: item(planner, rest) })],
  [/^(?:make an? )?longevity(?: ritual)?(?: for (.+))?$/i, longevity],
  [/^investigate (.+)$/i, investigation],
  [
    /^translate (.+)$/i,
    (planner, rest) => ({ does: 'translate', book: volumeNamed(planner, rest, ({ shorthand }) => !!shorthand) }),
  ],
  [/^write up (.+)$/i, writingUp],
  [/^write (.+)$/i, writing],
  [/^copy (.+)$/i, copying],
  [/^enchant charged(?: items?)?:? (.+)$/i, (planner, rest) => enchanting(planner, 'charged', rest)],
  [/^enchant lesser(?: devices?| items?)?:? (.+)$/i, (planner, rest) => enchanting(planner, 'lesser', rest)],
  [
    /^enchant\b/i,
    () =>
      refuse(
        `Give its kind, as in ${code('enchant lesser Palm of Flame')}. Or design it with ${code('/lab enchant')} or ${code('/lab talisman')}, and press Plan.`,
      ),
  ],
  [/^(?:bind|familiar)\b/i, () => refuse(`Choose the cords with ${code('/lab familiar')}, and press Plan.`)],
];

const EXAMPLES = [
  'read Embers',
  'practice Latin',
  'work at Carpentry',
  'invent Pilum of Fire',
  'extract vis',
  'teach Odo Latin',
];

export function readActivity(planner: Planner, typed: string): Activity {
  for (const [pattern, read] of FORMS) {
    const match = pattern.exec(typed);
    if (match) return read(planner, match[1] ?? '');
  }
  return refuse(
    `${quote(typed)} is not a way to spend a season. Try ${listOf(EXAMPLES.map(code), 'or')}, or pick a suggestion.`,
  );
}

const ART = Object.values(ART_NAMES).join('|');
const HERMETIC = new RegExp(
  `^(?:invent|enchant|extract|refine|instill?|attune|investigate|translate|(?:make an? )?longevity|open|write up|learn(?!.* from )|(?:read|study)(?: from vis| vis)? (?:${ART}))\\b`,
  'i',
);

/** Whether only a magus could mean it. */
export function isHermetic(typed: string): boolean {
  return HERMETIC.test(typed);
}
