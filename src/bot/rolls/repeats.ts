import { VERDICTS } from '../../rules/check.js';
import { refuse } from '../../rules/refusal.js';
import { figure } from '../../rules/text.js';
import type { Roll } from '../../saga/entry.js';
import { keyIn, numberOf, sequenceOf, showKey } from '../../saga/ids.js';
import { action } from '../command.js';
import { bold } from '../markup.js';
import { dotted, present, type Reply } from '../reply.js';
import type { Turn } from '../turn.js';
import { footerOf, isMasked, resultText, rollerOf } from './card.js';
import type { Worked } from './kind.js';
import { again, rollReply } from './reply.js';
import { reveal, visibleRoll } from './stored.js';
import { dieLines, sumText } from './wording.js';

/** A roll in a line: its number, result and dice. */
export function rollInBrief({ roll, kind, detail, result }: Worked): string {
  const dice = result.die ? dieLines(result.die, [], 'die') : (kind.tell(result, detail, roll).working ?? []);
  return dotted(`${showKey(roll.key)} ${bold(resultText(roll))}`, ...(isMasked(roll) && !result.die ? [] : dice));
}

/** The reply for one roll made several times over: a line each, under their shared sum. */
export function repeatsReply(turn: Turn, rolls: readonly Worked[]): Reply {
  const [first, second] = rolls as [Worked, ...Worked[]];
  if (!second) return rollReply(turn, first);
  const { roll, kind, detail, result } = first;
  const masked = isMasked(roll);
  const tally = VERDICTS.map((verdict) => {
    const times = rolls.filter((each) => each.roll.verdict === verdict).length;
    return times > 0 && `${verdict} × ${times}`;
  });
  const ease = roll.check.ease === undefined || masked ? '' : ` against Ease Factor ${figure(roll.check.ease)}`;
  const title = `${present(ease ? '' : `${rolls.length} rolls`, ...tally).join(', ')}${ease}`;
  const shared =
    !masked &&
    result.die &&
    roll.check.parts.length > 0 &&
    `Each is the ${sumText(roll.check.parts, `${roll.check.die} die`)}`;
  const roller = rollerOf(roll, !masked);
  const byHand = rolls.some((each) => each.roll.byHand) || undefined;
  return {
    content: dotted(roller, title),
    card: {
      author: dotted(roller, !masked && kind.tell(result, detail, roll).subject, roll.label),
      title,
      lines: present(...rolls.map(rollInBrief), shared),
      footer: footerOf({ ...first, roll: { ...roll, byHand } }, masked).replace(
        /^\S+/,
        `$& to ${showKey(rolls.at(-1)?.roll.key ?? '')}`,
      ),
    },
    buttons: [
      ...(roll.hidden ? [revealAll.button('Reveal', [roll.key, rolls.length], 'primary')] : []),
      again.button('Again', [roll.key]),
    ],
    private: !!roll.hidden,
  };
}

const revealAll = action('reveal-all', async ([key = '', times], turn) => {
  const keys = Array.from({ length: Number(times) }, (_, index) => keyIn(sequenceOf(key), numberOf(key) + index));
  const rolls = await Promise.all(keys.map((each) => visibleRoll(turn, each)));
  const secrets = rolls.filter((roll): roll is Roll => roll?.hidden?.owner === turn.seat.user && !roll.struckBy);
  if (secrets.length === 0) refuse('Those rolls are already revealed, or undone.');
  return repeatsReply(
    turn,
    secrets.map((roll) => reveal(turn, roll)),
  );
});
