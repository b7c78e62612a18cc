import readline from 'node:readline/promises';
import type { Completion } from './complete.js';

/** The user has asked to leave, perhaps with a form half filled in. */
export class Interrupted extends Error {}

/** Lines from the keyboard, if there is a `completer` for its Tab key, or else from a pipe. */
export class Input {
  readonly #reader: readline.Interface;
  readonly #lines: AsyncIterator<string>;
  #ended = false;
  #interrupted = false;

  constructor(private readonly completer: ((line: string) => Promise<Completion>) | undefined) {
    this.#reader = readline.createInterface({
      input: process.stdin,
      crlfDelay: Number.POSITIVE_INFINITY,
      ...(completer && { output: process.stdout, completer }),
    });
    this.#lines = this.#reader[Symbol.asyncIterator]();
    const interrupt = (): void => {
      this.#interrupted = true;
      this.close();
    };
    process.on('SIGTERM', interrupt);
    this.#reader.on('SIGINT', interrupt).on('close', () => {
      this.#ended = true;
      if (completer) console.log();
    });
  }

  /** The next line, or undefined when there are no more. */
  async ask(prompt: string): Promise<string | undefined> {
    if (this.completer && !this.#ended) {
      this.#reader.setPrompt(prompt);
      this.#reader.prompt();
    }
    const { value } = await this.#lines.next();
    if (this.#interrupted) throw new Interrupted();
    return value;
  }

  close(): void {
    if (!this.#ended) this.#reader.close();
  }
}
