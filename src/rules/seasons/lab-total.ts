// Definitive Edition, Laboratory: Basic Laboratory Activities, Similar Spells and Help in the Laboratory.
import { abilityOf, SPECIALTY_BONUS } from '../abilities.js';
import { artParts, deficientArt } from '../art-total.js';
import { ART_NAMES, magnitudeOf, type SpellArts } from '../arts.js';
import { abilityFor } from '../magic/caster.js';
import { type AuraEffect, auraParts } from '../realms.js';
import { hasVirtue, inUse, type Sheet } from '../sheet.js';
import { type Part, part, partIfAny, sum } from '../total.js';
import { runes } from './verditius.js';

interface LabWork {
  /** The project's Arts, or Technique + Form already added up. */
  arts: SpellArts | number;
  aura: AuraEffect;
  /** In place of the sheet's. */
  intelligence?: number | undefined;
  theory?: number | undefined;
  focus?: boolean | undefined;
  /** The Magic Theory specialty applies. */
  specialty?: boolean | undefined;
  /** The level of the highest similar spell known. */
  similar?: number | undefined;
  /** The assistants' Intelligence + Magic Theory. */
  assistants?: number | undefined;
  /** Every shape and material bonus that fits, before the cap. */
  shape?: number | undefined;
  /** Working from another's Laboratory Text. */
  text?: boolean | undefined;
  enchanting?: boolean | undefined;
  /** Whatever else the project adds, before any halving. */
  extra?: readonly Part[] | undefined;
}

/** Each with whether it needs a Laboratory Text or the lack of one, where that matters. */
const LAB_VIRTUES: readonly { name: string; pattern: RegExp; text?: boolean; bonus: number }[] = [
  { name: 'Inventive Genius', pattern: /^inventive genius/, text: false, bonus: 3 },
  { name: 'Creative Block', pattern: /^creative block/, text: false, bonus: -3 },
  { name: 'Adept Laboratory Student', pattern: /^adept lab/, text: true, bonus: 6 },
  { name: 'Weak Scholar', pattern: /^weak scholar/, text: true, bonus: -6 },
  // Any cycle shorter than the seasons has its bad part in every one of them.
  { name: 'Cyclic Magic', pattern: /^cyclic magic negative(?!.*(spring|summer|autumn|fall|winter|season))/, bonus: -3 },
];

/** Magic Theory as it is used: in the total, and as the cap on vis and on shape and material. */
export function magicTheory(sheet: Sheet, work: Pick<LabWork, 'theory' | 'specialty'> = {}): number {
  return (work.theory ?? inUse(abilityOf(sheet, 'Magic Theory'))) + (work.specialty ? SPECIALTY_BONUS : 0);
}

/** The most pawns that a magus can use in one season. */
export function visLimit(theory: number): number {
  return 2 * theory;
}

export function theoryToUse(pawns: number): number {
  return Math.ceil(pawns / 2);
}

/** The halving is a part too, so that a Lab Total is always the sum of what is shown. */
export function halved(parts: readonly Part[], cause: string): Part[] {
  return [...parts, part(`${cause} (half)`, -Math.ceil(Math.max(0, sum(parts)) / 2))];
}

function shapeParts(shape: number, runeBonus: number, theory: number): Part[] {
  const bonus = shape && shape + runeBonus;
  const label = runeBonus ? 'shape, material and Runes' : 'shape and material';
  return bonus <= theory ? partIfAny(label, bonus) : [part(`${label} (${bonus}, capped by Magic Theory)`, theory)];
}

/** What the project itself adds, whoever works on it. */
export function projectParts(
  work: Pick<LabWork, 'similar' | 'shape' | 'assistants' | 'extra'>,
  theory: number,
  runeBonus = 0,
): Part[] {
  return [
    ...partIfAny('similar spell', magnitudeOf(work.similar ?? 0)),
    ...shapeParts(work.shape ?? 0, runeBonus, theory),
    ...partIfAny('assistants', work.assistants),
    ...(work.extra ?? []),
  ];
}

/** Whether the Magic Theory specialty names one of the project's Arts, or has a word that starts as one of `uses`. */
export function specialtyFits(sheet: Sheet, arts: LabWork['arts'], uses: readonly string[]): boolean {
  const names = typeof arts === 'number' ? [] : [ART_NAMES[arts.technique], ART_NAMES[arts.form]];
  return abilityFor(sheet, 'Magic Theory', [...names, ...uses]) > magicTheory(sheet);
}

/** The parts whose sum is the Lab Total. */
export function labTotal(sheet: Sheet, work: LabWork): Part[] {
  const { arts } = work;
  const theory = magicTheory(sheet, work);
  const fromText = Boolean(work.text);
  const virtues = LAB_VIRTUES.filter(({ text = fromText, pattern }) => text === fromText && hasVirtue(sheet, pattern));
  let parts = [
    ...(typeof arts === 'number' ? [part('Arts', arts)] : artParts(sheet, arts, Boolean(work.focus))),
    part('Int', work.intelligence ?? sheet.characteristics.Int ?? 0),
    part(work.specialty ? 'Magic Theory (specialty)' : 'Magic Theory', theory),
    ...auraParts(work.aura),
    ...virtues.map(({ name, bonus }) => part(name, bonus)),
    ...projectParts(work, theory, work.shape ? runes(sheet) : 0),
  ];
  const deficient = typeof arts === 'number' ? undefined : deficientArt(sheet, arts);
  if (deficient) parts = halved(parts, `Deficient ${ART_NAMES[deficient]}`);
  return work.enchanting && hasVirtue(sheet, /^weak enchanter/) ? halved(parts, 'Weak Enchanter') : parts;
}
