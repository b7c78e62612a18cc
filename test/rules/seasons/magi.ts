import { auraEffect } from '../../../src/rules/realms.js';
import { blankSheet } from '../../../src/rules/sheet.js';

export { rated } from '../../support/cast.js';

export const magus = (more = {}) => ({ ...blankSheet('Ilsabet', 'magus'), ...more });
export const aura = (strength, realm = 'magic') => auraEffect({ realm, strength }, 'magic', 'down');
