// Definitive Edition: Writing Books, Copying Books, and writing and copying Laboratory Texts.

import { addUp } from '../../../lib/numbers.js';
import { abilityOf, realmOfAbility } from '../../abilities.js';
import { type Book, isForStudy, USUAL_LANGUAGE } from '../../covenant/book.js';
import { scribingParts } from '../../covenant/laboratory.js';
import { HERMETIC_USAGE, languageScore, requireAbleToRead } from '../../covenant/reading.js';
import type { Judgement } from '../../judgement.js';
import type { Sheet } from '../../sheet.js';
import { type Part, part, partIfAny, sum } from '../../total.js';
import { countedParts, partsOf } from '../../virtues/bearing.js';
import { has } from '../../virtues/held.js';
import { abilityInUse, auraLacking } from '../../virtues/roll.js';
import { LORES } from '../../vis/search-total.js';
import { requireFit } from '../fitness.js';
import { presumedSpecialty, uncounted } from '../specialty.js';
import { subjectOf } from '../subject.js';
import { authorsSpecialty, planBooks } from '../writing.js';
import type { Doing } from './activity.js';
import { withNamed } from './career.js';
import { understands } from './lab-work.js';
import { forbid } from './reasons.js';
import {
  type Event,
  exposed,
  monthsLost,
  projectOf,
  requireWholeSeason,
  type Season,
  type Spent,
  unfinished,
  withoutProject,
} from './season.js';
import { knownSpell } from './teaching.js';

const SCRIBE = 'Profession: Scribe';
const LANGUAGE_TO_COPY = 3;
const HASTE = 3;

/** A season's pace, less what distractions take. */
function slowed({ plan }: Season, parts: readonly Part[]): Part[] {
  return [...parts, ...partIfAny('distraction', -Math.floor((sum(parts) * monthsLost(plan)) / 3))];
}

function pointsFor(sheet: Sheet, { subject, level = 0 }: Book): number {
  return subjectOf(sheet, subject).scale === 'art' ? level : 5 * level;
}

type NewBook = Extract<Event, { is: 'book' }>['book'];

function shelved(sheet: Spent['sheet'], books: readonly NewBook[], working: Spent['working'] = []): Spent {
  return { sheet, working, events: books.map((book) => ({ is: 'book', book })) };
}

/** A season towards a summa, or a copy of one. */
function towards(season: Season, id: string, book: NewBook, pace: readonly Part[]): Spent {
  const { sheet, plan } = season;
  const parts = slowed(season, pace);
  const working = [{ name: 'Points', parts }];
  const of = pointsFor(sheet, book);
  const points = (projectOf(sheet, id)?.points ?? 0) + Math.max(0, sum(parts));
  if (points >= of) return shelved(withoutProject(sheet, id), [book], working);
  const activity = plan.activity.does === 'write' ? { ...plan.activity, level: book.level } : plan.activity;
  return { ...unfinished(sheet, { ...plan, activity, id, points, of, quality: book.quality }), working };
}

/** With the specialty that its pace could have counted, and did not. */
function offering(spent: Spent, specialty: readonly Judgement[]): Spent {
  return { ...spent, working: spent.working.map((total) => ({ ...total, unjudged: uncounted(specialty) })) };
}

function byline(sheet: Season['sheet']): Pick<NewBook, 'author' | 'writer' | 'incomprehensible'> {
  return { author: sheet.name, writer: sheet.id, incomprehensible: has(sheet, 'incomprehensible') || undefined };
}

export function write(season: Season, { kind, title, language, ...work }: Doing<'write'>): Spent {
  const { sheet, laboratory } = season;
  const subject = subjectOf(sheet, work.subject);
  const id = `write ${subject.name}`;
  const begun = kind === 'summa' ? projectOf(sheet, id) : undefined;
  const level = begun?.activity.does === 'write' ? begun.activity.level : work.level;
  const tongue = language ?? USUAL_LANGUAGE;
  const { spec } = season.plan;
  const { summa, tractatus, pace, specialty } = planBooks(sheet, subject, { level, tongue, spec, laboratory });
  const book = { kind, subject: subject.name, title, language, ...byline(sheet) };
  requireAbleToRead(sheet, book, { spec });
  if (kind === 'summa') {
    const quality = Math.max(0, begun?.quality ?? sum(summa.quality));
    return exposed(offering(towards(season, id, { ...book, level: summa.level, quality }, pace), specialty), tongue);
  }
  requireWholeSeason(season);
  const most = Math.ceil(subject.rated.score / (subject.scale === 'art' ? 5 : 2));
  const count = Math.max(
    sheet.written?.find(({ name }) => name === subject.name)?.count ?? 0,
    season.tractatusOn(subject.name),
  );
  if (count >= most) forbid({ why: 'too many tractatus', subject: subject.name, most });
  const written = withNamed(sheet.written, { name: subject.name, count: count + 1 });
  return exposed(shelved({ ...sheet, written }, [{ ...book, quality: Math.max(0, tractatus) }]), tongue);
}

