// The saga's covenant, if it keeps one: who belongs to it, and who may change it.

import { wordsOf } from '../lib/names.js';
import type { Aura } from '../rules/realms.js';
import { conditionsWithLab, livesOnOwnMeans } from '../rules/seasons/aging.js';
import { hasArts } from '../rules/sheet.js';
import type { Character } from '../saga/character.js';
import { COVENANT_KEY, type Covenant, type StoredLaboratory } from '../saga/covenant.js';
import type { Records } from '../saga/state.js';
import type { Context } from './context.js';

export function covenantIn(records: Records): Covenant | undefined {
  return records.get('covenant', COVENANT_KEY);
}

/** For any change to the covenant, its library or its vis. `deed` finishes “Only a storyguide can…”. */
export function requireOpen(context: Context, deed: string): void {
  if (covenantIn(context)?.closed) context.requireStoryguide(`${deed}, since the covenant is closed to players`);
}

export function changeCovenant(context: Context, fields: Covenant): void {
  context.put('covenant', COVENANT_KEY, { ...covenantIn(context), ...fields });
}

export function isMember(records: Records, { id, access }: Character): boolean {
  const covenant = covenantIn(records);
  return covenant !== undefined && access !== 'npc' && (covenant.members?.includes(id) ?? true);
}

/** A book calls Carles Magnus's laboratory just Carles'. */
export function goesBy(name: string, short: string): boolean {
  const [words, whole] = [wordsOf(short), wordsOf(name)];
  return name === short || (words.length > 0 && words.every((word, place) => whole[place] === word));
}

/** The character's own laboratory, or else an empty one that bears their name. */
export function laboratoryEntry(records: Records, character: Character): [string, StoredLaboratory] | undefined {
  const all = [...records.all('laboratories')];
  // One who has since been hidden leaves the open laboratory as it was, and goes on in a copy.
  const own = all.findLast(([, each]) => each.character === character.id);
  if (own || !hasArts(character)) return own;
  const empty = all.filter(([, each]) => !records.get('characters', each.character ?? '') && !each.hidden);
  // Marcus the Younger's is a better fit than Marcus's.
  return empty
    .filter(([, { name = '' }]) => goesBy(character.name, name))
    .sort(([, { name: one = '' }], [, { name: other = '' }]) => other.length - one.length)[0];
}

/** Before a change of name, which would part a magus from a laboratory that is theirs by name alone. */
export function takeUpLaboratory(context: Context, character: Character): void {
  const [key] = laboratoryEntry(context, character) ?? [];
  if (key && character.access !== 'npc') context.patch('laboratories', key, { character: character.id });
}

export function laboratoryOf(records: Records, character: Character | undefined): StoredLaboratory | undefined {
  return character && laboratoryEntry(records, character)?.[1];
}

/** The aura that a character's seasons are spent in, if the saga says: their laboratory's, or their covenant's. */
export function homeAura(records: Records, character: Character | undefined): Aura | undefined {
  const isAtHome = !character || isMember(records, character);
  return laboratoryOf(records, character)?.aura ?? (isAtHome ? covenantIn(records)?.aura : undefined);
}

/** The Living Conditions modifier: the sheet's own or else the covenant's, with the laboratory's Health unless typed. */
export function livingConditions(
  records: Records,
  character: Character,
  typed: { conditions?: number; health?: number } = {},
): number {
  const isSupported = isMember(records, character) && !livesOnOwnMeans(character);
  const common = isSupported ? covenantIn(records)?.livingConditions : undefined;
  const conditions = character.livingConditions || ((hasArts(character) ? common?.magi : common?.others) ?? 0);
  return conditionsWithLab(
    typed.conditions ?? conditions,
    typed.health ?? laboratoryOf(records, character)?.health ?? 0,
  );
}
