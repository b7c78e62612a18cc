// Definitive Edition, Characters: the Hermetic Houses Summary gives the free Virtues. The leanings are ours.
import type { House } from '../../choices.js';
import type { Leanings } from './leanings.js';
import { MYSTERY_CULTS } from './mystery-cults.js';
import { SOCIETATES } from './societates.js';
import { TRUE_LINEAGES } from './true-lineages.js';

export const LEANINGS: Record<House, Leanings> = { ...MYSTERY_CULTS, ...TRUE_LINEAGES, ...SOCIETATES };
