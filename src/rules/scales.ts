// Definitive Edition, Long-Term Events: the advancement table.

/** Experience points per step of the pyramid. Warping and Decrepitude rise like an Ability; rites like an Art. */
const STEP = { art: 1, ability: 5 } as const;
export type Scale = keyof typeof STEP;

/** The experience that buys a score from nothing. */
export function xpForScore(score: number, scale: Scale): number {
  return (STEP[scale] * score * (score + 1)) / 2;
}

/** The score that so much experience buys, and the points left towards the next. */
export function scoreForXp(total: number, scale: Scale): { score: number; xp: number } {
  const score = Math.floor((Math.sqrt(1 + (8 * Math.max(0, total)) / STEP[scale]) - 1) / 2);
  return { score, xp: Math.max(0, total) - xpForScore(score, scale) };
}

export function addXp<T extends { score: number; xp: number }>(rated: T, gain: number, scale: Scale): T {
  return { ...rated, ...scoreForXp(xpForScore(rated.score, scale) + rated.xp + gain, scale) };
}
