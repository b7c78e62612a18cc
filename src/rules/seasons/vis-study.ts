// Definitive Edition, Long-Term Events: Advancement from Vis.
import { z } from 'zod';
import { type Check, type Outcome, rollCheck } from '../check.js';
import type { Toll } from '../condition.js';
import type { Dice } from '../dice.js';
import { type AuraEffect, inAura } from '../realms.js';
import type { Sheet } from '../sheet.js';
import { count } from '../text.js';
import { part, partIfAny, sum } from '../total.js';
import { studyVirtues } from './study.js';

export const visStudyDetailSchema = z.strictObject({ pawns: z.int().min(1) });
export type VisStudyDetail = z.infer<typeof visStudyDetailSchema>;

/** `score` is the Art's, without Puissant. The pawns are the botch dice: there is no usual one besides. */
export function visStudyCheck(
  sheet: Sheet,
  score: number,
  aura: AuraEffect,
  botch = 0,
): { check: Check; detail: VisStudyDetail } {
  const pawns = Math.max(1, Math.ceil(score / 5));
  const own = [...partIfAny('', botch), part(count(pawns, 'pawn'), pawns)];
  const check = inAura({ die: 'stress', parts: studyVirtues(sheet, 'vis'), botchDice: own }, aura);
  const cord = Math.min(sheet.cords?.gold ?? 0, sum(check.botchDice) - 1);
  return {
    check: { ...check, botchDice: [...check.botchDice, ...partIfAny('golden cord', -cord)] },
    detail: { pawns },
  };
}

export interface VisStudy extends Outcome {
  /** The Advancement Total: nothing on a botch. */
  advancement: number;
  toll: Toll;
}

export function rollVisStudy(check: Check, _detail: VisStudyDetail, dice: Dice): VisStudy {
  const outcome = rollCheck(check, dice);
  const warping = outcome.die?.zeros ?? 0;
  return { ...outcome, advancement: Math.max(0, outcome.total), toll: warping ? { warping } : {} };
}
