// Definitive Edition, Hermetic Magic: Magic Resistance; Realms: Magic Resistance and Penetration.
import { type AuraEffect, auraParts } from './realms.js';
import { type Part, part, sum } from './total.js';

export interface Resistance {
  parts: Part[];
  /** Never below 0. */
  total: number;
}

function resistance(parts: Part[]): Resistance {
  return { parts, total: Math.max(0, sum(parts)) };
}

export function creatureResistance(might: number, aura: AuraEffect): Resistance {
  return resistance([part('Might', might), ...auraParts(aura)]);
}

export function hermeticResistance(parma: number, form: Part, aura: AuraEffect): Resistance {
  return resistance([part(`Parma (${parma} × 5)`, 5 * parma), form, ...auraParts(aura)]);
}
