// Which of the library's volumes a plan means.
import { code } from '../../lib/markup.js';
import { bestFits, quote, refuseAmbiguous } from '../../lib/names.js';
import { highestBy } from '../../lib/numbers.js';
import { refuse } from '../../lib/refusal.js';
import { type Book, bookName, isForStudy } from '../../rules/covenant/book.js';
import { volumesOf } from '../../rules/seasons/board/activity.js';
import { dateId, planFor } from '../../rules/seasons/board/career.js';
import { understands } from '../../rules/seasons/board/lab-work.js';
import { gainFrom } from '../covenant/book-names.js';
import type { Shelved } from '../covenant/library.js';
import type { Planner } from './activity-text.js';
import { volumeFor } from './work.js';

function matching({ context }: Planner, typed: string, suits: (book: Book) => boolean): Shelved[] {
  const exact = context.get('books', typed);
  if (exact) return [[typed, exact]];
  const books = [...context.all('books')].filter(([, book]) => suits(book));
  const onSubject = books.filter(([, { subject }]) => subject.toLowerCase() === typed.toLowerCase());
  if (onSubject.length > 0) return onSubject;
  const byName = bestFits(typed, books, ([, book]) => bookName(book));
  return byName.length > 0
    ? byName
    : bestFits(typed, books, ([, book]) => `${book.subject} ${book.kind} ${book.author ?? ''}`);
}

function refuseNone(typed: string): never {
  return refuse(
    `The library has no such book as ${quote(typed)}. See ${code('/library list')}, or give its figures to ${code('/xp')} and press Plan.`,
  );
}

/** The volumes that others have planned on for the season. */
function taken({ context, character, date }: Planner): Set<string> {
  const others = [...context.all('characters').values()].filter(
    ({ id, access }) => id !== character.id && access !== 'npc',
  );
  return new Set(others.flatMap((other) => volumesOf(planFor(other, date)?.activity ?? { does: 'nothing' })));
}

function oneOf(planner: Planner, typed: string, books: readonly Shelved[]): Shelved | undefined {
  const names = [...new Set(books.map(([, book]) => bookName(book)))];
  if (names.length > 1) refuseAmbiguous(typed, names);
  const inUse = taken(planner);
  return books.find(([key]) => !inUse.has(key)) ?? books[0];
}

export function volumeNamed(planner: Planner, typed: string, suits = (_book: Book): boolean => true): string {
  return (oneOf(planner, typed, matching(planner, typed, suits)) ?? refuseNone(typed))[0];
}

/** Of several on one subject, the free one that gives this reader most. */
export function bookToRead(planner: Planner, typed: string): string {
  const { character, date, spec } = planner;
  const books = matching(planner, typed, isForStudy);
  if (books.length === 0) refuseNone(typed);
  if (new Set(books.map(([, book]) => book.subject)).size > 1)
    refuseAmbiguous(
      typed,
      books.map(([, book]) => `${bookName(book)} (${book.subject})`),
    );
  const inUse = taken(planner);
  const planned = new Set(
    character.plans?.flatMap(({ id, activity }) => (id === dateId(date) ? [] : volumesOf(activity))),
  );
  const worth = (shelved: Shelved): number => {
    const [key, { kind }] = shelved;
    const gain = kind === 'tractatus' && planned.has(key) ? 0 : gainFrom(character, shelved, spec).points;
    // One that is taken still comes before one that is of no use.
    return inUse.has(key) ? gain / (gain + 1) : gain;
  };
  return highestBy(books, worth)[0];
}

/** One that the character can work from, if the library has it. */
export function labTextFor(planner: Planner, typed: string, level: number | undefined): Shelved | undefined {
  const { context, character } = planner;
  const isOfSpell = (book: Book): boolean =>
    book.kind === 'text' && !book.enchantment && (level ?? book.level) === book.level;
  const usable = matching(planner, typed, isOfSpell).filter(
    ([key, book]) => isOfSpell(book) && understands(character, volumeFor(context, character, key)),
  );
  return oneOf(planner, typed, usable);
}
