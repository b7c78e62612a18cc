// One player's roll for a request.
import { activeCharacter } from '../../src/bot/characters.js';
import { bestFits } from '../../src/bot/names.js';
import { makeRoll } from '../../src/bot/rolls/make.js';
import { checkFor, type Reading, readRoll } from '../../src/bot/rolls/read-roll.js';
import { parseRollText, type RollText } from '../../src/bot/rolls/roll-text.js';
import type { Turn } from '../../src/bot/turn.js';
import { BOOK_ABILITIES, realmOfAbility } from '../../src/rules/abilities.js';
import type { Realm } from '../../src/rules/realms.js';
import { refuse, UnknownName } from '../../src/rules/refusal.js';
import { part } from '../../src/rules/total.js';
import { MOST_PLAYERS, type RollRequest } from '../../src/saga/request.js';
import { plainCheck } from '../stress.js';

/** The words of the roll, without its numbers: what a player with no sheet must add up. */
export function namesIn({ terms }: RollText): string {
  return terms.flatMap((term) => ('word' in term ? term.word : [])).join(' ');
}

/** The roll as read from the player's sheet; undefined if they must be asked for their modifier. */
export function readFor(turn: Turn, request: RollRequest, player: string): Reading | undefined {
  const [text, character] = [parseRollText(request.roll), activeCharacter(turn, player, request)];
  if (text.terms.length === 0 || (!character && namesIn(text))) return undefined;
  try {
    return readRoll(turn, text, character);
  } catch (error) {
    if (error instanceof UnknownName) return undefined;
    throw error;
  }
}

/** A Supernatural Ability takes the aura even when no sheet says that it is one. */
function realmNamed(text: RollText): Realm | undefined {
  const words = namesIn(text).split(' ');
  const abilities = words.flatMap((_, start) =>
    bestFits(words.slice(start).join(' '), BOOK_ABILITIES, ({ name }) => name),
  );
  return abilities.length > 0 && abilities.every(realmOfAbility) ? abilities.map(realmOfAbility)[0] : undefined;
}

/** The typed modifier stands for the names; the storyguide's own numbers still count. */
function withModifier(turn: Turn, text: RollText, modifier: number): Reading {
  const reading = readRoll(turn, { ...text, terms: text.terms.filter((term) => !('word' in term)) }, undefined);
  return { ...reading, parts: [part('typed', modifier), ...reading.parts] };
}

export function hasAnswered(request: RollRequest, player: string): boolean {
  return request.answers.some((answer) => answer.player === player);
}

export function waitingFor(request: RollRequest): string[] {
  return request.players.filter((player) => !hasAnswered(request, player));
}

/** Whether anyone can still roll. */
export function isOpen(request: RollRequest): boolean {
  return (
    !request.closed && (request.players.length ? waitingFor(request).length > 0 : request.answers.length < MOST_PLAYERS)
  );
}

export function requestAt(turn: Turn, key: string): RollRequest {
  return turn.get('requests', key) ?? refuse('That request has been withdrawn.');
}

/** Rolls for a player, from their sheet or else from a typed modifier, and notes the answer. */
export function answerFor(turn: Turn, key: string, player: string, source: Reading | number): void {
  const request = requestAt(turn, key);
  const text = parseRollText(request.roll);
  const isTyped = typeof source === 'number';
  const reading = isTyped ? withModifier(turn, text, source) : source;
  const isSupernatural = reading.names.some(({ ability }) => ability && realmOfAbility(ability));
  const power = request.power ?? (isTyped ? realmNamed(text) : undefined);
  const check = checkFor(turn, request.die, text, reading, {
    ...request,
    power,
    aura: power || isSupernatural ? request.aura : undefined,
  });
  const hidden = request.blind ? { owner: request.user, storyguides: false } : undefined;
  const character = activeCharacter(turn, player, request);
  const plan = {
    check,
    detail: undefined,
    character,
    label: request.label ?? text.label,
    overrides: { request: { key, player }, hidden },
  };
  const { roll } = makeRoll(turn, plainCheck, { secret: false }, plan);
  turn.patch('requests', key, { answers: [...request.answers, { player, roll: roll.key }] });
}
