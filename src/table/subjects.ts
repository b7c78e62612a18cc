import { likelyActor } from '../bot/characters.js';
import { text } from '../bot/options.js';
import { code } from '../lib/markup.js';
import { bestFits, quote, refuseAmbiguous, suggestNames } from '../lib/names.js';
import { refuse } from '../lib/refusal.js';
import { fold } from '../lib/text.js';
import { abilityKey, abilityOf, BOOK_ABILITIES, bookAbility } from '../rules/abilities.js';
import { ART_NAMES, ARTS } from '../rules/arts.js';
import { LIMITS } from '../rules/limits.js';
import { bookSpell } from '../rules/magic/spells/index.js';
import { SCHOOLS } from '../rules/schools.js';
import { isLanguage, masteryName, masterySubject, type Subject, subjectOf } from '../rules/seasons/subject.js';
import { blankSheet, hasArts, type KnownSpell, type Sheet } from '../rules/sheet.js';

function ownSubjects(sheet: Sheet): string[] {
  return [
    ...(hasArts(sheet) ? Object.values(ART_NAMES) : []),
    ...[...sheet.abilities, ...sheet.rites].map(({ name }) => name),
    ...Object.keys(sheet.schools),
  ];
}

/** The sheet's own first. */
function allSubjects(sheet: Sheet): string[] {
  const own = ownSubjects(sheet);
  const known = new Set(own.map(abilityKey));
  const book = [...Object.values(ART_NAMES), ...BOOK_ABILITIES.map(({ name }) => name), ...SCHOOLS];
  return [...new Set(own), ...book.filter((name) => !known.has(abilityKey(name)))];
}

const MASTERY = /^(?:spell )?mastery\b(?: of| in)?\W*|\W*\b(?:spell )?mastery\)?$/i;

function withLevel({ name, level }: KnownSpell): string {
  return `${name} ${level}`;
}

function spellsFitting({ spells }: Sheet, typed: string): KnownSpell[] {
  const byName = bestFits(typed, spells, ({ name }) => name);
  return byName.length > 0 ? byName : bestFits(typed, spells, withLevel);
}

function isSpellOf(sheet: Sheet, typed: string): boolean {
  return spellsFitting(sheet, typed.replace(MASTERY, '')).length > 0;
}

/** Whether it is the name, or part of the name, of an Art, an Ability of the sheet's or the book's, or a known spell. */
function fitsSubject(sheet: Sheet, typed: string): boolean {
  return (
    !!(abilityOf(sheet, typed) ?? bookAbility(typed)) ||
    bestFits(typed, allSubjects(sheet), (name) => name).length > 0 ||
    isSpellOf(sheet, typed)
  );
}

/** As `Craft: Pots` and `Rhine Lore` are. */
const QUALIFIED = /:| lore$/i;
/** What follows one of these says which, as in `Area Lore, Rhine`. */
const KIND_OF_ABILITY = /^(?:craft|profession|(?:area|organi[sz]ation) lore|(?:living|dead) language)$/i;
/** After a name, as in `Latin 8`. */
export const FIGURE = /,? (?:level |quality )?(\d+)$/i;
/** A comma, or the end of a figure that another follows, outside brackets. */
const COMMA = /(?:,(?! ?(?:level |quality )?\d) ?(?:and )?|(?<= \d+) (?:and )?(?!mastery)(?=.*\d))(?![^()]*\))/i;
const AND = /(?: and | ?& ?)(?![^()]*\))/i;

function isSurelySubject(sheet: Sheet, name: string): boolean {
  const subject = subjectOf(sheet, name);
  const isNamed = subject.kind === 'Art' || !!(abilityOf(sheet, name) ?? bookAbility(name) ?? isLanguage(subject));
  return isNamed || QUALIFIED.test(name) || isSpellOf(sheet, name);
}

/** Whether what follows the first name only says more of it: `Area Lore: York, England`, `Theology, Islam`, `Craft: Swords and Bows`. */
function runsOn(sheet: Sheet, [first = '', ...rest]: readonly string[], apart: RegExp): boolean {
  if (KIND_OF_ABILITY.test(first)) return true;
  if (abilityOf(sheet, first) || !(QUALIFIED.test(first) || /^theology$/i.test(first))) return false;
  if (apart === AND && first.includes(':')) return !rest.some((name) => abilityOf(sheet, name) || QUALIFIED.test(name));
  return !rest.some((name) => isSurelySubject(sheet, name));
}

