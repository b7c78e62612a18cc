import { setTimeout as sleep } from 'node:timers/promises';
import { RequestMethod } from '@discordjs/rest';
import { type SessionInfo, WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import type { APIGatewayBotInfo } from 'discord.js';
import { GatewayCloseCodes, Routes } from 'discord-api-types/v10';
import { type Settings, StartFailure } from '../host/settings.js';
import { log } from '../lib/log.js';
import type { Api } from './api.js';
import { REJECTED_TOKEN } from './application.js';

/** Close codes after which connecting again is of no use. */
const FATAL_CLOSES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: REJECTED_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord rejected the shards. Check SHARD_IDS and SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]:
    'The bot is in too many servers for SHARD_COUNT. Raise it, or leave it out and restart.',
  [GatewayCloseCodes.InvalidAPIVersion]: "Discord no longer serves this version's API. Upgrade Aleator.",
  [GatewayCloseCodes.InvalidIntents]: 'Discord rejected the intents. Upgrade Aleator.',
  [GatewayCloseCodes.DisallowedIntents]: 'Discord rejected the intents. Upgrade Aleator.',
};
/** At this pace a shard logs in 720 times a day, of the 1,000 after which Discord resets the token. */
const LONGEST_PAUSE_MS = 120_000;
/** Logins left unused, for any other process that has the token. */
export const SPARE_LOGINS = 10;
/** A new session that ends sooner than this has failed. */
const STEADY_MS = 60_000;
/** Less than the library's own wait, and long enough for both signs of one failure to count as one. */
const SETTLING_MS = 300;
/** Failures in a row after which a session, and the host that would resume it, are given up. */
const RESUME_TRIES = 3;

/** None after a first failure, as connections are dropped every day; then 1 s, 2 s, 4 s… */
export function pauseAfter(failures: number): number {
  return failures < 2 ? 0 : Math.min(1000 * 2 ** (failures - 2), LONGEST_PAUSE_MS);
}

interface Shard {
  session: SessionInfo | null;
  failures: number;
  /** When its present connection began to work. */
  readyAt?: number | undefined;
  /** Settles when it may connect again. */
  pause?: Promise<void> | undefined;
}

/**
 * discord.js's gateway, which by itself connects again every half second for ever. It asks for a shard's session
 * before each connection, so that is where it is made to wait.
 */
export class Gateway extends WebSocketManager {
  readonly #shards = new Map<number, Shard>();
  #information: Promise<APIGatewayBotInfo> | undefined;
  #asking = false;
  #leaving = false;

  /** `fail` is told of anything after which the bot must stop. */
  constructor(
    private readonly api: Api,
    token: string,
    { SHARD_IDS: shardIds, SHARD_COUNT: shardCount }: Settings,
    private readonly fail: (error: unknown) => void,
  ) {
    // Interactions need no intent, and without one Discord sends nothing else.
    super({ token, intents: 0, rest: api.rest, shardIds: shardIds ?? null, shardCount: shardCount ?? null });
    this.options.retrieveSessionInfo = (id) => {
      const shard = this.#shard(id);
      return shard.pause ? shard.pause.then(() => shard.session) : shard.session;
    };
    this.options.updateSessionInfo = (id, session) => {
      const shard = this.#shard(id);
      // Updated in place: the library spreads it at every event, and each spread of a spread gets a new hidden class.
      shard.session = session && Object.assign(shard.session ?? {}, session);
      // A login that Discord finds invalid ends with this alone, and no Closed event.
      if (!session) this.#lost(id, 'its session ended');
    };
    this.on(WebSocketShardEvents.Error, ({ error, shardId }) => log.debug(`Shard ${shardId} had an error`, error));
    this.on(WebSocketShardEvents.Closed, ({ code, shardId }) => {
      if (FATAL_CLOSES[code]) {
        this.#leaving = true;
        fail(new StartFailure(FATAL_CLOSES[code]));
      }
      this.#lost(shardId, `close code ${code}`);
    });
    this.on(WebSocketShardEvents.Ready, ({ shardId }) => {
      log.info(`Shard ${shardId} is connected`);
      this.#shard(shardId).readyAt = performance.now();
    });
    this.on(WebSocketShardEvents.Resumed, ({ shardId }) => {
      const shard = this.#shard(shardId);
      if (shard.failures > 1) log.info(`Shard ${shardId} is connected`);
      shard.failures = 0;
    });
  }

  /** Shards that ask afresh together share one request. */
  override fetchGatewayInformation(afresh = false): Promise<APIGatewayBotInfo> {
    if (!this.#information || (afresh && !this.#asking)) {
      this.#asking = true;
      this.#information = this.api.insist<APIGatewayBotInfo>(RequestMethod.Get, Routes.gatewayBot()).finally(() => {
        this.#asking = false;
      });
    }
    return this.#information;
  }

  /** Settles when every shard has connected, however long that takes. */
  async open(): Promise<void> {
    const waiting = new Set(await this.getShardIds());
    await this.#awaitLogins();
    await new Promise<void>((connected) => {
      this.on(WebSocketShardEvents.Ready, ({ shardId }) => {
        waiting.delete(shardId);
        if (waiting.size === 0) connected();
      });
      // It rejects at a shard's first error, though the shard goes on trying.
      this.connect().catch((error: unknown) => log.debug('The first try to connect failed', error));
    });
  }

  async leave(): Promise<void> {
    this.#leaving = true;
    this.removeAllListeners(WebSocketShardEvents.Dispatch);
    await Promise.race([this.destroy(), sleep(1000)]);
  }

  #shard(id: number): Shard {
    let shard = this.#shards.get(id);
    if (!shard) {
      shard = { session: null, failures: 0 };
      this.#shards.set(id, shard);
    }
    return shard;
  }

  #lost(id: number, cause: string): void {
    const shard = this.#shard(id);
    if (this.#leaving || shard.pause) return;
    if (shard.readyAt !== undefined && performance.now() - shard.readyAt > STEADY_MS) shard.failures = 0;
    shard.readyAt = undefined;
    shard.failures++;
    const ms = pauseAfter(shard.failures);
    if (ms === 0) log.debug(`Shard ${id} connects again (${cause})`);
    else log.warn(`Shard ${id} is away from Discord (${cause}), and tries again in ${ms / 1000} s`);
    shard.pause = this.#pause(shard, ms).catch(this.fail);
  }

  async #pause(shard: Shard, ms: number): Promise<void> {
    await sleep(Math.max(ms, SETTLING_MS));
    if (shard.failures > RESUME_TRIES) shard.session = null;
    // This waits for the network. Its answer also sets the clock, by which the events that are replayed are judged.
    await this.fetchGatewayInformation(true);
    if (!shard.session) await this.#awaitLogins();
    shard.pause = undefined;
  }

  async #awaitLogins(): Promise<void> {
    const needed = (await this.getShardIds()).length + SPARE_LOGINS;
    let { session_start_limit: limit } = await this.fetchGatewayInformation();
    while (limit.remaining < Math.min(needed, limit.total)) {
      const minutes = Math.ceil(limit.reset_after / 60_000);
      log.warn(
        `Only ${limit.remaining} of today's logins are left, so Aleator stays away for ${minutes} min to keep its token`,
      );
      await sleep(limit.reset_after + 1000);
      limit = (await this.fetchGatewayInformation(true)).session_start_limit;
    }
  }
}
