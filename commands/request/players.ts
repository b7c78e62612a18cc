import { knownCharacters } from '../../src/bot/characters.js';
import { code } from '../../src/bot/markup.js';
import { findByName, quote } from '../../src/bot/names.js';
import { type Option, text } from '../../src/bot/options.js';
import type { Turn } from '../../src/bot/turn.js';
import { refuse } from '../../src/rules/refusal.js';
import { MOST_PLAYERS } from '../../src/saga/request.js';

const MENTION = /<@([!&]?)([a-z0-9-]{1,40})>/g;

export const playersOption: Option<string, false> = {
  ...text('Who must roll: @mentions, or character names apart by commas (default: anyone)', { max: 1000 }),
  type: 'people',
};

/** The display names of those who have rolled in public, by user. */
export function knownNames({ saga }: Turn): Map<string, string> {
  return new Map(Object.entries(saga.index.luck).map(([key, { who }]) => [key.split(':')[0] ?? '', who]));
}

function playerNamed(turn: Turn, name: string): string {
  const characters = knownCharacters(turn).filter(({ access }) => access === 'own');
  return (
    findByName(name, characters, (each) => each.name)?.owner ??
    findByName(name, knownNames(turn), ([, who]) => who)?.[0] ??
    refuse(
      `I do not know who ${quote(name)} is. In ${code('players')}, type @ and pick each player from Discord's list.`,
    )
  );
}

export function readPlayers(turn: Turn, typed: string): string[] {
  const mentions = [...typed.matchAll(MENTION)];
  if (mentions.some(([, kind]) => kind === '&') || /@(everyone|here)\b/i.test(typed)) {
    refuse(`I cannot see who is in a role. Mention each player, or leave ${code('players')} out to let anyone roll.`);
  }
  const names = typed
    .replace(MENTION, ',')
    .split(/[,;@&]|\band\b/)
    .map((name) => name.trim())
    .filter(Boolean);
  const players = [
    ...new Set([...mentions.map(([, , id = '']) => id), ...names.map((name) => playerNamed(turn, name))]),
  ];
  if (players.length === 0)
    refuse(`${code('players')} names nobody. Mention each player, or leave it out to let anyone roll.`);
  return players.length <= MOST_PLAYERS
    ? players
    : refuse(`A request can name ${MOST_PLAYERS} players at most. Make two.`);
}
