import { activeCharacter, actor, characterOption, hiddenWith } from '../../src/bot/characters.js';
import { command } from '../../src/bot/command.js';
import { tribunalOption } from '../../src/bot/finds.js';
import { code } from '../../src/bot/markup.js';
import { amount, required, user } from '../../src/bot/options.js';
import { realmOption } from '../../src/bot/rolls/options.js';
import { refuse } from '../../src/rules/refusal.js';
import { capitalise, signed } from '../../src/rules/text.js';
import { TRIBUNALS } from '../../src/rules/vis/area.js';
import { bonusKey, ownersKey, searcherAt, withBonus } from '../vissearch/searcher.js';

export const bonus = command({
  name: 'vis bonus',
  description: "Set a searcher's bonus from earlier seasons",
  examples: ['/vis bonus 3 tribunal:Rhine'],
  storyguideOnly: true,
  options: {
    value: required(amount('The new bonus')),
    tribunal: tribunalOption("Where (default: their last search's Tribunal, or the saga's)"),
    realm: realmOption('The realm (default Magic)'),
    user: user('Whose bonus (default: yours)'),
    character: characterOption("Which character's, if not the one they play here"),
  },
  run({ value, realm = 'magic', ...given }, turn) {
    const character = given.character ? actor(turn, given.character) : activeCharacter(turn, given.user?.id);
    const key = ownersKey(given.user?.id ?? turn.seat.user, character);
    const searcher = searcherAt(turn, key);
    const tribunal =
      given.tribunal ??
      searcher.remembered.tribunal ??
      turn.settings.tribunal ??
      refuse(`Say where, as in ${code(`/vis bonus ${value} tribunal:Rhine`)}.`);
    turn.put('searchers', key, withBonus(searcher, bonusKey(tribunal, realm), value));
    const whose = `${character?.name ?? given.user?.name ?? turn.seat.name}'s search bonus (${TRIBUNALS[tribunal].name}, ${capitalise(realm)})`;
    const hidden = character && hiddenWith(character);
    turn.did(`set ${whose} to ${signed(value)}`, hidden);
    return { content: `${whose} is now ${signed(value)}.`, private: !!hidden };
  },
});
