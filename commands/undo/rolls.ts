// Telling the table that rolls were taken back.
import { strike } from '../../src/bot/markup.js';
import { dotted, type Reply } from '../../src/bot/reply.js';
import { isMasked, resultText, rollerOf } from '../../src/bot/rolls/card.js';
import { costOf } from '../../src/bot/rolls/consequences.js';
import { tollText } from '../../src/bot/rolls/wording.js';
import type { Turn } from '../../src/bot/turn.js';
import { listOf } from '../../src/rules/text.js';
import type { Roll } from '../../src/saga/entry.js';
import { showKey } from '../../src/saga/ids.js';
import { isOpen } from '../request/answer.js';
import { mentions } from '../request/board.js';
import { requestReply } from '../request/buttons.js';
import { strikeOut } from './strike.js';

function struckLine(roll: Roll): string {
  const isShown = !isMasked(roll);
  const cost = isShown && tollText(costOf(roll));
  return dotted(
    strike(`${showKey(roll.key)} ${dotted(rollerOf(roll, isShown), roll.label, resultText(roll))}`),
    cost && `${cost} taken back`,
  );
}

/** The request is posted afresh, since its own message lost the Roll button when the last player rolled. */
async function askAgain(turn: Turn, rolls: readonly Roll[]): Promise<Reply | undefined> {
  const answered = rolls.flatMap(({ request }) => request ?? []);
  const key = answered[0]?.key ?? '';
  const request = turn.get('requests', key);
  if (!request || !isOpen(request)) return undefined;
  const players = answered.map(({ player }) => player);
  const content = `${turn.seat.name} asks ${mentions(players)} to roll again.`;
  return { ...(await requestReply(turn, key)), content, ping: players };
}

function undoneReply(turn: Turn, rolls: readonly Roll[]): Reply {
  return {
    content: `${turn.seat.name} undid ${listOf(rolls.map(({ key }) => showKey(key)))}`,
    card: {
      title: 'Undone',
      lines: rolls.map(struckLine),
      footer: 'All that it changed is as it was. It stays in history, struck out.',
    },
    private: rolls.some(({ hidden }) => hidden),
  };
}

/** Told as widely as the rolls were, so that nobody rerolls quietly. */
export async function undoRolls(turn: Turn, rolls: readonly Roll[]): Promise<Reply> {
  for (const roll of rolls.toReversed()) await strikeOut(turn, roll);
  const [open, secret] = [rolls.filter(({ hidden }) => !hidden), rolls.filter(({ hidden }) => hidden)];
  // Of one command's rolls, some may have been revealed since. The rest can be told in private only.
  if (open.length > 0 && secret.length > 0) return { ...undoneReply(turn, open), followUp: undoneReply(turn, secret) };
  return { ...undoneReply(turn, rolls), followUp: await askAgain(turn, rolls) };
}
