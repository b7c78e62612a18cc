// Making a plan. It is tried in a forecast first, so one that cannot work is refused now.
import { hiddenWith, magusMeant, mayPlay, requireActor } from '../../bot/characters.js';
import type { Context } from '../../bot/context.js';
import { covenantIn, homeAura, requireOpen } from '../../bot/covenant.js';
import type { Reply } from '../../bot/reply.js';
import { bold, code } from '../../lib/markup.js';
import { bestFits, quote, refuseAmbiguous } from '../../lib/names.js';
import { refuse } from '../../lib/refusal.js';
import { eachInSlices } from '../../lib/slices.js';
import { capitalise, dotted, firstFew, listOf, MOST_NAMED } from '../../lib/text.js';
import { ownOffer } from '../../rolls/apply.js';
import { abilityOf, bookAbility } from '../../rules/abilities.js';
import { type SagaDate, SEASONS } from '../../rules/calendar.js';
import { CovenantForbidden } from '../../rules/covenant/reasons.js';
import { isOn } from '../../rules/judgement.js';
import type { Aura } from '../../rules/realms.js';
import { allowsExperiment, enchantingAsWell, isLabWork, takesSpec } from '../../rules/seasons/board/activity.js';
import { dateId, EVERY_SEASON, type Plan, type Project, planSchema } from '../../rules/seasons/board/career.js';
import { newItemName } from '../../rules/seasons/board/items.js';
import { servedBy } from '../../rules/seasons/board/spend.js';
import { CRAFT_SPECIALTY } from '../../rules/seasons/lab/verditius.js';
import { SeasonForbidden } from '../../rules/seasons/reasons.js';
import { subjectOf } from '../../rules/seasons/subject.js';
import type { Character } from '../../saga/character.js';
import { same } from '../../saga/same.js';
import { auraHere } from '../auras.js';
import { yieldingSources } from '../covenant/harvests.js';
import { charactersNamed } from '../household.js';
import { isHermetic, type Planner, readActivity } from './activity-text.js';
import { clashes, clashLine, rowLines, rowText, sharedVolumes } from './board.js';
import { AS_WELL, comingPlan, NEW_ITEM, showBoard } from './buttons.js';
import { whyNot } from './refusals.js';
import { activityText, dateText, mayMeet } from './wording.js';
import { datesFrom, forecast, isAwaiting, type Row } from './work.js';

type Wish = Omit<Plan, 'id'>;

export interface Terms {
  when?: SagaDate['season'] | 'always' | undefined;
  experiment?: string | undefined;
  spec?: boolean | undefined;
  days?: number | undefined;
  stock?: Plan['stock'];
  aura?: Aura | undefined;
}

function fresh(context: Context, { id }: Character): Character {
  return context.get('characters', id) as Character;
}

function putPlan(context: Context, character: Character, plan: Plan): void {
  const plans = (fresh(context, character).plans ?? []).filter(({ id }) => id !== plan.id);
  context.patch('characters', character.id, { plans: [...plans, plan] });
}

function projectNamed({ context, character }: Planner, typed: string): Project | undefined {
  const title = ({ activity }: Project): string => activityText(context, character, activity);
  const found = typed ? bestFits(typed, character.projects ?? [], title) : (character.projects ?? []).slice(-1);
  return found.length > 1 ? refuseAmbiguous(typed, found.map(title)) : found[0];
}

function refuseNoProject({ name }: Character, typed: string, date?: SagaDate): never {
  return refuse(
    `${name} has nothing in hand${typed ? ` like ${quote(typed)}` : ''}${date ? ` in ${date.season}` : ''}. See ${code(`/season board character:${name}`)}.`,
  );
}

/** The character's season as it stands before this plan, once the earlier ones have been spent. */
type Expected = () => Promise<Row | undefined>;

/** `continue` is a project by its name. With none it is what the season holds already, or after `;` the work in hand. */
async function wishFrom(planner: Planner, typed: string, expected: Expected, isFirst: boolean): Promise<Wish> {
  const { character, date } = planner;
  const [isContinued, name = ''] = /^continue\b ?(.*)$/i.exec(typed) ?? [];
  if (!isContinued) return { activity: readActivity(planner, typed) };
  const row = await expected();
  const plan =
    (row && (name || !isFirst ? projectNamed({ ...planner, character: row.character }, name) : row.plan)) ??
    refuseNoProject(character, name, date);
  const { activity, risk, spec, days, stock, aura } = plan;
  return { activity, risk, spec, days, stock, aura, continues: 'points' in plan ? plan.id : plan.continues };
}

