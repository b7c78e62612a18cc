import { z } from 'zod';
import { madeByRollShape } from './ids.js';

export const wardSchema = z.strictObject({ ...madeByRollShape });

export const leyLineSchema = z.strictObject({ ...madeByRollShape });
