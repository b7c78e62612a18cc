import type { Collection, RecordOf } from './collections.js';
import { type Change, changed, type Fields, type Records } from './state.js';

/** Equal as stored: the order of fields does not count, and an undefined field is an absent one. */
export function same(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const [left, right] = [one as Fields, other as Fields];
  return Object.keys({ ...left, ...right }).every((field) => same(left[field], right[field]));
}

/** One command's view of the saga. Its changes reach the saga together when it ends well, or never. */
export class Draft implements Records {
  readonly changes: Change[] = [];

  constructor(private readonly base: Records) {}

  get<C extends Collection>(collection: C, key: string): RecordOf<C> | undefined {
    let record: Fields | undefined = this.base.get(collection, key);
    for (const change of this.changes) {
      if (change.in === collection && change.key === key) record = changed(record, change);
    }
    return record as RecordOf<C> | undefined;
  }

  all<C extends Collection>(collection: C): ReadonlyMap<string, RecordOf<C>> {
    const touched = this.changes.filter((change) => change.in === collection);
    if (touched.length === 0) return this.base.all(collection);
    const records = new Map<string, Fields>(this.base.all(collection));
    for (const change of touched) {
      const record = changed(records.get(change.key), change);
      if (record) records.set(change.key, record);
      else records.delete(change.key);
    }
    return records as Map<string, RecordOf<C>>;
  }

  /** Adds or replaces a record. Only the fields that differ are logged. */
  put<C extends Collection>(collection: C, key: string, record: RecordOf<C>): void {
    const before = this.get(collection, key);
    if (!before) {
      this.changes.push({ in: collection, key, to: record });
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
      if (!same(before[field], to)) this.changes.push({ in: collection, key, field, from: before[field], to });
    }
  }

  remove(collection: Collection, key: string): void {
    const from = this.get(collection, key);
    if (from) this.changes.push({ in: collection, key, from });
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
    return this.changes.splice(start);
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
      this.changes.push(change);
    }
    return undefined;
  }
}

/** The changes that take these back. */
export function reversed(changes: readonly Change[]): Change[] {
  return changes.map((change) => ({ ...change, from: change.to, to: change.from })).reverse();
}
