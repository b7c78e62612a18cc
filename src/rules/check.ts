import * as z from 'zod';
import { addUp } from '../lib/numbers.js';
import { extended } from '../lib/objects.js';
import { type Dice, type Die, type Purpose, simpleDie, stressDie } from './dice.js';
import { type DieRule, dieRuleSchema, type Judgement, judgementSchema, MOST_JUDGEMENTS } from './judgement.js';
import { type Part, part, partIfAny, partSchema, sum } from './total.js';

/**
 * A die plus labelled parts, perhaps against an Ease Factor: the heart of every roll. Confidence and a storyguide's
 * amendment change only this, and the rule is then run again on the same faces.
 */
export const checkSchema = z.strictObject({
  die: z.enum(['stress', 'simple', 'none']),
  parts: z.array(partSchema).max(200),
  /** Each source of botch dice. Sources that remove dice are negative. */
  botchDice: z.array(partSchema.extend({ value: z.int().min(-5000).max(5000) })).max(50),
  /** What Mastery or care could take away besides, if a judgement added botch dice. */
  spareBotchDice: partSchema.optional(),
  ease: z.int().optional(),
  /** What Virtues and Flaws do to the die by themselves. */
  rules: z
    .array(z.strictObject({ label: partSchema.shape.label, rule: dieRuleSchema }))
    .max(50)
    .optional(),
  /** How many of the first parts a halving covers, with the judgements. Confidence and amendments come after. */
  halvedParts: z.int().min(0).optional(),
  /** What could bear on the roll. The parts and botch dice already hold those that are on. */
  judgements: z.array(judgementSchema).max(MOST_JUDGEMENTS).optional(),
});
export type Check = z.infer<typeof checkSchema>;

