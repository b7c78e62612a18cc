import { command } from '../../src/bot/command.js';
import { code } from '../../src/bot/markup.js';
import { flag, required, text } from '../../src/bot/options.js';
import { auraInstead, checkOptions, rollOptions } from '../../src/bot/rolls/options.js';
import { checkFor } from '../../src/bot/rolls/read-roll.js';
import { parseRollText, ROLL_TEXT_LENGTH } from '../../src/bot/rolls/roll-text.js';
import { auraHere } from '../../src/bot/scene.js';
import { refuse } from '../../src/rules/refusal.js';
import type { RollRequest } from '../../src/saga/request.js';
import { readNumbers } from './answer.js';
import { describeRequest } from './board.js';
import { requestReply } from './buttons.js';
import { playersOption, readPlayers } from './players.js';

export const request = command({
  name: 'request',
  description: 'Ask players for a roll; each presses a button when they can',
  examples: ['/request per awareness vs 9', '/request per folk ken vs 12 players:@anna @bram blind:true'],
  storyguideOnly: true,
  options: {
    roll: required(text("Names from each player's sheet, then vs 9, b3, # label", { max: ROLL_TEXT_LENGTH })),
    players: playersOption,
    blind: flag('Only you see the results'),
    ease: checkOptions.ease,
    power: checkOptions.power,
    aura: auraInstead,
    botch: rollOptions.botch,
    label: rollOptions.label,
    simple: flag('A simple die instead of a stress die'),
  },
  async run(values, turn) {
    const { roll, label, ease, botch, blind = false } = values;
    const die = values.simple ? 'simple' : 'stress';
    const parsed = parseRollText(roll);
    if (parsed.times) refuse(`Each player rolls once. Leave out ${code(`x${parsed.times}`)}.`);
    // Whatever would be refused for every player is refused now, not days later.
    checkFor(turn, die, parsed, readNumbers(turn, parsed), values);
    const { user, name: who, scene, parent } = turn.seat;
    const asked: RollRequest = {
      user,
      who,
      at: turn.at,
      entry: turn.saga.length,
      scene,
      parent,
      roll,
      label: label ?? parsed.label,
      die,
      ease,
      botch,
      power: values.power ?? (values.aura && 'magic'),
      aura: auraHere(turn, values.aura),
      players: values.players ? readPlayers(turn, values.players) : [],
      blind,
      closed: false,
      answers: [],
    };
    const key = turn.randomId();
    turn.put('requests', key, asked);
    turn.did(`asked for ${describeRequest(asked)}`);
    return { ...(await requestReply(turn, key)), ping: asked.players };
  },
});
