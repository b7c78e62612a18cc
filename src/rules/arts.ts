export const TECHNIQUES = ['Cr', 'In', 'Mu', 'Pe', 'Re'] as const;
export const FORMS = ['An', 'Aq', 'Au', 'Co', 'He', 'Ig', 'Im', 'Me', 'Te', 'Vi'] as const;
export const ARTS = [...TECHNIQUES, ...FORMS] as const;
export type Technique = (typeof TECHNIQUES)[number];
export type Form = (typeof FORMS)[number];
export type Art = Technique | Form;

export const ART_NAMES: Record<Art, string> = {
  Cr: 'Creo',
  In: 'Intellego',
  Mu: 'Muto',
  Pe: 'Perdo',
  Re: 'Rego',
  An: 'Animal',
  Aq: 'Aquam',
  Au: 'Auram',
  Co: 'Corpus',
  He: 'Herbam',
  Ig: 'Ignem',
  Im: 'Imaginem',
  Me: 'Mentem',
  Te: 'Terram',
  Vi: 'Vim',
};

export const ELEMENTS: readonly Art[] = ['Aq', 'Au', 'Ig', 'Te'];

export function isTechnique(art: Art): art is Technique {
  return (TECHNIQUES as readonly Art[]).includes(art);
}

/** The Arts of a spell or a laboratory project. */
export interface SpellArts {
  technique: Technique;
  form: Form;
  requisites: readonly Art[];
}

/** As the books write them: `CrIg`, `Cr(Re)Au`, `MuCo(An, Te)`. */
export function describeArts({ technique, form, requisites }: SpellArts): string {
  const bracket = (arts: Art[]): string => (arts.length ? `(${arts.join(', ')})` : '');
  return `${technique}${bracket(requisites.filter(isTechnique))}${form}${bracket(requisites.filter((art) => !isTechnique(art)))}`;
}

/** A fifth of the level, rounded up. */
export function magnitudeOf(level: number): number {
  return Math.ceil(level / 5);
}
