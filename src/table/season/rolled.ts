// Study from vis and the search for it are rolls like any other, with their own numbers and buttons.
import { hiddenWith } from '../../bot/characters.js';
import type { Context } from '../../bot/context.js';
import { pay } from '../../bot/stocks.js';
import { bold, code } from '../../lib/markup.js';
import { refuse } from '../../lib/refusal.js';
import { count, present } from '../../lib/text.js';
import { applyRoll } from '../../rolls/apply.js';
import { resultText } from '../../rolls/card.js';
import { paidLine } from '../../rolls/payment.js';
import { ART_NAMES } from '../../rules/arts.js';
import { payer } from '../../rules/covenant/stock.js';
import type { Doing } from '../../rules/seasons/board/activity.js';
import { requireArts } from '../../rules/seasons/board/laboratory.js';

import { requireWholeSeason, type Season } from '../../rules/seasons/board/season.js';
import { subjectOf } from '../../rules/seasons/subject.js';
import { visStudyCheck } from '../../rules/seasons/vis-study.js';
import { searchCheck } from '../../rules/vis/search.js';
import { searcherScoresOf } from '../../rules/vis/search-total.js';
import type { Character } from '../../saga/character.js';
import { showKey } from '../../saga/ids.js';
import { awaitsApply, type Roll } from '../../saga/roll.js';
import { viewOf } from '../../saga/roll-view.js';
import { ownersKey, searcherAt } from '../searchers.js';
import { paidText, stocksOf } from './keep.js';
import type { Row } from './work.js';

type Rolled = Pick<Row, 'told' | 'working' | 'roll'>;
type Own = Season & { sheet: Character };

function rolled(
  context: Context,
  { sheet }: Own,
  command: string,
  options: Record<string, string>,
  besides?: object,
): Rolled {
  context.run(command, { ...options, character: sheet.id }, besides);
  const made = context.rolls.at(-1) as Roll;
  const roll = awaitsApply(made) && !made.sheetWaits ? applyRoll(context, made) : made;
  const seen = viewOf(roll);
  const paid = paidLine(context, roll)?.replace('Paid', 'spends');
  return { told: present(seen.told?.headline ?? resultText(seen), paid, showKey(roll.key)), working: [], roll };
}

function studyVis(context: Context, season: Own, { art }: Doing<'study vis'>): Rolled {
  const { sheet, plan, aura, dice } = season;
  requireArts(sheet);
  const { pawns } = visStudyCheck(season, subjectOf(sheet, ART_NAMES[art])).detail;
  const stocks = stocksOf(context, sheet, plan);
  const price = { pawns, arts: [art] };
  if (!dice) return { told: [paidText(pay(context, stocks, price)) ?? count(pawns, 'pawn')], working: [] };
  if (stocks.length > 0) payer(stocks, price);
  const made = rolled(context, season, 'xp', { subject: ART_NAMES[art], source: 'vis' }, { aura });
  const [before, after] = [sheet, context.get('characters', sheet.id)].map((each) => each?.arts[art]?.score ?? 0);
  return before === after
    ? made
    : { ...made, told: made.told.toSpliced(1, 0, bold(`${ART_NAMES[art]} ${before} → ${after}`)) };
}

function search(context: Context, season: Own, activity: Doing<'search'>): Rolled {
  const { sheet, dice } = season;
  const { remembered } = searcherAt(context, ownersKey(context.seat.user, sheet));
  const { year } = context.settings;
  const tribunal =
    activity.tribunal ??
    remembered.tribunal ??
    context.settings.tribunal ??
    refuse(`Say where, as in ${code('search for vis in Rhine')}.`);
  if (dice) return rolled(context, season, 'vissearch', { tribunal });
  const own = searcherScoresOf(sheet, 'magic');
  const scores = {
    ...own,
    device: remembered.device,
    ungifted: own.ungifted && !remembered.magnitude && !remembered.arts,
  };
  searchCheck(sheet, {
    scores,
    realm: 'magic',
    area: { tribunal, year },
    bonus: 0,
    target: undefined,
    near: undefined,
  });
  return { told: [], working: [] };
}

export function rolledSeason(context: Context, season: Own, activity: Doing<'study vis' | 'search'>): Rolled {
  requireWholeSeason(season);
  const { typedSecret, asked } = context;
  const stepBack = context.standInFor(hiddenWith(season.sheet)?.owner ?? context.seat.user);
  try {
    return activity.does === 'search' ? search(context, season, activity) : studyVis(context, season, activity);
  } finally {
    stepBack();
    // Even a command that was refused has marked the request as its own, which would make the digest private.
    Object.assign(context, { typedSecret, asked });
  }
}
