import { activeCharacter, knownCharacters, mayPlay } from '../../src/bot/characters.js';
import { action, command } from '../../src/bot/command.js';
import { bold, code, mention } from '../../src/bot/markup.js';
import { dotted, paged, type Reply } from '../../src/bot/reply.js';
import type { Turn } from '../../src/bot/turn.js';
import { count } from '../../src/rules/text.js';
import type { Character } from '../../src/saga/character.js';
import { conditionLine, isHurt } from '../../src/sheets/describe.js';
import { standing } from './shared.js';

const LIST_ORDER = ['own', 'troupe', 'others', 'npc'];

function listPage(turn: Turn, page: number): Reply {
  const active = activeCharacter(turn);
  const rank = ({ owner, access }: Character): number =>
    LIST_ORDER.indexOf(access === 'own' && owner !== turn.seat.user ? 'others' : access);
  const known = knownCharacters(turn).sort(
    (one, other) => rank(one) - rank(other) || one.name.localeCompare(other.name),
  );
  if (known.length === 0) {
    return {
      content: `There are no characters yet. Start with ${code('/character import')} or ${code('/character new')}.`,
      private: true,
    };
  }
  const lines = known.map((each) =>
    dotted(
      bold(each.name),
      standing(each),
      each.owner !== turn.seat.user && mention(each.owner),
      mayPlay(turn, each) && isHurt(each) && conditionLine(each),
      each.id === active?.id && 'active here',
    ),
  );
  const card = { title: count(known.length, 'character'), lines };
  return { ...paged(card, page, (label, to) => turnPage.button(label, [to])), private: true };
}

const turnPage = action('character-list', ([page], turn): Reply => ({ ...listPage(turn, Number(page)), update: true }));

export const characterList = command({
  name: 'character list',
  description: 'List the saga’s characters, your own first',
  examples: ['/character list'],
  options: {},
  run: (_, turn) => listPage(turn, 0),
});
