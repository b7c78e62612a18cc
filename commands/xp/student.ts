import { actor } from '../../src/bot/characters.js';
import { code } from '../../src/bot/markup.js';
import type { Turn } from '../../src/bot/turn.js';
import { refuse } from '../../src/rules/refusal.js';
import { addXp } from '../../src/rules/scales.js';
import { type Subject, subjectOf } from '../../src/rules/seasons/experience.js';
import { blankSheet, hasArts, type Sheet } from '../../src/rules/sheet.js';
import type { Character } from '../../src/saga/character.js';
import type { Given } from './options.js';
import { subjectNamed } from './subject.js';

export interface Student {
  character: Character | undefined;
  /** With any typed score in place. */
  sheet: Sheet;
  subject: Subject;
  /** Nothing was typed over the sheet, so the result can go back to it. */
  onSheet: boolean;
}

export function studentOf(turn: Turn, given: Given): Student {
  const character = actor(turn, given.character);
  const own = character ?? blankSheet(turn.seat.name);
  const subject = subjectNamed(own, given.subject);
  if (given.score === undefined && given.xp === undefined) {
    if (character && subject.kind === 'Art' && !hasArts(character)) {
      refuse(`${character.name} has no Hermetic Arts. For someone else, give their ${code('score')}.`);
    }
    return { character, sheet: own, subject, onSheet: !!character };
  }
  const typed = { ...subject.rated, score: given.score ?? subject.rated.score, xp: 0 };
  const sheet = subject.set(addXp(typed, given.xp ?? 0, subject.scale));
  return { character, sheet, subject: subjectOf(sheet, subject.name), onSheet: false };
}
