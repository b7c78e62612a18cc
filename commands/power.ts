import { actor, likelyActor } from '../src/bot/characters.js';
import { command } from '../src/bot/command.js';
import type { Context } from '../src/bot/context.js';
import { amount, required, score, text } from '../src/bot/options.js';
import { code } from '../src/lib/markup.js';
import { findByName, quote, suggestNames } from '../src/lib/names.js';
import { refuse } from '../src/lib/refusal.js';
import { count, sameName, shorten } from '../src/lib/text.js';
import { makeRoll } from '../src/rolls/make.js';
import { rollOptions } from '../src/rolls/options.js';
import { rollReply } from '../src/rolls/reply.js';
import type { Form } from '../src/rules/arts.js';
import { AIMING } from '../src/rules/combat/casting.js';
import { afterTurn } from '../src/rules/combat/field.js';
import { isCold } from '../src/rules/combat/injury.js';
import { abilityCheck, spanOf } from '../src/rules/combat/magic.js';
import { forbid } from '../src/rules/combat/reasons.js';
import { specialtyParts } from '../src/rules/magic/caster.js';
import { bookFigures } from '../src/rules/magic/spells/figures.js';
import { bookSpell } from '../src/rules/magic/spells/index.js';
import { mightOf } from '../src/rules/might.js';
import { isSpecialtyIn, powerPenetration } from '../src/rules/power-penetration.js';
import type { Realm } from '../src/rules/realms.js';
import type { Device } from '../src/rules/sheet.js';
import { type Part, part } from '../src/rules/total.js';
import { held } from '../src/rules/virtues/held.js';
import { dayKey, usesToday } from '../src/rules/virtues/uses.js';
import type { Character } from '../src/saga/character.js';
import { add, type Effect, put } from '../src/saga/effects.js';
import { auraHere, auraInstead, type GivenAura, inAura, realmOption } from '../src/table/auras.js';
import { requireAble } from '../src/table/fallen.js';
import { deedOf, idsOf } from '../src/table/fights/deed.js';
import {
  actingIn,
  fieldHere,
  fightEffects,
  publicName,
  requireMayRead,
  requireTurn,
} from '../src/table/fights/here.js';
import { aimAtAll } from '../src/table/fights/magic.js';
import { NO_DIE, powerRoll } from '../src/table/fights/power.js';
import {
  allReached,
  formOption,
  requireOpen,
  sourceOf,
  splitAtTarget,
  targetOption,
  targetsIn,
} from '../src/table/fights/targets.js';
import { spendMight } from '../src/table/might.js';

/** A power or a device, ready for use. */
interface Used {
  name: string;
  form: Form | undefined;
  /** Of the Might behind a power. */
  realm?: Realm | undefined;
  level: number;
  penetration: Part[];
  effects: Effect[];
  paid: string | undefined;
  slow?: string | undefined;
}

/** The Flaw is of one power, which a sheet may not name. */
function slowLine(sheet: Character | undefined, name: string): string | undefined {
  const flaws = held(sheet, 'slowPower');
  if (flaws.some(({ about }) => about(name))) return 'Slow Power: it takes a round more, which the troupe must count.';
  return flaws.some(({ about }) => !sheet?.powers.some((other) => about(other.name)))
    ? 'Slow Power: if this is the one, it takes a round more.'
    : undefined;
}

function useToday(sheet: Character, { name, uses }: Device): Pick<Used, 'effects' | 'paid'> {
  if (typeof uses !== 'number') return { effects: [], paid: undefined };
  const left = uses - usesToday(sheet, name);
  if (left <= 0) forbid({ why: 'no uses', device: name, uses });
  return {
    effects: add(['characters', sheet.id, 'used', dayKey(name)], 1),
    paid: `${count(left - 1, 'use')} left today`,
  };
}

function useDevice(sheet: Character, device: Device): Used {
  const { name, charges, arts, level, penetration } = device;
  if (charges === 0) forbid({ why: 'no charges', device: name });
  const spent = charges && put(['characters', sheet.id, 'devices', name], { ...device, charges: charges - 1 }, device);
  const cost = spent ? { effects: [spent], paid: `${count(charges - 1, 'charge')} left` } : useToday(sheet, device);
  return { name, form: arts?.form, level, penetration: [part('', penetration)], ...cost };
}

interface Given {
  power: string;
  cost?: number;
  might?: number;
  realm?: Realm;
  form?: Form;
  aura?: GivenAura;
}

function use(context: Context, sheet: Character | undefined, given: Given): Used {
  const typedCost = /^\d{1,3}$/.test(given.power) ? Number(given.power) : undefined;
  const own =
    typedCost === undefined
      ? findByName(given.power, [...(sheet?.powers ?? []), ...(sheet?.devices ?? [])], ({ name }) => name)
      : undefined;
  if (sheet && own && 'penetration' in own) return useDevice(sheet, own);
  const power = own && !('penetration' in own) ? own : undefined;
  const cost = given.cost ?? typedCost ?? power?.cost;
  if (cost === undefined) {
    const why = power
      ? `${power.name} has no fixed cost`
      : `${quote(given.power)} is no power or device on ${sheet ? `${sheet.name}'s` : 'a'} sheet`;
    const unknownTarget =
      !power && / at /i.test(given.power) ? ' If it has a target, give whole words of that name.' : '';
    refuse(`${why}. Give its cost in Might points, as in ${code('cost:2')}.${unknownTarget}`);
  }
  const caster = inAura(context, sheet, given.aura);
  const form = given.form ?? power?.form;
  const spec = isSpecialtyIn(sheet, power?.name, form);
  const { parts } = powerPenetration({ ...given, cost, spec }, caster);
  const spending = sheet && given.might === undefined ? spendMight(sheet, cost) : undefined;
  const name = power?.name ?? (typedCost === undefined ? given.power : 'a power');
  return {
    name,
    form: power?.form,
    realm: given.realm ?? (sheet && mightOf(sheet)?.realm),
    level: 0,
    penetration: parts,
    effects: spending?.effects ?? [],
    paid: spending?.text,
    slow: slowLine(sheet, name),
  };
}

