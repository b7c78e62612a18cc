export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

/** The year in which the books set their sagas. */
export const CANONICAL_YEAR = 1220;
export const LAST_YEAR = 9999;
