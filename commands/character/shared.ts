// What the /character commands have in common.
import { characterNamed, makeActive, mayPlay, requireActor, requireMayChange } from '../../src/bot/characters.js';
import { code } from '../../src/bot/markup.js';
import { flag } from '../../src/bot/options.js';
import { dotted } from '../../src/bot/reply.js';
import type { Turn } from '../../src/bot/turn.js';
import { refuse } from '../../src/rules/refusal.js';
import type { Sheet } from '../../src/rules/sheet.js';
import { capitalise, sameName } from '../../src/rules/text.js';
import type { Character } from '../../src/saga/character.js';

export const VALUES_LENGTH = 4000;
export const npcOption = flag('A storyguide’s NPC, hidden from everyone else');

export function sheetOf({ id: _id, owner: _owner, access: _access, agedIn: _agedIn, ...sheet }: Character): Sheet {
  return sheet;
}

/** The named or active character, whose sheet the speaker may read. */
export function readable(turn: Turn, name: string | undefined): Character {
  const character = name === undefined ? requireActor(turn, name) : characterNamed(turn, name);
  return mayPlay(turn, character)
    ? character
    : refuse(`Only ${character.name}'s player or a storyguide can read that sheet.`);
}

/** The named or active character, whose sheet the speaker may change. */
export function changeable(turn: Turn, name: string | undefined): Character {
  const character = name === undefined ? requireActor(turn, name) : characterNamed(turn, name);
  requireMayChange(turn, character);
  return character;
}

export function putSheet(turn: Turn, { id, owner, access, agedIn }: Character, sheet: Sheet): void {
  turn.put('characters', id, { id, owner, access, ...(agedIn !== undefined && { agedIn }), ...sheet });
}

/** Makes the sheet a character of the speaker's, and their active one unless it is an NPC. */
export function addCharacter(turn: Turn, sheet: Sheet, npc: boolean): Character {
  const character: Character = {
    id: turn.randomId(),
    owner: turn.seat.user,
    access: npc ? 'npc' : 'own',
    ...sheet,
  };
  turn.put('characters', character.id, character);
  if (!npc) makeActive(turn, character);
  return character;
}

export function requireMayHide(turn: Turn, npc: boolean | undefined): void {
  if (npc) turn.requireStoryguide('keep hidden NPCs');
}

/** Hidden NPCs count only against each other, so that a refusal gives none away. */
export function requireFreeName(
  turn: Turn,
  name: string,
  { id, owner, access }: Pick<Character, 'id' | 'owner' | 'access'>,
): void {
  const twin = [...turn.all('characters').values()].find(
    (each) =>
      each.id !== id &&
      each.owner === owner &&
      (each.access === 'npc') === (access === 'npc') &&
      sameName(each.name, name),
  );
  if (twin)
    refuse(
      `There is already a ${twin.name} of the same player's. Choose another name, or change that sheet with ${code('/character set')}.`,
    );
}

/** `Magus · hidden NPC`. */
export function standing({ kind, access }: Character): string {
  return dotted(capitalise(kind), access === 'npc' && 'hidden NPC', access === 'troupe' && 'shared by the troupe');
}

/** A roll to try that this sheet can make. */
export function firstRoll({ name, access, characteristics, abilities }: Character): string {
  const hasAwareness = abilities.some((ability) => sameName(ability.name, 'Awareness'));
  const [first = abilities[0]?.name ?? 'soak'] = Object.keys(characteristics);
  const roll = 'Per' in characteristics ? `per${hasAwareness ? ' aware' : ''}` : first.toLowerCase();
  return `Try ${code(`/stress ${roll} vs 9${access === 'npc' ? ` character:${name}` : ''}`)}`;
}
