// Definitive Edition, Virtues: Secondary Insight and Elemental Magic, by which studying one Art raises others.
import { ART_NAMES, ARTS, type Art, FORMS, isTechnique, TECHNIQUES } from '../arts.js';
import { addXp } from '../scales.js';
import { hasVirtue, type Sheet } from '../sheet.js';
import type { Source } from './study.js';

const ELEMENTS: readonly Art[] = ['Aq', 'Au', 'Ig', 'Te'];
const DEDICATED: readonly Source[] = ['teaching', 'summa', 'tractatus', 'vis'];

function studiedArt(name: string, source: Source): Art | undefined {
  return DEDICATED.includes(source) ? ARTS.find((art) => ART_NAMES[art] === name) : undefined;
}

/** The Arts from which the player picks so many, to gain a point in each. */
export function secondaryInsight(
  sheet: Sheet,
  name: string,
  source: Source,
): { among: readonly Art[]; picks: number } | undefined {
  const art = studiedArt(name, source);
  if (!art || !hasVirtue(sheet, /^secondary insight/)) return undefined;
  return isTechnique(art) ? { among: FORMS, picks: 4 } : { among: TECHNIQUES, picks: 2 };
}

/** The other three elements, each of which gains half the Source Quality. */
export function elementalInsight(
  sheet: Sheet,
  name: string,
  source: Source,
  quality: number,
): { arts: Art[]; points: number } | undefined {
  const art = studiedArt(name, source);
  if (!art || !ELEMENTS.includes(art) || quality < 1 || !hasVirtue(sheet, /^elemental magic/)) return undefined;
  return { arts: ELEMENTS.filter((element) => element !== art), points: Math.ceil(quality / 2) };
}

/** Experience points granted outright, which no Affinity raises. */
export function grantToArts(sheet: Sheet, arts: readonly Art[], points: number): Sheet {
  const raised = arts.map((art) => [art, addXp(sheet.arts[art] ?? { score: 0, bonus: 0, xp: 0 }, points, 'art')]);
  return { ...sheet, arts: { ...sheet.arts, ...Object.fromEntries(raised) } };
}
