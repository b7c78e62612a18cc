import { ART_NAMES, ARTS, type Art, FORMS, TECHNIQUES } from '../arts.js';
import { refuse } from '../refusal.js';
import { fold, shorten } from '../text.js';
import { FORM_FLAVOR } from './tables/flavor.js';
import { FOCI } from './tables/magic.js';

const MOST_SPECIALTIES = 4;

function artsIn(word: string): Art[] | undefined {
  const named = ARTS.filter((art) => word.length > 1 && fold(ART_NAMES[art]).startsWith(word));
  if (named.length === 1) return named;
  const pairs = (word.match(/..?/g) ?? []).map((pair) => ARTS.find((art) => art.toLowerCase() === pair));
  return pairs.every((art) => art !== undefined) ? pairs : undefined;
}

/** The Arts of the Focus or calling that has this word in it. */
function artsFor(word: string): Art[] | undefined {
  const names = (text: string): boolean => word.length > 3 && fold(text).split(' ').includes(word);
  const callings = FORMS.flatMap((form) =>
    TECHNIQUES.filter((_, place) => names(FORM_FLAVOR[form].callings[place] ?? '')).map(
      (technique) => technique + form,
    ),
  );
  const pair = FOCI.find(({ virtue }) => names(virtue.replace(/.*\(/, '')))?.suits[0] ?? callings[0];
  return pair ? artsIn(pair.toLowerCase()) : undefined;
}

/** `CrIg`, `Ignem`, `perdo and corpus`, or a word such as `fire`. */
export function readSpecialty(text: string): Art[] {
  const words = fold(text)
    .split(' ')
    .filter((word) => word !== 'and');
  const arts = words.map((word) => artsIn(word) ?? artsFor(word));
  const found = [...new Set(arts.flatMap((each) => each ?? []))];
  if (arts.includes(undefined) || found.length === 0 || found.length > MOST_SPECIALTIES) {
    refuse(
      `A magus’s specialty is from one to ${MOST_SPECIALTIES} Arts, not “${shorten(text, 40)}”. Try specialty:CrIg or specialty:Mentem.`,
    );
  }
  return found;
}
