// An aging roll as a kind of roll: how it is told, and how it reaches the sheet.

import * as z from 'zod';
import { action } from '../../bot/command.js';
import type { Context } from '../../bot/context.js';
import { livingConditions } from '../../bot/covenant.js';
import type { Menu } from '../../bot/reply.js';
import { code, THIS_ROLL } from '../../lib/markup.js';
import { extended } from '../../lib/objects.js';
import { refuse } from '../../lib/refusal.js';
import { figure, present, signed } from '../../lib/text.js';
import { applyRoll, requireMayApply } from '../../rolls/apply.js';
import { Cup } from '../../rolls/cup.js';
import { rollKind } from '../../rolls/kind.js';
import type { Plan } from '../../rolls/make.js';
import { asUpdate } from '../../rolls/reply.js';
import { revise } from '../../rolls/revise.js';
import { ownRoll } from '../../rolls/stored.js';
import { noNewDice } from '../../rolls/work.js';
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, type Characteristic } from '../../rules/characteristics.js';
import { type Aging, agingDetailSchema, extraRollFor, rollAging, winterCheck } from '../../rules/seasons/aging.js';
import { survivalCheck } from '../../rules/seasons/crisis.js';
import {
  addAgingPoint,
  agingCharacteristics,
  agingRoom,
  isUnaging,
  unagingVirtues,
} from '../../rules/seasons/decrepitude.js';
import { afterRolling, hasAged, isFirstOfTwo } from '../../rules/seasons/year.js';
import { blankSheet, type Sheet } from '../../rules/sheet.js';
import { sum } from '../../rules/total.js';
import { agingFactsSchema, type Character } from '../../saga/character.js';
import { type Effect, put } from '../../saga/effects.js';
import type { Roll } from '../../saga/roll.js';
import { type Fields, same } from '../../saga/same.js';
import { sheetSchema } from '../../saga/sheet.js';
import { strainEffects } from '../strain.js';
import { performAgain } from './ritual.js';
import { appliedLine, crisisLines, effectText, frailtyLine, lastYearLine, pointsText } from './wording.js';

const AGING_FACTS = agingFactsSchema.keyof().options;

function agingFacts(character: Character): z.infer<typeof agingFactsSchema> {
  const { kind, characteristics, agingPoints, age, apparentAge, agedIn, longevity, warping, decrepitude } = character;
  const virtues = unagingVirtues(character);
  return { kind, characteristics, agingPoints, virtues, age, apparentAge, agedIn, longevity, warping, decrepitude };
}

const detailSchema = z.object({
  aging: agingDetailSchema,
  year: z.int(),
  /** What the menu of Characteristics shows. Absent for the Unaging, and without a sheet. */
  scores: sheetSchema.pick({ characteristics: true, agingPoints: true }).optional(),
  /** The modifier to survive a crisis. */
  survival: z.int().optional(),
  /** The age was typed, so this may be a what-if, and is not the year's roll unless it is applied. */
  typedAge: z.boolean(),
  /** A second roll in one year, asked for on purpose. */
  again: z.boolean(),
  /** Unless it ends the character's year. An extra roll adds no year of age. */
  step: z.enum(['first of two', 'extra']).optional(),
  /** What may call for an extra roll after this one. */
  extraFor: z.string().optional(),
  /** What was typed over the sheet, for the year's other rolls. */
  typed: z.partialRecord(z.enum(['conditions', 'health', 'longevity']), z.int()).optional(),
  /** The sheet's Longevity Ritual, which a crisis ends at once. A what-if has none, and ends it only when it is applied. */
  ritual: z.int().optional(),
  /** The sheet that the roll is to age, and where the player has put its Aging Points. */
  sheet: agingFactsSchema.optional(),
  placed: z.array(z.enum(CHARACTERISTICS)).optional(),
});
type Detail = z.infer<typeof detailSchema>;

export function refuseTwice({ name }: Character, year: number): never {
  return refuse(
    `${name} has already aged in ${year}; a roll not yet applied is in ${code('/rolls history')}. Move on with ${code('/saga advance')}, or roll a second time on purpose with ${code('again:true')}.`,
  );
}

/** The year for which the roll counts as its character's aging, whether or not it is applied. */
export function yearCounted({ effects, detail }: Roll): number | undefined {
  const counts = effects?.some(({ path, fixed }) => fixed && (path[2] === 'agedIn' || path[2] === 'halfAged'));
  return counts ? detailSchema.parse(detail).year : undefined;
}

/** One side of what the roll changes on its character's sheet. */
export function sheetChanges({ effects = [] }: Roll, side: 'from' | 'to'): Partial<Character> {
  return Object.fromEntries(effects.filter(({ onApply }) => onApply).map((effect) => [effect.path[2], effect[side]]));
}

