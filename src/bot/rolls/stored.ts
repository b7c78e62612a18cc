// Finding a stored roll, and working it out again.
import type { Check } from '../../rules/check.js';
import { refuse } from '../../rules/refusal.js';
import { MADE_BY_ROLLS } from '../../saga/collections.js';
import type { Roll } from '../../saga/entry.js';
import { numberedKeySchema, showKey } from '../../saga/ids.js';
import { code } from '../markup.js';
import { quote } from '../names.js';
import type { Turn } from '../turn.js';
import { charge, costOf, markSheet, settle, takeBack } from './consequences.js';
import { Cup } from './cup.js';
import { kindNamed, type Worked } from './kind.js';

/** `214`, `#214` or `S3`, which is one of the user's own secret rolls; or a whole key, as autocomplete gives. */
export function keyTyped(typed: string, user: string): string | undefined {
  const [, secret, number, owner] = /^#?\s*(s?)\s*0*(\d{1,9})(?:@([a-z0-9-]+))?$/i.exec(typed) ?? [];
  return numberedKeySchema.safeParse(secret ? `S${number}@${owner ?? user}` : number).data;
}

/** The roll as it now stands, under its public number if it has been revealed. A hidden one is as good as none. */
export async function visibleRoll(turn: Turn, key: string | undefined): Promise<Roll | undefined> {
  const roll = key ? await turn.saga.roll(key) : undefined;
  if (!roll || !turn.maySee(roll.hidden)) return undefined;
  return roll.revealedAs ? visibleRoll(turn, roll.revealedAs) : roll;
}

export async function requireRoll(turn: Turn, typed: string): Promise<Roll> {
  const key = keyTyped(typed, turn.seat.user);
  if (!key)
    refuse(
      `${quote(typed)} is not a roll's number. Give one such as ${code('214')}, or ${code('S3')} for a secret roll.`,
    );
  return (await visibleRoll(turn, key)) ?? refuse(`There is no roll ${showKey(key)}. See ${code('/rolls history')}.`);
}

export function requireStanding(roll: Roll): void {
  if (roll.struckBy)
    refuse(`${showKey(roll.key)} was undone by ${roll.struckBy}, so it cannot be used any more. Roll afresh.`);
}

/** Runs the roll's rule on its own faces, with new dice only where the check now calls for more. */
export function workOut(turn: Turn, roll: Roll, check: Check = roll.check): Worked {
  const kind =
    kindNamed(roll.kind) ?? refuse(`${showKey(roll.key)} is a kind of roll that this version does not know.`);
  const detail = kind.detail.parse(roll.detail);
  const cup = new Cup(turn.house.newRandom, roll.faces);
  const result = kind.resolve(check, detail, cup.dice);
  return { roll: { ...roll, check, faces: cup.allFaces }, kind, detail, result };
}

/** Keeps a request's message in step with a roll that answers it. */
export function updateRequest(turn: Turn, roll: Roll, formerKey = roll.key): void {
  const request = roll.request ? turn.get('requests', roll.request) : undefined;
  if (!request || !roll.request || request.blind) return;
  const { key, total, verdict } = roll;
  const answers = request.answers.flatMap((answer) => {
    if (answer.result?.roll !== formerKey) return [answer];
    return roll.struckBy ? [] : [{ ...answer, result: { roll: key, total, verdict } }];
  });
  turn.patch('requests', roll.request, { answers });
}

/** Changes a roll's check, and lets everything that follows from it follow again. */
export function revise(turn: Turn, roll: Roll, check: Check, notes: Pick<Roll, 'confidence' | 'amendments'>): Worked {
  takeBack(turn, roll, 'changed');
  const worked = workOut(turn, { ...roll, ...notes }, check);
  Object.assign(worked.roll, { total: worked.result.total, verdict: worked.result.verdict });
  settle(turn, worked, costOf(roll));
  turn.rolls.push(worked.roll);
  turn.undoable = { rolled: [roll.key] };
  updateRequest(turn, worked.roll);
  return worked;
}

/** Gives a secret roll the next public number, and brings out what it found and what it cost. */
export function reveal(turn: Turn, secret: Roll): Worked {
  const key = turn.nextRollKey(undefined);
  const asked = secret.asked && { ...secret.asked, options: { ...secret.asked.options, secret: false } };
  const open: Roll = {
    ...secret,
    key,
    asked,
    hidden: undefined,
    withheld: undefined,
    repeatedAs: undefined,
    wasSecret: true,
  };
  const worked = workOut(turn, open);
  const shown = turn.record(() => {
    for (const collection of MADE_BY_ROLLS) turn.patch(collection, secret.key, { number: key, hidden: undefined });
  });
  const marks = secret.withheld && !secret.struckBy ? markSheet(turn, worked) : [];
  charge(turn, open, costOf(secret), costOf(open));
  const changes = [...(secret.changes ?? []), ...shown, ...marks];
  const revealed = { ...open, changes: changes.length ? changes : undefined };
  turn.rolls.push({ ...secret, revealedAs: key, changes: undefined }, revealed);
  return { ...worked, roll: revealed };
}
