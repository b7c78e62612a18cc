import path from 'node:path';
import { log } from '../log.js';
import { Refusal, refuse } from '../rules/refusal.js';
import { megabytes, shorten, tidy } from '../rules/text.js';
import { InUse, systemCode, Unfinished, Unreadable } from '../store/faults.js';
import { MAIN_SAGA, type Place } from '../store/place.js';
import type { Saga } from '../store/saga.js';
import { type Answer, actionNamed } from './command.js';
import { MOST_SUGGESTIONS, quote } from './names.js';
import type { Button, Choice, Later, Reply } from './reply.js';
import type { ActionRequest, Attachment, CommandRequest, Request, Seat } from './request.js';
import { type House, Turn } from './turn.js';

export interface Handled {
  reply: Reply;
  /** Refused or failed: nothing was changed. */
  refused: boolean;
  /** Present if the reply is a public record of a change: tell it which message that became, for links in history. */
  posted?: ((message: string) => void) | undefined;
}

const CHOICE_LENGTH = 100;
const STAMP_MARK = '~';

function sagaAt(place: Place, { scene, parent }: Seat): Saga | Promise<Saga> {
  return place.saga(place.namedFor(scene, parent)?.folder ?? MAIN_SAGA);
}

/** Fetches attachments before the saga's turn begins, so that a slow download holds nobody up. */
async function withUploads(house: House, request: CommandRequest): Promise<CommandRequest> {
  const options = { ...request.options };
  for (const [name, value] of Object.entries(options)) {
    if (!isAttachment(value)) continue;
    const limit = house.commands.get(request.command)?.options[name]?.max ?? 0;

    const shown = tidy(value.name);
    if (value.size > limit)
      refuse(
        `${quote(shown)} is ${megabytes(value.size)}, and the limit is ${megabytes(limit)}. Check that it is the right file.`,
      );
    const bytes = await value.read().catch(() => refuse(`I could not fetch ${quote(shown)}. Attach it again.`));
    options[name] = { name: shown, bytes };
  }
  return { ...request, options };
}

function isAttachment(value: unknown): value is Attachment {
  return typeof value === 'object' && value !== null && 'read' in value;
}

function press(turn: Turn, request: ActionRequest): Answer {
  const mark = request.action.indexOf(STAMP_MARK);
  const [name = '', ...args] = request.action.slice(mark + 1).split('|');
  if (request.action.slice(0, Math.max(0, mark)) !== turn.settings.stamp) {
    refuse('That button belongs to a saga that is no longer played here. Run the command again.');
  }
  return (actionNamed(name) ?? refuse('That button no longer does anything. Run the command again.')).run(args, turn);
}

/** Marks a reply's controls as this saga's. */
function stamped(reply: Reply, stamp: string): Reply {
  if (!stamp) return reply;
  const mark = <T extends Button>(control: T): T => ({ ...control, id: `${stamp}${STAMP_MARK}${control.id}` });
  return {
    ...reply,
    buttons: reply.buttons?.map(mark),
    menus: reply.menus?.map(mark),
    form: reply.form && mark(reply.form),
    followUp: reply.followUp && stamped(reply.followUp, stamp),
  };
}

/** What to tell the user. Anything but a refusal is logged too. */
function explain(house: House, error: unknown, request: Request): string {
  if (error instanceof Refusal) return error.message;
  if (error instanceof Unreadable) {
    log.error(`${error.message}. It is untouched: see docs/hosting.md, "A damaged file".`);
    const file = path.relative(house.store.folder, error.file);
    return `This saga cannot be used until whoever hosts the bot repairs it: ${file} ${error.reason}. Nothing was changed.`;
  }
  if (error instanceof InUse)
    return 'Another copy of Aleator has this saga open, so nothing was saved. Close that one, and try again.';
  log.error(`${'command' in request ? `/${request.command}` : 'A button'} failed in ${request.seat.place}`, error);
  if (error instanceof Unfinished)
    return `The bot's disk failed partway (${systemCode(error.cause)}), so this may have been done, or done in part. Tell whoever hosts the bot, then run it again.`;
  const diskFault = systemCode(error);
  return diskFault
    ? `Nothing was saved, because the bot's disk failed (${diskFault}). Tell whoever hosts the bot, then try again.`
    : 'Something went wrong in the bot, and nothing was saved. It is in the log of whoever hosts it.';
}

interface Taken {
  answer: Reply | Later;
  stamp: string;
  saved: Promise<void>;
  posted: Handled['posted'];
}

async function takeTurn(house: House, place: Place, request: Request): Promise<Taken | undefined> {
  // Most turns need wait for nothing, and even an await that need not wait has its cost.
  const opening = sagaAt(place, request.seat);
  const saga = opening instanceof Promise ? await opening : opening;
  if (request.event && !place.events.isFirstSight(request.event)) return undefined;
  const turn = new Turn(house, place, saga, request);
  const answering = 'command' in request ? turn.run(request.command, request.options) : press(turn, request);
  const answer = answering instanceof Promise ? await answering : answering;
  const [entry, n] = [turn.entry(), saga.length];
  if (entry) saga.commit(entry);
  const isPost = entry && !('later' in answer) && !answer.private && !turn.inPrivate;
  const posted = isPost ? (message: string): void => saga.posts.add(n, message) : undefined;
  return { answer, stamp: turn.settings.stamp, saved: saga.saved, posted };
}

/** Answers a command or a press, once all that it changed is on disk. A repeated event gets no answer. Never throws. */
export async function dispatch(house: House, asked: Request): Promise<Handled | undefined> {
  try {
    const hasFile = 'options' in asked && Object.values(asked.options).some(isAttachment);
    const request = hasFile ? await withUploads(house, asked) : asked;
    const place = house.store.place(request.seat.place);
    const taken = await place.inTurn(() => takeTurn(house, place, request));
    if (!taken) return undefined;
    await taken.saved;
    const reply = 'later' in taken.answer ? await taken.answer.later() : taken.answer;
    return { reply: stamped(reply, taken.stamp), refused: false, posted: taken.posted };
  } catch (error) {
    return { reply: { content: explain(house, error, asked), private: true }, refused: true };
  }
}

/** Autocomplete for one option. It changes nothing, and never throws. */
export async function suggest(house: House, request: CommandRequest, focus: string): Promise<Choice[]> {
  const command = house.commands.get(request.command);
  const place = house.store.place(request.seat.place);
  try {
    const choices = await place.inTurn(async () => {
      const turn = new Turn(house, place, await sagaAt(place, request.seat), request);
      if (command?.storyguideOnly && !turn.isStoryguide) return [];
      const typed = tidy(String(request.options[focus] ?? '').slice(0, 2 * CHOICE_LENGTH));
      return (await command?.options[focus]?.suggest?.(typed, turn, request.options)) ?? [];
    });
    return choices
      .filter(({ value }) => value.length > 0 && value.length <= CHOICE_LENGTH)
      .slice(0, MOST_SUGGESTIONS)
      .map(({ name, value }) => ({ name: shorten(name, CHOICE_LENGTH), value }));
  } catch (error) {
    explain(house, error, request);
    return [];
  }
}
