import { z } from 'zod';
import { type Command, command } from '../../src/bot/command.js';
import { describeFind, findNamed, findOption } from '../../src/bot/finds.js';
import { bold, code } from '../../src/bot/markup.js';
import { bestFits } from '../../src/bot/names.js';
import { integer, required, text } from '../../src/bot/options.js';
import { present } from '../../src/bot/reply.js';
import { rollerOf } from '../../src/bot/rolls/card.js';
import { rollKind } from '../../src/bot/rolls/kind.js';
import { makeRoll } from '../../src/bot/rolls/make.js';
import { rollReply } from '../../src/bot/rolls/reply.js';
import { ART_NAMES, ARTS } from '../../src/rules/arts.js';
import { LIMITS } from '../../src/rules/limits.js';
import type { Casting } from '../../src/rules/magic/casting.js';
import {
  creatingLeyLine,
  destroyingLeyLine,
  destroysLeyLine,
  leastRollToDestroy,
  leyLineHolds,
} from '../../src/rules/magic/ley.js';
import { refuse } from '../../src/rules/refusal.js';
import { figure, fold, textSchema } from '../../src/rules/text.js';
import { isSource } from '../../src/rules/vis/discovery.js';
import { numberedKeySchema } from '../../src/saga/ids.js';
import type { Find } from '../../src/saga/vis.js';
import { endBy, madeBy, secretFor } from '../cast/lasting.js';
import { casterHere, castingOptions, magicRollOptions, penetrationOptions } from '../cast/options.js';
import { planSpell, spellDetail, spellRoll } from '../cast/spell-roll.js';
import { describeLine, knownLines } from './ley-lines.js';

const titled = z.strictObject({ key: numberedKeySchema, title: textSchema(500) });
const yields = ({ kind }: Find): boolean => isSource(kind);
const sourceOption = required(findOption('The vis source, by number or name', yields));
const ritualOptions = { ...castingOptions, ...penetrationOptions, ...magicRollOptions };

const creationDetail = spellDetail.extend({
  source: titled,
  art: z.enum(ARTS),
  target: textSchema(LIMITS.name).optional(),
  stolen: titled.optional(),
});

const creation = rollKind<z.infer<typeof creationDetail>, Casting>({
  name: 'ley-create',
  detail: creationDetail,
  ...spellRoll,
  again: false,

  tell(casting, detail, roll) {
    const { source, art, target, stolen } = detail;
    const made = present(
      `${bold('A Ley Line')} now runs${target ? ` to ${target}` : ''} from ${source.title}.`,
      'It is an Arcane Connection between its ends.',
      stolen && `It steals the flow from ${stolen.title}, in plain breach of the Code if that is another's.`,
    );
    const paid = `The Ritual is paid in ${ART_NAMES[art]} vis.`;
    return spellRoll.tell(casting, detail, roll, [...(casting.penetration ? made : ['No Ley Line is made.']), paid]);
  },

  leave(turn, casting, detail, roll) {
    spellRoll.leave(turn, casting, detail, roll);
    const { penetration, level } = casting;
    const { source, target, stolen } = detail;
    if (!penetration) return;
    const line = {
      ...madeBy(roll),
      caster: rollerOf(roll, false),
      source: source.key,
      target,
      level,
      penetration: penetration.total,
    };
    // Confidence or an amendment may come long after, when the source has grown or another line has been laid.
    const rivals = knownLines(turn).filter(
      ([key, other]) => key !== stolen?.key && other.source === source.key && !other.hidden,
    );
    if (rivals.length > 0 || !leyLineHolds(line, turn.get('finds', source.key)?.strength ?? 0)) {
      refuse('That source has changed since the Ritual, or would outgrow it. Cast the Ritual afresh.');
    }
    turn.put('leyLines', roll.key, line);
    if (stolen) endBy(turn, roll, stolen.key);
  },
});

