// Simon Foston's Twilight chart, with each episode settled by the Definitive Edition's comprehension roll.
import { type Dice, simpleDie } from '../dice.js';
import { comprehendTwilight, comprehensionCheck, type TwilightDuration } from '../magic/twilight.js';
import { xpForScore } from '../scales.js';
import { type Part, partIfAny } from '../total.js';
import { type Attitude, TWILIGHT_RISK } from './choices.js';

export const POTION_YEARS = 20;
/** The fewest Warping Points that bring on a Twilight. */
const TRIGGER = 2;

export interface TwilightRisk {
  die: number;
  episodes: number;
  points: number;
}

export function rollTwilightRisk(attitude: Attitude, dice: Dice): TwilightRisk {
  const die = simpleDie(dice).value;
  const risk = TWILIGHT_RISK[attitude];
  return die <= risk ? { die, episodes: die, points: die + risk } : { die, episodes: 0, points: 0 };
}

/** `potionYears` is the time since the first longevity potion, if there has been one. */
export function twilightPoints(vim: number, potionYears: number | undefined, chart: number): Part[] {
  return [
    ...partIfAny(`for Vim ${vim}`, Math.floor(vim / 5)),
    ...partIfAny('for longevity', potionYears === undefined ? 0 : 1 + Math.floor(potionYears / POTION_YEARS)),
    ...partIfAny('from the chart', chart),
  ];
}

/** Definitive Edition, Character Conversion: three Twilight points make one of Warping Score. */
export function warpingFromTwilight(points: number): number {
  return xpForScore(Math.floor(points / 3), 'ability');
}

export interface Episode {
  age: number;
  comprehended: boolean;
  duration: TwilightDuration;
}

export function twilightEpisode(
  age: number,
  magus: { intelligence: number; enigmaticWisdom: number; warpingScore: number },
  dice: Dice,
): Episode {
  const scores = { points: TRIGGER, warpingScore: magus.warpingScore, enigmaticWisdom: magus.enigmaticWisdom };
  const { comprehended, duration } = comprehendTwilight(comprehensionCheck(scores, magus.intelligence), scores, dice);
  return { age, comprehended, duration };
}
