import { z } from 'zod';
import { VERDICTS } from '../rules/check.js';
import { LIMITS } from '../rules/limits.js';
import { auraSchema, REALMS } from '../rules/realms.js';
import { textSchema } from '../rules/text.js';
import { idSchema, numberedKeySchema } from './ids.js';

const name = textSchema(LIMITS.name);

const answerSchema = z.strictObject({
  user: idSchema,
  /** The character's name, or the player's. */
  name,
  /** The storyguide who rolled for an absent player. */
  rolledBy: name.optional(),
  /** Absent for a blind request, whose results are only in the storyguide's own rolls. */
  result: z.strictObject({ roll: numberedKeySchema, total: z.int(), verdict: z.enum(VERDICTS).optional() }).optional(),
});

/** A storyguide's call for a roll. */
export const requestSchema = z.strictObject({
  user: idSchema,
  who: name,
  at: z.iso.datetime(),
  scene: idSchema,
  /** The roll text, read against each player's own sheet when they press. */
  roll: textSchema(1000),
  label: textSchema(LIMITS.label).optional(),
  die: z.enum(['stress', 'simple']),
  ease: z.int().optional(),
  botch: z.int().optional(),
  power: z.enum(REALMS).optional(),
  /** The aura when it was asked, since the scene may have moved on by the time of the roll. */
  aura: auraSchema,
  /** Empty if anyone may answer. */
  players: z.array(idSchema).max(100),
  blind: z.boolean(),
  closed: z.boolean(),
  answers: z.array(answerSchema).max(100),
});
export type RollRequest = z.infer<typeof requestSchema>;
