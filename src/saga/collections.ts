import { z } from 'zod';
import { auraSchema } from '../rules/realms.js';
import { characterSchema } from './character.js';
import { idSchema } from './ids.js';
import { leyLineSchema, twilightSchema, vimSpellSchema, wardSchema } from './magic.js';
import { requestSchema } from './request.js';
import { settingsSchema } from './settings.js';
import { findSchema, searcherSchema } from './vis.js';

/** Everything that a saga holds besides its log. Records are replaced, never changed in place. */
export const COLLECTIONS = {
  settings: settingsSchema,
  /** Filed under the channel or thread. */
  scenes: z.strictObject({ aura: auraSchema }),
  /** Whom a user plays in a scene, filed under `<scene>:<user>`. */
  active: z.strictObject({ user: idSchema, character: idSchema }),
  characters: characterSchema,
  searchers: searcherSchema,
  finds: findSchema,
  wards: wardSchema,
  leyLines: leyLineSchema,
  vimSpells: vimSpellSchema,
  twilights: twilightSchema,
  requests: requestSchema,
};
export type Collection = keyof typeof COLLECTIONS;
export type RecordOf<C extends Collection> = z.infer<(typeof COLLECTIONS)[C]>;
export const COLLECTION_NAMES = Object.keys(COLLECTIONS) as Collection[];

/** Those whose records are filed under the roll that made them, and are as hidden as that roll. */
export const MADE_BY_ROLLS = ['finds', 'wards', 'leyLines', 'vimSpells', 'twilights'] as const;
