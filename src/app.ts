import { randomInt } from 'node:crypto';
import { COMMANDS } from '../commands/index.js';
import type { App } from './bot/context.js';
import { retell } from './rolls/work.js';
import { Store } from './store/store.js';
import { wordRefusal } from './table/reasons/index.js';

const STEPS = 2 ** 40;

/** From 0 up to 1. It is the system's own, so no run of dice can predict the next. */
export function random(): number {
  return randomInt(STEPS) / STEPS;
}

export function openApp(dataFolder: string, megabytesPerServer?: number): App {
  return {
    store: new Store(dataFolder, retell, megabytesPerServer && megabytesPerServer * 2 ** 20),
    commands: new Map(COMMANDS.map((each) => [each.name, each])),
    random,
    wordRefusal,
  };
}
