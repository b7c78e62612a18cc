import { LIMITS } from '../../rules/limits.js';
import { REALMS, type Realm } from '../../rules/realms.js';
import { capitalise } from '../../rules/text.js';
import { characterOption } from '../characters.js';
import { choice, flag, integer, type Option, parsed, required, score, text, type Values } from '../options.js';
import { auraOption } from '../scene.js';
import { parseFaces } from './cup.js';
import { parseRollText, ROLL_TEXT_LENGTH } from './roll-text.js';
import { suggestRolls } from './suggest-roll.js';

/** Room for a hundred botch dice and more. */
const MOST_DICE_TEXT = 400;

/** On every command that rolls. */
export const rollOptions = {
  secret: flag('Only you see it, until you reveal it'),
  botch: integer('Botch dice before the rules add theirs (default 1)', 0, LIMITS.botchDice),
  dice: parsed('Faces from real dice, in rolling order: 1 1 5', parseFaces, { max: MOST_DICE_TEXT }),
  label: text('What the roll is for'),
  character: characterOption("Whose roll, if not your active character's"),
};
export type RollValues = Values<typeof rollOptions>;

/** On every supernatural roll. */
export const auraInstead = auraOption("Replaces the scene's aura: Divine 3, Faerie 5 regio, none");

export function realmOption(description: string): Option<Realm, false> {
  return choice(description, REALMS, capitalise);
}

/** What describes a check: shared by every command that takes roll text. */
export const checkOptions = {
  roll: required(
    parsed('Numbers or names, then vs 9, b3, x4, spec, # label', parseRollText, {
      max: ROLL_TEXT_LENGTH,
      suggest: suggestRolls,
    }),
  ),
  ease: score('The Ease Factor'),
  power: realmOption('Makes the roll supernatural, so that the aura counts'),
};
