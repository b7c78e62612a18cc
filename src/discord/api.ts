import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultRestOptions, DefaultUserAgent, type InternalRequest, REST, RequestMethod } from '@discordjs/rest';
import type { APIInteraction, RESTPostAPIInteractionCallbackWithResponseResult } from 'discord.js';
import { APIVersion, RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import retry from 'p-retry';
import { Pool } from 'undici';
import { log } from '../lib/log.js';
import { DiscordClock } from './clock.js';
import { bytesIn, type Message } from './message.js';

const HEADERS = ['content-type', 'application/json', 'user-agent', DefaultUserAgent];
const WITH_ID = 'with_response=true';
/** A socket can die in silence, and a first response must be tried again while Discord still waits for it. */
const FIRST_TRY_MS = 1000;
/** 400 kbit/s. */
const SLOWEST_BYTES_PER_MS = 50;
const LONGEST_UPLOAD_MS = 10 * 60_000;

/** How long one try may take, how long to go on trying, and the longest pause between tries. */
const PATIENCE = {
  response: { tryMs: 3000, maxRetryTime: 3000, maxTimeout: 500 },
  message: { tryMs: 5000, maxRetryTime: 15_000, maxTimeout: 4000 },
  endless: { tryMs: 15_000, maxRetryTime: Number.POSITIVE_INFINITY, maxTimeout: 30_000 },
};
type Patience = (typeof PATIENCE)['message'];

/** What an error from any try may have. */
export interface Failure extends Error {
  status?: number;
  code?: number | string;
  /** Milliseconds, after a 429. */
  retryAfter?: number;
}

/** Discord has said no, and would say so again. */
export function isRefusal({ status = 0 }: Failure): boolean {
  return status >= 400 && status < 500 && status !== 429;
}

export function causeOf({ status, code, name, retryAfter }: Failure): string {
  if (retryAfter !== undefined) return 'status 429';
  return status ? `status ${status}` : name === 'AbortError' ? 'no answer' : String(code ?? name);
}

/** The one place where a request is tried again. */
function persist<T>(
  attempt: (count: number) => Promise<T>,
  { maxRetryTime, maxTimeout }: Patience,
  onFailure?: (error: Failure) => void,
): Promise<T> {
  return retry(attempt, {
    retries: Number.POSITIVE_INFINITY,
    minTimeout: 50,
    randomize: true,
    maxTimeout,
    maxRetryTime,
    onFailedAttempt: async ({ error }: { error: Failure }) => {
      const { retryAfter = 0 } = error;
      if (isRefusal(error) || retryAfter > maxRetryTime) throw error;
      onFailure?.(error);
      await sleep(retryAfter);
    },
  });
}

/** A proxy's error page is not JSON. */
function jsonIn(text: string): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

function messageIdIn(answer: unknown): string | undefined {
  return (answer as RESTPostAPIInteractionCallbackWithResponseResult | undefined)?.interaction?.response_message_id;
}

/** Discord's answer opens with the ids and goes on to repeat the whole message, which is 6% of a reply's CPU to parse. */
function messageIdInText(text: string): string | undefined {
  // A user's text cannot pass for this, since its quotes are escaped.
  return /"response_message_id"\s*:\s*"(\d+)"/.exec(text)?.[1];
}

/** Discord's HTTP API. */
export class Api {
  readonly clock = new DiscordClock();
  readonly rest: REST;
  readonly #pool: Pool;
  readonly #base: string;
  readonly #host: string;

  constructor(url: string, token: string) {
    const { origin, pathname, host } = new URL(url);
    this.rest = new REST({
      api: url,
      // Left to itself it tries again at once, and after a 429 for ever. `persist` does that instead.
      retries: 0,
      rejectOnRateLimit: () => true,
      timeout: LONGEST_UPLOAD_MS,
      // Replies to interactions are exempt from the global limit, and little else is ever sent.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      makeRequest: async (target, init) => {
        const sentAt = performance.now();
        const response = await DefaultRestOptions.makeRequest(target, init);
        this.clock.hear(response.headers.get('date'), sentAt);
        return response;
      },
    }).setToken(token);
    // `#post` times its own tries: undici's timers cost more, and may run half a second over.
    this.#pool = new Pool(origin, {
      keepAliveTimeout: 30_000,
      connectTimeout: FIRST_TRY_MS,
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    this.#base = `${pathname.replace(/\/$/, '')}/v${APIVersion}`;
    this.#host = host;
  }

  /** A request that the bot cannot do without. It waits for as long as Discord is out of reach, and says so. */
  async insist<T extends object>(method: RequestMethod, fullRoute: `/${string}`, body?: unknown): Promise<T> {
    let told = '';
    const attempt = async (): Promise<T> => {
      const answer = await this.#try({ method, fullRoute, body }, PATIENCE.endless.tryMs);
      // A hotel's sign-in page, say, or DISCORD_API_URL names a web site.
      if (answer instanceof ArrayBuffer) throw Object.assign(new Error(), { code: 'what answers is not its API' });
      return answer as T;
    };
    const answer = await persist(attempt, PATIENCE.endless, (error) => {
      if (told === causeOf(error)) return;
      told = causeOf(error);
      log.warn(`Cannot reach Discord at ${this.#host} (${told}). Check the network; Aleator will keep trying.`);
    });
    if (told) log.info('Discord can be reached again');
    return answer;
  }

  /** A request to an interaction's webhook. Gives the id of the message that it made, changed or read. */
  async message(method: RequestMethod, fullRoute: `/${string}`, message?: Message): Promise<string | undefined> {
    const upload = message ? Math.ceil(bytesIn(message) / SLOWEST_BYTES_PER_MS) : 0;
    const { tryMs, maxRetryTime, maxTimeout } = PATIENCE.message;
    const attempt = (): Promise<unknown> => this.#try({ method, fullRoute, ...message, auth: false }, tryMs + upload);
    const sent = await persist(attempt, { tryMs, maxRetryTime: maxRetryTime + upload, maxTimeout });
    return (sent as { id?: string } | undefined)?.id;
  }

  /**
   * An interaction's first response. It needs no token and shares no rate limit, so its first try goes straight out,
   * at a third of the cost. With `wantsId`, gives the id of its message, unless Discord's answer was lost.
   */
  async respond(to: APIInteraction, message: Message, wantsId: boolean): Promise<string | undefined> {
    if (message.files.length > 0) return this.respondByRest(to, message, wantsId);
    const path = `${this.#base}/interactions/${to.id}/${to.token}/callback${wantsId ? `?${WITH_ID}` : ''}`;
    const answer = await this.#post(path, JSON.stringify(message.body));
    return typeof answer === 'string' ? messageIdInText(answer) : this.respondByRest(to, message, wantsId, answer);
  }

  /** The dearer way, which takes files and sets the clock. `failed` is the outcome of a try that was made already. */
  async respondByRest(
    to: APIInteraction,
    message: Message,
    wantsId: boolean,
    failed?: Failure,
  ): Promise<string | undefined> {
    const request = {
      method: RequestMethod.Post,
      fullRoute: Routes.interactionCallback(to.id, to.token),
      query: new URLSearchParams(wantsId ? WITH_ID : ''),
      auth: false,
      ...message,
    };
    const attempt = (count: number): Promise<unknown> => {
      if (count === 1) return failed ? Promise.reject(failed) : this.#try(request, FIRST_TRY_MS);
      return this.#try(request, PATIENCE.response.tryMs).catch((error: Failure) => {
        // An earlier try arrived after all.
        if (error.code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
      });
    };
    return messageIdIn(await persist(attempt, PATIENCE.response));
  }

  #try(request: InternalRequest, ms: number): Promise<unknown> {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), ms);
    return this.rest.request({ ...request, signal: giveUp.signal }).finally(() => clearTimeout(timer));
  }

  /** Gives Discord's answer if it is a yes. */
  #post(path: string, body: string): Promise<string | Failure> {
    return new Promise((resolve) => {
      let status = 0;
      let text = '';
      let timer: NodeJS.Timeout | undefined;
      this.#pool.dispatch(
        { method: 'POST', path, headers: HEADERS, body },
        {
          onConnect: (abort) => {
            // If it was the bot that stalled, the answer is waiting, and is read before the immediate runs.
            timer = setTimeout(() => setImmediate(abort), FIRST_TRY_MS);
          },
          onHeaders: (code) => {
            status = code;
            return true;
          },
          // Only ids and numbers are read from it, so a letter cut in two does no harm.
          onData: (chunk) => {
            text += chunk.toString('latin1');
            return true;
          },
          onComplete: () => {
            clearTimeout(timer);
            if (status < 300) return resolve(text);
            const { code, retry_after: seconds = 0 } = (jsonIn(text) ?? {}) as { code?: number; retry_after?: number };
            const retryAfter = status === 429 ? seconds * 1000 : undefined;
            resolve(Object.assign(new Error('Discord refused the reply'), { status, code, retryAfter }));
          },
          onError: (error) => {
            clearTimeout(timer);
            resolve(error);
          },
        },
      );
    });
  }
}
