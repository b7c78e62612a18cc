import type { Context } from '../bot/context.js';
import type { Form } from '../rules/arts.js';
import { magicResistance, type Resister } from '../rules/resistance.js';
import { partnerOf } from '../saga/bonds.js';
import type { Character } from '../saga/character.js';
import { type GivenAura, inAura } from './auras.js';

/** All that a character's Magic Resistance depends on in this scene. */
export function resisterHere(
  context: Context,
  sheet: Character | undefined,
  aura?: GivenAura,
): Resister & { partner: Character | undefined } {
  return { ...inAura(context, sheet, aura), partner: partnerOf(context, sheet) };
}

/** Undefined for one who has none. */
export function resistanceOf(context: Context, sheet: Character, form: Form | undefined): number | undefined {
  return magicResistance({ form }, resisterHere(context, sheet)).total;
}
