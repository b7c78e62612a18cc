// Saying whether a Corrupted Finesse was used sinfully in a certamen's Initiative, until the first attack.
import { action } from '../../bot/command.js';
import type { Context } from '../../bot/context.js';
import type { Button, Reply } from '../../bot/reply.js';
import { refuse } from '../../lib/refusal.js';
import { dotted, figure } from '../../lib/text.js';
import { Cup } from '../../rolls/cup.js';
import { type Initiative, SIDES, type Side } from '../../rules/certamen/duel.js';
import { corruptionInInitiative, rollInitiative } from '../../rules/certamen/totals.js';
import { tickedJudgement } from '../../rules/judgement.js';
import { auraHere } from '../auras.js';
import { forSide, withBoard } from './board.js';
import { artsText, type Bout, requireBout, requirePlays, signature } from './here.js';
import { rolledText } from './rolls.js';

function judgementButtons({ key, duel, sheets }: Bout, side: Side): Button[] {
  const offered = duel.initiative ? corruptionInInitiative(sheets[side], duel.initiative[side]) : [];
  return offered.map(([each, moved]) => judge.button(tickedJudgement(each), [key, side, moved]));
}

/** Every hidden NPC has Details, so that the button tells nothing of its Flaws. */
export function initiativeButtons(bout: Bout): Button[] {
  return SIDES.flatMap((side) => {
    const isHidden = bout.sheets[side].access === 'npc';
    return forSide(bout, side, isHidden ? [details.button('Details', [bout.key, side])] : judgementButtons(bout, side));
  });
}

function pressed(context: Context, [key = '', named]: readonly string[]): [Bout, Side, Initiative] {
  const bout = requireBout(context, key);
  const side = named === 'challenger' ? named : 'defender';
  requirePlays(context, bout, side);
  const { initiative, step, round, lost } = bout.duel;
  if (!initiative || step !== 'stances' || round > 1 || lost)
    refuse('The certamen has moved on, so Initiative stands.');
  return [bout, side, initiative];
}

function detailsReply(bout: Bout, side: Side, { total }: Initiative[Side]): Reply {
  const buttons = judgementButtons(bout, side);
  const content = dotted(
    `${bout.duel[side].name}: Initiative ${figure(total)}`,
    buttons.length === 0 && 'nothing to judge',
  );
  return { content, buttons, private: true };
}

const details = action('certamen-initiative', (args, context): Reply => {
  const [bout, side, initiative] = pressed(context, args);
  return detailsReply(bout, side, initiative[side]);
});

const judge = action('certamen-judge', (args, context): Reply => {
  const [bout, side, before] = pressed(context, args);
  const { key, duel, sheets } = bout;
  const moved = Number(args[2]);
  // The button holds what it leads to, so a second tap changes nothing.
  if (moved === before[side].moved || corruptionInInitiative(sheets[side], before[side]).length === 0)
    refuse('That Initiative stands so already.');
  const initiative = { ...before, [side]: { total: before[side].total - before[side].moved + moved, moved } };
  const { dice } = new Cup(context.app.random, {});
  const { first, rolls } = rollInitiative(sheets, duel.botch, dice, auraHere(context), initiative);
  context.put('duels', key, { ...duel, first, initiative });
  context.did(`changed ${duel[side].name}'s Initiative`);

  const now = requireBout(context, key);
  const totalsOf = (each: Side): string =>
    [
      `${duel[each].name} ${figure(initiative[each].total)}`,
      ...rolls[each].map((roll) => rolledText('then', roll)),
    ].join(', ');
  const told = withBoard(context, now, {
    content: `${duel[side].name}'s Initiative changes${signature(context, now, side)}`,
    card: {
      title: `${artsText(duel)}: ${duel[first].name} attacks first`,
      lines: [`Initiative: ${dotted(...SIDES.map(totalsOf))}`],
    },
    buttons: initiativeButtons(now),
  });
  return context.inPrivate ? { ...detailsReply(now, side, initiative[side]), update: true, followUp: told } : told;
});
