import type { Command } from '../../src/bot/command.js';
import { bonus } from './bonus.js';
import { edit } from './edit.js';
import { finds } from './finds.js';
import { leyCreate } from './ley-create.js';
import { leyDestroy } from './ley-destroy.js';
import { status } from './status.js';

export const vis: Command[] = [status, finds, bonus, edit, leyCreate, leyDestroy];