const create = command({
  name: 'vis ley create',
  description: "Cast the Ritual that sends a source's vis down a Ley Line",
  examples: ['/vis ley create 1 target:the covenant well score:28'],
  options: {
    source: sourceOption,
    target: text('The spring or vessel where the vis is to appear', { max: LIMITS.name }),
    level: integer('Default: 10 for each pawn a year, or 10 over a line to be stolen', 1, LIMITS.modifier),
    ...ritualOptions,
  },
  run(values, turn) {
    const { key, find } = findNamed(turn, values.source, 'vis source', yields);
    const { target } = values;
    const lines = knownLines(turn);
    const [rivalKey, rival] = lines.find(([, line]) => line.source === key) ?? [];
    const [, taken] =
      lines.find(([each, line]) => each !== rivalKey && target && line.target && fold(line.target) === fold(target)) ??
      [];
    if (taken)
      refuse(
        `An object can be the target of only one line, and there is already ${describeLine(taken)}. Name another ${code('target')}.`,
      );
    const caster = casterHere(turn, values);
    const art = find.art ?? 'Vi';
    const spell = creatingLeyLine({ art, pawnsAYear: find.strength }, rival, values.level, caster);
    const stolen = rivalKey && rival ? { key: rivalKey, title: describeLine(rival) } : undefined;
    const plan = planSpell({ ...values, spell }, caster, {
      source: { key, title: describeFind(find) },
      art,
      target,
      stolen,
    });
    const secret = secretFor(find.hidden ?? rival?.hidden, values.secret, find.hidden ? 'source' : "source's line");
    return rollReply(turn, makeRoll(turn, creation, { ...values, secret }, plan));
  },
});

const destruction = rollKind({
  name: 'ley-destroy',
  detail: spellDetail.extend({ line: titled.extend({ level: z.int(), penetration: z.int() }) }),
  again: false,
  needed: (check, { casting, line }) => leastRollToDestroy(check, casting, line),

  resolve(check, detail, dice) {
    const casting = spellRoll.resolve(check, detail, dice);
    const { level, penetration } = casting;
    const holds = penetration && !destroysLeyLine({ level, penetration: penetration.total }, detail.line);
    return holds ? { ...casting, verdict: 'Failure' } : casting;
  },

  tell(casting, detail, roll) {
    const { verdict, penetration } = casting;
    const outcome = verdict === 'Success' ? 'is destroyed' : 'holds';
    const told = spellRoll.tell(casting, detail, roll, [`${detail.line.title} ${bold(outcome)}.`]);
    return penetration && verdict !== 'Success'
      ? { ...told, headline: `Penetration ${figure(penetration.total)} does not break the line` }
      : told;
  },

  leave(turn, casting, detail, roll) {
    spellRoll.leave(turn, casting, detail, roll);
    if (casting.verdict === 'Success') endBy(turn, roll, detail.line.key);
  },
});

const destroy = command({
  name: 'vis ley destroy',
  description: 'Cast the Ritual that destroys the Ley Line from a source',
  examples: ['/vis ley destroy 1 score:40'],
  options: {
    source: sourceOption,
    target: text("The line's target, if the source has more than one line", { max: LIMITS.name }),
    level: integer("Default: 1 over the line's", 1, LIMITS.modifier),
    ...ritualOptions,
  },
  run(values, turn) {
    const { key: source, find } = findNamed(turn, values.source, 'vis source', yields);
    const lines = knownLines(turn).filter(([, line]) => line.source === source);
    const [key, line] =
      (values.target ? bestFits(values.target, lines, ([, { target = '' }]) => target) : lines)[0] ??
      refuse(
        `No Ley Line that you know of runs from ${describeFind(find)}${values.target ? ' to that target' : ''}. See ${code('/vis finds')}.`,
      );
    const caster = casterHere(turn, values);
    const spell = destroyingLeyLine(line, values.level, caster);
    const { level, penetration } = line;
    const plan = planSpell({ ...values, spell }, caster, {
      line: { key, title: describeLine(line), level, penetration },
    });
    return rollReply(
      turn,
      makeRoll(turn, destruction, { ...values, secret: secretFor(line.hidden, values.secret, 'line') }, plan),
    );
  },
});

export const ley: Command[] = [create, destroy];
