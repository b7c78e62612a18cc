// `/cast pilum at wolf`, and any spell that a fighter casts.

import * as z from 'zod';
import { action, buttonFor } from '../../bot/command.js';
import { THIS_ROLL } from '../../lib/markup.js';
import { dotted, figure, present, textSchema } from '../../lib/text.js';
import { rollKind } from '../../rolls/kind.js';
import { asOpenUpdate, asUpdate } from '../../rolls/reply.js';
import { revise } from '../../rolls/revise.js';
import { ownRoll } from '../../rolls/stored.js';
import { type Check, checkSchema, type Outcome } from '../../rules/check.js';
import { type CombatCasting, castInCombat } from '../../rules/combat/casting.js';
import { fightSchema } from '../../rules/combat/fight.js';
import { LIMITS } from '../../rules/limits.js';
import { drained } from '../../rules/virtues/experience.js';
import type { SideRoll } from '../../rules/virtues/side-roll.js';
import { type Effect, effectSchema, put } from '../../saga/effects.js';
import { isNpcRoll, type Roll, type Telling } from '../../saga/roll.js';
import { experienceEffects, experienceLine } from '../experience.js';
import { costLines, rivalLines } from '../spells/casting-lines.js';
import { spellRoll } from '../spells/spell-roll.js';
import { castDetail, tellWithEffect } from '../spells/told-effect.js';
import { deedReply, deedSchema, merged, toneOf } from './deed.js';
import {
  aimsIn,
  endingButtons,
  impactEffects,
  ownRolled,
  reachSchema,
  struckBy,
  struckTelling,
  targetNames,
} from './magic.js';
import { sideEffects, sideLines } from './side-rolls.js';
import { diceText, rolledText } from './wording.js';

const spellAtDetail = castDetail.extend({
  ...deedSchema.shape,
  ...reachSchema.shape,
  /** As the table hears of it. */
  called: textSchema(LIMITS.label),
  speed: checkSchema.optional(),
  late: z.literal(true).optional(),
  /** The caster's count of fast-cast spells, before and with this one. */
  fast: z
    .strictObject({ before: fightSchema.shape.fastCasts.valueType.optional(), round: z.int(), spells: z.int() })
    .optional(),
  concentration: checkSchema.optional(),
  /** For a Concentration spell: what notes that the caster keeps it up. */
  maintains: effectSchema.optional(),
});
export type SpellAtDetail = z.infer<typeof spellAtDetail>;

const LATE = 'cast-late';

action(LATE, async ([key], context) => {
  const roll = await ownRoll(context, key);
  const detail = roll.detail as SpellAtDetail;
  if (detail.late) return asUpdate(context, roll);
  context.undoable = { rolled: [roll.key] };
  return asOpenUpdate(context, await revise(context, roll, { detail: { ...detail, late: true } }));
});

function hurdleText(name: string, outcome: Outcome | undefined, check: Check | undefined): string | undefined {
  return outcome && `${rolledText(name, outcome)} against ${figure(check?.ease ?? 0)}`;
}

function fastEffects({ speed }: CombatCasting, { fast, fight }: SpellAtDetail, { character }: Roll): Effect[] {
  if (!fast || !fight || !character) return [];
  const { before, round, spells } = fast;
  const slow = speed?.verdict !== 'Success' || undefined;
  return [put(['fights', fight, 'fastCasts', character.id], { round, spells, slow }, before)];
}

function maintainedEffects({ casting, impact, further }: CombatCasting, { maintains }: SpellAtDetail): Effect[] {
  const takesHold = [impact, ...further].some((each) => !each?.stopped);
  return maintains && casting?.penetration && !casting.wild && takesHold ? [maintains] : [];
}

function sidesOf(result: CombatCasting, detail: SpellAtDetail, roll: Roll): SideRoll[] {
  return [
    ...ownRolled(roll, detail, detail.speed, result.speed),
    ...ownRolled(roll, detail, detail.concentration, result.concentration),
    ...aimsIn(struckBy(result, detail), roll),
  ];
}

function tellSpellAt(result: CombatCasting, detail: SpellAtDetail, roll: Roll): Telling {
  const { casting, impact, speed, concentration } = result;
  const { actor, called, target, late } = detail;
  const isOpen = !isNpcRoll(roll);
  const onSelf = !detail.further && roll.character !== undefined && target?.victims[0]?.id === roll.character.id;
  const content = `${actor} ${speed ? 'fast-casts' : 'casts'} ${called}${target && !onSelf ? ` at ${targetNames(detail)}` : ''}`;
  const hurdles = present(
    hurdleText('Speed', speed, detail.speed),
    speed && speed.verdict !== 'Success' && late && 'too late to come first',
    hurdleText('Concentration', concentration, detail.concentration),
  );
  const lessons = sideLines(sidesOf(result, detail, roll), detail, roll);
  if (!casting) {
    const title = concentration ? 'Concentration breaks, and the spell is lost' : 'Too slow: the spell is dropped';
    const drain = experienceLine('Broken Vessel', drained(result.die, detail.casting.vessel));
    const lines = present(
      dotted(...hurdles),
      result.die && `The casting did not botch${diceText(result)}`,
      isOpen && drain,
      ...lessons,
    );
    const buttons = concentration ? [] : [buttonFor(LATE, 'Cast it late', [THIS_ROLL])];
    return {
      subject: detail.spell,
      working: [],
      lines: present(drain),
      buttons,
      open: { content, title, lines, tone: 'failure' },
    };
  }
  const usual = tellWithEffect(casting, detail, roll);
  const struck = struckBy(result, detail);
  const told = { ...usual, buttons: [...(usual.buttons ?? []), ...endingButtons(struck)] };
  if (hurdles.length === 0 && (!target || onSelf) && !impact?.hurts.length) return told;

  const before = [...hurdles, `${rolledText('Total', casting)}${isOpen ? ` against Level ${casting.level}` : ''}`];
  const after = [...(isOpen ? [...rivalLines(casting), ...costLines(casting)] : []), ...lessons];
  const penetration = isOpen && !onSelf ? casting.penetration?.total : undefined;
  if (impact) return { ...told, open: struckTelling(struck, { content, before, after, penetration }) };
  const failure = casting.verdict === 'Botch' ? 'Botch' : 'The spell fails';
  const title = casting.wild ? 'The magic runs wild' : casting.penetration ? 'The spell is cast' : failure;
  const reach = penetration !== undefined && `Penetration ${figure(penetration)}`;
  return {
    ...told,
    open: { content, title, lines: present(dotted(...before, reach), dotted(...after)), tone: toneOf(result) },
  };
}

export const spellAtRoll = rollKind<SpellAtDetail, CombatCasting>({
  name: 'cast-at',
  detail: spellAtDetail,
  whyNotEase: () => 'What the spell does to its target was settled by its level. Undo it, and cast afresh.',
  resolve: castInCombat,
  needed: (check, detail) => (detail.speed || detail.concentration ? undefined : spellRoll.needed(check, detail)),
  remember: spellRoll.remember,
  pawns: spellRoll.pawns,
  effects: (result, detail, roll) =>
    merged([
      ...(result.casting
        ? spellRoll.effects(result.casting, detail, roll)
        : experienceEffects(roll, drained(result.die, detail.casting.vessel))),
      ...impactEffects(struckBy(result, detail), roll),
      ...sideEffects(sidesOf(result, detail, roll), roll),
      ...fastEffects(result, detail, roll),
      ...maintainedEffects(result, detail),
    ]),
  tell: tellSpellAt,
  reply: deedReply,
});
