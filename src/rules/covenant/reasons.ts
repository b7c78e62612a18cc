import type { Art } from '../arts.js';
import { Forbidden } from '../forbidden.js';

/** Why a book gives a reader nothing. `name` is the reader's. */
export type ReadingReason =
  | { why: 'not for study' }
  /** `specialty` would make up the difference, if the troupe said that it applies. */
  | { why: 'not fluent'; name: string; language: string; score: number; needs: number; specialty: string | undefined }
  | { why: 'illiterate'; name: string }
  | { why: 'no Arts'; name: string }
  | { why: 'spell unknown'; name: string; subject: string }
  | { why: 'own tractatus'; name: string }
  | { why: 'already read'; name: string };

export type CovenantReason =
  | ReadingReason
  /** `holders` are the stocks that were tried, each with its pawns of those Arts. `most` is the caster's limit on each. */
  | {
      why: 'overdraft';
      needs: number;
      arts: readonly Art[];
      holders: { name: string; pawns: number }[];
      most?: Partial<Record<Art, number>> | undefined;
    }
  | { why: 'vis of no Art' }
  | { why: 'library full'; most: number }
  | { why: 'too many Specializations'; of: string; most: number };

export class CovenantForbidden extends Forbidden<CovenantReason> {}

export function forbid(reason: CovenantReason): never {
  throw new CovenantForbidden(reason);
}
