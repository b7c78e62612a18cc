import { notePlayed } from '../bot/characters.js';
import type { Context } from '../bot/context.js';
import type { Typed } from '../bot/request.js';
import { code } from '../lib/markup.js';
import { extended } from '../lib/objects.js';
import { refuse } from '../lib/refusal.js';
import { mapInSlices } from '../lib/slices.js';
import { tidy } from '../lib/text.js';
import type { Check } from '../rules/check.js';
import type { Price } from '../rules/covenant/stock.js';
import { knownAs } from '../rules/public-name.js';
import type { Character } from '../saga/character.js';
import { endDroppedSpells } from '../saga/concentration.js';
import type { Effect } from '../saga/effects.js';
import { type Hidden, storyguidesOwn } from '../saga/ids.js';
import { isGone } from '../saga/policy.js';
import type { Roll } from '../saga/roll.js';
import { Cup, refuseLeftOver } from './cup.js';
import type { RollKind } from './kind.js';
import type { RollValues } from './options.js';
import { charge } from './price.js';
import { settle } from './settle.js';
import { workOut } from './work.js';

export interface Plan<Detail> {
  check: Check;
  detail: Detail;
  character: Character | undefined;
  /** In place of the `label` option. */
  label?: string | undefined;
  /** What follows from making the roll, whatever its result. It is told the roll's key. */
  effects?: ((key: string) => Effect[]) | undefined;
  /** The raw vis that it uses. */
  price?: Price | undefined;
  /** What only some rolls have. Give `botsSecret` as `{}` to hide the die and the total. */
  marks?: Marks | undefined;
}

interface Marks extends Pick<Roll, 'request' | 'hidden' | 'byHand' | 'botsSecret' | 'unseen' | 'others'> {
  /** Whose roll it is, if it holds scores that the speaker may not read. */
  keeper?: Pick<Roll, 'user' | 'who'> | undefined;
}

/** A hidden NPC's rolls are secret unless `secret` is false. */
export function secrecyOf(
  context: Context,
  secret: boolean | undefined,
  character: Character | undefined,
): Hidden | undefined {
  if (character?.access === 'npc') return secret === false ? undefined : storyguidesOwn(context.seat.user);
  return secret ? context.secret : undefined;
}

/** Whether a change to the sheet would give a hidden roll away to someone who can read that sheet. */
export function wouldGiveAway(context: Context, hidden: Hidden | undefined, character: Character | undefined): boolean {
  if (!hidden || !character) return false;
  if (character.access === 'troupe' || character.owner !== hidden.owner) return true;
  if (character.access === 'npc' || hidden.storyguides) return false;
  // A storyguide's own magus is open to the other storyguides, and their secret is not.
  const { storyguides } = context.settings;
  if (storyguides.length === 0) return context.seat.setting === 'server';
  return context.seat.setting !== 'alone' && storyguides.some(({ id }) => id !== hidden.owner && !isGone(id));
}

/** What Again runs: the same command for the same character, with new dice. */
export function askedAgain({ asked }: Context, character: Character | undefined): Roll['asked'] {
  if (!asked) return undefined;
  const options: Record<string, Typed> = {};
  for (const name in asked.options) {
    const value = asked.options[name] as Typed;
    if (name !== 'dice') options[name] = typeof value === 'string' ? tidy(value) : value;
  }
  if (character) options.character = character.id;
  return { command: asked.command, options };
}

function rolledAs(character: Character): Roll['character'] {
  const { id, name, owner, access } = character;
  return {
    id,
    name,
    owner,
    access: access === 'own' ? undefined : access,
    knownAs: access === 'npc' ? knownAs(character) : undefined,
  };
}

/** So many 1s in a row that the total would no longer be an exact number. */
const LARGEST_TOTAL = 2 ** 40;

function makeOne<Detail>(
  context: Context,
  kind: RollKind<Detail>,
  values: RollValues,
  { check, detail, character, label, effects, price, marks }: Plan<Detail>,
  entered: number[],
): Roll {
  const hidden = marks?.hidden ?? secrecyOf(context, values.secret, character);
  const key = context.nextRollKey(hidden);
  const cup = new Cup(context.app.random, {}, entered);
  const roll: Roll = {
    key,
    kind: kind.name,
    at: context.at,
    user: marks?.keeper?.user ?? context.seat.user,
    who: marks?.keeper?.who ?? context.seat.name,
    scene: context.seat.scene,
    character: character && rolledAs(character),
    others: marks?.others,
    label: label ?? values.label,
    asked: kind.again === false ? undefined : askedAgain(context, character),
    request: marks?.request,
    erasures: (hidden && context.settings.erasures) || undefined,
    check,
    detail,
    unseen: marks?.unseen,
    faces: cup.faces,
    byHand: marks?.byHand,
    die: undefined,
    total: 0,
    verdict: undefined,
    chance: undefined,
    told: undefined,
    effects: effects?.(key).map((effect) => extended(effect, { fixed: true })),
    hidden,
    botsSecret: marks?.botsSecret,
    sheetWaits:
      wouldGiveAway(context, hidden, character) ||
      marks?.others?.some((id) => wouldGiveAway(context, hidden, context.get('characters', id))) ||
      undefined,
  };
  if (price) charge(context, roll, price);
  workOut(kind, roll, detail, cup.dice);
  if ((roll.die?.value ?? 0) > LARGEST_TOTAL)
    refuse(`That is more 1s in a row than any die has rolled. Check ${code('dice')}.`);
  if (cup.byHand) roll.byHand = true;
  kind.requireRoom?.(context, roll, detail);
  settle(context, undefined, roll, { deed: 'made' });
  if (character && !hidden && !roll.request) notePlayed(context, character);
  context.rolls.push(roll);
  // At once, so that neither the command's next roll nor its reply counts them.
  endDroppedSpells(context, context.saga.state, context.rolls, context.revised);
  context.undoable = { rolled: [...(context.undoable.rolled ?? []), key] };
  return roll;
}

/** Rolls, numbers and stores one roll for each plan, and makes their effects. They share the `dice` option. */
export function makeRolls<Detail>(
  context: Context,
  kind: RollKind<Detail>,
  values: RollValues,
  plans: Iterable<Plan<Detail>>,
): Roll[] {
  const entered = [...(values.dice ?? [])];
  const made: Roll[] = [];
  for (const plan of plans) made.push(makeOne(context, kind, values, plan, entered));
  return entered.length > 0 ? refuseLeftOver(values.dice ?? [], entered.length) : made;
}

/** The same, for as many as a saga has characters. */
export async function makeRollsInSlices<Detail>(
  context: Context,
  kind: RollKind<Detail>,
  values: RollValues,
  plans: Iterable<Plan<Detail>>,
): Promise<Roll[]> {
  const entered = [...(values.dice ?? [])];
  const made = await mapInSlices(plans, (plan) => makeOne(context, kind, values, plan, entered));
  return entered.length > 0 ? refuseLeftOver(values.dice ?? [], entered.length) : made;
}

export function makeRoll<Detail>(
  context: Context,
  kind: RollKind<Detail>,
  values: RollValues,
  plan: Plan<Detail>,
): Roll {
  return makeRolls(context, kind, values, [plan])[0] as Roll;
}