/** The text cut at each `apart`, unless it is likelier to be one name. */
function cutAt(sheet: Sheet, typed: string, apart: RegExp): string[] {
  const pieces = typed.split(apart).flatMap((piece) => piece.trim() || []);
  const names = pieces.map((piece) => piece.replace(FIGURE, ''));
  const whole = typed.replace(FIGURE, '');
  if (names.length < 2 || fitsSubject(sheet, whole)) return [typed];
  if (names[0] !== pieces[0]) return pieces; // a figure ends a name
  // In `Castile and Leon Lore`, the last word is for both.
  const judged = apart === AND && / lore$/i.test(whole) ? names.slice(0, 1) : names;
  const isList =
    judged.some((name) => isSurelySubject(sheet, name)) ||
    (judged === names && names.every((name) => fitsSubject(sheet, name)));
  return isList && !runsOn(sheet, names, apart) ? pieces : [typed];
}

/** Each subject that it lists, with any figure. */
export function subjectsIn(sheet: Sheet, typed: string): string[] {
  return cutAt(sheet, typed, COMMA).flatMap((piece) => cutAt(sheet, piece, AND));
}

/** The Mastery of a known spell, by its name and perhaps its level. A spell's name never becomes a new Ability. */
function masteryNamed(sheet: Sheet, typed: string): Subject | undefined {
  const bare = typed.replace(MASTERY, '');
  const [spell, ...rivals] = spellsFitting(sheet, bare);
  if (spell)
    return rivals.length > 0 ? refuseAmbiguous(typed, [spell, ...rivals].map(withLevel)) : masterySubject(sheet, spell);
  const book = bookSpell(bare);
  if ((bare === typed && !book) || abilityOf(sheet, typed)) return undefined;
  if (hasArts(sheet) || sheet.spells.length > 0) {
    refuse(
      `${sheet.name} knows no spell called ${quote(bare || typed)}, and only a known spell can be mastered. Name one, or learn it with ${code('/lab invent')}.`,
    );
  }
  return subjectOf(sheet, `${book?.name ?? (bare || 'Spell')} Mastery`);
}

/** What a typed name means. Of names that fit equally well the sheet's own win, and one that fits none is a new Ability. */
export function subjectNamed(sheet: Sheet, typed: string): Subject {
  const art = ARTS.find((each) => fold(each) === fold(typed));
  if (art) return subjectOf(sheet, ART_NAMES[art]);
  const listed = subjectsIn(sheet, typed);
  // `Music and Dance` may be a new Ability.
  if (listed.length > 1 && listed.every((name) => isSurelySubject(sheet, name)))
    refuse(`${quote(typed)} is more than one subject. Name one at a time.`);
  if (abilityOf(sheet, typed) ?? bookAbility(typed)) return subjectOf(sheet, typed);
  const found = bestFits(typed, allSubjects(sheet), (name) => name);
  const mastery = found.length === 0 ? masteryNamed(sheet, typed) : undefined;
  if (mastery) return mastery;
  // It would go on the sheet as a new Ability.
  if (found.length === 0 && /\d/.test(typed))
    refuse(
      `${quote(typed)} is no Art or Ability. A figure goes after its subject in a plan, as in ${code('practice Latin 5')}, and otherwise in an option, as in ${code('/xp Latin quality:5')}.`,
    );
  const own = new Set(ownSubjects(sheet));
  const best = found.some((name) => own.has(name)) ? found.filter((name) => own.has(name)) : found;
  return best.length > 1 ? refuseAmbiguous(typed, best) : subjectOf(sheet, best[0] ?? typed);
}

/** Whether the name is of an Art or of one of the magus's spells, and of nothing that the other has. */
export function isHermeticSubject(other: Sheet, magus: Sheet, typed: string): boolean {
  if (ARTS.some((art) => fold(art) === fold(typed))) return true;
  const fits = (names: readonly string[], text = typed): string[] => bestFits(text, names, (name) => name);
  if (fits(ownSubjects(other)).length > 0) return false;
  const found = fits(allSubjects(magus));
  if (found.length > 0) return found.every((name) => subjectOf(magus, name).kind === 'Art');
  const spells = magus.spells.map(({ name }) => name);
  return fits(spells, typed.replace(MASTERY, '')).length > 0;
}

export const subjectOption = text('An Art, Ability, spell, School or rite', {
  max: LIMITS.name,
  suggest(typed, context, others) {
    const sheet = likelyActor(context, others) ?? blankSheet('');
    return suggestNames(typed, [...allSubjects(sheet), ...sheet.spells.map((spell) => masteryName(sheet, spell))]);
  },
});
