import { z } from 'zod';
import { sheetSchema } from '../rules/sheet.js';
import { idSchema } from './ids.js';

/** A sheet at the table. */
export const characterSchema = z.strictObject({
  id: idSchema,
  owner: idSchema,
  /** `own`: the owner's. `troupe`: a grog whom anyone may play. `npc`: hidden from everyone but the owner. */
  access: z.enum(['own', 'troupe', 'npc']),
  /** The last year for which the character made an aging roll. */
  agedIn: z.int().optional(),
  ...sheetSchema.shape,
});
export type Character = z.infer<typeof characterSchema>;
