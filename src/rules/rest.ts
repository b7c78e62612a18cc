// Definitive Edition, Obstacles: Recovery from Short-Term Fatigue, and Long-Term Fatigue.
import { levelsLost } from './condition.js';
import type { Sheet } from './sheet.js';

/** The minutes that it takes to recover from Winded, Weary, Tired, Dazed and Unconscious, and from each level beyond. */
const MINUTES = [2, 10, 30, 60, 120];
const MINUTES_BEYOND = 60;

interface Rest extends Pick<Sheet, 'fatigue' | 'longTermFatigue'> {
  /** How long the short-term levels take. They are the most serious of those lost. */
  minutes: number;
}

/** Quiet rest restores every short-term level, and each night's sleep one long-term level. */
export function rest(sheet: Sheet, nights: number): Rest {
  let minutes = 0;
  for (let level = sheet.longTermFatigue; level < levelsLost(sheet); level++)
    minutes += MINUTES[level] ?? MINUTES_BEYOND;
  return { fatigue: 0, longTermFatigue: Math.max(0, sheet.longTermFatigue - nights), minutes };
}
