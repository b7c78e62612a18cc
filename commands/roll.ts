import * as z from 'zod';
import { actor } from '../src/bot/characters.js';
import { command } from '../src/bot/command.js';
import { parsed, required } from '../src/bot/options.js';
import { code } from '../src/lib/markup.js';
import { addUp } from '../src/lib/numbers.js';
import { refuse } from '../src/lib/refusal.js';
import { refuseLeftOver } from '../src/rolls/cup.js';
import { rollKind } from '../src/rolls/kind.js';
import { makeRolls } from '../src/rolls/make.js';
import { rollOptions } from '../src/rolls/options.js';
import { repeatsReply } from '../src/rolls/repeats.js';
import { parseRollText, ROLL_TEXT_LENGTH, type Term } from '../src/rolls/text/parse.js';
import { readRoll } from '../src/rolls/text/read.js';
import { withArtsOf } from '../src/rolls/text/virtues.js';
import { checkText } from '../src/rolls/wording.js';
import { rollCheck } from '../src/rules/check.js';
import { LIMITS } from '../src/rules/limits.js';
import { part } from '../src/rules/total.js';
import { requireAbleToRoll } from '../src/table/fallen.js';

type Handful = Extract<Term, { sides: number }>;

/** These dice are not all ten-sided, so their faces are thrown first and kept as the detail. */
const plainDice = rollKind({
  name: 'plain',
  detail: z.array(z.strictObject({ sides: z.int(), faces: z.array(z.int()) })),
  resolve: (check, _thrown, dice) => rollCheck(check, dice),
  tell: (_result, thrown, { check }) => ({
    working: [
      ...thrown.map(({ sides, faces }) => `${faces.length}d${sides}: ${faces.join(', ')}`),
      ...(check.parts.length > 1 ? [checkText(check)] : []),
    ],
  }),
  noConfidence: true,
});

function requireWithinLimits(handfuls: readonly Handful[]): void {
  if (handfuls.length === 0)
    refuse(`There are no dice in that. Try ${code('/roll 2d6+1')}, or ${code('/stress 7')} for a stress die.`);
  const count = addUp(handfuls.map((handful) => handful.count));
  if (count > LIMITS.plainDice || handfuls.some((handful) => handful.count < 1)) {
    refuse(`Roll from 1 to ${LIMITS.plainDice} dice at a time, as in ${code('3d6')}.`);
  }
  if (handfuls.some(({ sides }) => sides < 2 || sides > LIMITS.sides)) {
    refuse(`A die has from 2 to ${LIMITS.sides} sides, as in ${code('1d20')}.`);
  }
}

function throwDie(sides: number, entered: number | undefined, random: () => number): number {
  if (entered === undefined) return 1 + Math.floor(random() * sides);
  if (entered === 0 && sides === 10) return 10;
  return entered >= 1 && entered <= sides
    ? entered
    : refuse(`A d${sides} has no ${entered}. Give faces from 1 to ${sides}.`);
}

const { botch: _botch, ...options } = rollOptions;

export const roll = command({
  name: 'roll',
  description: 'Roll plain dice, such as 2d6+1',
  examples: ['/roll 2d6+1', '/roll d100 # the weather'],
  options: {
    roll: required(parsed('Dice and numbers: 2d6+1, d100, 3d6 x6', parseRollText, { max: ROLL_TEXT_LENGTH })),
    ...options,
  },
  run({ roll: text, dice: faces = [], ...values }, context) {
    const handfuls = text.terms.filter((term) => 'sides' in term);
    if (text.die) refuse(`For a ${text.die} die, use ${code(`/${text.die}`)}.`);
    requireWithinLimits(handfuls);
    if (text.botch !== undefined)
      refuse(`Plain dice cannot botch. Leave out ${code(`b${text.botch}`)}, or use ${code('/stress')}.`);
    const character = actor(context, values.character);
    const rest = readRoll(context, { ...text, terms: text.terms.filter((term) => !('sides' in term)) }, character);
    requireAbleToRoll(character, rest);
    const entered = [...faces];
    const plans = Array.from({ length: text.times ?? 1 }, () => {
      const byHand = entered.length > 0 || undefined;
      const thrown = handfuls.map(({ count, sides }) => ({
        sides,
        faces: Array.from({ length: count }, () => throwDie(sides, entered.shift(), context.app.random)),
      }));
      const parts = thrown.map(({ sides, faces: each }, index) =>
        part(`(${each.length}d${sides})`, (handfuls[index]?.sign || 1) * addUp(each)),
      );
      const check = withArtsOf({ die: 'none', parts: [...parts, ...rest.parts], botchDice: [], ease: rest.ease }, rest);
      return { check, detail: thrown, character, label: values.label ?? rest.label, marks: { byHand } };
    });
    if (entered.length > 0) refuseLeftOver(faces, entered.length);
    return repeatsReply(context, makeRolls(context, plainDice, values, plans));
  },
});
