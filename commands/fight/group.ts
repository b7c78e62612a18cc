import { mayPlay } from '../../src/bot/characters.js';
import { command } from '../../src/bot/command.js';
import type { Context } from '../../src/bot/context.js';
import { required, text } from '../../src/bot/options.js';
import { bestFits, type Choice } from '../../src/lib/names.js';
import { refuse } from '../../src/lib/refusal.js';
import { listOf, present } from '../../src/lib/text.js';
import { partyOf } from '../../src/rules/combat/field.js';
import { bonusLimit, formGroup } from '../../src/rules/combat/groups.js';
import {
  fieldFrom,
  fieldHere,
  fighterNamed,
  requireField,
  type TableField,
  type TableFighter,
} from '../../src/table/fights/here.js';
import { LONGEST_LIST, listed, suggestInList } from '../../src/table/fights/muster.js';
import { targetOption } from '../../src/table/fights/targets.js';
import { stepReply } from '../../src/table/fights/turns.js';

function suggest(typed: string, context: Context): Choice[] {
  return suggestInList(
    typed,
    [...(fieldHere(context)?.fighters.values() ?? [])].map(({ name }) => name),
  );
}

/** `Wolf` is all the wolves who stand. */
function fightersNamed(context: Context, field: TableField, typed: string): TableFighter[] {
  const named = listed(typed).flatMap((name) => {
    const alike = bestFits(name, field.fighters.values(), (each) => each.name).filter(({ out }) => !out);
    return alike.length > 1 && alike.every(({ copy }) => copy) ? alike : fighterNamed(context, field, name);
  });
  return [...new Set(named)];
}

export const fightGroup = command({
  name: 'fight group',
  description: 'Have up to six fight as one, or guard someone. One name alone leaves its group',
  examples: ['/fight group Wolf'],
  options: {
    members: required(text('The vanguard first: Ignatio, Paul, Gerard', { max: LONGEST_LIST, suggest })),
    leader: targetOption('The member who leads it, if they have trained together'),
    guards: text('Whom they defend, such as a magus', { max: LONGEST_LIST, suggest }),
  },
  run(values, context) {
    const field = requireField(context);
    const members = fightersNamed(context, field, values.members);
    for (const { sheet, name } of members)
      if (!mayPlay(context, sheet)) refuse(`Only ${name}'s player or storyguide can put them in a group.`);
    // A group's totals are made of its members' scores.
    if (new Set(members.map(({ sheet }) => sheet.access === 'npc')).size > 1)
      refuse('Hidden NPCs can form a group only with each other, or their scores would show. Make two groups.');
    const leader = values.leader === undefined ? undefined : fighterNamed(context, field, values.leader);
    const guards = values.guards === undefined ? [] : fightersNamed(context, field, values.guards);
    const after = formGroup(field, { members, leader, guards });

    const names = listOf(members.map(({ name }) => name));
    const party = partyOf(fieldFrom(context, after), members[0]?.id);
    const training = party && bonusLimit(party) ? `a trained group led by ${leader?.name}` : 'an untrained group';
    const told = present(
      members.length > 1 ? `form ${training}` : guards.length === 0 && 'fights alone',
      guards.length > 0 && `${members.length > 1 ? 'guard' : 'guards'} ${listOf(guards.map(({ name }) => name))}`,
    );
    const tooMany =
      leader && members.length > 1 && party && !bonusLimit(party)
        ? `: ${leader.name} has too little Leadership for so many`
        : '';
    return stepReply(context, after, `grouped ${names}`, `${names} ${listOf(told)}${tooMany}`);
  },
});
