import fs from 'node:fs';
import path from 'node:path';
import { FILE_MODE, makeFolder, syncFolder, writeWhole } from './disk.js';
import { VOLUME_LENGTH, volumeFile, volumeOf } from './log-files.js';

/** Entries that share one write and one sync. */
class Batch {
  text = '';
  resolve: () => void = () => {};
  reject: (error: unknown) => void = () => {};
  readonly saved = new Promise<void>((resolve, reject) => {
    this.resolve = resolve;
    this.reject = reject;
  });

  constructor(readonly first: number) {
    this.saved.catch(() => {}); // whoever waits for it hears of a failure; nobody need be waiting yet
  }
}

/** Appends to a saga's log. Entries that arrive during one sync share the next. */
export class LogWriter {
  /** Settles when everything appended so far is on disk. After one failure, nothing more is written. */
  saved: Promise<void> = Promise.resolve();
  failed = false;
  readonly #waiting: Batch[] = [];
  #busy = false;
  #fd: number | undefined;
  #size = 0;

  constructor(private readonly folder: string) {}

  append(n: number, line: string): void {
    if (this.failed) return;
    let batch = this.#waiting.at(-1);
    if (!batch || n % VOLUME_LENGTH === 0) {
      batch = new Batch(n);
      this.#waiting.push(batch);
      this.saved = batch.saved;
    }
    batch.text += `${line}\n`;
    if (this.#busy) return;
    this.#busy = true;
    setImmediate(() => this.#writeNext());
  }

  close(): void {
    if (this.#fd !== undefined) fs.closeSync(this.#fd);
    this.#fd = undefined;
  }

  #writeNext(): void {
    const batch = this.#waiting.shift();
    this.#busy = batch !== undefined;
    if (!batch) return;
    const done = (error?: unknown): void => {
      if (error) this.#fail(batch, error);
      else batch.resolve();
      this.#writeNext();
    };
    if (batch.first % VOLUME_LENGTH === 0) {
      this.#startVolume(batch).then(() => done(), done);
      return;
    }
    try {
      this.#appendToVolume(batch, done);
    } catch (error) {
      done(error);
    }
  }

  async #startVolume({ first, text }: Batch): Promise<void> {
    this.close();
    if (first === 0) {
      makeFolder(this.folder);
      const place = path.dirname(this.folder);
      await Promise.all([syncFolder(place), syncFolder(path.dirname(place))]);
    }
    await writeWhole(volumeFile(this.folder, volumeOf(first)), text);
  }

  #appendToVolume({ first, text }: Batch, done: (error: unknown) => void): void {
    if (this.#fd === undefined) {
      this.#fd = fs.openSync(volumeFile(this.folder, volumeOf(first)), 'a', FILE_MODE);
      this.#size = fs.fstatSync(this.#fd).size;
    }
    const bytes = Buffer.from(text);
    fs.writeFileSync(this.#fd, bytes); // only reaches the page cache; the slow part is off this thread
    fs.fdatasync(this.#fd, (error) => {
      if (!error) this.#size += bytes.length;
      done(error);
    });
  }

  /** Users will be told that nothing was saved, so whatever did reach the file must go. */
  #fail(batch: Batch, error: unknown): void {
    this.failed = true;
    try {
      if (this.#fd !== undefined) fs.ftruncateSync(this.#fd, this.#size);
      else if (batch.first % VOLUME_LENGTH === 0) fs.rmSync(volumeFile(this.folder, volumeOf(batch.first)));
    } catch {
      // A disk that takes no writes took none of this one either.
    }
    for (const lost of [batch, ...this.#waiting.splice(0)]) lost.reject(error);
  }
}
