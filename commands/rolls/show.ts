import { command } from '../../src/bot/command.js';
import { moment } from '../../src/bot/markup.js';
import { required, user } from '../../src/bot/options.js';
import { rollNumberOption } from '../../src/bot/rolls/history.js';
import { revealReply, rollReply } from '../../src/bot/rolls/reply.js';
import { isRollOf, requireRoll, workOut } from '../../src/bot/rolls/stored.js';

export const secretOf = user('For a storyguide: whose secret roll it is, if not yours');

export const show = command({
  name: 'rolls show',
  description: 'Read a roll again, privately',
  examples: ['/rolls show 1'],
  options: { number: required(rollNumberOption('Its number: 214, or S3 for a secret roll')), user: secretOf },
  async run(values, turn) {
    const roll = await requireRoll(turn, values.number, values.user?.id);
    const { user: reader } = turn.seat;
    const reply = rollReply(turn, workOut(turn, roll), { unmasked: roll.user === reader, unveiled: turn.isStoryguide });
    const isOwn = roll.hidden ? roll.hidden.owner === reader : isRollOf(roll, reader);
    const dated =
      reply.card && !roll.wasSecret
        ? { ...reply.card, lines: [...reply.card.lines, `Rolled ${moment(roll.at)}`] }
        : reply.card;
    return {
      content: reply.content,
      card: dated,
      ...(isOwn && { buttons: reply.buttons, menus: reply.menus }),
      private: true,
    };
  },
});

export const reveal = command({
  name: 'rolls reveal',
  description: 'Show the table one of your secret rolls, with its dice and date',
  examples: ['/rolls reveal S1'],
  options: { number: required(rollNumberOption('Its number, such as S3', { secrets: true })) },
  run: async ({ number }, turn) => revealReply(turn, await requireRoll(turn, number)),
});