function requireAbility(sheet: Sheet, ability: string): void {
  if (!abilityOf(sheet, ability)?.score) forbid({ why: 'needs Ability', name: sheet.name, ability, score: 1 });
}

/** Anything less would corrupt the copy, which is useless. */
function requireFaithful(sheet: Sheet, book: Book): void {
  requireAbleToRead(sheet, book, { needs: LANGUAGE_TO_COPY });
  const { kind, name, rated } = subjectOf(sheet, book.subject);
  if (!isForStudy(book) || kind === 'Art' || name === 'Parma Magica') requireAbility(sheet, 'Magic Theory');
  const realm = isForStudy(book) && rated.score === 0 ? realmOfAbility({ name }) : undefined;
  if (realm) requireAbility(sheet, LORES[realm]);
}

const LEVELS_A_POINT = { writing: 20, copying: 60 };

/** `scores` are those that set the pace. */
function labTexts(season: Season, books: readonly NewBook[], scores: Part[], of: 'writing' | 'copying'): Spent {
  const parts = slowed(
    season,
    scores.map(({ label, value }) => part(`for ${label}`, LEVELS_A_POINT[of] * value)),
  );
  const levels = addUp(books.map(({ level = 0 }) => level));
  if (levels > sum(parts)) forbid({ why: 'too many levels', levels, most: sum(parts), of });
  return shelved(season.sheet, books, [{ name: 'Levels', parts }]);
}

export function writeUp(season: Season, work: Doing<'write up'>): Spent {
  const { sheet, laboratory } = season;
  requireFit(sheet, 'writing');
  const own = work.spells.map((subject): NewBook => {
    const { technique, form, requisites, level } = knownSpell(sheet, subject);
    return { kind: 'text', subject, level, arts: { technique, form, requisites }, ...byline(sheet) };
  });
  const translated = work.books.map((key): NewBook => {
    const volume = season.volume(key);
    if (!understands(sheet, volume)) forbid({ why: 'shorthand' });
    return { ...volume.book, shorthand: undefined, copyOf: volume.work };
  });
  const books = [...own, ...translated];
  for (const book of books) requireFaithful(sheet, book);
  const latin = languageScore(sheet, USUAL_LANGUAGE) + sum(scribingParts(laboratory));
  const specialty = authorsSpecialty(sheet, USUAL_LANGUAGE, [HERMETIC_USAGE], season.plan.spec);
  const spent = labTexts(season, books, [part(`Latin ${latin}`, latin), ...countedParts(specialty)], 'writing');
  return exposed(offering(spent, specialty), USUAL_LANGUAGE);
}

function copied(season: Season, { books: keys, quickly }: Doing<'copy'>, specialty: readonly Part[]): Spent {
  const { sheet, laboratory } = season;
  requireFit(sheet, 'writing');
  const books = keys.map((key): NewBook => {
    const { book, work } = season.volume(key);
    requireFaithful(sheet, book);
    if (book.shorthand) forbid({ why: 'shorthand' });
    const quality = quickly && book.quality ? book.quality - 1 : book.quality;
    return { ...book, quality, copyOf: work };
  });
  const scribe =
    abilityInUse(sheet, SCRIBE) +
    sum([...scribingParts(laboratory), ...partsOf(auraLacking(sheet, SCRIBE, season.aura))]);
  if (!books.some(isForStudy))
    return labTexts(season, books, [part(`Scribe ${scribe}`, scribe), ...specialty], 'copying');
  const [first] = books;
  if (first?.kind === 'summa' && books.length === 1) {
    const careful = [part('', 6), part('Scribe', scribe), ...specialty];
    const pace = [...careful, ...partIfAny('haste', quickly ? (HASTE - 1) * sum(careful) : 0)];
    // A copy that was ever hurried stays the worse for it.
    const quality = Math.min(first.quality ?? 0, projectOf(sheet, `copy ${first.copyOf}`)?.quality ?? Infinity);
    return towards(season, `copy ${first.copyOf}`, { ...first, quality }, pace);
  }
  if (!quickly) requireWholeSeason(season);
  const most = quickly ? HASTE - monthsLost(season.plan) : 1;
  if (books.length > most || books.some(({ kind }) => kind !== 'tractatus')) forbid({ why: 'too many copies' });
  return shelved(sheet, books);
}

export function copy(season: Season, work: Doing<'copy'>): Spent {
  const uses = ['copy', ...(work.quickly ? ['quick', 'speed'] : [])];
  const specialty = presumedSpecialty(season.sheet, SCRIBE, uses, season.plan.spec);
  return exposed(offering(copied(season, work, countedParts(specialty)), specialty), SCRIBE);
}
