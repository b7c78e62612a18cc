import type { Command } from '../../src/bot/command.js';
import { amend } from './amend.js';
import { history } from './history.js';
import { luck } from './luck.js';
import { pending } from './pending.js';
import { reveal, show } from './show.js';

export const rolls: Command[] = [history, luck, pending, show, reveal, amend];
