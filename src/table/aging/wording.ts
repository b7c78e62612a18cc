import { bold, code } from '../../lib/markup.js';
import { count, dotted, listOf, present, signed } from '../../lib/text.js';
import { sumText } from '../../rolls/wording.js';
import { CHARACTERISTICS, type Characteristic } from '../../rules/characteristics.js';
import { type Aging, type AgingDetail, BEE_KING_YEARS } from '../../rules/seasons/aging.js';
import { decrepitudeScore, FATAL_DECREPITUDE, FRAIL_DECREPITUDE } from '../../rules/seasons/decrepitude.js';
import type { Sheet } from '../../rules/sheet.js';
import { type Part, sum } from '../../rules/total.js';
import { PROPHECY } from '../reminders.js';

export function effectText({ looksOlder, named, anywhere, crisis }: Aging): string {
  if (crisis) return `Crisis, and ${count(anywhere, 'Aging Point')}`;
  if (anywhere) return '1 Aging Point in any Characteristic';
  if (named.length) return `1 Aging Point in ${listOf(named)}`;
  return looksOlder ? 'looks a year older' : 'no apparent aging';
}

/** `2 in Int and 1 in Sta` */
export function pointsText(points: readonly Characteristic[]): string {
  return listOf([...new Set(points)].map((name) => `${points.filter((each) => each === name).length} in ${name}`));
}

export function crisisLines(
  { crisis, harmless, heavyWound }: Aging,
  { ritual, prophecy }: AgingDetail,
  survival: number | undefined,
): string[] {
  if (!crisis) return [];
  const { name, total, parts, die, ease, spellLevel } = crisis;
  const roll =
    survival === undefined
      ? `a Stamina stress roll against Ease Factor ${ease}`
      : code(`/stress ${survival} vs ${ease} # surviving a crisis`);
  const cure = `Creo Corpus ${spellLevel}`;
  return present(
    `${bold(name)}: Crisis ${total} = ${sumText(parts, `${die.value} simple die`)}`,
    ritual &&
      `The Longevity Ritual ${spellLevel ? 'ensures survival, but ' : ''}is spent, and must be performed again.`,
    !ritual && !!spellLevel && (ease ? `To survive: ${roll}, or ${cure}.` : `Only ${cure} can save them.`),
    !ritual &&
      !!ease &&
      'A doctor who makes Int + Medicine against 6 adds their Medicine to the roll to survive, and one who botches takes 3 off.',
    !ritual && !!spellLevel && prophecy && PROPHECY,
    heavyWound && `Leprosy brings a ${bold('Heavy Wound')}.`,
    harmless ? 'Unaging: it has no ill effects.' : 'Recovery takes the rest of the season.',
  );
}

export function frailtyLine(
  { named, anywhere }: Aging,
  { agingPoints, unaging, prophecy }: AgingDetail,
): string | undefined {
  const score = decrepitudeScore(agingPoints + named.length + anywhere);
  if (score === decrepitudeScore(agingPoints)) return undefined;
  if (score >= FATAL_DECREPITUDE)
    return `${bold(`Decrepitude ${score}`)}: bedridden${prophecy ? `. ${PROPHECY}` : ', and dead within months.'}`;
  return `${bold(`Decrepitude ${score}`)}${score === FRAIL_DECREPITUDE && !unaging ? ': any hard journey or fight now brings a crisis.' : ''}`;
}

export function lastYearLine({ lastYear }: AgingDetail): string | undefined {
  return (
    lastYear &&
    `${bold('Bee King')}: dies of a rapid illness at ${BEE_KING_YEARS}. Then ${code('/character set dead')}.`
  );
}

/** Each Characteristic that fell: `Sta +1 → 0`. */
export function drops(from: Partial<Sheet>, to: Partial<Sheet>): string[] {
  return CHARACTERISTICS.flatMap((name) => {
    const [before, after] = [from.characteristics?.[name] ?? 0, to.characteristics?.[name] ?? 0];
    return after < before ? [bold(`${name} ${signed(before)} → ${signed(after)}`)] : [];
  });
}

/** `2 Warping Points from the ritual and Susceptibility to Warping` */
export function warpingText(parts: readonly Part[]): string | false {
  return parts.length > 0 && `${count(sum(parts), 'Warping Point')} from ${listOf(parts.map(({ label }) => label))}`;
}

/** From the fields that applying the roll changed. */
export function appliedLine(from: Partial<Sheet>, to: Partial<Sheet>, warping: readonly Part[]): string {
  const held = Object.entries(to.agingPoints ?? {}).map(([name, points]) => `${name} ${points}`);
  const ages = present(
    to.age !== undefined && `age ${to.age}`,
    to.apparentAge !== undefined && `looks ${to.apparentAge}`,
  );
  return dotted(
    ages.length > 0 ? `Applied: ${ages.join(', ')}` : 'Applied',
    ...drops(from, to),
    held.length > 0 && `Aging Points ${held.join(', ')}`,
    warpingText(warping),
    to.longevity === 0 && `once it is performed again, ${code(`/character set longevity ${from.longevity}`)}`,
  );
}
