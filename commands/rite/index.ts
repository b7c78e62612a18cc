import type { Command } from '../../src/bot/command.js';
import { cast } from './cast.js';
import { design } from './design.js';
import { detect } from './detect.js';
import { dispel } from './dispel.js';
import { list } from './list.js';
import { trigger } from './trigger.js';

export const rite: Command[] = [cast, design, list, trigger, detect, dispel];
