import type { Collection, RecordOf } from './collections.js';
import { type Change, changed, type Fields, type Records } from './state.js';

/** Equal as stored: the order of fields does not count, and an undefined field is an absent one. */
export function same(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const [left, right] = [one as Fields, other as Fields];
  for (const field in left) if (!same(left[field], right[field])) return false;
  for (const field in right) if (left[field] === undefined && right[field] !== undefined) return false;
  return true;
}

/** One command's view of the saga. Its changes reach the saga together when it ends well, or never. */
export class Draft implements Records {
  readonly changes: Change[] = [];
  /** The records as the changes leave them. One that has been removed is there as undefined. */
  #touched: Partial<Record<Collection, Map<string, Fields | undefined>>> = {};

  constructor(private readonly base: Records) {}

  get<C extends Collection>(collection: C, key: string): RecordOf<C> | undefined {
    const touched = this.#touched[collection];
    return touched?.has(key) ? (touched.get(key) as RecordOf<C> | undefined) : this.base.get(collection, key);
  }

  all<C extends Collection>(collection: C): ReadonlyMap<string, RecordOf<C>> {
    const touched = this.#touched[collection];
    if (!touched) return this.base.all(collection);
    const records = new Map(this.base.all(collection));
    for (const [key, record] of touched) {
      if (record) records.set(key, record as RecordOf<C>);
      else records.delete(key);
    }
    return records;
  }

  /** Adds or replaces a record. Only the fields that differ are logged. */
  put<C extends Collection>(collection: C, key: string, record: RecordOf<C>): void {
    const before = this.get(collection, key);
    if (!before) {
      this.#make({ in: collection, key, to: record });
      return;
    }
    const cleared = Object.fromEntries(Object.keys(before).map((field) => [field, undefined]));
    this.patch(collection, key, { ...cleared, ...record });
  }

  /** Sets some fields of a record, if it is there. */
  patch<C extends Collection>(collection: C, key: string, fields: Partial<RecordOf<C>>): void {
    const before: Fields | undefined = this.get(collection, key);
    if (!before) return;
    for (const [field, to] of Object.entries(fields)) {
      if (!same(before[field], to)) this.#make({ in: collection, key, field, from: before[field], to });
    }
  }

  remove(collection: Collection, key: string): void {
    const from = this.get(collection, key);
    if (from) this.#make({ in: collection, key, from });
  }

  /** The changes that `work` makes, which stay made. */
  record(work: () => void): Change[] {
    const start = this.changes.length;
    work();
    return this.changes.slice(start);
  }

  /** The changes that `work` would make, without making them. */
  rehearse(work: () => void): Change[] {
    const start = this.changes.length;
    work();
    const rehearsed = this.changes.splice(start);
    this.#touched = {};
    for (const change of this.changes.splice(0)) this.#make(change);
    return rehearsed;
  }

  /** Makes changes that were prepared earlier. Stops at, and gives back, the first whose start no longer holds. */
  replay(changes: readonly Change[]): Change | undefined {
    for (const change of changes) {
      const record: Fields | undefined = this.get(change.in, change.key);
      if (
        change.field === undefined ? !same(record, change.from) : !record || !same(record[change.field], change.from)
      ) {
        return change;
      }
      this.#make(change);
    }
    return undefined;
  }

  #make(change: Change): void {
    const record = changed(this.get(change.in, change.key), change);
    this.#touched[change.in] = (this.#touched[change.in] ?? new Map()).set(change.key, record);
    this.changes.push(change);
  }
}

/** The changes that take these back. */
export function reversed(changes: readonly Change[]): Change[] {
  return changes.map((change) => ({ ...change, from: change.to, to: change.from })).reverse();
}
