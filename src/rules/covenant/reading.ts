// Definitive Edition, Long-Term Events: Books. Who can study one, and what it gives them.
import { highestBy } from '../../lib/numbers.js';
import { fold, present } from '../../lib/text.js';
import { abilityKey, abilityOf, bookAbility } from '../abilities.js';
import { makingUp, presumedSpecialty } from '../seasons/specialty.js';
import { planStudy, type Studied, type StudyWork } from '../seasons/study.js';
import { isLanguage, type Subject, subjectOf } from '../seasons/subject.js';
import { hasArts, type KnownSpell, type Sheet } from '../sheet.js';
import { sum } from '../total.js';
import { countedParts } from '../virtues/bearing.js';
import { abilityInUse } from '../virtues/roll.js';
import { type Book, isForStudy, USUAL_LANGUAGE } from './book.js';
import { forbid } from './reasons.js';

export const FLUENT = 4;

/** What has passed between a reader and a work, in any copy of it. */
export interface Acquaintance {
  hasRead: boolean;
  isAuthor: boolean;
}

/** A sheet may say more than the book does: `Classical Greek`, or `Dead Language: Latin`. */
export function languageNamed(sheet: Sheet, language: string): string | undefined {
  const key = abilityKey(language);
  const holdsIt = (other: string): boolean => other.includes(key) && ` ${other} `.includes(` ${key} `);
  const named = sheet.abilities.filter(
    ({ name }) => holdsIt(abilityKey(name)) && isLanguage(subjectOf(sheet, name)) !== false,
  );
  return named.length > 0 ? highestBy(named, ({ name }) => abilityInUse(sheet, name)).name : undefined;
}

export function languageScore(sheet: Sheet, language: string): number {
  const name = languageNamed(sheet, language);
  return name ? abilityInUse(sheet, name) : 0;
}

export const HERMETIC_USAGE = 'hermetic';
const HERMETIC_ABILITIES = ['Magic Theory', 'Parma Magica', 'Finesse', 'Penetration', 'Code of Hermes'];

/** What a language's specialty might name that fits a book on this subject. */
export function usageOf({ kind, name }: Pick<Subject, 'kind' | 'name'>): string[] {
  const ability = bookAbility(name);
  const isHermetic = kind === 'Art' || kind === 'Mastery' || HERMETIC_ABILITIES.includes(ability?.name ?? '');
  return present(name, isHermetic && HERMETIC_USAGE, ability?.type === 'academic' && 'academic');
}

interface Fluency {
  /** Copying needs less of the language than study does. */
  needs?: number;
  /** Whether its specialty applies, if not by its name. */
  spec?: boolean | undefined;
}

/** For Lab Texts too. */
export function requireAbleToRead(sheet: Sheet, book: Book, { needs = FLUENT, spec }: Fluency = {}): void {
  const { name } = sheet;
  const { language = USUAL_LANGUAGE } = book;
  const usage = isForStudy(book) ? usageOf(subjectOf(sheet, book.subject)) : [HERMETIC_USAGE];
  const specialty = presumedSpecialty(sheet, languageNamed(sheet, language) ?? '', ['read', ...usage], spec);
  const score = languageScore(sheet, language) + sum(countedParts(specialty));
  if (score < needs) {
    // In a plan to copy or to work from a Lab Text, `spec` means another Ability's specialty.
    const isStudy = isForStudy(book) && needs === FLUENT;
    forbid({
      why: 'not fluent',
      name,
      language,
      score,
      needs,
      specialty: isStudy ? makingUp(specialty, needs - score) : undefined,
    });
  }
  if (!abilityOf(sheet, 'Artes Liberales')?.score) forbid({ why: 'illiterate', name });
}

/** `Area Lore: Rhine` and `Rhine Lore` are one Ability, and so are `Profession: Scribe` and `Scribe`. */
function looseName(name: string): string {
  const folded = fold(name);
  const bare = folded.replace(
    /\b(?:area|organi[sz]ation|lore|profession|craft|dead|living|language|speak|the|house)\b/g,
    '',
  );
  return `${bare.replace(/ +/g, ' ').trim()}${/\blore\b/.test(folded) ? ' lore' : ''}`;
}

/** The book's subject, as this reader's sheet names it. */
export function subjectStudied(sheet: Sheet, { subject }: Book): Subject {
  const named = subjectOf(sheet, subject);
  if (named.kind !== 'Ability' || abilityOf(sheet, subject)) return named;
  const loose = looseName(subject);
  const own = sheet.abilities.find(({ name }) => looseName(name) === loose);
  return own ? subjectOf(sheet, own.name) : named;
}

type Choices = Omit<StudyWork, 'source' | 'quality' | 'level' | 'incomprehensible'> & Pick<Fluency, 'spec'>;

/** A season with a summa or a tractatus. Refuses if it would give this reader nothing. */
export function planReading(sheet: Sheet, book: Book, known: Acquaintance, choices: Choices = {}): Studied {
  const { name } = sheet;
  if (!isForStudy(book)) forbid({ why: 'not for study' });
  const subject = subjectStudied(sheet, book);
  if (subject.kind === 'Art' && !hasArts(sheet)) forbid({ why: 'no Arts', name });
  const masters = ({ name: spell }: KnownSpell): boolean => fold(book.subject).startsWith(fold(spell));
  if (subject.kind === 'Mastery' && !sheet.spells.some(masters))
    forbid({ why: 'spell unknown', name, subject: book.subject });
  requireAbleToRead(sheet, book, { spec: choices.spec });
  if (book.kind === 'tractatus' && known.isAuthor) forbid({ why: 'own tractatus', name });
  if (book.kind === 'tractatus' && known.hasRead) forbid({ why: 'already read', name });
  const level = book.kind === 'summa' ? book.level : undefined;
  const { quality, incomprehensible } = book;
  return planStudy(sheet, subject, { ...choices, source: book.kind, quality, level, incomprehensible });
}
