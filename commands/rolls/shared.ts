// What the /rolls commands have in common.
import { characterNamed, suggestCharacters } from '../../src/bot/characters.js';
import { postLink } from '../../src/bot/markup.js';
import { text, user, type Values } from '../../src/bot/options.js';
import type { Turn } from '../../src/bot/turn.js';

export const whoseOptions = {
  user: user("Only this user's"),
  character: text("Only this character's", { suggest: (typed, turn) => suggestCharacters(typed, turn, () => true) }),
};

/** Ids; an empty one matches everyone. */
export interface Whose {
  user: string;
  character: string;
}

export function whose(turn: Turn, given: Values<typeof whoseOptions>): Whose {
  return { user: given.user?.id ?? '', character: given.character ? characterNamed(turn, given.character).id : '' };
}

/** A link to the post that a log entry made, if Discord said which that was. */
export function linkTo({ saga, seat }: Turn, entry: number, scene: string): string | undefined {
  const message = seat.linkRoot && saga.posts.messageOf(entry);
  return message ? postLink(`${seat.linkRoot}/${scene}/${message}`) : undefined;
}