function onTerms(context: Context, character: Character, wish: Wish, terms: Terms): Wish {
  const { activity } = wish;
  const { experiment, spec = wish.spec, days = wish.days, stock = wish.stock } = terms;
  const risk = experiment === undefined ? wish.risk : experiment === 'no' ? undefined : Number(experiment);
  if (stock === 'covenant') requireOpen(context, 'spend its vis');
  if (stock === 'covenant' && activity.does === 'study vis')
    refuse(
      `Study from vis pays from your own stock first, and its roll has a menu to change that. Leave ${code('stock')} out.`,
    );
  const isShutOut = covenantIn(context)?.closed && !context.isStoryguide;
  // The season may be turned in any scene, so one that has no other aura keeps this scene's.
  const needsAura =
    isLabWork(activity) || activity.does === 'study vis' || !!servedBy(activity).length || activity.does === 'learn';
  const here = needsAura && !homeAura(context, character) ? auraHere(context) : undefined;
  return {
    activity,
    risk: allowsExperiment(activity) ? risk : undefined,
    spec: takesSpec(activity) ? spec : undefined,
    days: days || undefined,
    stock: isShutOut ? 'own' : stock,
    aura: terms.aura ?? wish.aura ?? (here?.strength ? here : undefined),
    continues: wish.continues,
  };
}

/** Students whom the speaker plays, and who have chosen nothing else, come to the lesson. */
function enrol(context: Context, teacher: Character, { id, activity }: Plan): void {
  for (const key of activity.does === 'help' ? [] : servedBy(activity)) {
    const student = context.get('characters', key);
    if (!student || !mayPlay(context, student) || student.plans?.some((plan) => plan.id === id)) continue;
    putPlan(context, student, {
      id,
      ...onTerms(context, student, { activity: { does: 'learn', teacher: teacher.id } }, {}),
    });
  }
}

/** Those whom the speaker plays are let off a lesson that is no longer to be given, and so keep their season. */
function dismiss(context: Context, teacher: Character): void {
  const { plans = [] } = fresh(context, teacher);
  for (const { id, activity } of teacher.plans ?? []) {
    const now = plans.find((plan) => plan.id === id)?.activity;
    const isLesson = (plan: Plan): boolean =>
      plan.id === id && plan.activity.does === 'learn' && plan.activity.teacher === teacher.id;
    for (const key of servedBy(activity)) {
      const student = context.get('characters', key);
      if (!student?.plans?.some(isLesson) || !mayPlay(context, student) || (now && servedBy(now).includes(key)))
        continue;
      context.patch('characters', key, { plans: student.plans.filter((plan) => !isLesson(plan)) });
    }
  }
}

function novelties({ character, plan: { activity } }: Row): string[] {
  const studied = activity.does === 'study' ? [activity] : 'shares' in activity ? activity.shares : [];
  const isUnheardOf = (name: string): boolean =>
    subjectOf(character, name).kind === 'Ability' && !abilityOf(character, name) && !bookAbility(name);
  return studied
    .filter(({ subject }) => isUnheardOf(subject))
    .map(({ subject }) => `${subject} counts as a new Ability, since no other has this name.`);
}

/** Whether what stops it may pass before its season: wounds, or a lack of vis that one of the sources yields. */
function mayPass(context: Context, { refusal }: Row): boolean {
  if (refusal instanceof SeasonForbidden) return refusal.reason.why === 'too badly wounded';
  const lack = refusal instanceof CovenantForbidden ? refusal.reason : undefined;
  return lack?.why === 'overdraft' && yieldingSources(context).some(([, { art }]) => lack.arts.includes(art));
}

