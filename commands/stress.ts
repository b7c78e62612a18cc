import { z } from 'zod';
import { actor } from '../src/bot/characters.js';
import { type Command, command } from '../src/bot/command.js';
import { rollKind } from '../src/bot/rolls/kind.js';
import { makeRolls } from '../src/bot/rolls/make.js';
import { auraInstead, checkOptions, rollOptions } from '../src/bot/rolls/options.js';
import { checkFor, readRoll } from '../src/bot/rolls/read-roll.js';
import { repeatsReply } from '../src/bot/rolls/repeats.js';
import { rollCheck } from '../src/rules/check.js';

export const plainCheck = rollKind({
  name: 'check',
  detail: z.undefined(),
  resolve: (check, _detail, dice) => rollCheck(check, dice),
  tell: () => ({}),
});

function dieCommand(die: 'stress' | 'simple', description: string, examples: string[]): Command {
  return command({
    name: die,
    description,
    examples,
    options: { ...checkOptions, aura: auraInstead, ...rollOptions },
    run(values, turn) {
      const character = actor(turn, values.character);
      const reading = readRoll(turn, values.roll, character);
      const check = checkFor(turn, die, values.roll, reading, values);
      const plan = { check, detail: undefined, character, label: values.label ?? reading.label };
      return repeatsReply(turn, makeRolls(turn, plainCheck, values, Array(reading.times ?? 1).fill(plan)));
    },
  });
}

export const stress = dieCommand('stress', 'Roll a stress die, which can explode or botch', [
  '/stress 7 vs 9',
  '/stress 2+4-1 ef12 b3 # the wall',
  '/stress 5 x4 secret:true',
  '/stress 6 power:faerie aura:Divine 2',
]);

export const simple = dieCommand('simple', 'Roll a simple die, 1 to 10', ['/simple 4 vs 9']);
