// A Twilight roll is owed from the roll that calls for it until it is made, so that each is made once.
import type { Turn } from '../../src/bot/turn.js';
import type { Roll } from '../../src/saga/entry.js';
import type { OwedTwilight } from '../../src/saga/magic.js';

type Owed = [key: string, twilight: OwedTwilight];

export function oweTwilight(turn: Turn, roll: Roll, what: Pick<OwedTwilight, 'stage' | 'points' | 'aura'>): void {
  const { key, user, hidden, character } = roll;
  turn.put('twilights', key, { number: key, user, hidden, character: character?.id, ...what });
}

/** The newest that suits, among those the speaker may know of. */
export function owedTwilight(turn: Turn, suits: (twilight: OwedTwilight, key: string) => boolean): Owed | undefined {
  return [...turn.all('twilights')].findLast(([key, each]) => turn.maySee(each.hidden) && suits(each, key));
}
