// The Apply button, which writes a season's result to the sheet once.
import { refuse } from '../rules/refusal.js';
import type { Sheet } from '../rules/sheet.js';
import { type Character, characterSchema } from '../saga/character.js';
import type { Roll } from '../saga/entry.js';
import { hiddenWith, mayPlay } from './characters.js';
import { offer } from './offers.js';
import type { Button, Reply } from './reply.js';
import type { Worked } from './rolls/kind.js';
import { asUpdate } from './rolls/reply.js';
import type { Turn } from './turn.js';

export function writeSheet(turn: Turn, character: Character, sheet: Sheet): void {
  const changes = turn.record(() => turn.patch('characters', character.id, sheet));
  const overflows = changes.some(
    ({ field, to }) => !characterSchema.shape[field as keyof Character].safeParse(to).success,
  );
  if (overflows) refuse(`That is more than ${character.name}'s sheet can hold.`);
}

/** For a result that needed no die. `done` is what to say afterwards. */
export function offerSheet(
  turn: Turn,
  { secret }: { secret?: boolean },
  character: Character,
  sheet: Sheet,
  done: string,
): Button {
  const hidden = hiddenWith(character) ?? (secret ? turn.secret : undefined);
  return offer(turn, { label: 'Apply', done, hidden }, () => writeSheet(turn, character, sheet));
}

/** One side of what the roll has changed on its character's sheet. */
export function sheetChanges({ changes = [] }: Roll, side: 'from' | 'to'): Partial<Character> {
  return Object.fromEntries(
    changes.filter((change) => change.in === 'characters').map((change) => [change.field, change[side]]),
  );
}

/** The character whom a roll is about to change. */
export function rolledFor(turn: Turn, roll: Roll): Character {
  const character = turn.get('characters', roll.character?.id ?? '') ?? refuse('That character has been deleted.');
  if (!mayPlay(turn, character)) refuse('You no longer play that character.');
  if (roll.withheld) refuse('That would give a secret roll away. Reveal it first.');
  return character;
}

/** The changes become the roll's own, so that undoing or amending the roll takes them back. */
export function applyRoll(turn: Turn, worked: Worked, work: () => void): Reply {
  const roll = { ...worked.roll, changes: [...(worked.roll.changes ?? []), ...turn.record(work)] };
  turn.revised.push(roll);
  turn.undoable = { rolled: [roll.key] };
  return asUpdate(turn, { ...worked, roll });
}
