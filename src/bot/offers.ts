import { refuse } from '../rules/refusal.js';
import { shorten } from '../rules/text.js';
import type { Hidden } from '../saga/ids.js';
import { rebased } from '../saga/rebase.js';
import { requireMayChange } from './characters.js';
import { action } from './command.js';
import { describeChange } from './conflicts.js';
import type { Button } from './reply.js';
import type { Turn } from './turn.js';

interface Terms {
  label: string;
  /** What to say once it is done, as a sentence: `Ilsabet learned Pilum of Fire.` */
  done: string;
  /** Who may know of it, if not everyone. */
  hidden?: Hidden | undefined;
  style?: Button['style'];
}

const take = action('offer', async ([key = ''], turn) => {
  const offer = await turn.saga.offer(key);
  if (!offer || offer.user !== turn.seat.user)
    refuse('That button is for whoever ran the command. Run it yourself for your own.');
  if (offer.taken) refuse(`That is already done. ${offer.done}`);
  for (const change of offer.changes) {
    const character = change.in === 'characters' ? turn.get('characters', change.key) : undefined;
    if (character) requireMayChange(turn, character);
  }
  const stale = turn.replay(offer.changes.map((change) => rebased(turn, change)));
  if (stale) refuse(`${describeChange(turn, stale)} has changed since this was worked out. Run the command again.`);
  turn.offers.push({ ...offer, changes: [], taken: true });
  turn.did(offer.done, offer.hidden);
  return { content: offer.done, private: turn.inPrivate || offer.hidden !== undefined };
});

/**
 * A button that makes the changes that `work` would, once, for the speaker alone, however much later. If any of what
 * it would change has moved on by then, it refuses.
 */
export function offer(turn: Turn, { label, done, hidden, style = 'primary' }: Terms, work: () => void): Button {
  const { user } = turn.seat;
  const key = turn.nextOfferKey();
  turn.offers.push({ key, user, done: shorten(done, 1000), hidden, changes: turn.rehearse(work) });
  return take.button(label, [key], style);
}