/** `wishes` give each season's plan in turn. */
async function planSeasons(
  context: Context,
  characters: readonly Character[],
  wishes: readonly ((planner: Planner, expected: Expected) => Wish | Promise<Wish>)[],
  terms: Terms,
): Promise<Reply> {
  const year = datesFrom(context.settings, SEASONS.length);
  const isStanding = terms.when === 'always';
  const start = Math.max(
    0,
    year.findIndex(({ season }) => season === terms.when),
  );
  if (start + wishes.length > year.length)
    refuse(`Plans run a year ahead, which is to ${dateText(year.at(-1) as SagaDate)}. Give fewer seasons.`);
  // A standing cycle is repeated to fill the year.
  const dates = isStanding && wishes.length > 1 ? year : year.slice(start, start + wishes.length);
  const made: { character: Character; date: SagaDate; plan: Plan }[] = [];
  const put = (character: Character, plan: Plan): void => {
    putPlan(context, character, plan);
    enrol(context, character, plan);
  };
  // A standing plan is tried as if it were for the coming seasons, whatever else they hold.
  const foreseen = await forecast(context, isStanding ? dates.length : year.length, async () => {
    for (const [index, date] of dates.entries()) {
      let before: Row[] | undefined;
      await eachInSlices(characters, async (character) => {
        const expected: Expected = async () => {
          before ??= (await forecast(context, start + index + 1)).at(-1)?.rows;
          return before?.find((row) => row.character.id === character.id);
        };
        const wishFor = wishes[index % wishes.length] as (typeof wishes)[number];
        const wish = await wishFor({ context, character: fresh(context, character), date, spec: terms.spec }, expected);
        const plan = planSchema.parse({ id: dateId(date), ...onTerms(context, character, wish, terms) });
        made.push({ character, date, plan });
        put(character, plan);
      });
    }
  });
  if (terms.experiment && terms.experiment !== 'no' && !made.some(({ plan }) => plan.risk !== undefined))
    refuse(
      `Only inventing, enchanting and investigating can be experiments, and never from a Lab Text. Leave ${code('experiment')} out, or ${code('invent')} the spell ${code('alone')}.`,
    );
  if (terms.spec !== undefined && !made.some(({ plan }) => takesSpec(plan.activity)))
    refuse(
      `${code('spec')} is for helping, teaching an Art or Ability, reading, writing, copying, refining and opening an item. Leave it out, or work a project out with ${code('/lab')} and press Plan.`,
    );

  const ids = new Set(characters.map(({ id }) => id));
  const isOwn = ({ character }: Row): boolean => ids.has(character.id);
  const lines = foreseen.slice(start).flatMap(({ date, rows }, index) => {
    const own = rows.filter(isOwn);
    const when = isStanding ? `every ${dates.length > 1 ? date.season : 'season'}` : dateId(date);
    const clashing = (isStanding ? sharedVolumes : clashes)(context, rows, isOwn).map((clash) =>
      clashLine(clash, date.season),
    );
    if (index >= dates.length) return clashing;
    const mayYetWork = (row: Row): boolean => isAwaiting(row) || (start + index > 0 && mayPass(context, row));
    // Days that were missed are a fact, even if they cost the season.
    const failed = terms.days ? undefined : own.find((row) => row.refusal && !mayYetWork(row));
    if (failed?.refusal)
      refuse(
        `${failed.character.name} cannot ${activityText(context, failed.character, failed.plan.activity)}${dates.length > 1 ? ` in ${date.season}` : ''}. ${whyNot(context, failed.refusal)}`,
      );
    const [only] = own;
    const told =
      only && own.length === 1
        ? [
            `${bold(capitalise(when))}: ${rowText(context, only, mayYetWork(only) ? 'waits' : undefined)}`,
            ...only.working.filter((line) =>
              dates.length === 1 ? !line.startsWith('Exposure') : line.startsWith('Not counted'),
            ),
          ]
        : [bold(capitalise(when)), ...rowLines(context, own)];
    return [...told, ...new Set(own.flatMap(novelties)), ...clashing];
  });

  if (isStanding)
    for (const { id } of characters)
      context.patch('characters', id, {
        plans: context.get('characters', id)?.plans?.filter((plan) => !plan.id.startsWith('every ')),
      });
  await eachInSlices(made, ({ character, date, plan }) => {
    const standing = dates.length > 1 ? `every ${date.season}` : EVERY_SEASON;
    put(character, isStanding ? { ...plan, id: standing, days: undefined } : plan);
  });
  for (const character of characters) dismiss(context, character);
  return planned(context, characters, 'planned', lines);
}

function planned(context: Context, characters: readonly Character[], deed: string, lines: readonly string[]): Reply {
  const names = listOf(
    firstFew(
      characters.map(({ name }) => name),
      MOST_NAMED,
    ),
  );
  const hidden = characters[0] && hiddenWith(characters[0]);
  context.did(`${deed} for ${names}`, hidden);
  const isForAnother = characters.some(({ owner, access }) => access === 'own' && owner !== context.seat.user);
  return {
    content: dotted(names, isForAnother ? `${deed} by ${context.seat.name}` : deed),
    card: lines.length > 0 ? { title: capitalise(deed), lines } : undefined,
    buttons: hidden ? [] : [showBoard.button('Board')],
    private: hidden !== undefined,
  };
}

