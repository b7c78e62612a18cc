// The sheets wait in an offer, so that Save keeps exactly what was shown, however much later.
import { hiddenWith, knownCharacters } from '../../src/bot/characters.js';
import { type Answer, action } from '../../src/bot/command.js';
import { code } from '../../src/bot/markup.js';
import type { Button, Reply } from '../../src/bot/reply.js';
import type { Typed } from '../../src/bot/request.js';
import type { Turn } from '../../src/bot/turn.js';
import { LIMITS } from '../../src/rules/limits.js';
import { refuse } from '../../src/rules/refusal.js';
import type { Sheet } from '../../src/rules/sheet.js';
import { listOf, sameName, shorten } from '../../src/rules/text.js';
import { type Character, characterSchema } from '../../src/saga/character.js';
import type { Offer } from '../../src/saga/entry.js';
import { addCharacter, firstRoll, requireMayHide, sheetOf } from '../character/shared.js';

async function ownOffer(turn: Turn, key: string | undefined): Promise<Offer> {
  const offer = await turn.saga.offer(key ?? '');
  return offer?.user === turn.seat.user
    ? offer
    : refuse(`That button is for whoever ran the command. Run ${code('/npcgen')} for your own.`);
}

function waiting({ changes }: Offer): Character[] {
  return changes.filter((change) => change.in === 'characters').map(({ to }) => characterSchema.parse(to));
}

/** A second Junia is saved as `Junia 2`, so that `character:` can tell them apart. */
function freeName(turn: Turn, name: string): string {
  const taken = knownCharacters(turn);
  let free = name;
  for (let number = 2; taken.some((each) => sameName(each.name, free)); number++) {
    free = `${shorten(name, LIMITS.name - 5)} ${number}`;
  }
  return free;
}

const save = action('npc-save', async ([key], turn): Promise<Reply> => {
  const offer = await ownOffer(turn, key);
  if (offer.taken) refuse(`That is already done. ${offer.done}`);
  const saved = waiting(offer).map((character) => {
    const npc = character.access === 'npc';
    requireMayHide(turn, npc);
    return addCharacter(turn, { ...sheetOf(character), name: freeName(turn, character.name) }, npc);
  });
  const last = saved.at(-1) ?? refuse(`There is nothing to save. Run ${code('/npcgen')} again.`);
  const names = listOf(saved.map(({ name }) => name));
  const done =
    last.access === 'npc'
      ? `Saved ${names}, hidden from everyone else.`
      : `Saved ${names}. You now play ${last.name} here.`;
  turn.offers.push({ ...offer, done, taken: true });
  turn.did(`saved ${names}`, hiddenWith(last));
  return { content: `${done} ${firstRoll(last)}`, private: true };
});

const another = action('npc-another', async ([key], turn): Promise<Awaited<Answer>> => {
  const { seed: _seed, ...options } = (await ownOffer(turn, key)).asked?.options ?? {};
  return turn.run('npcgen', options);
});

/** Only what the players' characters would see: no figures, no motive, and no seed to make the sheet again from. */
const show = action('npc-show', async ([key], turn): Promise<Reply> => {
  const characters = waiting(await ownOffer(turn, key));
  const looks = ({ notes }: Sheet): string[] =>
    notes.filter(({ heading }) => heading === 'Appearance').map(({ text }) => text);
  const title = listOf(characters.map(({ name }) => name));
  const [only] = characters;
  const fields = characters.map((each) => ({ name: each.name, lines: looks(each) }));
  return {
    content: `You meet ${title}.`,
    card: only && characters.length === 1 ? { title, lines: looks(only) } : { title: 'You meet', lines: [], fields },
  };
});

const showAll = action('npc-show-all', async ([key], turn): Promise<Awaited<Answer>> => {
  return turn.run('npcgen', { ...(await ownOffer(turn, key)).asked?.options, public: true });
});

/** A storyguide's are saved as hidden NPCs; a player's, as that player's own. */
export function npcButtons(
  turn: Turn,
  sheets: readonly Sheet[],
  options: Record<string, Typed>,
  isPublic: boolean,
): Button[] {
  const { user } = turn.seat;
  const key = turn.nextOfferKey();
  const changes = turn.rehearse(() => {
    for (const sheet of sheets) addCharacter(turn, sheet, turn.isStoryguide);
  });
  turn.offers.push({ key, user, done: 'Saved.', hidden: turn.secret, changes, asked: { command: 'npcgen', options } });
  return [
    save.button(turn.isStoryguide ? 'Save' : 'Save as mine', [key], 'primary'),
    another.button('Another', [key]),
    ...(isPublic ? [] : [show.button('Show to the table', [key]), showAll.button('Reveal the numbers', [key])]),
  ];
}
