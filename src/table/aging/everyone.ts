// The whole saga's winter, in one table.

import { knownCharacters } from '../../bot/characters.js';
import { action } from '../../bot/command.js';
import type { Context } from '../../bot/context.js';
import { livingConditions } from '../../bot/covenant.js';
import type { Menu, Reply } from '../../bot/reply.js';
import { bold, code } from '../../lib/markup.js';
import { MOST_SUGGESTIONS } from '../../lib/names.js';
import { refuse } from '../../lib/refusal.js';
import { mapInSlices } from '../../lib/slices.js';
import { count, dotted, figure, listOf, present, signed } from '../../lib/text.js';
import { applyRoll } from '../../rolls/apply.js';
import { recentRolls } from '../../rolls/history.js';
import { makeRollsInSlices } from '../../rolls/make.js';
import type { RollValues } from '../../rolls/options.js';
import { rollReply } from '../../rolls/reply.js';
import { ownRoll } from '../../rolls/stored.js';
import { dieInBrief } from '../../rolls/wording.js';
import { describeJudgement } from '../../rules/judgement.js';
import { mustRollAging, whyNoAging } from '../../rules/seasons/aging.js';
import { awaitsFirstApply, hasAged } from '../../rules/seasons/year.js';
import { sum } from '../../rules/total.js';
import { has } from '../../rules/virtues/held.js';
import { isKeptYoung } from '../../saga/bonds.js';
import type { Character } from '../../saga/character.js';
import { showKey } from '../../saga/ids.js';
import type { Roll } from '../../saga/roll.js';
import { isNpcRoll } from '../../saga/roll.js';
import { agingRoll, sheetChanges, survivalAfter, winterOf, winterPlan, yearCounted } from './winter.js';
import { crisisLines, drops, effectText, frailtyLine, lastYearLine, warpingText } from './wording.js';

type Aged = Character & { age: number };

/** Those who have yet to age this year: the table's characters, or else the speaker's hidden NPCs. */
export function yetToAge(context: Context, npcs = false): { due: Aged[]; young: Aged[]; ageless: Character[] } {
  const mortals = knownCharacters(context).filter(
    (each) =>
      (each.access === 'npc') === npcs &&
      !whyNoAging(each) &&
      !isKeptYoung(context, each) &&
      !hasAged(each, context.settings.year),
  );
  const aged = mortals.filter((each): each is Aged => each.age !== undefined);
  return {
    due: aged.filter((each) => mustRollAging(each, each.age)),
    young: aged.filter((each) => !mustRollAging(each, each.age)),
    ageless: mortals.filter((each) => each.age === undefined),
  };
}

/** How far back a winter's rolls are looked for. */
const RECENT_ROLLS = 100;

/** This year's public rolls that count as a character's aging, and have yet to reach the sheet. */
export async function unapplied(context: Context): Promise<Roll[]> {
  const { year } = context.settings;
  // Such a roll marks the sheet as it is made, so most winters need not read the log.
  const hasRolled = (each: Character): boolean => hasAged(each, year) || each.halfAged?.year === year;
  if (!knownCharacters(context).some((each) => each.access !== 'npc' && hasRolled(each))) return [];
  const rolls = (await recentRolls(context, {}, RECENT_ROLLS)).map(({ roll }) => roll);
  return rolls.filter(
    (roll) => !(roll.hidden || isNpcRoll(roll) || roll.struckBy || roll.applied) && yearCounted(roll) === year,
  );
}

export function namesOf(characters: readonly Character[]): string {
  return listOf(characters.map(({ name, age }) => (age === undefined ? name : `${name} (${age})`)));
}

export function agelessLine(ageless: readonly Character[]): string | false {
  return (
    ageless.length > 0 && `No age on the sheet: ${namesOf(ageless)}. Give one with ${code('/character set age 30')}.`
  );
}

/** Those who make no aging roll have no button for the extra one. */
export function banefulLine(context: Context, npcs: boolean): string | false {
  const spared = knownCharacters(context).filter(
    (each) =>
      (each.access === 'npc') === npcs &&
      !each.dead &&
      has(each, 'banefulCircumstances') &&
      (whyNoAging(each) === 'has Might' || isKeptYoung(context, each) || !mustRollAging(each, each.age ?? 0)),
  );
  return (
    spared.length > 0 &&
    `Baneful Circumstances: for ${namesOf(spared)}, ${code('/aging extra:true')} if most of the year was spent in them.`
  );
}

const open = action('open-aging', async (_args, context) =>
  rollReply(context, await ownRoll(context, context.answers.choice)),
);

export type Winter = ReturnType<typeof winterOf> & { roll: Roll };

