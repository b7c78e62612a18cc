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
import type { Character } from '../../src/saga/character.js';
import { storyguidesOwn } from '../../src/saga/ids.js';
import { MOST_PLAYERS, type RollRequest } from '../../src/saga/request.js';
import { plainCheck } from '../stress.js';

/** The words of the roll, without its numbers: what a player with no sheet must add up. */
export function namesIn({ terms }: RollText): string {
  return terms.flatMap((term) => ('word' in term ? term.word : [])).join(' ');
}

/** Whom the player rolls as. Another storyguide's NPC sits out a blind request, whose asker would read its numbers. */
export function characterFor(turn: Turn, request: RollRequest, player: string): Character | undefined {
  const character = activeCharacter(turn, player, request);
  return character?.access === 'npc' && request.blind && request.user !== player ? undefined : character;
}

/** The storyguide's own numbers, which count for everyone. */
export function readNumbers(turn: Turn, text: RollText): Reading {
  return readRoll(turn, { ...text, terms: text.terms.filter((term) => !('word' in term)) }, undefined);
}

/** The roll as read from the player's sheet; undefined if they must be asked for their modifier. */
export function readFor(turn: Turn, request: RollRequest, player: string): Reading | undefined {
  const [text, character] = [parseRollText(request.roll), characterFor(turn, request, player)];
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

/** The typed modifier stands for the names. */
function withModifier(turn: Turn, text: RollText, modifier: number): Reading {
  const reading = readNumbers(turn, text);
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
  const hidden = request.blind ? storyguidesOwn(request.user) : undefined;
  const character = characterFor(turn, request, player);
  const plan = {
    check,
    detail: undefined,
    character,
    label: request.label,
    overrides: { request: { key, player }, hidden },
  };
  const { roll } = makeRoll(turn, plainCheck, { secret: false }, plan);
  turn.patch('requests', key, { answers: [...request.answers, { player, roll: roll.key }] });
}
