// Definitive Edition, Long-Term Events: Advancement from Vis.
import { z } from 'zod';
import { type Check, type Outcome, rollCheck } from '../check.js';
import type { Toll } from '../condition.js';
import type { Dice } from '../dice.js';
import { auraOn, type Caster, has, magicBotchDice } from '../magic/caster.js';
import { auraParts } from '../realms.js';
import { blankSheet } from '../sheet.js';
import { partIfAny } from '../total.js';
import { studyBonus, studyVirtues } from './study.js';

export const visStudySchema = z.strictObject({
  pawns: z.int().min(1),
  /** Warping Points from one botch that threaten Twilight. */
  twilightAt: z.int(),
});
type Detail = z.infer<typeof visStudySchema>;

/** `score` is the Art's, without Puissant. The pawns are the botch dice: there is no usual one besides. */
export function visStudyCheck(
  magus: Caster,
  score: number,
  botch = 0,
  presence?: boolean,
): { check: Check; detail: Detail } {
  const pawns = Math.max(1, Math.ceil(score / 5));
  const sheet = magus.sheet ?? blankSheet('');
  const parts = [...auraParts(auraOn(magus)), ...studyVirtues(sheet, 'vis'), ...studyBonus(sheet, presence)];
  const botchDice = magicBotchDice(magus, { botch, pawns }).flatMap(({ label, value }) => partIfAny(label, value));
  return {
    check: { die: 'stress', parts, botchDice },
    detail: { pawns, twilightAt: has(magus, /^twilight prone/) ? 1 : 2 },
  };
}

export interface VisStudy extends Outcome {
  /** The Advancement Total: nothing on a botch. */
  advancement: number;
  twilight: boolean;
  toll: Toll | undefined;
}

export function rollVisStudy(check: Check, { twilightAt }: Detail, dice: Dice): VisStudy {
  const outcome = rollCheck(check, dice);
  const warping = outcome.die?.zeros ?? 0;
  const toll = warping ? { warping } : undefined;
  return { ...outcome, advancement: Math.max(0, outcome.total), twilight: warping >= twilightAt, toll };
}