/** The roll is applied at once, unless its player has points to place. */
function appliedIfPlain(context: Context, roll: Roll): Winter {
  const { detail, result } = winterOf(roll, roll.detail as Winter['detail']);
  const hasChoice = result.anywhere > 0 && detail.scores !== undefined;
  return { detail, result, roll: hasChoice || roll.sheetWaits ? roll : applyRoll(context, roll) };
}

async function rollFor(context: Context, values: RollValues, due: readonly Aged[]): Promise<Winter[]> {
  const planFor = (character: Aged): ReturnType<typeof winterPlan> =>
    winterPlan(
      context,
      character,
      { ...character, livingConditions: livingConditions(context, character) },
      character.age,
    );
  const rolls = await makeRollsInSlices(context, agingRoll, values, await mapInSlices(due, planFor));
  return mapInSlices(rolls, (roll) => appliedIfPlain(context, roll));
}

export function rowOf({ roll, result, detail }: Winter): string {
  const working = `die ${result.die ? dieInBrief(result.die) : ''}, ${signed(sum(roll.check.parts)).replace(/^0$/, '+0')}`;
  const unjudged = (roll.check.judgements ?? []).filter(({ on, add }) => !on && add).map(describeJudgement);
  return present(
    `${bold(`${roll.character?.name}, ${detail.aging.age}`)} · Total ${figure(result.total)} (${working}) · ${showKey(roll.key)}`,
    dotted(
      `→ ${effectText(result)}`,
      ...(roll.applied ? drops(sheetChanges(roll, 'from'), sheetChanges(roll, 'to')) : []),
      warpingText(result.warping),
    ),
    ...crisisLines(result, detail.aging, survivalAfter(roll, detail)),
    frailtyLine(result, detail.aging),
    lastYearLine(detail.aging),
    unjudged.length > 0 && `Not counted: ${unjudged.join(' or ')}.`,
    detail.step === 'first of two' && !roll.applied && 'A second roll is due once this one is applied.',
    detail.extraFor && `If ${detail.extraFor} calls for an extra roll: ${code('/aging extra:true')}.`,
  ).join('\n');
}

export function menuOf(waiting: readonly Winter[]): Menu {
  const choices = waiting.slice(0, MOST_SUGGESTIONS).map(({ roll, result }) => ({
    name: `${roll.character?.name}: ${count(result.anywhere, 'Aging Point')}`,
    value: roll.key,
  }));
  return { ...open.button('Place Aging Points for…'), choices };
}

/** With `secret`, the speaker's hidden NPCs. */
export async function ageThoseDue(context: Context, values: RollValues): Promise<Winter[]> {
  const dueNow = (): Aged[] =>
    yetToAge(context, values.secret === true).due.filter((each) => !awaitsFirstApply(each, context.settings.year));
  const due = dueNow();
  if (due.length === 0) return [];
  const first = await rollFor(context, values, due);
  // Those who age twice a year roll again, from where the first roll has left them.
  const isTwice = ({ id }: Character): boolean => first.some(({ roll }) => roll.applied && roll.character?.id === id);
  return [...first, ...(await rollFor(context, { ...values, dice: [] }, dueNow().filter(isTwice)))];
}

export async function ageEveryone(context: Context, values: RollValues): Promise<Reply> {
  context.requireStoryguide('age the whole saga');
  const { year } = context.settings;
  const npcs = values.secret === true;
  const { young, ageless } = yetToAge(context, npcs);
  const rolls = await ageThoseDue(context, values);
  const rest = present(
    young.length > 0 && `Too young to roll: ${namesOf(young)}.`,
    agelessLine(ageless),
    banefulLine(context, npcs),
  );
  const hiddenDue = !npcs && rolls.length === 0 && yetToAge(context, true).due.length > 0;
  if (rolls.length === 0) {
    const nobody = `${npcs ? 'None of your hidden NPCs' : 'Nobody'} is due to age in ${year}: each rolls once a year.`;
    refuse(present(nobody, ...rest, hiddenDue && `For your hidden NPCs, add ${code('secret:true')}.`).join(' '));
  }
  const rows = await mapInSlices(rolls, rowOf);
  const waiting = rolls.filter(({ roll }) => !roll.applied);
  const crises = rolls.filter(({ result }) => result.crisis).length;
  const title = dotted(
    `Winter ${year}`,
    count(rolls.length, 'aging roll'),
    crises > 0 && count(crises, 'crisis', 'crises'),
  );
  const sheets = waiting.length
    ? `Players with Aging Points to place use the menu, or ${code('/rolls show')} with their number. The other sheets are updated.`
    : 'The sheets are updated.';
  return {
    content: title,
    card: {
      author: values.label,
      title,
      lines: [...rows, ...rest, sheets],
      footer: rolls.some(({ roll }) => roll.byHand) ? 'dice entered by hand' : undefined,
    },
    menus: waiting.length ? [menuOf(waiting)] : [],
    private: npcs,
  };
}
