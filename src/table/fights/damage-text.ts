// What does the damage, as it is typed: `10 fire`, `fall 20 feet, hard`, `wood fire, limb`.
import { mayPlay } from '../../bot/characters.js';
import type { Context } from '../../bot/context.js';
import { code } from '../../lib/markup.js';
import { type Choice, findByName, quote, suggestNames } from '../../lib/names.js';
import { refuse } from '../../lib/refusal.js';
import { fold, plainDashes, sameName } from '../../lib/text.js';
import { FORMS, type Form } from '../../rules/arts.js';
import { COVERAGE, fallBonus, HEAT_AND_CORROSION, harmsOf, IMPACTS } from '../../rules/combat/injury.js';
import type { Threat } from '../../rules/combat/scores.js';
import { has } from '../../rules/virtues/held.js';
import type { Character } from '../../saga/character.js';

interface Source {
  bonus: number;
  name: string;
  form?: Form;
  exposure?: Threat['exposure'];
  isFall?: true;
}

const EXAMPLES = ['10 fire', 'fall 20 feet', 'fall 20 feet, hard', 'wood fire, limb', 'boiling oil, whole'];

/** A height with no unit is in feet. */
const FEET_IN: [unit: RegExp, feet: number][] = [
  [/^(?:f(?:ee|oo)?t|fall\w*|hard|soft|on|onto|)$/, 1],
  [/^(?:paces?|yards?|yds?)$/, 3],
  [/^(?:m|met(?:er|re)s?)$/, 3.28],
];
const HIGHEST_FALL = 999;

export function readSource(typed: string): Source {
  const [, number, harm = ''] =
    /^([+-]? ?\d{1,3})(?: damage)?(?: (?:from )?([a-z]+))?(?: damage)?$/i.exec(plainDashes(typed)) ?? [];
  const form = FORMS.find((each) => harmsOf(each).some((word) => sameName(word, harm)));
  if (number && (form || !harm))
    return { bonus: Number(number.replace(' ', '')) || 0, name: harm, ...(form && { form }) };
  const words = fold(typed);
  const [, height, unit = ''] = /(\d+(?:[.,]\d+)?) ?([a-z]*)/.exec(typed.toLowerCase()) ?? [];
  if (/\bf[ae]ll/.test(words) && height) {
    const ground = /\b(hard|soft)\b/.exec(words)?.[0] as 'hard' | 'soft' | undefined;
    const [, each] = FEET_IN.find(([written]) => written.test(unit)) ?? [];
    const feet = Math.round(Number(height.replace(',', '.')) * (each ?? 0));
    if (!each || feet > HIGHEST_FALL || /,\d{3}/.test(height))
      refuse(
        `Give a fall in feet, paces or meters, and of ${HIGHEST_FALL} feet at most, as in ${code('fall 20 feet')}.`,
      );
    return {
      bonus: fallBonus(feet, ground ?? 'usual'),
      name: `a fall of ${feet} feet${ground ? `, on ${ground} ground` : ''}`,
      isFall: true,
    };
  }
  const [, what = words, covered = 'hand'] =
    /^(.*) (hand|foot|limb|half|whole)(?: body)?$/.exec(words.replace(/ immers(?:ed|ion)$/, ' whole')) ?? [];
  const name = findByName(what, [...Object.keys(HEAT_AND_CORROSION), ...Object.keys(IMPACTS)], (each) => each);
  if (!name)
    refuse(`${quote(typed)} is no damage that I know. Give a bonus or a source: ${EXAMPLES.map(code).join('; ')}.`);
  const heat = HEAT_AND_CORROSION[name];
  if (!heat) return { bonus: IMPACTS[name] ?? 0, name: `a ${name}` };
  const times = COVERAGE[covered as keyof typeof COVERAGE];
  return {
    bonus: heat.bonus * times,
    name: `${name} (${covered})`,
    form: heat.form,
    exposure: heat.form === 'Ig' ? { isIce: name === 'ice', times } : undefined,
  };
}

export function suggestSources(typed: string): Choice[] {
  const heats = Object.keys(HEAT_AND_CORROSION).flatMap((name) =>
    ['hand', 'limb', 'half', 'whole'].map((covered) => `${name}, ${covered}`),
  );
  return suggestNames(typed, [
    ...EXAMPLES.filter((each) => each.startsWith('fall')),
    ...Object.keys(IMPACTS),
    ...heats,
  ]);
}

/** No sheet gives a height. A hidden NPC's Virtue is told only to whoever plays it, who must apply another's roll. */
export function requireUsualFall(context: Context, sheet: Character): void {
  if (!has(sheet, 'fallsLikeACat') || (sheet.access === 'npc' && !mayPlay(context, sheet))) return;
  refuse(
    `${sheet.name} Falls Like a Cat: three times their height is harmless, or six if the fall is broken. Each further foot is +1, or each four on soft ground. Give that bonus, as in ${code('/damage 4')}.`,
  );
}