/** The modifier to survive its crisis, with the Stamina that the roll's own Aging Points leave. */
export function survivalAfter(roll: Roll, { survival, scores }: Detail): number | undefined {
  const [before, after] = [scores, sheetChanges(roll, 'to')].map((sheet) => sheet?.characteristics?.Sta);
  return survival === undefined || after === undefined ? survival : survival + after - (before ?? 0);
}

/** Points and years that add up, whatever else has added to them since. */
const ADDED = ['warping', 'decrepitude'];

function agingEffects(result: Aging, detail: Detail, roll: Roll): Effect[] {
  const { sheet, placed, aging, typedAge, step, ritual } = detail;
  const id = roll.character?.id;
  if (!sheet || !id) return [];
  const age = typedAge ? aging.age : (sheet.age ?? aging.age);
  const older = afterRolling(extended(blankSheet(''), sheet), result, { age, placed, extra: step === 'extra' });
  const agedIn = step || hasAged(sheet, detail.year) ? sheet.agedIn : detail.year;
  const before: Fields = sheet;
  const after: Fields = { ...older, agedIn, longevity: ritual === undefined ? older.longevity : sheet.longevity };
  const changed = AGING_FACTS.filter((field) => !same(before[field], after[field])).map(
    (field): Effect => ({
      path: ['characters', id, field],
      from: before[field],
      to: after[field],
      by: ADDED.includes(field) ? Number(after[field]) - Number(before[field]) : undefined,
      onApply: true,
    }),
  );
  const wound = strainEffects(roll, result.heavyWound ? { heavyWounds: 1 } : {});
  // Aging Points may be placed seasons later, by when another ritual may have taken this one's place.
  const spent = result.inCrisis && ritual ? [put(['characters', id, 'longevity'], 0, ritual)] : [];
  return [...spent, ...changed, ...wound.map((each): Effect => ({ ...each, onApply: true }))];
}

/** The choices so far travel in the controls, a digit for each point, until the last is made. */
function placedFrom(digits: string): Characteristic[] {
  return [...digits].flatMap((digit) => CHARACTERISTICS[Number(digit)] ?? []);
}

/** An aging roll's own figures. One that has just been made has its `detail` at hand. */
export function winterOf(roll: Roll, detail = detailSchema.parse(roll.detail)): { detail: Detail; result: Aging } {
  return { detail, result: rollAging(roll.check, detail.aging, new Cup(noNewDice, roll.faces).dice) };
}

/** Aging Points fall on the sheet as it is when they are placed, so the roll takes that in before it is applied. */
export async function applyAging(
  context: Context,
  roll: Roll,
  character: Character,
  placed: Characteristic[] = [],
): Promise<Roll> {
  const rolled = detailSchema.parse(roll.detail);
  // A what-if's crisis ends only the ritual that it was rolled under, and not one made since.
  const longevity = rolled.sheet?.longevity === character.longevity ? character.longevity : 0;
  const detail = { ...rolled, sheet: { ...agingFacts(character), longevity }, placed };
  return applyRoll(context, await revise(context, roll, { detail }));
}

const place = action('apply-aging', async ([key, before = ''], context) => {
  const roll = await ownRoll(context, key);
  // A second tap only brings the message up to date.
  if (roll.applied) return asUpdate(context, roll);
  requireMayApply(context, roll);
  const character = context.get('characters', roll.character?.id ?? '') ?? refuse('That character has been deleted.');
  const { detail, result } = winterOf(roll);
  if (!yearCounted(roll) && !detail.again && hasAged(character, detail.year)) refuseTwice(character, detail.year);

  const { choice = '' } = context.answers;
  const digits = `${before}${choice}`.slice(0, result.anywhere);
  const placed = placedFrom(digits);
  if (!choice || placed.length === result.anywhere) {
    context.undoable = { applied: roll.key };
    return asUpdate(context, await applyAging(context, roll, character, placed));
  }
  const reply = asUpdate(context, roll);
  return {
    ...reply,
    card: reply.card && { ...reply.card, lines: [...reply.card.lines, `So far: ${pointsText(placed)}`] },
    buttons: [place.button('Apply, spreading the rest', [roll.key, digits], 'primary')],
    menus: [menuOf(character, roll.key, result, digits)],
  };
});

