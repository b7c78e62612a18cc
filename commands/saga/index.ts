import type { Command } from '../../src/bot/command.js';
import { advance } from './advance.js';
import { erase } from './erase.js';
import { exportSaga } from './export.js';
import { importSaga } from './import.js';
import { rulings } from './rulings.js';
import { set } from './set.js';
import { show } from './show.js';
import { storyguide } from './storyguide.js';
import { use } from './use.js';

export const saga: Command[] = [show, set, advance, storyguide, rulings, use, exportSaga, importSaga, erase];
