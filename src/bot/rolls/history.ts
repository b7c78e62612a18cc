// Reading back through the rolls that the speaker may see.
import type { Roll } from '../../saga/entry.js';
import { PUBLIC_SEQUENCE, showKey } from '../../saga/ids.js';
import { firstVolumeWith, type Volume } from '../../store/log-index.js';
import { unmarked } from '../markup.js';
import { fitting } from '../names.js';
import { type Option, text } from '../options.js';
import { type Choice, dotted } from '../reply.js';
import type { Turn } from '../turn.js';
import { resultText, rollerOf } from './card.js';
import { isRollOf, keyTyped, visibleRoll, workOut } from './stored.js';

export interface Listed {
  roll: Roll;
  /** The log entry that made it. */
  entry: number;
}

interface Search {
  user?: string;
  character?: string;
  /** Start after this roll. */
  before?: string;
  /** Only the speaker's own secret rolls. */
  secrets?: boolean;
}

/** Whether a volume can hold anything for this search, so that the others need not be read. */
function mayHold(turn: Turn, { user, character, secrets }: Search, { last, cast }: Volume): boolean {
  const readable = (sequence: string): boolean =>
    sequence === `S@${turn.seat.user}` ||
    (!secrets && (sequence === PUBLIC_SEQUENCE || (sequence.startsWith('S') && turn.isStoryguide)));
  return [user, character].every((id) => !id || cast.includes(id)) && Object.keys(last).some(readable);
}

/** The newest rolls that match, as they now stand. A revealed roll is listed where it was revealed. */
export async function recentRolls(turn: Turn, search: Search, most: number): Promise<Listed[]> {
  const { user = '', character = '', before, secrets } = search;
  const start = before ? firstVolumeWith(turn.saga.index, before) : undefined;
  const needles = ['"rolls"', user, character, secrets ? `@${turn.seat.user}` : ''];
  const listed: Listed[] = [];
  let skipping = start !== undefined;
  for await (const line of turn.saga.backwards((volume) => mayHold(turn, search, volume), start)) {
    if (!(skipping ? line.text.includes(`"${before}"`) : needles.every((needle) => line.text.includes(needle))))
      continue;
    for (const made of line.parse().rolls?.toReversed() ?? []) {
      const suits = (!user || isRollOf(made, user)) && (!character || made.character?.id === character);
      const isReadable = secrets ? made.hidden?.owner === turn.seat.user : turn.maySee(made.hidden);
      const roll = !skipping && suits && isReadable ? await turn.saga.roll(made.key) : undefined;
      if (made.key === before) skipping = false;
      if (roll && !roll.revealedAs && listed.push({ roll, entry: line.n }) === most) return listed;
    }
  }
  return listed;
}

/** `Ilsabet · Pilum of Fire · the wall`. Others learn nothing of a hidden NPC's roll but its label. */
export function aboutRoll(turn: Turn, roll: Roll): string {
  const whole = !roll.masked || roll.user === turn.seat.user;
  const { kind, result, detail } = workOut(turn, roll);
  return dotted(rollerOf(roll, whole), whole && kind.tell(result, detail, roll).subject, roll.label);
}

const SUGGESTED_FROM = 25;

/** An option that names a roll. It suggests the latest, and whichever has the number typed. */
export function rollNumberOption(description: string, search: Search = {}): Option<string, false> {
  const suggest = async (typed: string, turn: Turn): Promise<Choice[]> => {
    const exact = await visibleRoll(turn, keyTyped(typed, turn.seat.user));
    const recent = (await recentRolls(turn, search, SUGGESTED_FROM))
      .map(({ roll }) => roll)
      .filter(({ key }) => key !== exact?.key);
    const choice = (roll: Roll): Choice => ({
      name: unmarked(`${showKey(roll.key)} ${dotted(resultText(roll), aboutRoll(turn, roll))}`),
      value: roll.key,
    });
    return [...(exact ? [choice(exact)] : []), ...fitting(typed, recent.map(choice), ({ name }) => name)];
  };
  return text(description, { suggest });
}
