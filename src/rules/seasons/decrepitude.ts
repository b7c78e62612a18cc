// Definitive Edition, Long-Term Events: Aging Points and Decrepitude.

import { highestBy } from '../../lib/numbers.js';
import { CHARACTERISTICS, type Characteristic, HUMAN_CHARACTERISTICS } from '../characteristics.js';
import { scoreForXp, xpForScore } from '../scales.js';
import type { Sheet } from '../sheet.js';
import { has, held } from '../virtues/held.js';

export const FRAIL_DECREPITUDE = 4;
export const FATAL_DECREPITUDE = 5;

export function decrepitudeScore(agingPoints: number): number {
  return scoreForXp(agingPoints, 'ability').score;
}

export function pointsToNextDecrepitude(agingPoints: number): number {
  return xpForScore(decrepitudeScore(agingPoints) + 1, 'ability') - agingPoints;
}

/** Aging Points build Decrepitude, but never lower these characters' Characteristics. */
export function isUnaging(sheet: Sheet): boolean {
  return has(sheet, 'unaging') || has(sheet, 'demonicBlood');
}

/** The only ones of the sheet's Virtues that bear on where an Aging Point goes. */
export function unagingVirtues(sheet: Sheet): string[] {
  return [...held(sheet, 'unaging'), ...held(sheet, 'demonicBlood')].map(({ virtue }) => virtue.name);
}

/** The Characteristics that can take Aging Points: an animal has Cunning for Intelligence. */
export function agingCharacteristics(sheet: Sheet): readonly Characteristic[] {
  if (sheet.characteristics.Cun === undefined) return HUMAN_CHARACTERISTICS;
  return CHARACTERISTICS.filter((characteristic) => characteristic !== 'Int');
}

/** How many more Aging Points the Characteristic can take before it drops. */
export function agingRoom(sheet: Sheet, characteristic: Characteristic): number {
  return Math.abs(sheet.characteristics[characteristic] ?? 0) - (sheet.agingPoints[characteristic] ?? 0);
}

function lower(sheet: Sheet, characteristic: Characteristic): Sheet {
  const { [characteristic]: _spent, ...agingPoints } = sheet.agingPoints;
  return {
    ...sheet,
    characteristics: { ...sheet.characteristics, [characteristic]: (sheet.characteristics[characteristic] ?? 0) - 1 },
    agingPoints,
  };
}

export function addAgingPoint(sheet: Sheet, characteristic: Characteristic): Sheet {
  const older = { ...sheet, decrepitude: sheet.decrepitude + 1 };
  if (isUnaging(sheet)) return older;
  if (agingRoom(sheet, characteristic) <= 0) return lower(older, characteristic);
  const points = (sheet.agingPoints[characteristic] ?? 0) + 1;
  return { ...older, agingPoints: { ...sheet.agingPoints, [characteristic]: points } };
}

/** Where a free Aging Point does least harm: in whatever can take it, or else in the best score that can be spared. */
function leastHarm(sheet: Sheet): Characteristic {
  const all = agingCharacteristics(sheet);
  const roomiest = highestBy(all, (each) => agingRoom(sheet, each));
  if (agingRoom(sheet, roomiest) > 0) return roomiest;
  const spare = all.filter((each) => each !== 'Sta' && !(each === 'Int' && sheet.kind === 'magus'));
  return highestBy(spare, (each) => sheet.characteristics[each] ?? 0);
}

/** Points that the player may put anywhere, and has left to us. */
export function spreadAgingPoints(sheet: Sheet, points: number): Sheet {
  let aged = sheet;
  for (let left = points; left > 0; left--) aged = addAgingPoint(aged, leastHarm(aged));
  return aged;
}
