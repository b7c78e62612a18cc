import { action } from '../../src/bot/command.js';
import { code } from '../../src/bot/markup.js';
import { score } from '../../src/bot/options.js';
import type { Button, Reply } from '../../src/bot/reply.js';
import { spendConfidence, whyNoConfidence } from '../../src/bot/rolls/confidence.js';
import { parseRollText } from '../../src/bot/rolls/roll-text.js';
import { workOut } from '../../src/bot/rolls/stored.js';
import type { Turn } from '../../src/bot/turn.js';
import { CONFIDENCE_BONUS } from '../../src/rules/check.js';
import { Refusal, refuse } from '../../src/rules/refusal.js';
import { count, tidy } from '../../src/rules/text.js';
import type { RollRequest } from '../../src/saga/request.js';
import { plainCheck } from '../stress.js';
import { answerFor, characterFor, hasAnswered, isOpen, namesIn, readFor, requestAt, waitingFor } from './answer.js';
import { type Answered, answersTo, boardCard, describeRequest, mentions } from './board.js';
import { knownNames } from './players.js';

const FIELDS_IN_A_FORM = 5;

function typedModifier(typed: string): number {
  return score('').parse(tidy(typed), 'modifier');
}

/** A blind request is its asker's alone; any storyguide may run an open one. */
function requireKeeper(turn: Turn, request: RollRequest, deed: string): void {
  if (request.user === turn.seat.user) return;
  if (request.blind) refuse(`Only ${request.who}, who asked, can ${deed}.`);
  turn.requireStoryguide(deed);
}

function openRequest(turn: Turn, key: string): RollRequest {
  const request = requestAt(turn, key);
  if (request.closed) refuse(`That request is closed. Another roll needs a new ${code('/request')}.`);
  return isOpen(request) ? request : refuse('Everyone has already rolled for that request.');
}

/** Pressed on a private list, the filled-in request is posted afresh, so that the table sees it. */
async function filledIn(turn: Turn, key: string): Promise<Reply> {
  return { ...(await requestReply(turn, key)), update: !turn.inPrivate };
}

export const rollAction = action('request-roll', ([key = ''], turn) => {
  const { user } = turn.seat;
  if (hasAnswered(requestAt(turn, key), user)) refuse('You have already rolled for that request.');
  const request = openRequest(turn, key);
  if (request.players.length > 0 && !request.players.includes(user))
    refuse(`${request.who} did not ask you for that roll.`);
  const { modifier } = turn.answers;
  const source = readFor(turn, request, user) ?? (modifier === undefined ? undefined : typedModifier(modifier));
  if (source === undefined) {
    const names = namesIn(parseRollText(request.roll));
    return {
      form: {
        ...rollAction.button('Your modifier', [key]),
        fields: [{ name: 'modifier', label: names ? `Your ${names}, as one number` : 'What you add to the die' }],
      },
    };
  }
  answerFor(turn, key, user, source);
  return filledIn(turn, key);
});

/** For an absent player, a sheet that cannot make the roll is no reason to hold up the rest. */
function readForAbsent(turn: Turn, request: RollRequest, player: string): ReturnType<typeof readFor> {
  try {
    return readFor(turn, request, player);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

const absentAction = action('request-absent', ([key = '', isFilledIn], turn) => {
  requireKeeper(turn, requestAt(turn, key), 'roll for the absent');
  const request = openRequest(turn, key);
  const absent = waitingFor(request).map((player) => ({ player, reading: readForAbsent(turn, request, player) }));
  const unread = absent.filter(({ reading }) => !reading).slice(0, FIELDS_IN_A_FORM);
  if (unread.length > 0 && !isFilledIn) {
    const names = knownNames(turn);
    const fields = unread.map(({ player }) => {
      const name =
        characterFor(turn, request, player)?.name ??
        names.get(player) ??
        `player ${request.players.indexOf(player) + 1} of those named`;
      return { name: player, label: `Modifier for ${name}`, optional: true };
    });
    return { form: { ...absentAction.button('Roll for the absent', [key, 1]), fields } };
  }
  for (const { player, reading } of absent) {
    const typed = Object.hasOwn(turn.answers, player) ? turn.answers[player]?.trim() : undefined;
    if (reading || typed) answerFor(turn, key, player, reading ?? typedModifier(typed ?? ''));
  }
  return filledIn(turn, key);
});

const closeAction = action('request-close', ([key = ''], turn) => {
  const request = requestAt(turn, key);
  requireKeeper(turn, request, 'close a request');
  turn.patch('requests', key, { closed: true });
  turn.did(`closed the request for ${describeRequest(request)}`);
  return filledIn(turn, key);
});

const resultsAction = action('request-results', async ([key = ''], turn) => {
  const request = requestAt(turn, key);
  requireKeeper(turn, request, 'read the results');
  return { card: boardCard(turn, request, await answersTo(turn, request), true), private: true };
});

/** One character for each answer: the points spent on it when the button was drawn, so that a double tap spends one. */
function spentMarks(answers: readonly Answered[]): string {
  return answers.map(({ roll }) => ((roll.confidence ?? 0) % 36).toString(36)).join('');
}

const confidenceAction = action('request-confidence', async ([key = '', marks = ''], turn) => {
  const request = requestAt(turn, key);
  const answers = await answersTo(turn, request);
  const own = answers.findIndex(({ player, roll }) => player === turn.seat.user && !roll.hidden);
  const { roll } = answers[own] ?? refuse('Confidence goes on a roll of your own. Press Roll first.');
  if (spentMarks(answers)[own] === marks[own]) await spendConfidence(turn, workOut(turn, roll));
  return filledIn(turn, key);
});

function buttonsFor(turn: Turn, key: string, request: RollRequest, answers: readonly Answered[]): Button[] {
  const open = isOpen(request);
  const canSpend = answers.some(({ roll }) => !roll.masked && !whyNoConfidence(turn, { roll, kind: plainCheck }));
  return [
    open && rollAction.button('Roll', [key], 'primary'),
    canSpend && confidenceAction.button(`Confidence +${CONFIDENCE_BONUS}`, [key, spentMarks(answers)]),
    request.blind && resultsAction.button('Results', [key]),
    open && request.players.length > 0 && absentAction.button('For the absent', [key]),
    open && closeAction.button('Close', [key]),
  ].filter((button) => button !== false);
}

/** The line that a notification shows. */
function summaryOf(request: RollRequest): string {
  const asked = describeRequest(request);
  if (!isOpen(request)) return `${asked}: ${count(request.answers.length, 'roll')}`;
  return `${mentions(waitingFor(request)) || 'Anyone'}, roll ${asked}`;
}

export async function requestReply(turn: Turn, key: string): Promise<Reply> {
  const request = requestAt(turn, key);
  const answers = await answersTo(turn, request);
  return {
    content: summaryOf(request),
    card: boardCard(turn, request, answers),
    buttons: buttonsFor(turn, key, request, answers),
  };
}