/** A project's points and vis are lost, and so is an opened item. */
function abandon(context: Context, character: Character, typed: string): string {
  const project = projectNamed({ context, character, date: context.settings }, typed);
  if (project) {
    context.patch('characters', character.id, { projects: character.projects?.filter((each) => each !== project) });
    return `${character.name} gives up “${activityText(context, character, project.activity)}” at ${project.points} of ${project.of}.`;
  }
  const [item, rival] = typed ? bestFits(typed, character.items ?? [], ({ name }) => name) : [];
  if (!item || rival) refuseNoProject(character, typed);
  context.patch('characters', character.id, { items: character.items?.filter((each) => each !== item) });
  return `${character.name} gives up ${item.name}. Any effects of it stay on the sheet until they are removed.`;
}

function clear(context: Context, { id, plans }: Character, when: Terms['when']): void {
  const goes = (plan: Plan): boolean => !when || plan.id.startsWith(when === 'always' ? 'every' : when);
  context.patch('characters', id, { plans: plans?.filter((plan) => !goes(plan)) });
}

export async function planTyped(
  context: Context,
  whom: string | undefined,
  typed: string,
  terms: Terms,
): Promise<Reply> {
  const named =
    whom === undefined
      ? [isHermetic(typed) ? magusMeant(context, undefined) : undefined]
      : charactersNamed(context, whom, (each) => mayPlay(context, each)).map(({ id }) => id);
  const characters = named.map((id) => requireActor(context, id));
  const dead = characters.find((each) => each.dead);
  if (dead) refuse(`${dead.name} is dead, and has no seasons to spend.`);
  if (characters.some((each) => !mayMeet(each, characters[0] as Character)))
    refuse('Plan for hidden NPCs apart from everyone else.');
  const [isAbandoned, name = ''] = /^abandon\b ?(.*)$/i.exec(typed) ?? [];
  if (isAbandoned)
    return planned(
      context,
      characters,
      'work abandoned',
      characters.map((each) => abandon(context, each, name)),
    );
  if (/^clear$/i.test(typed)) {
    for (const character of characters) clear(context, character, terms.when);
    for (const character of characters) dismiss(context, character);
    return planned(context, characters, 'plans cleared', []);
  }
  const seasons = typed
    .split(';')
    .map((each) => each.trim())
    .filter(Boolean);
  if (seasons.length === 0) refuse(`Say what to do, as in ${code('practice Latin')}.`);
  return planSeasons(
    context,
    characters,
    seasons.map((each, index) => (planner, expected) => wishFrom(planner, each, expected, index === 0)),
    terms,
  );
}

/** The Plan under a reply of `/lab` or `/xp`. It takes that reply's place, so its Apply is not pressed as well. */
export async function planOffer(context: Context, key: string | undefined, id = '', item?: string): Promise<Reply> {
  const { plan, applied } = await ownOffer(context, key);
  if (applied || !plan)
    refuse(`That is already on the sheet. To plan it instead, first take it back with ${code('/undo')}.`);
  const character = requireActor(context, id);
  const { activity } = plan;
  let wishes: Wish[] = [plan];
  if (item === AS_WELL) {
    const coming = comingPlan(context, character);
    const listed = coming?.activity.does === 'enchant together' ? coming.activity.items : [coming?.activity];
    // A second tap would make it twice.
    if (listed.some((each) => same(each, activity)))
      refuse('That is planned already. To make two, give each its own name.');
    const both =
      enchantingAsWell(coming?.activity, activity) ?? refuse('The season’s plan has changed. Run the command again.');
    wishes = [{ ...coming, activity: both }];
  } else if (activity.does === 'enchant' && item !== undefined) {
    const into = item === NEW_ITEM ? newItemName(character, activity.name) : character.items?.[Number(item)]?.name;
    if (!into) refuse('That item is gone. Run the command again.');
    const spec = isOn(activity.decided, CRAFT_SPECIALTY) || undefined;
    const opening: Wish[] =
      item === NEW_ITEM
        ? [{ ...plan, spec, activity: { does: 'open item', name: into, holds: activity.holds ?? 0 } }]
        : [];
    wishes = [...opening, { ...plan, activity: { ...activity, into } }];
  }
  const reply = await planSeasons(
    context,
    [character],
    wishes.map((wish) => () => wish),
    {},
  );
  return { ...reply, update: context.inPrivate || !reply.private };
}
