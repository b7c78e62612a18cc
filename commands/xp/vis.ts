// A season's study from raw vis, as a kind of roll.
import { z } from 'zod';
import { applyRoll, rolledFor, sheetChanges, writeSheet } from '../../src/bot/applying.js';
import { action } from '../../src/bot/command.js';
import { bold, code } from '../../src/bot/markup.js';
import { present, type Reply } from '../../src/bot/reply.js';
import { rollKind, type Worked } from '../../src/bot/rolls/kind.js';
import { makeRoll } from '../../src/bot/rolls/make.js';
import { asUpdate, ownRoll, rollReply } from '../../src/bot/rolls/reply.js';
import { workOut } from '../../src/bot/rolls/stored.js';
import { tollText } from '../../src/bot/rolls/wording.js';
import { auraHere } from '../../src/bot/scene.js';
import type { Turn } from '../../src/bot/turn.js';
import { refuse } from '../../src/rules/refusal.js';
import { subjectOf } from '../../src/rules/seasons/experience.js';
import { learn, lessonFor, lessonSchema } from '../../src/rules/seasons/lesson.js';
import { requireSource } from '../../src/rules/seasons/study.js';
import { rollVisStudy, type VisStudy, visStudyCheck, visStudySchema } from '../../src/rules/seasons/vis-study.js';
import { blankSheet } from '../../src/rules/sheet.js';
import { count, figure } from '../../src/rules/text.js';
import { part } from '../../src/rules/total.js';
import { oweTwilight } from '../twilight/owed.js';
import { twilightButtons } from '../twilight/steps.js';
import { type Given, refuseAny } from './options.js';
import type { Student } from './student.js';
import { gainLines, gainSum } from './wording.js';

const detailSchema = z.strictObject({
  study: visStudySchema,
  lesson: lessonSchema,
  /** The Art when the roll was made. */
  art: z.strictObject({ score: z.int(), bonus: z.int(), xp: z.int() }),
  /** The aura's strength, which pulls towards Twilight after a botch. */
  aura: z.int(),
  /** The score came from the sheet, so the result can go back to it. */
  onSheet: z.boolean(),
});
type Detail = z.infer<typeof detailSchema>;

const apply = action('apply-study', async ([key], turn) => {
  const worked = workOut(turn, await ownRoll(turn, key)) as Worked<Detail, VisStudy>;
  const { roll, detail, result } = worked;
  // A second tap only brings the message up to date.
  if (sheetChanges(roll, 'to').arts) return asUpdate(turn, worked);
  const character = rolledFor(turn, roll);
  return applyRoll(turn, worked, () =>
    writeSheet(turn, character, learn(character, detail.lesson, result.advancement).sheet),
  );
});

const visRoll = rollKind({
  name: 'vis-study',
  detail: detailSchema,
  noConfidence: true,
  noEase: true,
  // The next season starts from the new score, which a typed one would not.
  again: false,
  resolve: (check, { study }, dice) => rollVisStudy(check, study, dice),
  tell({ total, advancement, twilight, toll }, { study, lesson, art, aura, onSheet }, roll) {
    const blank = blankSheet('');
    const { arts } = sheetChanges(roll, 'from');
    const learned = learn(arts ? { ...blank, arts } : subjectOf(blank, lesson.subject).set(art), lesson, advancement);
    return {
      subject: `studying ${count(study.pawns, 'pawn')} of ${lesson.subject} vis`,
      headline: `Total ${figure(total)}, Experience ${learned.points}`,
      lines: present(
        learned.affinity > 0 && `Experience ${learned.points} = ${gainSum([part('', advancement)], learned)}`,
        ...(learned.points ? gainLines(lesson, 'art', learned) : []),
        aura === 0 && !toll && 'No aura is counted.',
        toll && `The vis is wasted, for ${bold(tollText(toll))}.`,
        twilight && "Wizard's Twilight threatens.",
        arts && 'Applied to the sheet.',
      ),
      buttons: [
        ...(onSheet && !arts && learned.points ? [apply.button('Apply', [roll.key], 'primary')] : []),
        ...(twilight ? twilightButtons(roll) : []),
      ],
    };
  },
  leave(turn, { twilight, toll }, { aura }, roll) {
    if (twilight) oweTwilight(turn, roll, { stage: 'avoid', points: toll?.warping ?? 0, aura });
  },
});

export function studyVis(turn: Turn, given: Given, { character, sheet, subject, onSheet }: Student): Reply {
  requireSource(subject, 'vis');
  refuseAny(
    given,
    ['quality', 'level', 'teacher', 'students', 'months'],
    'Study from vis is a stress die plus the aura.',
  );
  if (!character && given.score === undefined) {
    refuse(`The vis needed depends on your score. Give it: ${code(`/xp ${subject.name} source:vis score:12`)}.`);
  }
  const magus = { sheet, aura: auraHere(turn, given.aura), halves: turn.settings.half_aura };
  const { check, detail: study } = visStudyCheck(magus, subject.rated.score, given.botch, given.presence);
  const detail = {
    study,
    lesson: lessonFor(sheet, subject.name, given),
    art: subject.rated,
    aura: magus.aura.strength,
    onSheet,
  };
  return rollReply(turn, makeRoll(turn, visRoll, given, { check, detail, character }));
}
