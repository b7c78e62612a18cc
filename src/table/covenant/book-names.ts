// The library's books: how they are worded, and named in an option.
import { likelyActor } from '../../bot/characters.js';
import type { Context } from '../../bot/context.js';
import { type Option, text } from '../../bot/options.js';
import { code } from '../../lib/markup.js';
import { bestFits, FIT, fitOf, fitting, quote, refuseAmbiguous, wordsOf } from '../../lib/names.js';
import { Refusal, refuse } from '../../lib/refusal.js';
import { dotted, present, shorten } from '../../lib/text.js';
import { describeArts } from '../../rules/arts.js';
import { type Book, bookName, isForStudy } from '../../rules/covenant/book.js';
import { Forbidden } from '../../rules/forbidden.js';
import type { Character } from '../../saga/character.js';
import { same } from '../../saga/same.js';
import { reading, type Shelved } from './library.js';

/** `Embers, Ignem summa, Level 9, Quality 12` or `Pilum of Fire, CrIg 20 Lab Text`. */
export function describeBook(book: Book): string {
  const { kind, title, subject, level, quality, arts, language } = book;
  const tongue = language && `in ${language}`;
  if (isForStudy(book))
    return present(title, `${subject} ${kind}`, !!level && `Level ${level}`, `Quality ${quality}`, tongue).join(', ');
  const sort = kind === 'tablet' ? 'casting tablet' : book.enchantment ? 'Lab Text of an enchantment' : 'Lab Text';
  const figures = `${arts ? describeArts(arts) : 'Level'} ${level} ${sort}`;
  return present(subject, figures, tongue, book.shorthand && 'in shorthand').join(', ');
}

export function describeWithAuthor(book: Book): string {
  return dotted(describeBook(book), book.author && `by ${book.author}`);
}

function searchable([, book]: Shelved): string {
  return describeWithAuthor(book);
}

const FEW_WORDS: Record<string, string> = {
  'already read': 'already read',
  'own tractatus': 'their own work',
  'nothing to gain': 'outgrown',
  'not fluent': 'needs its language',
  illiterate: 'needs Artes Liberales',
  'spell unknown': 'needs the spell',
};

/** What a season with the book would give the reader, in a few words. */
export function gainFrom(character: Character, shelved: Shelved, spec?: boolean): { points: number; words: string } {
  try {
    const { points, before, after } = reading(character, shelved, { spec }).learned;
    return { points, words: `+${points} xp${after.score > before.score ? `, ${before.score} → ${after.score}` : ''}` };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { points: 0, words: (error instanceof Forbidden && FEW_WORDS[error.reason.why]) || 'of no use' };
  }
}

function isAlike([, one]: Shelved, [, other]: Shelved): boolean {
  return same({ ...one, copyOf: undefined }, { ...other, copyOf: undefined });
}

interface Wanted {
  suits?: (book: Book) => boolean;
  /** Of books that cannot be told apart, the one that gives them most is meant. */
  reader?: Character | undefined;
}

/** A book by its title, or by words from its description. */
export function bookNamed(context: Context, typed: string, { suits = () => true, reader }: Wanted = {}): Shelved {
  const filed = context.get('books', typed);
  if (filed) return [typed, filed];
  const shelves = [...context.all('books')].filter(([, book]) => suits(book));
  const titled = bestFits(typed, shelves, ([, book]) => bookName(book));
  const found = titled.length > 0 ? titled : bestFits(typed, shelves, searchable);
  const first = found[0] ?? refuse(`The library has no book like ${quote(typed)}. See ${code('/library list')}.`);
  if (!found.every((each) => isAlike(each, first)))
    refuseAmbiguous(typed, [...new Set(found.map(searchable))].map(quote));
  return (reader && found.find((each) => gainFrom(reader, each).points > 0)) ?? first;
}

/** Any book, for a command that changes the library. */
export const anyBookOption: Option<string, false> = text('A book, by its title or subject', {
  suggest: (typed, context) =>
    fitting(typed, context.all('books'), searchable).map((each) => ({ name: searchable(each), value: each[0] })),
});

/** Working out every book of a large library would be too slow for a keystroke. */
const MOST_WEIGHED = 200;

/** A summa or a tractatus. Its suggestions say what each would give the reader, the best first. */
export const studyBookOption: Option<string, false> = text('A summa or tractatus in the library', {
  suggest(typed, context, others) {
    const character = likelyActor(context, others);
    const words = wordsOf(typed || String(others.subject ?? ''));
    return [...context.all('books')]
      .filter((each) => isForStudy(each[1]) && fitOf(words, wordsOf(searchable(each))) < FIT.none)
      .slice(0, MOST_WEIGHED)
      .map((each) => ({ each, gain: character && gainFrom(character, each) }))
      .sort((one, other) => (other.gain?.points ?? 0) - (one.gain?.points ?? 0))
      .map(({ each: [key, book], gain }) => ({
        name: dotted(shorten(describeBook(book), 72), gain?.words),
        value: key,
      }));
  },
});
