import type { Context } from '../bot/context.js';
import { homeAura } from '../bot/covenant.js';
import { choice, type Option, parsed } from '../bot/options.js';
import { capitalise } from '../lib/text.js';
import { auraOn, type Caster } from '../rules/magic/caster.js';
import { type Aura, type AuraEffect, NO_AURA, REALMS, type Realm } from '../rules/realms.js';
import type { Sheet } from '../rules/sheet.js';
import type { Character } from '../saga/character.js';
import { parseAura, suggestAuras } from './aura-text.js';

/** What an aura option holds. */
export type GivenAura = Aura | 'here' | undefined;

export function auraOption(description: string): Option<Aura | 'here', false> {
  return parsed(description, parseAura, { suggest: suggestAuras });
}

/** The aura that was typed, or else the scene's. A thread has its channel's until it sets its own. */
export function auraHere(context: Context, given?: GivenAura): Aura {
  if (given && given !== 'here') return given;
  const { scene, parent } = context.seat;
  return (context.get('scenes', scene) ?? (parent ? context.get('scenes', parent) : undefined))?.aura ?? NO_AURA;
}

/** For a season's work: the aura that was typed, or else the laboratory's or the covenant's, or else the scene's. */
export function auraAtHome(context: Context, character: Character | undefined, given?: GivenAura): Aura {
  return (given ? undefined : homeAura(context, character)) ?? auraHere(context, given);
}

/** Someone in the aura that was typed, or else the scene's, under this saga's rulings. */
export function inAura<S extends Sheet | undefined>(
  context: Context,
  sheet: S,
  given?: GivenAura,
): Caster & { sheet: S } {
  return { sheet, aura: auraHere(context, given), halves: context.settings.half_aura };
}

/** What that aura does to a realm's powers, by this saga's rulings. */
export function effectHere(context: Context, power: Realm, given?: GivenAura, sheet?: Sheet): AuraEffect {
  return auraOn(inAura(context, sheet, given), power);
}

/** On every supernatural roll. */
export const auraInstead = auraOption("Replaces the scene's aura: Divine 3, Faerie 5 regio, none");

export function realmOption(description: string): Option<Realm, false> {
  return choice(description, REALMS, capitalise);
}
