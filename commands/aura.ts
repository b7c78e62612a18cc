import { auraText, parseAura } from '../src/bot/aura-text.js';
import { action, command } from '../src/bot/command.js';
import { bold, code } from '../src/bot/markup.js';
import { flag, required } from '../src/bot/options.js';
import { present, type Reply } from '../src/bot/reply.js';
import { realmOption } from '../src/bot/rolls/options.js';
import { auraHere, auraOption, effectHere } from '../src/bot/scene.js';
import type { Turn } from '../src/bot/turn.js';
import { type Aura, describeAura, REALMS, type Realm, strongerAura } from '../src/rules/realms.js';
import { refuse } from '../src/rules/refusal.js';
import { capitalise, count, signed } from '../src/rules/text.js';
import { same } from '../src/saga/draft.js';

function effectLine(turn: Turn, aura: Aura, power: Realm): string {
  const { modifier, botchDice } = effectHere(turn, power, aura);
  const dice = botchDice ? `, ${count(botchDice, 'extra botch die', 'extra botch dice')}` : '';
  return `${capitalise(power)} powers ${bold(signed(modifier))}${dice}`;
}

function keep(turn: Turn, aura: Aura): void {
  turn.put('scenes', turn.seat.scene, { aura });
  turn.did(`set this scene to ${describeAura(aura)}`);
}

function auraReply(turn: Turn, aura: Aura, powers: readonly Realm[], note?: string): Reply {
  const title = capitalise(describeAura(aura));
  const isHere = same(aura, auraHere(turn));
  const effects =
    aura.strength === 0
      ? ['Mundane ground helps and hinders no power.']
      : powers.map((power) => effectLine(turn, aura, power));
  return {
    content: isHere ? `This scene: ${describeAura(aura)}` : title,
    card: {
      title,
      lines: present(note, ...effects),
      footer: isHere
        ? 'Supernatural rolls in this scene use it'
        : 'Counts in casting, labs, Supernatural Abilities and Magic Resistance',
    },
    buttons: isHere ? [] : [keepAction.button('Set for this scene', [auraText(aura), turn.seat.user], 'primary')],
  };
}

/** With no user named, the choice is a storyguide's. */
const keepAction = action('aura', ([text = '', user], turn) => {
  if (user !== turn.seat.user)
    turn.requireStoryguide(user ? 'press that for someone else' : 'choose between equal auras');
  const aura = auraHere(turn, parseAura(text));
  keep(turn, aura);
  return { ...auraReply(turn, aura, REALMS), update: true };
});

function tieReply(turn: Turn, auras: Aura[], powers: readonly Realm[]): Reply {
  const title = `A tie: ${auras.map(describeAura).join(' and ')}`;
  return {
    content: title,
    card: {
      title,
      lines: ['They are equally strong, so the storyguide chooses which holds sway.'],
      fields: auras.map((aura) => ({
        name: describeAura(aura),
        lines: powers.map((power) => effectLine(turn, aura, power)),
      })),
    },
    buttons: auras.map((aura) => keepAction.button(`Set ${auraText(aura)}`, [auraText(aura)])),
  };
}

export const aura = command({
  name: 'aura',
  description: "What an aura does to each realm's powers; keep it for this scene",
  examples: ['/aura Divine 3', '/aura Faerie 4 rival:Divine 2 set:true', '/aura here power:infernal'],
  options: {
    aura: required(auraOption('A realm and a strength: Divine 3, Faerie 5 regio, none, here')),
    power: realmOption("Only this realm's powers"),
    rival: auraOption('A second aura in the same place; the stronger holds sway'),
    set: flag('Keep it for this scene, for every supernatural roll'),
    inherit: flag("Forget this thread's own aura, and follow its channel's again"),
  },
  run({ aura: given, power, rival, set, inherit }, turn) {
    if (inherit && (set || given !== 'here'))
      refuse(`To follow the channel's aura again, use just ${code('/aura here inherit:true')}.`);
    if (inherit) {
      turn.remove('scenes', turn.seat.scene);
      turn.did("cleared this scene's aura");
    }
    const powers = power ? [power] : REALMS;
    const [first, second] = [auraHere(turn, given), rival && auraHere(turn, rival)];
    const holding = second ? strongerAura(first, second) : first;
    if (!holding) return tieReply(turn, [first, second ?? first], powers);
    if (set) keep(turn, holding);
    const weaker = holding === first ? second : first;
    const note = weaker?.strength ? `It holds sway over ${describeAura(weaker)}.` : undefined;
    return auraReply(turn, holding, powers, note);
  },
});
