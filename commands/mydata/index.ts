import type { Command } from '../../src/bot/command.js';
import { erase } from './erase.js';
import { exportData } from './export.js';

export const mydata: Command[] = [exportData, erase];
