import { createRequire } from 'node:module';
import type * as Rest from '@discordjs/rest';
import type * as Gateway from '@discordjs/ws';

// Aleator uses the gateway and REST halves of discord.js without its Client, whose caches and structures would
// double the memory and the cost of a reply. discord.js hides the gateway manager behind a Client-bound one, so both
// are taken from its own dependencies, in the versions that it chose.
const fromDiscordJs = createRequire(createRequire(import.meta.url).resolve('discord.js'));

export const { REST, DefaultRestOptions, DefaultUserAgent } = fromDiscordJs('@discordjs/rest') as typeof Rest;
export const { WebSocketManager, WebSocketShardEvents } = fromDiscordJs('@discordjs/ws') as typeof Gateway;
export type RestClient = Rest.REST;
