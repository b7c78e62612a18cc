// How a certamen begins and ends: the challenge, agreeing on the Arts, yielding and distraction.

import type { Context } from '../../bot/context.js';
import type { Card, Reply } from '../../bot/reply.js';
import { code } from '../../lib/markup.js';
import { refuse } from '../../lib/refusal.js';
import { capitalise, dotted, listOf, present } from '../../lib/text.js';
import { Cup } from '../../rolls/cup.js';
import { makeRoll } from '../../rolls/make.js';
import { rollReply } from '../../rolls/reply.js';
import { abilityOf } from '../../rules/abilities.js';
import type { Form, Technique } from '../../rules/arts.js';
import { type Duel, otherSide, SIDES, type Side } from '../../rules/certamen/duel.js';
import { requireDuellist, rollInitiative, uncountedInInitiative } from '../../rules/certamen/totals.js';
import { characteristicPart } from '../../rules/characteristics.js';
import { baseBotchDice, type Check } from '../../rules/check.js';
import { penalties } from '../../rules/condition.js';
import { specialtyParts } from '../../rules/magic/caster.js';
import { knownAs } from '../../rules/public-name.js';
import { inUse } from '../../rules/sheet.js';
import { part } from '../../rules/total.js';
import { withSpecialty, withVirtues } from '../../rules/virtues/roll.js';
import { untrainedParts } from '../../rules/virtues/untrained.js';
import type { Character } from '../../saga/character.js';
import { put } from '../../saga/effects.js';
import { auraHere } from '../auras.js';
import { requireAble } from '../fallen.js';
import { withBoard } from './board.js';
import { artsText, type Bout, boutAt, boutOf, requireBout, signature } from './here.js';
import { initiativeButtons } from './initiative.js';
import { concentrationRoll, rolledText } from './rolls.js';

function duellist(character: Character): Duel[Side] {
  const name = character.access === 'npc' ? knownAs(character) : character.name;
  if (!name) {
    const fix = code(`/character set known as the stranger character:${character.name}`);
    refuse(`${character.name} is a hidden NPC, and the table needs a name to know them by. Give one with ${fix}.`);
  }
  requireDuellist(character);
  requireAble(character, 'duel');
  return { character: character.id, name };
}

/** Clears away what is left of their last, and of any whose sheets are gone. */
function requireFree(context: Context, characters: readonly Character[]): void {
  for (const character of characters) {
    const bout = boutOf(context, character);
    if (bout && !bout.duel.lost) {
      const { challenger, defender } = bout.duel;
      refuse(
        `The certamen of ${challenger.name} and ${defender.name} is not over. One of them must win or yield first.`,
      );
    }
    if (bout) context.remove('duels', bout.key);
  }
  for (const key of [...context.all('duels').keys()]) if (!boutAt(context, key)) context.remove('duels', key);
}

interface Challenge {
  technique?: Technique | undefined;
  form?: Form | undefined;
  label?: string | undefined;
  botch?: number | undefined;
}

export function challenge(
  context: Context,
  one: Character,
  other: Character,
  { technique, form, label, botch }: Challenge,
): Reply {
  const challenger = duellist(one);
  const defender = duellist(other);
  requireFree(context, [one, other]);
  const key = context.randomId();
  const step = technique ? 'technique answer' : 'technique';
  context.put('duels', key, { challenger, defender, stakes: label, botch, technique, form, step, move: 0, round: 1 });
  context.did(`challenged ${defender.name} to certamen`);
  const bout = requireBout(context, key);
  return withBoard(context, bout, {
    content: `${challenger.name} challenges ${defender.name} to certamen${signature(context, bout, 'challenger')}`,
  });
}

function initiativeCard(duel: Duel, sheets: Bout['sheets'], { first, rolls }: ReturnType<typeof rollInitiative>): Card {
  const totalsOf = (side: Side): string =>
    rolls[side].map((roll, place) => rolledText(place === 0 ? duel[side].name : 'then', roll)).join(', ');
  const uncounted = SIDES.flatMap((side) => {
    const labels = sheets[side].access === 'npc' ? [] : uncountedInInitiative(sheets[side]);
    return labels.length > 0 ? `Not counted in it for ${duel[side].name}: ${listOf(labels)}.` : [];
  });
  return {
    title: `${artsText(duel)}: ${duel[first].name} attacks first`,
    lines: present(duel.stakes, `Initiative: ${dotted(...SIDES.map(totalsOf))}`, ...uncounted),
  };
}

/** A step towards the terms. Once they are agreed, Initiative is rolled. `deed` follows the magus's name. */
export function negotiate(context: Context, bout: Bout, side: Side, next: Duel, deed: string): Reply {
  const { key, sheets } = bout;
  const content = `${next[side].name} ${deed}${signature(context, bout, side)}`;
  const begins = next.step === 'stances' && !next.first;
  const initiative = begins
    ? rollInitiative(sheets, next.botch, new Cup(context.app.random, {}).dice, auraHere(context))
    : undefined;
  context.put('duels', key, {
    ...next,
    ...(initiative && { first: initiative.first, initiative: initiative.initiative }),
  });
  context.did(content);
  const now = requireBout(context, key);
  return withBoard(context, now, {
    content,
    card: initiative && initiativeCard(next, sheets, initiative),
    buttons: initiative && initiativeButtons(now),
  });
}

export function concede(context: Context, bout: Bout, side: Side): Reply {
  const { key, duel } = bout;
  const content = `${duel[side].name} ${duel.first ? 'yields' : 'concedes the certamen'}${signature(context, bout, side)}`;
  context.remove('duels', key);
  context.did(content);
  const lines = present(
    duel.stakes,
    !!duel.first && `${duel[side].name} keeps full Magic Resistance against any last spell.`,
  );
  return { content: capitalise(content), card: { title: `${capitalise(duel[otherSide(side)].name)} wins`, lines } };
}

export function close(context: Context, { key, duel }: Bout): Reply {
  const content = `The certamen of ${duel.challenger.name} and ${duel.defender.name} is over`;
  context.remove('duels', key);
  context.did('ended a certamen');
  return { content };
}

/** Whoever fails it loses, with no free spell. */
export function distract(
  context: Context,
  { key, duel, sheets }: Bout,
  side: Side,
  ease: number,
  { dice, botch }: { dice?: number[]; botch?: number },
): Reply {
  if (!duel.first || duel.lost) refuse(`That certamen is not being fought just now. Leave ${code('distraction')} out.`);
  const sheet = sheets[side];
  const parts = [
    characteristicPart(sheet, 'Sta'),
    part('Concentration', inUse(abilityOf(sheet, 'Concentration'))),
    ...specialtyParts(sheet, 'Concentration', ['certamen']),
    ...penalties(sheet),
  ];
  const check: Check = {
    die: 'stress',
    parts,
    botchDice: [...baseBotchDice(botch ?? duel.botch), ...untrainedParts(sheet, 'Concentration')],
    ease,
  };
  const move = duel.move + 1;
  const roll = makeRoll(
    context,
    concentrationRoll,
    { secret: false, dice },
    {
      check: withVirtues(withSpecialty(check, sheet, 'Concentration'), sheet, {
        characteristics: ['Sta'],
        abilities: ['Concentration'],
        aura: auraHere(context),
      }),
      detail: { duel: key, move, side },
      character: sheet,
      effects: () => [put(['duels', key, 'move'], move, duel.move)],
    },
  );
  return rollReply(context, roll);
}
