import { actor, magusMeant } from '../../bot/characters.js';
import type { Context } from '../../bot/context.js';
import { amount, choice, flag, integer, score } from '../../bot/options.js';
import { signed } from '../../lib/text.js';
import { rollOptions } from '../../rolls/options.js';
import { LIMITS } from '../../rules/limits.js';
import type { Caster } from '../../rules/magic/caster.js';
import { CASTING_KINDS, GESTURES, VOICES } from '../../rules/magic/casting-request.js';
import { namesOf } from '../../rules/magic/parameters.js';
import type { Character } from '../../saga/character.js';
import { auraInstead, type GivenAura, inAura } from '../auras.js';
import { requireAble } from '../fallen.js';

/** What every casting of a Hermetic spell takes. */
export const castingOptions = {
  score: score('Casting Score before the aura: Technique + Form + Stamina − Encumbrance'),
  modifier: score('Any other bonus or penalty to the Casting Score'),
  calm: flag('Not under stress'),
  vis: integer('Pawns spent for +2 each, beyond what a Ritual needs', 0, LIMITS.botchDice),
  mastery: amount('Your Mastery of the spell'),
  focus: flag('Whether your Magical Focus applies'),
};

export const penetrationOptions = {
  penetration: amount('Your Penetration Ability'),
  multiplier: integer('1, plus any Arcane Connection and sympathetic bonuses', 1, 100),
};

/** A choice whose values each carry a modifier. */
export function modifierChoice<V extends string>(
  description: string,
  table: Record<V, number>,
): ReturnType<typeof choice<V>> {
  return choice(description, namesOf(table), (value) => (table[value] ? `${value} (${signed(table[value])})` : value));
}

/** What a spell takes that need not be a Ritual. */
export const mannerOptions = {
  kind: choice('Default: formulaic or ritual for a known spell, and otherwise spontaneous', CASTING_KINDS),
  voice: modifierChoice('Default: firm', VOICES),
  gestures: modifierChoice('Default: bold', GESTURES),
};

export const magicRollOptions = { aura: auraInstead, ...rollOptions };

/** Who casts, and in what aura. */
export function casterHere(
  context: Context,
  given: { character?: string; aura?: GivenAura },
): Caster & { sheet: Character | undefined } {
  const sheet = actor(context, magusMeant(context, given.character));
  requireAble(sheet, 'work magic');
  return inAura(context, sheet, given.aura);
}
