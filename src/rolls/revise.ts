// Changing a stored roll: working it out again, and revealing it.
import type { Context } from '../bot/context.js';
import { refuse } from '../lib/refusal.js';
import { withConfidence } from '../rules/check.js';
import type { Effect } from '../saga/effects.js';
import type { MadeByRoll } from '../saga/made-by-roll.js';
import { filingKey, type Roll } from '../saga/roll.js';
import { Cup } from './cup.js';
import { charge } from './price.js';
import { laterEdits, settle } from './settle.js';
import { factsOf, workOut } from './work.js';

/** Runs the roll's rule on its own faces, with new dice only where the check now calls for more. */
function reworked(context: Context, roll: Roll): Roll {
  const { kind, detail } = factsOf(roll);
  const next = { ...roll, check: withConfidence(roll.check, roll.confidence ?? 0) };
  const cup = new Cup(context.app.random, roll.faces);
  const pawns = next.price && kind.pawns?.(next.check, detail);
  if (next.price && pawns !== undefined && pawns !== next.price.pawns) charge(context, next, { ...next.price, pawns });
  workOut(kind, next, detail, cup.dice);
  next.faces = cup.allFaces;
  // More botch dice can make a botch of it, and Confidence is never spent on one.
  if (next.verdict === 'Botch' && next.confidence) return reworked(context, { ...next, confidence: undefined });
  kind.requireRoom?.(context, next, detail);
  return next;
}

const MOST_AMENDMENTS = 10;

export function requireRoomToAmend({ amendments = [] }: Roll): void {
  if (amendments.length >= MOST_AMENDMENTS)
    refuse(`A roll can be amended ${MOST_AMENDMENTS} times at most. Undo it, and roll afresh.`);
}

/** Changes what a roll was made from, and lets everything that follows from it follow again. */
export async function revise(
  context: Context,
  roll: Roll,
  changed: Partial<Pick<Roll, 'check' | 'detail' | 'confidence' | 'amendments' | 'effects'>>,
): Promise<Roll> {
  const next = reworked(context, { ...roll, ...changed });
  const dealtWith = (await laterEdits(context, roll)).map(({ effect }) => effect.path);
  settle(context, roll, next, { deed: 'changed', dealtWith });
  context.keep(next);
  return next;
}

/** A record that the roll made, and that is still there, takes the public number and comes out of hiding. */
function broughtOut(context: Context, secret: Roll, number: string, effect: Effect): Effect {
  const [collection, key, field] = effect.path;
  if (key !== filingKey(secret) || field !== undefined || !effect.to || !context.get(collection, key)) return effect;
  const made = effect.to as MadeByRoll;
  return { ...effect, to: { ...made, number, hidden: made.npc && made.hidden } };
}

/** Gives a secret roll the next public number, and brings out what it found and what it cost. It runs no rule. */
export function reveal(context: Context, secret: Roll): Roll {
  const key = context.nextRollKey(undefined);
  const open: Roll = {
    ...secret,
    key,
    origin: filingKey(secret),
    scene: context.seat.scene,
    asked: secret.asked && { ...secret.asked, options: { ...secret.asked.options, secret: false } },
    effects: secret.effects?.map((effect) => broughtOut(context, secret, key, effect)),
    erasures: undefined,
    hidden: undefined,
    sheetWaits: undefined,
    repeatedAs: undefined,
    wasSecret: true,
  };
  settle(context, secret, open);
  context.keep({ ...secret, revealedAs: key, effects: undefined });
  context.rolls.push(open);
  // Otherwise `/undo` would pass over this, and strike out some other roll.
  context.undoable = { rolled: [...(context.undoable.rolled ?? []), key] };
  return open;
}
