import fs from 'node:fs';
import path from 'node:path';
import { log } from '../lib/log.js';
import { FILE_MODE, readText } from './disk.js';
import type { GroupCommit } from './group-commit.js';

/** As in format 1, whose files of links are taken over as they are. */
const ENTRIES_TO_A_FILE = 500;
const MOST_UNSAVED = 100;

function partOf(entry: number): number {
  return Math.floor(entry / ENTRIES_TO_A_FILE);
}

/**
 * Which Discord message shows each log entry, for links in history. That is known only after the reply, and a link
 * is not worth a sync, or even a write of its own while the bot is busy: a crash can lose the latest links.
 */
export class Posts {
  /** Lines for the file of `#part`. */
  readonly #unsaved: string[] = [];
  #part = 0;

  constructor(
    private readonly folder: string,
    private readonly commits: GroupCommit,
  ) {}

  add(entry: number, message: string): void {
    if (partOf(entry) !== this.#part) this.save();
    this.#part = partOf(entry);
    // A template would keep alive the whole response that the id was cut from.
    this.#unsaved.push(JSON.stringify([entry, message]));
    if (!this.commits.busy || this.#unsaved.length >= MOST_UNSAVED) this.save();
  }

  messageOf(entry: number): string | undefined {
    this.save();
    const file = this.#file(partOf(entry));
    // The last, since a file may be left over from before a backup was put back.
    const found = fs.existsSync(file) ? [...readText(file).matchAll(new RegExp(`\\[${entry},"(\\d+)"\\]`, 'g'))] : [];
    return found.at(-1)?.[1];
  }

  save(): void {
    if (this.#unsaved.length === 0) return;
    try {
      fs.appendFileSync(this.#file(this.#part), `${this.#unsaved.splice(0).join('\n')}\n`, { mode: FILE_MODE });
    } catch (error) {
      log.warn(`Could not keep the links to posts in ${this.folder}`, error);
    }
  }

  #file(part: number): string {
    return path.join(this.folder, `posts-${String(part).padStart(5, '0')}.jsonl`);
  }
}

/** For a saga that is rewritten with its entries in the same places. */
export async function copyPosts(from: string, to: string): Promise<void> {
  for (const name of fs.readdirSync(from))
    if (name.startsWith('posts-')) await fs.promises.copyFile(path.join(from, name), path.join(to, name));
}
