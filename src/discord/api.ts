import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from 'undici';
import { DefaultRestOptions, DefaultUserAgent, REST, type RestClient } from './library.js';
import type { Message } from './message.js';

const VERSION = '10';
const HEADERS = ['content-type', 'application/json', 'user-agent', DefaultUserAgent];
const MESSAGE_ID = /"response_message_id": ?"(\d+)"/;
export const ALREADY_ANSWERED = 40060;
const ignore = (): void => {};

/** discord.js tries again after a connection that was reset, but not after one that was closed, as idle ones are. */
const makeRequest: typeof DefaultRestOptions.makeRequest = (url, init) =>
  DefaultRestOptions.makeRequest(url, init).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'UND_ERR_SOCKET' ? Object.assign(error, { code: 'ECONNRESET' }) : error;
  });

/** Discord's HTTP API. */
export class Api {
  readonly rest: RestClient;
  readonly #pool: Pool;
  readonly #base: string;

  constructor(url: string, token: string) {
    const { origin, pathname } = new URL(url);
    this.rest = new REST({ api: url, version: VERSION, makeRequest }).setToken(token);
    this.#pool = new Pool(origin, { keepAliveTimeout: 30_000, headersTimeout: 10_000, bodyTimeout: 10_000 });
    this.#base = `${pathname.replace(/\/$/, '')}/v${VERSION}`;
  }

  /**
   * An interaction's first response. It needs no token and shares no rate limit, so it goes straight out, at a third
   * of the cost. Files, and anything that went wrong, go through discord.js's REST, which knows how to wait and retry.
   */
  async respond(route: `/${string}`, { body, files }: Message, wantsId: boolean): Promise<string | undefined> {
    const query = wantsId ? '?with_response=true' : '';
    const { status, text } = files.length
      ? { status: 0, text: '' }
      : await this.#post(`${route}${query}`, JSON.stringify(body));
    if (status >= 200 && status < 300) return MESSAGE_ID.exec(text)?.[1];
    if (status >= 400 && status < 500 && status !== 429) {
      throw Object.assign(new Error('Discord refused the reply'), {
        status,
        code: Number(/"code": ?(\d+)/.exec(text)?.[1]),
      });
    }
    if (status === 429) await sleep(1000 * Math.min(3, Number(/"retry_after": ?([\d.]+)/.exec(text)?.[1] ?? 0)));
    await this.rest.post(route, { body, files, auth: false }).catch((error: { code?: number }) => {
      // An earlier try arrived after all, and only its answer was lost.
      if (error.code !== ALREADY_ANSWERED) throw error;
    });
    return undefined;
  }

  /** The status is 0 if there was no answer. */
  #post(path: string, body: string): Promise<{ status: number; text: string }> {
    return new Promise((resolve) => {
      const answer = { status: 0, text: '' };
      this.#pool.dispatch(
        { method: 'POST', path: `${this.#base}${path}`, headers: HEADERS, body },
        {
          onConnect: ignore,
          onHeaders: (status) => {
            answer.status = status;
            return true;
          },
          onData: (chunk) => {
            answer.text += chunk.toString('latin1');
            return true;
          },
          onComplete: () => resolve(answer),
          onError: () => resolve(answer),
        },
      );
    });
  }
}
