import { characterOption, hiddenWith } from '../../src/bot/characters.js';
import { command } from '../../src/bot/command.js';
import { code, mention } from '../../src/bot/markup.js';
import { offer } from '../../src/bot/offers.js';
import { required } from '../../src/bot/options.js';
import { changeable } from './shared.js';

export const characterDelete = command({
  name: 'character delete',
  description: 'Delete a character, after asking',
  examples: ['/character delete Osric'],
  options: { name: required(characterOption('The character to delete')) },
  run({ name }, turn) {
    const character = changeable(turn, name);
    const whose = character.owner === turn.seat.user ? '' : `, played by ${mention(character.owner)}`;
    const terms = {
      label: 'Delete',
      done: `Deleted ${character.name}.`,
      hidden: hiddenWith(character),
      style: 'danger',
    } as const;
    return {
      content: `Delete ${character.name}${whose}? Past rolls stay. ${code('/character export')} makes a copy first.`,
      buttons: [offer(turn, terms, () => turn.remove('characters', character.id))],
      private: true,
    };
  },
});