function menuOf(sheet: Sheet, key: string, { anywhere }: Aging, digits = ''): Menu {
  const aged = placedFrom(digits).reduce(addAgingPoint, sheet);
  const choices = agingCharacteristics(aged).map((characteristic) => {
    const score = aged.characteristics[characteristic] ?? 0;
    const room = agingRoom(aged, characteristic);
    const effect = room > 0 ? `can take ${room} more` : `drops to ${signed(score - 1)}`;
    return {
      name: `${CHARACTERISTIC_NAMES[characteristic]} ${signed(score)}: ${effect}`,
      value: `${CHARACTERISTICS.indexOf(characteristic)}`,
    };
  });
  const label =
    anywhere === 1 ? 'Choose where the Aging Point goes' : `Place Aging Point ${digits.length + 1} of ${anywhere}`;
  // Discord wants the menu's id to differ from the button's.
  return { ...place.button(label, [key, digits, 'menu']), choices };
}

const rollMore = action('age-more', async ([key, which], context) => {
  const roll = await ownRoll(context, key);
  const { year, typed } = winterOf(roll).detail;
  if (year !== context.settings.year) refuse(`That button was for ${year}, and it is now ${context.settings.year}.`);
  return context.run('aging', {
    ...typed,
    character: roll.character?.id ?? '',
    extra: which === 'extra',
    ...(roll.hidden && { secret: true }),
  });
});

const renew = action('renew-ritual', async ([key], context) => {
  const roll = await ownRoll(context, key);
  const { detail, result } = winterOf(roll);
  if (!result.inCrisis || !detail.ritual) refuse('That roll no longer ends a Longevity Ritual.');
  return performAgain(context, roll, detail.ritual, detail.aging.age);
});

export const agingRoll = rollKind({
  name: 'aging',
  detail: detailSchema,
  noConfidence: true,
  noEase: true,
  again: false,
  resolve: (check, { aging }, dice) => rollAging(check, aging, dice),
  effects: agingEffects,

  tell(result, detail, roll) {
    const { aging, scores, step, extraFor, ritual } = detail;
    const hasChoice = result.anywhere > 0 && scores !== undefined;
    return {
      subject: `aging at ${aging.age}${step ? ` (${step})` : ''}`,
      headline: `Total ${figure(result.total)}: ${effectText(result)}`,
      lines: present(
        aging.young && result.total > 9 && 'Too young to take harm, so it counts as 9.',
        ...crisisLines(result, aging, survivalAfter(roll, detail)),
        frailtyLine(result, aging),
        lastYearLine(aging),
      ),
      buttons: [
        ...(result.inCrisis && ritual ? [renew.button('Perform the ritual again', [THIS_ROLL])] : []),
        ...(step === 'first of two' ? [rollMore.button('Second roll', [THIS_ROLL, 'second'])] : []),
        ...(extraFor ? [rollMore.button(`Extra roll: ${extraFor}`, [THIS_ROLL, 'extra'])] : []),
      ],
      choosing: roll.character && {
        buttons: [place.button(hasChoice ? 'Apply, choosing for me' : 'Apply', [THIS_ROLL], 'primary')],
        menus: hasChoice ? [menuOf({ ...blankSheet(''), ...scores }, THIS_ROLL, result)] : [],
      },
      applied: roll.character && appliedLine(sheetChanges(roll, 'from'), sheetChanges(roll, 'to'), result.warping),
    };
  },
});

interface Asked extends Partial<Pick<Detail, 'typedAge' | 'again' | 'typed'>> {
  extra?: boolean | undefined;
}

/** `sheet` is the character's, with any typed figures in place. */
export function winterPlan(
  context: Context,
  character: Character | undefined,
  sheet: Sheet,
  years: number,
  { typedAge = false, again = false, extra = false, typed }: Asked = {},
): Plan<Detail> {
  const { year } = context.settings;
  const counts = character && !typedAge && !extra && !hasAged(character, year);
  const isFirst = counts && isFirstOfTwo(character, year);
  const conditionsGiven =
    typed?.conditions !== undefined || !character || livingConditions(context, character, { health: 0 }) !== 0;
  const { check, detail: aging } = winterCheck(sheet, years, { conditionsGiven, endsYear: !extra && !isFirst });
  const { characteristics, agingPoints } = sheet;
  const detail: Detail = {
    aging,
    year,
    scores: character && !isUnaging(sheet) ? { characteristics, agingPoints } : undefined,
    survival: character && sum(survivalCheck(sheet, 0).parts),
    typedAge,
    again: again || extra,
    typed,
    ritual: typedAge ? undefined : character?.longevity,
    sheet: character && { ...agingFacts(character), ...(counts && !isFirst && { agedIn: year }) },
  };
  if (extra) detail.step = 'extra';
  if (!counts) return { check, character, detail };
  if (isFirst) detail.step = 'first of two';
  else detail.extraFor = extraRollFor(sheet);
  const counted = isFirst
    ? put(['characters', character.id, 'halfAged'], { year, age: years }, character.halfAged)
    : put(['characters', character.id, 'agedIn'], year, character.agedIn);
  return { check, character, detail, effects: () => [counted] };
}
