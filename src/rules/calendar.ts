export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
type Season = (typeof SEASONS)[number];

/** The year in which the books set their sagas. */
export const CANONICAL_YEAR = 1220;
export const LAST_YEAR = 9999;

/** The year turns with the spring. */
export function nextSeason(year: number, season: Season): { year: number; season: Season } {
  const next = SEASONS[SEASONS.indexOf(season) + 1];
  return next ? { year, season: next } : { year: year + 1, season: SEASONS[0] };
}
