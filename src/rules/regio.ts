// Definitive Edition, Realms: Entering and Leaving Regiones.
import { type Aura, describeAura, type Realm } from './realms.js';
import { refuse } from './refusal.js';
import { type Part, part, partIfAny } from './total.js';

export const WAYS_IN = ['second-sight', 'magic-sensitivity', 'sense-holiness', 'lost', 'path', 'native'] as const;
export type WayIn = (typeof WAYS_IN)[number];

export interface Sight {
  way: WayIn;
  ability: string;
  /** The realm of the Ability, for the aura that the viewer stands in. */
  power: Realm;
  sees: (sought: Aura) => boolean;
}

export const SIGHTS: readonly Sight[] = [
  { way: 'second-sight', ability: 'Second Sight', power: 'magic', sees: () => true },
  { way: 'magic-sensitivity', ability: 'Magic Sensitivity', power: 'magic', sees: () => true },
  {
    way: 'sense-holiness',
    ability: 'Sense Holiness and Unholiness',
    power: 'divine',
    sees: ({ realm }) => realm === 'divine' || realm === 'infernal',
  },
];

/** Within a realm the difference between the auras counts; across realms, their sum. */
export function auraGap(from: Aura, into: Aura): number {
  const sameRealm = from.realm === into.realm;
  return sameRealm ? Math.abs(from.strength - into.strength) : from.strength + into.strength;
}

export function regioEase(from: Aura, into: Aura, adjust = 0): Part[] {
  const gap = auraGap(from, into);
  return [part('', 5), part(`(2 × ${gap})`, 2 * gap), ...partIfAny('adjusted', adjust)];
}

/** The Abilities that could serve for this way in. The lost and those on a path use any that sees the regio. */
export function sightsFor(way: WayIn | undefined, from: Aura, into: Aura): Sight[] {
  // Looking out at the mundane world, the regio in question is the one underfoot.
  const regio = into.strength === 0 ? from : into;
  const named = SIGHTS.find((sight) => sight.way === way);
  if (!named) return SIGHTS.filter((sight) => sight.sees(regio));
  if (named.sees(regio)) return [named];
  return refuse(
    `${named.ability} sees only Divine and Infernal regiones, not a ${describeAura({ ...regio, regio: true })}. Try by:second-sight.`,
  );
}