export const VERDICTS = ['Success', 'Failure', 'Botch'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What every rule that rolls gives back, with whatever else follows from it. */
export interface Outcome {
  die: Die | undefined;
  total: number;
  /** With no Ease Factor there is no verdict, unless it is a botch. */
  verdict: Verdict | undefined;
}

/** The label of the part that Confidence adds. */
export const CONFIDENCE = 'Confidence';
export const CONFIDENCE_BONUS = 3;
export const USUAL_BOTCH_DICE = 1;

/** The botch dice that a roll starts with, before the rules add theirs. */
export function baseBotchDice(botch: number | undefined): Part[] {
  return [part('', botch ?? USUAL_BOTCH_DICE)];
}

/** The check with just so many Confidence Points in it. */
export function withConfidence(check: Check, points: number): Check {
  const parts = check.parts.filter(({ label }) => label !== CONFIDENCE);
  return { ...check, parts: [...parts, ...partIfAny(CONFIDENCE, CONFIDENCE_BONUS * points)] };
}

/** The botch dice, less those of the counted judgements' that there is Mastery or care to spare for. */
function spared(sources: Part[], spare: Part | undefined, counted: readonly Judgement[]): Part[] {
  if (!spare) return sources;
  const added = addUp(counted.map(({ botchDice }) => Math.max(0, botchDice)));
  const left = spare.value + addUp(counted.map(({ spares = 0 }) => spares));
  return [...sources.filter(({ label }) => label !== spare.label), ...partIfAny(spare.label, -Math.min(added, left))];
}

/** The check with just these judgements, in place of any that it had. */
export function withJudgements(check: Check, offered: readonly Judgement[]): Check {
  const old = check.judgements?.filter(({ on }) => on) ?? [];
  if (old.length === 0 && offered.length === 0) return check;
  const judgements = offered.slice(0, MOST_JUDGEMENTS);
  const counted = judgements.filter(({ on }) => on);
  const renew = (parts: readonly Part[], what: 'add' | 'botchDice'): Part[] => [
    ...parts.filter(({ label, value }) => !old.some((each) => each.label === label && each[what] === value)),
    ...counted.flatMap((each) => partIfAny(each.label, each[what])),
  ];
  const changers = judgements.filter(({ dieWithout }) => dieWithout);
  const die = changers.some(({ on }) => on) ? 'stress' : (changers[0]?.dieWithout ?? check.die);
  return extended(check, {
    die,
    parts: renew(check.parts, 'add'),
    botchDice: spared(renew(check.botchDice, 'botchDice'), check.spareBotchDice, counted),
    judgements,
  });
}

/** The name of the Virtue or Flaw that puts this rule on the die, if any does. */
export function ruledBy({ rules, judgements }: Check, wanted: DieRule): string | undefined {
  return (rules?.find(({ rule }) => rule === wanted) ?? judgements?.find(({ rule, on }) => on && rule === wanted))
    ?.label;
}

export function botchDiceOf(check: Check): number {
  if (check.die !== 'stress') return 0;
  return Math.max(0, sum(check.botchDice)) * (ruledBy(check, 'double botch dice') ? 2 : 1);
}

/** What halves the total, by name. */
export function halvingsOf(check: Check): string[] {
  if (ruledBy(check, 'halved') === undefined) return [];
  const { rules = [], judgements = [] } = check;
  const ruling = [...rules, ...judgements.filter(({ on }) => on)];
  return ruling.filter(({ rule }) => rule === 'halved').map(({ label }) => label);
}

/** The parts that are halved with the die, and those that are added afterwards. */
export function aroundHalving({ parts, halvedParts = parts.length, judgements }: Check): {
  before: Part[];
  after: Part[];
} {
  const isAfter = ({ label, value }: Part, place: number): boolean =>
    place >= halvedParts && !judgements?.some((each) => each.on && each.label === label && each.add === value);
  return { before: parts.filter((each, place) => !isAfter(each, place)), after: parts.filter(isAfter) };
}

function totalWith(check: Check, die: number): number {
  const halvings = halvingsOf(check).length;
  if (halvings === 0) return sum(check.parts) + die;
  const { before, after } = aroundHalving(check);
  return Math.floor((sum(before) + die) / 2 ** halvings) + sum(after);
}

/** The least die that gives this total. */
export function dieNeeded(check: Check, total: number): number {
  const halvings = halvingsOf(check).length;
  if (halvings === 0) return total - sum(check.parts);
  const { before, after } = aroundHalving(check);
  return (total - sum(after)) * 2 ** halvings - sum(before);
}

/** Those that could bear on a roll of this die. Only a stress die can botch. */
export function feltOn(die: Check['die'], offered: Judgement[]): Judgement[] {
  if (die === 'stress') return offered;
  return offered.filter(
    ({ add, botchDice, rule, underStress }) =>
      !underStress && (add !== 0 || (botchDice === 0 && rule !== 'zero botches' && rule !== 'reroll a botch die')),
  );
}

/** The highest total that the check can give. */
export function ceilingOf(check: Check): number {
  return ruledBy(check, 'at most 6') ? 6 : Number.POSITIVE_INFINITY;
}

function ruledStressDie(check: Check, dice: Dice, purpose: Purpose): Die {
  const die = stressDie(dice, botchDiceOf(check), purpose);
  if (die.zeros > 0 && ruledBy(check, 'reroll a botch die')) {
    die.botchFaces[die.botchFaces.indexOf(0)] = dice(purpose === 'die' ? 'botch' : purpose);
    die.zeros = die.botchFaces.filter((face) => face === 0).length;
  }
  if (die.faces[0] === 0 && ruledBy(check, 'zero botches')) die.zeros ||= 1;
  return die;
}

/** A botch, or a miss by exactly 1: what Learn from Mistakes learns from. */
export function isMistake(
  { verdict, total }: { verdict: Verdict | undefined; total: number | undefined },
  ease: number | undefined,
): boolean {
  return verdict === 'Botch' || (ease !== undefined && total === ease - 1);
}

export function rollCheck(check: Check, dice: Dice, purpose: Purpose = 'die'): Outcome {
  let die: Die | undefined;
  if (check.die === 'stress') die = ruledStressDie(check, dice, purpose);
  if (check.die === 'simple') die = simpleDie(dice, purpose);
  if (die?.zeros) return { die, total: Math.min(0, totalWith(check, 0)), verdict: 'Botch' };
  if (ruledBy(check, 'futile')) return { die, total: 0, verdict: 'Failure' };
  const total = Math.min(totalWith(check, die?.value ?? 0), ceilingOf(check));
  if (check.ease === undefined) return { die, total, verdict: undefined };
  return { die, total, verdict: total >= check.ease ? 'Success' : 'Failure' };
}
