import { z } from 'zod';
import { command } from '../../src/bot/command.js';
import { describeFind } from '../../src/bot/finds.js';
import { bold, code } from '../../src/bot/markup.js';
import { integer, text } from '../../src/bot/options.js';
import { present } from '../../src/bot/reply.js';
import { rollerOf } from '../../src/bot/rolls/card.js';
import { rollKind } from '../../src/bot/rolls/kind.js';
import { makeRoll } from '../../src/bot/rolls/make.js';
import { rollReply } from '../../src/bot/rolls/reply.js';
import { ART_NAMES, ARTS } from '../../src/rules/arts.js';
import { LIMITS } from '../../src/rules/limits.js';
import type { Casting } from '../../src/rules/magic/casting.js';
import { creatingLeyLine, leyLineHolds } from '../../src/rules/magic/ley.js';
import { refuse } from '../../src/rules/refusal.js';
import { fold, textSchema } from '../../src/rules/text.js';
import { endBy, madeBy, secretFor } from '../cast/lasting.js';
import { casterHere } from '../cast/options.js';
import { planSpell, spellDetail, spellRoll } from '../cast/spell-roll.js';
import { describeLine, knownLines } from './ley-lines.js';
import { ritualOptions, sourceNamed, sourceOption, titled } from './ley-options.js';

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

export const leyCreate = command({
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
    const { key, find } = sourceNamed(turn, values.source);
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
