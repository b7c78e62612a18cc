import { styleText } from 'node:util';
import { BOLD, STRIKE, spellAtoms, unmarked } from '../bot/markup.js';
import { cardText, present, type Reply, type Tone } from '../bot/reply.js';

const COLOURS = { success: 'green', failure: 'yellow', botch: 'red', neutral: 'magenta' } as const satisfies Record<
  Tone,
  string
>;
const between = (mark: string): RegExp => new RegExp(`${mark}([^${mark}]*)${mark}`, 'g');

/** Text for a terminal, with no control character but our own colours. */
export function terminalText(text: string, colour: boolean): string {
  const safe = spellAtoms(text).replace(/(?!\n)\p{Cc}/gu, '');
  if (!colour) return unmarked(safe);
  const styled = safe
    .replace(between(BOLD), (_, inner: string) => styleText('bold', inner))
    .replace(between(STRIKE), (_, inner: string) => styleText('strikethrough', inner));
  return unmarked(styled);
}

/** A reply without its controls. With a card, the one-line content only repeats it. */
export function renderReply({ content, card, ping }: Reply, colour: boolean): string[] {
  const bar = colour ? styleText(COLOURS[card?.tone ?? 'neutral'], '│') : '│';
  const lines = card
    ? terminalText(cardText(card), colour)
        .split('\n')
        .map((line) => `${bar} ${line}`.trimEnd())
    : [];
  return present(content && (!card || !!ping?.length) && terminalText(content, colour), ...lines);
}