/** `stench on Osric`, unless all of that is a name on the sheet. */
function withTarget(
  context: Context,
  sheet: Character | undefined,
  typed: Given & { target?: string },
): Partial<typeof typed> {
  const isName = [...(sheet?.powers ?? []), ...(sheet?.devices ?? [])].some(({ name }) => sameName(name, typed.power));
  const split = isName || typed.target !== undefined ? undefined : splitAtTarget(context, typed.power);
  return split ? { power: split[0], target: split[1] } : {};
}

export const power = command({
  name: 'power',
  description: "Use a creature's power or an enchanted device, perhaps on a target",
  examples: [
    '/power 2 might:20 realm:infernal',
    '/power Breathe Fire cost:1 might:30 target:Osric damage:15 form:Ignem',
  ],
  options: {
    power: required(
      text('A power or a device on the sheet, or a cost in Might points; then perhaps: at Osric', {
        suggest(typed, context, others) {
          const field = fieldHere(context);
          const named = typeof others.character === 'string' ? others.character : undefined;
          const fighter = field && actingIn(context, field, named)?.fighter;
          if (fighter) requireMayRead(context, fighter);
          const sheet = fighter?.sheet ?? likelyActor(context, others);
          return suggestNames(
            typed,
            [...(sheet?.powers ?? []), ...(sheet?.devices ?? [])].map(({ name }) => name),
          );
        },
      }),
    ),
    target: targetOption('Whom it is used on, one or several'),
    damage: score('Its damage bonus, if it does damage'),
    form: formOption("The Form that resists it, if not the sheet's"),
    cost: amount("In Might points, if not the sheet's"),
    might: amount("A Might Score, in place of a sheet's"),
    realm: realmOption('The realm of that Might (default Magic)'),
    aura: auraInstead,
    secret: rollOptions.secret,
    dice: rollOptions.dice,
    label: text('What the table sees happen'),
    character: rollOptions.character,
  },
  run(typed, context) {
    const field = fieldHere(context);
    const isTyped = typed.might !== undefined && typed.character === undefined;
    const acting = field && !isTyped ? actingIn(context, field, typed.character) : undefined;
    const sheet = acting?.fighter.sheet ?? (isTyped ? undefined : actor(context, typed.character));
    if (acting) requireMayRead(context, acting.fighter);
    const values = { ...typed, ...withTarget(context, sheet, typed) };
    requireAble(sheet, 'use a power');
    if (acting) {
      requireOpen(values);
      requireTurn(context, acting.field, acting.party);
    }
    const isNpc = sheet?.access === 'npc';
    context.typedSecret ||= isNpc;
    const { name, form, realm, level, penetration, effects, paid, slow } = use(context, sheet, values);
    const user = acting?.fighter.name ?? (sheet ? publicName(sheet) : context.seat.name);

    // A second device of one name is numbered.
    const effect = name.replace(/ \d+$/, '');
    const figures = {
      ...bookFigures(effect),
      ...(values.damage !== undefined && { damage: values.damage, hazard: undefined }),
    };
    const struck =
      values.target === undefined
        ? []
        : allReached(context, targetsIn(context, values.target), sourceOf(acting, sheet));
    if (figures.aimed && struck.length > 1) refuse('That is aimed, and so strikes one at a time. Name one target.');
    const others = struck.filter(({ vanguard }) => vanguard.id !== sheet?.id);
    const book = bookSpell(effect);
    const working = {
      name: shorten(isNpc && others.length > 0 ? `${user}'s power` : name, 100),
      level,
      form: values.form ?? form ?? book?.form,
      figures,
      ...spanOf(book?.duration, acting?.field.round),
      isRitual: false,
    };
    const aiming = {
      aura: values.aura,
      aim:
        sheet && figures.aimed
          ? abilityCheck(
              sheet,
              'Per',
              'Finesse',
              specialtyParts(sheet, 'Finesse', AIMING),
              auraHere(context, values.aura),
            )
          : undefined,
      by: sheet?.id,
      // No level was taken off its Penetration.
      against: book && { ...book, level: undefined },
      from: realm,
      isCold: !book && isCold(name),
    };
    const isHostile = acting && struck[0] && struck[0].vanguard.side !== acting.fighter.side;
    const turn = acting
      ? fightEffects(
          context,
          afterTurn(acting.field, acting.party, isHostile ? { target: struck[0]?.vanguard.id } : {}),
        )
      : [];
    const roll = makeRoll(context, powerRoll, acting ? { ...values, secret: false } : values, {
      check: NO_DIE,
      character: sheet,
      marks: { others: idsOf(others) },
      effects: () => [...effects, ...turn],
      detail: {
        ...deedOf(context, user, struck, acting !== undefined),
        ...aimAtAll(context, struck, working, aiming),
        deed: `uses ${isNpc ? 'a power' : name}`,
        name,
        penetration,
        paid,
        slow,
      },
    });
    return rollReply(context, roll);
  },
});
