// What the two Ley Line Rituals have in common.
import { z } from 'zod';
import { findNamed, findOption } from '../../src/bot/finds.js';
import { required } from '../../src/bot/options.js';
import type { Turn } from '../../src/bot/turn.js';
import { textSchema } from '../../src/rules/text.js';
import { isSource } from '../../src/rules/vis/discovery.js';
import { numberedKeySchema } from '../../src/saga/ids.js';
import type { Find } from '../../src/saga/vis.js';
import { castingOptions, magicRollOptions, penetrationOptions } from '../cast/options.js';
export const titled = z.strictObject({ key: numberedKeySchema, title: textSchema(500) });
const yields = ({ kind }: Find): boolean => isSource(kind);
export const sourceOption = required(findOption('The vis source, by number or name', yields));
export const ritualOptions = { ...castingOptions, ...penetrationOptions, ...magicRollOptions };

export function sourceNamed(turn: Turn, typed: string): { key: string; find: Find } {
  return findNamed(turn, typed, 'vis source', yields);
}
