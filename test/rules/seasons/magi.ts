import { auraEffect } from '../../../src/rules/realms.js';
import { blankSheet } from '../../../src/rules/sheet.js';

export const rated = (score, bonus = 0, xp = 0) => ({ score, bonus, xp });
export const magus = (more = {}) => ({ ...blankSheet('Ilsabet', 'magus'), ...more });
export const aura = (strength, realm = 'magic') => auraEffect({ realm, strength }, 'magic', 'down');
