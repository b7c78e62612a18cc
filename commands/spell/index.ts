import type { Command } from '../../src/bot/command.js';
import { design } from './design.js';
import { show } from './show.js';

export const spell: Command[] = [show, design];
