import { action, command } from '../../src/bot/command.js';
import { bold, moment } from '../../src/bot/markup.js';
import { dotted, paged, type Reply } from '../../src/bot/reply.js';
import type { Turn } from '../../src/bot/turn.js';
import type { RollRequest } from '../../src/saga/request.js';
import { hasAnswered, isOpen, waitingFor } from '../request/answer.js';
import { describeRequest, mentions } from '../request/board.js';
import { rollAction } from '../request/buttons.js';
import { linkTo, whose, whoseOptions } from './shared.js';

const MOST_BUTTONS = 5;

function awaits(request: RollRequest, user: string): boolean {
  return request.players.length
    ? waitingFor(request).includes(user)
    : !hasAnswered(request, user) && request.user !== user;
}

function pendingLine(turn: Turn, request: RollRequest): string {
  const waiting = mentions(waitingFor(request));
  return dotted(
    bold(describeRequest(request)),
    request.label,
    request.blind && 'blind',
    waiting ? `waiting for ${waiting}` : 'open to anyone',
    `asked by ${request.who} ${moment(request.at, 'ago')}`,
    linkTo(turn, request.entry, request.scene),
  );
}

/** The buttons are for when the request's own are out of reach, as in an archived thread. */
function pendingPage(turn: Turn, user: string, page: number): Reply {
  const open = [...turn.all('requests')]
    .filter(([, request]) => isOpen(request) && (!user || awaits(request, user)))
    .reverse();
  const lines = open.length ? open.map(([, request]) => pendingLine(turn, request)) : ['Nothing is waiting.'];
  const { card, buttons } = paged({ title: 'Waiting for a roll', lines }, page, (label, to) =>
    turnPage.button(label, [user, to]),
  );
  const own = open.filter(([, request]) => awaits(request, turn.seat.user)).slice(0, MOST_BUTTONS);
  const rolls = own.map(([key, request]) =>
    rollAction.button(`Roll ${request.label ?? describeRequest(request, false)}`, [key], 'primary'),
  );
  return { card, buttons: [...rolls, ...buttons], private: true };
}

const turnPage = action('pending', ([user = '', page], turn) => ({
  ...pendingPage(turn, user, Number(page)),
  update: true,
}));

export const pending = command({
  name: 'rolls pending',
  description: 'Requests that are still waiting for a roll',
  examples: ['/rolls pending'],
  options: whoseOptions,
  run(values, turn) {
    const { user, character } = whose(turn, values);
    return pendingPage(turn, user || (turn.get('characters', character)?.owner ?? ''), 0);
  },
});
