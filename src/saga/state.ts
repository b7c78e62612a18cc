import { z } from 'zod';
import { COLLECTION_NAMES, COLLECTIONS, type Collection, type RecordOf } from './collections.js';
import { keySchema } from './ids.js';
import { DEFAULT_SETTINGS, SETTINGS_KEY, type Settings } from './settings.js';

/** One record, or one field of it, before and after. An absent side means that there was, or is, nothing. */
export const changeSchema = z.strictObject({
  in: z.enum(COLLECTION_NAMES),
  key: keySchema,
  field: z.string().optional(),
  from: z.unknown().optional(),
  to: z.unknown().optional(),
});
export type Change = z.infer<typeof changeSchema>;

export type Fields = Readonly<Record<string, unknown>>;

/** Something that records can be read from. */
export interface Records {
  get<C extends Collection>(collection: C, key: string): RecordOf<C> | undefined;
  all<C extends Collection>(collection: C): ReadonlyMap<string, RecordOf<C>>;
}

export function settingsIn(records: Records): Settings {
  return records.get('settings', SETTINGS_KEY) ?? DEFAULT_SETTINGS;
}

/** Throws zod's error unless the change leaves a record that can be read back. */
export function checkChange({ in: collection, field, to }: Change): void {
  const schema = COLLECTIONS[collection];
  const fields: Record<string, z.ZodType> = schema.shape;
  if (field !== undefined) (Object.hasOwn(fields, field) ? fields[field] : z.never())?.parse(to);
  else if (to !== undefined) schema.parse(to);
}

/** The record as the change leaves it. */
export function changed(record: Fields | undefined, { field, to }: Change): Fields | undefined {
  if (field === undefined) return to as Fields | undefined;
  if (!record) return undefined;
  if (to !== undefined) return { ...record, [field]: to };
  const { [field]: _removed, ...rest } = record;
  return rest;
}

const NOTHING: ReadonlyMap<string, never> = new Map<string, never>();

/** A saga's records as its last command left them. */
export class State implements Records {
  readonly #collections: Partial<Record<Collection, Map<string, Fields>>> = {};

  constructor() {
    this.apply({ in: 'settings', key: SETTINGS_KEY, to: DEFAULT_SETTINGS });
  }

  get<C extends Collection>(collection: C, key: string): RecordOf<C> | undefined {
    return this.#collections[collection]?.get(key) as RecordOf<C> | undefined;
  }

  all<C extends Collection>(collection: C): ReadonlyMap<string, RecordOf<C>> {
    return (this.#collections[collection] ?? NOTHING) as ReadonlyMap<string, RecordOf<C>>;
  }

  apply(change: Change): void {
    const records = this.#collections[change.in] ?? new Map<string, Fields>();
    this.#collections[change.in] = records;
    const record = changed(records.get(change.key), change);
    if (record) records.set(change.key, record);
    else records.delete(change.key);
  }

  /** The changes that would build this state from nothing. */
  asChanges(): Change[] {
    return COLLECTION_NAMES.flatMap((name) => [...this.all(name)].map(([key, to]) => ({ in: name, key, to })));
  }
}
