import { mayPlay } from '../../src/bot/characters.js';
import { action, command } from '../../src/bot/command.js';
import type { Context } from '../../src/bot/context.js';
import { choice, flag, required, text } from '../../src/bot/options.js';
import type { Reply } from '../../src/bot/reply.js';
import { code } from '../../src/lib/markup.js';
import { refuse } from '../../src/lib/refusal.js';
import { listOf } from '../../src/lib/text.js';
import { keepOffer, ownOffer } from '../../src/rolls/apply.js';
import { Cup, refuseLeftOver } from '../../src/rolls/cup.js';
import { rollOptions } from '../../src/rolls/options.js';
import type { Outcome } from '../../src/rules/check.js';
import { NO_FIGHT, SIDES, without } from '../../src/rules/combat/fight.js';
import type { Dice } from '../../src/rules/dice.js';
import { LIMITS } from '../../src/rules/limits.js';
import type { Character } from '../../src/saga/character.js';
import { joinReply } from '../../src/table/fights/buttons.js';
import { type Entrant, enter, requireRoomFor, rollInitiative } from '../../src/table/fights/entering.js';
import {
  fieldFrom,
  findFighter,
  refuseUnknown,
  requireField,
  unseenHere,
  unseenNamed,
} from '../../src/table/fights/here.js';
import { lettingGo } from '../../src/table/fights/maintaining.js';
import {
  exposedAmong,
  type Found,
  findCalled,
  LONGEST_LIST,
  muster,
  readCalled,
  suggestCalled,
} from '../../src/table/fights/muster.js';
import { dismiss, rosterReply, unseenReply } from '../../src/table/fights/roster.js';
import { targetOption } from '../../src/table/fights/targets.js';
import { stepReply } from '../../src/table/fights/turns.js';

const list = { max: LONGEST_LIST, suggest: suggestCalled };

const goOn = action('fight-names', async ([key], context) => {
  const offer = await ownOffer(context, key);
  if (offer.applied || !offer.asked) refuse('That is done already.');
  context.offers.push({ ...offer, asked: undefined, applied: true });
  return context.run(offer.asked.command, offer.asked.options);
});

/** A hidden NPC's own name reaches the table only by its storyguide's say-so. */
function askAboutNames(context: Context, found: readonly Found[], label: string): Reply | undefined {
  const exposed = context.inPrivate || context.seat.setting === 'alone' ? [] : exposedAmong(context, found);
  if (exposed.length === 0) return undefined;
  const key = keepOffer(context, { done: label, hidden: context.secret, effects: [], asked: context.asked });
  return {
    content: `The table will see the name${exposed.length > 1 ? 's' : ''} ${listOf(exposed)}. For another, type ${code(`${exposed[0]} as the stranger`)}.`,
    buttons: [goOn.button(label, [key], 'primary')],
    private: true,
  };
}

/** Every face that was typed must be used. */
function withDice<T>(context: Context, typed: readonly number[] = [], work: (dice: Dice) => T): T {
  const entered = [...typed];
  const result = work(new Cup(context.app.random, {}, entered).dice);
  return entered.length > 0 ? refuseLeftOver(typed, entered.length) : result;
}

export const fightStart = command({
  name: 'fight start',
  description: 'Start a fight in this scene, and roll Initiative',
  examples: ['/fight start Wolf x2 party:Osric'],
  storyguideOnly: true,
  options: {
    foes: required(text('Saved NPCs or the bestiary: Wolf x4, Hofot as the stranger with axe', list)),
    party: text('Characters on the other side. Anyone left out can press Join', list),
    dice: rollOptions.dice,
  },
  async run({ foes, party, dice }, context) {
    const { scene } = context.seat;
    if (context.get('fights', scene))
      refuse(`There is a fight here already. Add to it with ${code('/fight add')}, or use ${code('/fight end')}.`);
    const called = [
      ...readCalled(context, foes, 'foes'),
      ...(party === undefined ? [] : readCalled(context, party, 'party')),
    ];
    const found = await findCalled(context, called);
    const asking = askAboutNames(context, found, 'Start');
    if (asking) return asking;
    const entrants = muster(context, found, []);
    const rolled = new Map<string, Outcome>();
    const fight = withDice(context, dice, (cup) => enter(context, fieldFrom(context, NO_FIGHT), entrants, cup, rolled));
    context.put('fights', scene, fight);
    context.did('started a fight');
    return rosterReply(context, 'A fight begins', rolled, dice && 'dice entered by hand');
  },
});

function hide(context: Context, entrants: readonly Entrant[], dice: Dice): Reply {
  const { user, scene } = context.seat;
  const { fighters } = requireField(context);
  requireRoomFor(fighters.size + unseenHere(context).length + entrants.length);
  for (const { id, name, side, copy, weapon, mounted } of entrants) {
    const sheet = context.get('characters', id) as Character;
    if (sheet.access !== 'npc')
      refuse(`Only a hidden NPC can be unseen, and ${name} is not one. Leave ${code('secret')} out.`);
    if (fighters.has(id)) refuse(`${name} is in this fight already.`);
    const fighter = { name, side, copy, initiative: [rollInitiative(sheet, { weapon }, dice).total] };
    context.put('unseenFighters', `${scene}:${id}`, { user, scene, character: id, fighter, weapon, mounted });
  }
  context.did('added to the fight, unseen', context.secret);
  return unseenReply(context) as Reply;
}

export const fightAdd = command({
  name: 'fight add',
  description: 'Bring more into the fight, or change what one of them holds',
  examples: ['/fight add Wolf x2', '/fight add Osric with axe'],
  options: {
    who: required(text('Wolf x2, Hugh with bow', list)),
    side: choice('Default: foes for an NPC, and otherwise party', SIDES),
    as: text('A name for the table to see', { max: LIMITS.name }),
    secret: flag('An NPC who is unseen until it acts'),
    dice: rollOptions.dice,
  },
  async run({ who, side, as, secret, dice }, context) {
    const field = requireField(context);
    const called = readCalled(context, who, side).map((each) => ({ ...each, as: each.as ?? as }));
    const found = await findCalled(context, called);
    const asking = askAboutNames(context, found, secret ? 'Add, unseen' : 'Add');
    if (asking) return asking;
    const entrants = muster(
      context,
      found,
      [...field.fighters.values()].map(({ name }) => name),
    );
    return withDice(context, dice, (cup) =>
      secret ? hide(context, entrants, cup) : joinReply(context, field, entrants, cup),
    );
  },
});

export const fightRemove = command({
  name: 'fight remove',
  description: 'Take someone out of the fight',
  examples: ['/fight remove Osric'],
  options: { who: required(targetOption('A fighter')) },
  run({ who }, context) {
    const field = requireField(context);
    const fighter = findFighter(context, field, who);
    if (!fighter) {
      const [key, unseen] = unseenNamed(context, who)[0] ?? refuseUnknown(who);
      dismiss(context, unseen.character, unseen.fighter.copy);
      context.remove('unseenFighters', key);
      context.did(`took ${unseen.fighter.name} out of the fight`, context.secret);
      return { content: `${unseen.fighter.name} is out of the fight, unseen.`, private: true };
    }
    const { id, name, copy, sheet } = fighter;
    if (!mayPlay(context, sheet)) context.requireStoryguide(`take ${name} out of the fight`);
    if (field.fight.maintained[id]) context.replay(lettingGo(context, field, id));
    const after = without(field.fight, (each) => each === id);
    dismiss(context, id, copy);
    return stepReply(context, after, `took ${name} out of the fight`, `${name} leaves the fight`);
  },
});
