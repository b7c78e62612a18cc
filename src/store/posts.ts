import fs from 'node:fs';
import path from 'node:path';
import { log } from '../log.js';
import { FILE_MODE, readText } from './disk.js';
import { volumeOf } from './log-files.js';
import type { Rounds } from './rounds.js';

const SAVE_AFTER = 100;

/**
 * Which Discord message shows each log entry, for links in history. That is known only after the reply, and a link
 * is not worth a sync, or even a write of its own while the bot is busy: a crash can lose the latest links.
 */
export class Posts {
  /** Ids are kept as numbers: as text, each would keep alive the whole response that it was cut from. */
  readonly #unsaved = new Map<number, bigint>();

  constructor(
    private readonly folder: string,
    private readonly rounds: Rounds,
  ) {}

  add(entry: number, message: string): void {
    if (this.#unsaved.set(entry, BigInt(message)).size >= SAVE_AFTER || !this.rounds.busy) this.save();
  }

  messageOf(entry: number): string | undefined {
    const file = this.#file(volumeOf(entry));
    const saved = fs.existsSync(file) ? new RegExp(`\\[${entry},"(\\d+)"\\]`).exec(readText(file))?.[1] : undefined;
    return this.#unsaved.get(entry)?.toString() ?? saved;
  }

  save(): void {
    const texts = new Map<number, string>();
    for (const [entry, message] of this.#unsaved) {
      texts.set(volumeOf(entry), `${texts.get(volumeOf(entry)) ?? ''}[${entry},"${message}"]\n`);
    }
    this.#unsaved.clear();
    try {
      for (const [volume, text] of texts) fs.appendFileSync(this.#file(volume), text, { mode: FILE_MODE });
    } catch (error) {
      log.warn(`Could not keep the links to posts in ${this.folder}`, error);
    }
  }

  #file(volume: number): string {
    return path.join(this.folder, `posts-${String(volume).padStart(5, '0')}.jsonl`);
  }
}

/** For a saga that is rewritten with its entries in the same places. */
export function copyPosts(from: string, to: string): void {
  for (const name of fs.readdirSync(from))
    if (name.startsWith('posts-')) fs.copyFileSync(path.join(from, name), path.join(to, name));
}
