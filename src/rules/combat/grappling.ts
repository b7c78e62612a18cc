// Definitive Edition, Combat: Grappling. Whoever holds another must have free hands.
import { lineFor } from './attack.js';
import { type Field, grappleOn, type Party } from './field.js';
import { isUnarmed } from './scores.js';
import { lineInHand } from './weapons.js';

export function isHolding(field: Field, id: string): boolean {
  return Object.keys(field.fight.grapples).some(
    (held) => field.fighters.has(held) && grappleOn(field, held)?.by.id === id,
  );
}

/** As it defends while its vanguard has hold of someone: with no weapon, and no shield. */
export function emptyHanded<P extends Party>(party: P): P {
  const { vanguard } = party;
  const held = lineInHand(vanguard);
  if (isUnarmed(held) && !held.shield) return party;
  const weapon = lineFor('grapple', undefined, party).name;
  return { ...party, vanguard: { ...vanguard, turn: { ...vanguard.turn, weapon } } };
}
