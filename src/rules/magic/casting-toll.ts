// Definitive Edition, Hermetic Magic: the fatigue and wounds that a spell costs.
import type { Die } from '../dice.js';
import { OVERREACH_WOUNDS, type Strain, strainOf } from './caster.js';
import type { CastingDetail } from './casting.js';

const LEVELS_PER_FATIGUE = 5;
const WOUND_RANGE = 5;

function usualFatigue({ method, mythicBlood }: CastingDetail, shortfall: number, cast: boolean): number {
  if (method === 'ritual') return Math.max(0, Math.min(5, 1 + Math.ceil(shortfall / 5)) - (mythicBlood ? 3 : 0));
  if (method === 'formulaic') return Number(!cast || (shortfall > 0 && !mythicBlood));
  return Number(method === 'spontaneous');
}

function fatigueDue(detail: CastingDetail, shortfall: number, cast: boolean): { longTerm: number; shortTerm: number } {
  const { burnt, added, spared } = detail.fatigue;
  const usual = usualFatigue(detail, shortfall, cast);
  const levels = usual && Math.max(1, usual + added - spared);
  const pain = detail.painful ? 1 : 0;
  return detail.method === 'ritual'
    ? { longTerm: levels + burnt, shortTerm: pain }
    : { longTerm: 0, shortTerm: levels + burnt + pain };
}

/** Life-Linked magic pays for a shortfall in Fatigue levels, and takes the spell levels still wanting as damage. */
export function spellStrain(
  die: Die | undefined,
  detail: CastingDetail,
  shortfall: number,
  cast: boolean,
): Strain & { fatal: boolean } {
  const due = fatigueDue(detail, shortfall, cast);
  const { lifeLinked, levelsLeft = Number.POSITIVE_INFINITY } = detail;
  if (!lifeLinked) return { ...strainOf(die, due, detail), fatal: false };
  const paid = Math.min(Math.ceil(shortfall / LEVELS_PER_FATIGUE), Math.max(0, levelsLeft - due.shortTerm));
  const severity = Math.ceil((shortfall - LEVELS_PER_FATIGUE * paid) / Math.max(1, WOUND_RANGE + lifeLinked.size));
  const strain = strainOf(die, { ...due, shortTerm: due.shortTerm + paid }, detail);
  const wound = OVERREACH_WOUNDS[Math.min(severity, OVERREACH_WOUNDS.length) - 1];
  const toll = wound ? { ...strain.toll, [wound]: 1 } : strain.toll;
  return { ...strain, toll, fatal: severity > OVERREACH_WOUNDS.length };
}
