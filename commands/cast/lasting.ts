// Magic that lasts, as the speaker knows it: wards and Ley Lines, and the Vim spells that end them.
import { code } from '../../src/bot/markup.js';
import type { Turn } from '../../src/bot/turn.js';
import { refuse } from '../../src/rules/refusal.js';
import type { RecordOf } from '../../src/saga/collections.js';
import type { Roll } from '../../src/saga/entry.js';
import type { Hidden, madeByRollShape } from '../../src/saga/ids.js';

type Lasting = 'wards' | 'leyLines';

/** What a roll leaves is as hidden as the roll, and a hidden NPC's working stays hidden even when its dice are shown. */
export function madeBy({ key, user, hidden, masked }: Roll): Pick<RecordOf<Lasting>, keyof typeof madeByRollShape> {
  return {
    number: key,
    user,
    hidden: masked ? { owner: user, storyguides: false } : hidden,
    masked: masked || undefined,
  };
}

/** Those that stand, oldest first, for someone who knows only what `knows` allows. */
export function standing<C extends Lasting>(
  turn: Turn,
  collection: C,
  knows = (hidden: Hidden | undefined): boolean => turn.maySee(hidden),
): [key: string, record: RecordOf<C>][] {
  const ended = new Set(
    [...turn.all('vimSpells').values()].flatMap((spell) => (knows(spell.hidden) && spell.ended) || []),
  );
  return [...turn.all(collection)].filter(([key, { hidden }]) => knows(hidden) && !ended.has(key));
}

export function endBy(turn: Turn, { key, user, hidden }: Roll, ended: string): void {
  turn.put('vimSpells', key, { number: key, user, hidden, ended });
}

/** A roll that names a secret thing is secret too. */
export function secretFor(hidden: Hidden | undefined, secret: boolean | undefined, thing: string): boolean | undefined {
  if (hidden && secret === false) {
    refuse(
      `That ${thing} is secret, and an open roll would give it away. Leave ${code('secret')} out, and reveal the roll when you wish.`,
    );
  }
  return hidden ? true : secret;
}
