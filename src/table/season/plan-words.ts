// The subject and the figure in a typed plan.
import { refuse } from '../../lib/refusal.js';
import { shorten } from '../../lib/text.js';
import { LIMITS } from '../../rules/limits.js';
import { FIGURE, subjectNamed } from '../subjects.js';
import type { Planner } from './activity-text.js';

export function subject({ character }: Planner, typed: string): string {
  return shorten(subjectNamed(character, typed).name, LIMITS.name);
}

export function number(digits: string | undefined): number | undefined {
  const value = digits === undefined ? undefined : Number(digits);
  return value === 0 || (value ?? 0) > LIMITS.modifier ? refuse(`Give a number from 1 to ${LIMITS.modifier}.`) : value;
}

const NAME_AND_FIGURE = new RegExp(`^(.+?)${FIGURE.source}`, 'i');

/** `Latin 8`, or `Latin`. */
export function withNumber(typed: string): [string, number | undefined] {
  const [, text = typed, digits] = NAME_AND_FIGURE.exec(typed) ?? [];
  return [text, number(digits)];
}
