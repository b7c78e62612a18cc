import { actor, hiddenWith } from '../src/bot/characters.js';
import { command } from '../src/bot/command.js';
import { amount, flag, integer, score } from '../src/bot/options.js';
import { unmarked } from '../src/lib/markup.js';
import { figure, present } from '../src/lib/text.js';
import { penetrationVerdict, sumText } from '../src/rolls/wording.js';
import { penetrates } from '../src/rules/penetration.js';
import { powerPenetration } from '../src/rules/power-penetration.js';
import { sum } from '../src/rules/total.js';
import { noAgeLine } from '../src/sheets/virtue-remarks.js';
import { auraInstead, inAura, realmOption } from '../src/table/auras.js';
import { withJudgementButtons } from '../src/table/judged.js';
import { spendMight } from '../src/table/might.js';
import { reckoning, reckoningOptions } from '../src/table/reckoning.js';

const options = {
  might: amount("A creature's Might Score"),
  cost: amount('The Might points that its power costs, which come out of a sheet’s Pool'),
  realm: realmOption('The realm of its Might (default Magic)'),
  total: score("A character's rolled total, which already holds the aura"),
  ease: score('The Ease Factor, or level, that was rolled against'),
  ability: amount('The Penetration Ability'),
  spec: flag("The Ability's specialty applies"),
  multiplier: integer('1, plus any Arcane Connection and sympathetic bonuses', 1, 100),
  aura: auraInstead,
  resistance: amount('A Magic Resistance to test it against'),
  ...reckoningOptions,
};

export const penetration = command({
  name: 'penetration',
  description: "The Penetration of a creature's power, or of a character's rolled one",
  examples: [
    '/penetration might:30 cost:2 realm:faerie aura:Faerie 4',
    '/penetration total:18 ease:9 ability:3 resistance:10',
  ],
  options,
  run(given, context) {
    // A typed Might is some other creature's, so the active sheet has no say.
    const isTyped = given.might !== undefined || (given.total !== undefined && given.ability !== undefined);
    const character = isTyped && !given.character ? undefined : actor(context, given.character);
    const caster = inAura(context, character, given.aura);
    const { parts, judgements } = powerPenetration(given, caster);
    const total = sum(parts);
    const { resistance, cost } = given;
    const paid = character && cost && given.might === undefined ? spendMight(character, cost) : undefined;
    if (character && cost && paid) {
      context.patch('characters', character.id, { mightSpent: character.mightSpent + cost });
      context.did(
        `spent ${character.name}'s Might`,
        hiddenWith(character) ?? (given.secret ? context.secret : undefined),
      );
    }
    const reply = reckoning(context, given, character, {
      title:
        resistance === undefined ? `Penetration ${figure(total)}` : unmarked(penetrationVerdict(total, resistance)),
      tone: resistance === undefined ? undefined : penetrates(total, resistance) ? 'success' : 'failure',
      lines: present(
        sumText(parts),
        paid?.text,
        given.might === undefined && given.total === undefined && noAgeLine(character),
        given.total !== undefined &&
          caster.aura.strength > 0 &&
          'The aura is already in the rolled total, and counts only once.',
      ),
    });
    return withJudgementButtons(context, character, reply, judgements);
  },
});
