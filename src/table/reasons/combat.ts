import { code } from '../../lib/markup.js';
import { count } from '../../lib/text.js';
import { CombatForbidden } from '../../rules/combat/reasons.js';
import { chapter } from './chapter.js';

const SEE = `${code('/fight show')} lists who stands.`;

export const combat = chapter(CombatForbidden, {
  'no attack': ({ weapon }) => `${weapon} has no Attack. Name a weapon, as in ${code('/attack wolf with fist')}.`,
  fallen: ({ name, state }) => `${name} is ${state}, and out of the fight. ${SEE}`,
  animated: ({ name }) =>
    `${name} is moved by magic, and takes no wounds. Disengage or outlast it. If it is dispelled, a storyguide uses ${code('/fight remove')}.`,
  disengaged: ({ name }) => `${name} has disengaged, and is out of reach. To come back, use ${code('/fight add')}.`,
  'out of reach': ({ name, weapon, paces }) =>
    `At ${paces} paces, ${name} is out of reach of ${weapon}. Use a missile, such as ${code('with thrown knife')}, or close in and leave ${code('distance')} out.`,
  'own party': ({ name }) => `${name} is the attacker, or fights in the attacker's group. Choose another target.`,
  grappled: ({ name, by }) => `${name} is grappled, and can only try to break free. Attack ${by}.`,
  'held by another': ({ name, by }) => `${by} already has hold of ${name}. Make another kind of attack.`,
  'melee only': ({ weapon }) => `That can be done only in melee, and ${weapon} is a missile. Name another weapon.`,
  'no increment': ({ weapon }) =>
    `${weapon} is not in the book's tables, so its range increment is unknown. Give ${code('modifier:-3')} for each increment after the first.`,
  'cannot exert': ({ name }) => `${name} has no Fatigue level to spend, so cannot exert. Attack without it.`,
  'nothing to exert': ({ name, ability }) => `Exertion adds ${ability} again, and ${name} has none. Do without it.`,
  'group too large': ({ most }) => `A group has ${most} members at most. Make two.`,
  'two sides': ({ one, other }) => `${one} and ${other} are on different sides. Name fighters of one side.`,
  'not comparable': ({ total, best, worst, most }) =>
    `${best}'s ${total} is more than ${most} above ${worst}'s, so they cannot form a group. Leave one out, or change a weapon with ${code('/fight add')}.`,
  'leader outside': ({ name }) => `The leader fights in the group. Add ${name} to ${code('members')}.`,
  'guards too many': ({ defenders }) =>
    `${count(defenders, 'defender')} can guard no more than ${defenders}. Name fewer in ${code('guards')}.`,
  'guards itself': ({ name }) => `Whoever is guarded stands outside the group. Take ${name} out of ${code('members')}.`,
  'in combat': ({ name }) =>
    `${name} has attacked or been attacked in the last round, and regrouping takes a round out of combat. Disengage first.`,
  'no group to split': ({ name }) =>
    `${name} fights alone, so there is no group to split. Make another kind of attack.`,
  'splitting alone': ({ name }) =>
    `It takes two or more attackers to split ${name}. Try again once another is attacking it too.`,
  'too slow': ({ name }) => `${name} was too slow with a fast-cast spell, and can cast no more in this round.`,
  'pool too low': ({ name, cost, pool }) =>
    `That costs ${cost}, and ${name}'s Might Pool has ${pool}. It refills over a day: see ${code('/character rest')}.`,
  'blind shot': ({ name, weapon }) =>
    `${name} is Blind, so ${weapon} is futile. Use another weapon; or, if magic lends sight, type the total as ${code('attack')}.`,
  'blind aim': ({ name }) =>
    `${name} is Blind, and cannot aim a spell without magical aid. With it, end the target with ${code('aim +0')}.`,
  'no uses': ({ device, uses }) =>
    `${device} has had its ${count(uses, 'use')} today. A new day begins with ${code('/character rest nights:1')}.`,
  'no charges': ({ device }) => `${device} has no charges left. If the sheet is wrong, use ${code('/character set')}.`,
});
