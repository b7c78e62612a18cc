import type { Command } from '../../src/bot/command.js';
import { advance } from './advance.js';
import { rulings } from './rulings.js';
import { set } from './set.js';
import { show } from './show.js';
import { storyguide } from './storyguide.js';

export const saga: Command[] = [show, set, advance, storyguide, rulings];
