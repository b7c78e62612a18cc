import { type Aura, type AuraEffect, auraEffect, NO_AURA, type Realm } from '../rules/realms.js';
import { parseAura, suggestAuras } from './aura-text.js';
import { type Option, parsed } from './options.js';
import type { Turn } from './turn.js';

/** What an aura option holds. */
export type GivenAura = Aura | 'here' | undefined;

export function auraOption(description: string): Option<Aura | 'here', false> {
  return parsed(description, parseAura, { suggest: suggestAuras });
}

/** The aura that was typed, or else the scene's. A thread has its channel's until it sets its own. */
export function auraHere(turn: Turn, given?: GivenAura): Aura {
  if (given && given !== 'here') return given;
  const { scene, parent } = turn.seat;
  return (turn.get('scenes', scene) ?? (parent ? turn.get('scenes', parent) : undefined))?.aura ?? NO_AURA;
}

/** What that aura does to a realm's powers, by this saga's rulings. */
export function effectHere(turn: Turn, power: Realm, given?: GivenAura): AuraEffect {
  return auraEffect(auraHere(turn, given), power, turn.settings.half_aura);
}
