import type { Context } from '../../bot/context.js';
import { isMember } from '../../bot/covenant.js';
import { movePawns, type Payment, pay, paymentText, type Stock, stockOf } from '../../bot/stocks.js';
import { code } from '../../lib/markup.js';
import { refuse } from '../../lib/refusal.js';
import { present } from '../../lib/text.js';
import { ARTS } from '../../rules/arts.js';
import type { SagaDate } from '../../rules/calendar.js';
import { refined } from '../../rules/covenant/laboratory.js';
import { payer } from '../../rules/covenant/stock.js';
import { type Accident, afterDisaster, afterDiscovery, warped } from '../../rules/seasons/board/aftermath.js';
import { dateId, type Plan } from '../../rules/seasons/board/career.js';
import { assistantsOf } from '../../rules/seasons/board/laboratory.js';
import type { Event, Season, Spent } from '../../rules/seasons/board/season.js';
import { disasterOf, withFlaw } from '../../rules/seasons/lab/experiment.js';
import type { Character } from '../../saga/character.js';
import { changeLaboratory } from '../covenant/laboratories.js';
import { addBooks, markRead, requireShelfRoom } from '../covenant/library.js';

/** Those that the plan may use, the character's own first. None, where nobody keeps count of vis. */
export function stocksOf(context: Context, character: Character, { stock }: Plan): Stock[] {
  const own = stockOf(context, character.id);
  const common = isMember(context, character) ? stockOf(context, undefined) : undefined;
  if (stock === 'covenant')
    return [common ?? refuse(`${character.name} is not of the covenant. Leave ${code('stock')} out.`)];
  if (!common?.vis) return own.vis ? [own] : [];
  return stock ? [own] : [own, common];
}

export function paidText(payment: Payment | undefined): string | undefined {
  return payment && `spends ${paymentText(payment)}`;
}

function change(context: Context, id: string, to: (sheet: Character) => Partial<Character>): void {
  const sheet = context.get('characters', id);
  if (sheet) context.patch('characters', id, to(sheet));
}

function keepDisaster(
  context: Context,
  season: Season & { sheet: Character },
  accident: Accident,
  choice: string,
): void {
  const { sheet, aura } = season;
  for (const party of [season, ...assistantsOf(season)])
    change(context, party.sheet.id, (before) => afterDisaster(before, accident, aura, choice));
  const { flaw } = disasterOf(accident.zeros);
  if (flaw) changeLaboratory(context, sheet, (before) => withFlaw(before, flaw));
}

/** Gives what there is to tell of the stocks. */
export function keepSpent(
  context: Context,
  season: Season & { sheet: Character },
  spent: Spent,
  date: SagaDate,
): string[] {
  const { sheet, plan } = season;
  const { id } = sheet;
  const { events, price, arts } = spent;
  // A hidden NPC's book would give its author away, so it is told of and not shelved.
  const books = events.flatMap((event) => (event.is === 'book' && sheet.access !== 'npc' ? [event.book] : []));
  // Whatever can refuse does so before anything has changed.
  if (books.length > 0) requireShelfRoom(context, books);
  const stocks = stocksOf(context, sheet, plan);
  if (price?.pawns && stocks.length > 0) payer(stocks, price);

  // To name a stock is to start counting it.
  const store = stocks[0] ?? (plan.stock && stockOf(context, id));
  const kept = store ? `kept by ${store.name}` : 'in no stock';

  context.patch('characters', id, spent.sheet);
  const payment = price && pay(context, stocks, price);
  if (books.length > 0) addBooks(context, books);
  const keep = (event: Event, choice: string): void => {
    if (event.is === 'read') markRead(context, id, event.work);
    if (event.is === 'vis' && store) movePawns(context, store, { Vi: event.pawns });
    if (event.is === 'longevity' && event.whom) context.patch('characters', event.whom, { longevity: event.bonus });
    if (event.is === 'refined') changeLaboratory(context, sheet, refined);
    if (event.is === 'disaster') keepDisaster(context, season, event, choice);
    if (event.is === 'faerie zeros') change(context, id, (before) => warped(before, event.warping));
    if (event.is === 'discovery') {
      const used = arts ? [arts.technique, arts.form, ...arts.requisites] : ARTS;
      change(context, id, (before) => afterDiscovery(before, event.of, used, choice));
    }
  };
  for (const [index, event] of events.entries()) keep(event, `${dateId(date)} ${index}`);
  return present(
    paidText(payment),
    !payment && !!price?.pawns && `uses ${price.pawns} vis`,
    events.some(({ is }) => is === 'vis') && kept,
  );
}
