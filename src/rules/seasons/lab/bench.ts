// What every laboratory project starts from: who may work, their Lab Total, and what the troupe must judge of it.

import { extended } from '../../../lib/objects.js';
import { abilityOf } from '../../abilities.js';
import { focusJudgement, incompatiblePair } from '../../art-total.js';
import { ART_NAMES, type SpellArts } from '../../arts.js';
import type { Season } from '../../calendar.js';
import { woundPenalty } from '../../condition.js';
import { type LabActivity, type Laboratory, laboratoryParts } from '../../covenant/laboratory.js';
import { asDecided, isOn, type Judgement, judgement } from '../../judgement.js';
import { auraOn, type Caster, specialtyFor } from '../../magic/caster.js';
import type { Range } from '../../magic/parameters.js';
import { hasArts, type Sheet } from '../../sheet.js';
import { type Part, part, partIfAny, sum } from '../../total.js';
import { countedParts, judgements, partsOf } from '../../virtues/bearing.js';
import type { Activity, Manner } from '../../virtues/entries/laboratory.js';
import { has, held } from '../../virtues/held.js';
import { auraLacking } from '../../virtues/roll.js';
import { requireAbleToRead, whyUnfit } from '../fitness.js';
import { forbid, type SeasonReason } from '../reasons.js';
import { presumedSpecialty, uncounted } from '../specialty.js';
import { FAERIE_VIS, faerieMagicOf, faerieVis, inPlaceOfTheory } from './faerie-magic.js';
import { addedParts, halved, labTotal, magicTheory } from './lab-total.js';
import { similarSpells } from './similar.js';
import { CRAFT_SPECIALTY, craftParts, craftSpecialties, hubrisParts } from './verditius.js';
import { type BodilyVis, bodilyVis } from './vis.js';

/** Someone with no sheet has a blank one, and types every score. */
export interface Magus extends Caster {
  sheet: Sheet;
  /** If it is not a standard one. */
  laboratory?: Laboratory | undefined;
  /** On the board, where work is done a season at a time. */
  timeOfYear?: Season | undefined;
}

/** What the player says of any project. A score given here stands in for the sheet's. */
export interface Work {
  /** The project's Arts, or Technique + Form already added up. */
  arts?: SpellArts | number | undefined;
  /** The Lab Total, taken to hold the magus's scores, Virtues, aura and laboratory. */
  total?: number | undefined;
  intelligence?: number | undefined;
  theory?: number | undefined;
  focus?: boolean | undefined;
  /** Whether the Magic Theory specialty applies, if not by its name. */
  spec?: boolean | undefined;
  similar?: number | undefined;
  assistants?: number | undefined;
  shape?: number | undefined;
  text?: boolean | undefined;
  modifier?: number | undefined;
  /** What the season itself adds, such as a helper or an experiment's die. */
  extra?: readonly Part[] | undefined;
  /** For their specialties, which depend on the project. Their scores are in `extra`. */
  helpers?: readonly { sheet: Sheet; spec: boolean | undefined }[] | undefined;
  manner?: Manner | undefined;
  halvedBy?: readonly string[] | undefined;
  decided?: readonly Judgement[] | undefined;
}

/** What the kind of project brings. */
export interface Task {
  activity?: Activity | undefined;
  /** Unless the work names others. */
  arts?: SpellArts | undefined;
  range?: Range | undefined;
  /** The spell or the effect that is being made, if one is. */
  effect?: { name: string | undefined } | undefined;
  /** The laboratory's Specializations that apply, besides those of the activity, the Arts and a Lab Text. */
  specializations?: readonly LabActivity[] | undefined;
  usesVis?: boolean | undefined;
  extra?: readonly Part[] | undefined;
}

export interface Bench {
  sheet: Sheet;
  arts: SpellArts | undefined;
  /** Of the Lab Total. */
  parts: Part[];
  /** Absent if neither the sheet nor the work gives it. */
  theory: number | undefined;
  /** What Faerie Magic adds to that for the limit on vis, where it is all faerie vis. */
  faerieMagic: number;
  /** A Verditius's score, which is among the parts. */
  craft: number;
  focus: boolean;
  judgements: Judgement[];
  /** The helpers' specialties that could apply, and are not counted. */
  helpersUnjudged: Judgement[];
  bodilyVis: BodilyVis[];
}

const ITEMS = ['enchanting item', 'enchantment', 'item', 'device'];
/** How a Magic Theory specialty in each kind of work might begin. */
const SPECIALTIES: Record<Activity, readonly string[]> = {
  spell: ['invent', 'spells', 'learning', 'creating', 'designing'],
  item: ITEMS,
  talisman: [...ITEMS, 'talisman'],
  longevity: ['longevity'],
  familiar: ['familiar'],
};

const SPECIALIZATIONS: Record<Activity, LabActivity> = {
  spell: 'Spells',
  item: 'Items',
  talisman: 'Items',
  longevity: 'Longevity Rituals',
  familiar: 'Familiar',
};

function specializationsFor({ text, manner }: Work, { activity, specializations = [] }: Task): LabActivity[] {
  return [
    ...(activity ? [SPECIALIZATIONS[activity]] : []),
    ...(text ? ['Texts' as const] : []),
    ...(manner === 'experiment' ? ['Experimentation' as const] : []),
    ...specializations,
  ];
}

/** What a specialty that fits the work might name. */
function usesOf(arts: SpellArts | undefined, activity: Activity | undefined): string[] {
  const names = arts ? [ART_NAMES[arts.technique], ART_NAMES[arts.form]] : [];
  return [...names, ...(activity ? SPECIALTIES[activity] : [])];
}

const HELPING = ['assist', 'help', 'lab work', 'laboratory work'];
const ANY_WORK = [...Object.values(ART_NAMES), ...Object.values(SPECIALTIES).flat()];

/** One that names other Arts, or another kind of work, is not even offered. */
function helpersSpecialties({ helpers = [] }: Work, uses: readonly string[]): Judgement[] {
  return helpers.flatMap(({ sheet, spec }) =>
    presumedSpecialty(sheet, 'Magic Theory', [...uses, ...HELPING], spec)
      .filter(({ on }) => on || !specialtyFor(sheet, 'Magic Theory', ANY_WORK))
      .map((each) => ({ ...each, label: `assistant’s ${each.label}` })),
  );
}

/** A sheet with no Arts is not the one at work: its player is typing out a magus's scores. */
export function whyMayNotWork(sheet: Sheet): SeasonReason | undefined {
  return hasArts(sheet) ? whyUnfit(sheet, 'laboratory') : undefined;
}

export function requireMayWork(sheet: Sheet): void {
  const reason = whyMayNotWork(sheet);
  if (reason) forbid(reason);
}

/** A typed sum of Technique + Form does not say which Arts it holds. */
function deficiencyJudgements(sheet: Sheet): Judgement[] {
  return [...held(sheet, 'deficientTechnique'), ...held(sheet, 'deficientForm')]
    .flatMap(({ arts }) => arts)
    .map((art) => judgement(`deficient${art}`, `Deficient ${ART_NAMES[art]}`, { flaw: true, halve: true }));
}

/** Those that change the Lab Total worked out from the sheet. */
function totalJudgements(
  { sheet, aura, timeOfYear }: Magus,
  work: Work,
  { activity, range }: Task,
  arts?: SpellArts,
): Judgement[] {
  const wounds = hasArts(sheet) && !whyMayNotWork(sheet) ? sum(woundPenalty(sheet)) : 0;
  const { craft } = verditiusParts(sheet, activity);
  return [
    ...(arts && work.focus === undefined ? focusJudgement(sheet, arts) : []),
    ...(arts ? [] : deficiencyJudgements(sheet)),
    ...judgements(sheet, 'lab', {
      activity,
      range,
      text: work.text ?? false,
      season: timeOfYear,
      realm: aura.strength > 0 ? aura.realm : undefined,
    }),
    ...(craft.length > 0 ? craftSpecialties(sheet) : []),
    ...craft.flatMap(({ label }) =>
      auraLacking(sheet, label, aura).map((each) => ({ ...each, id: 'craftAura', label: `${each.label} for Craft` })),
    ),
    // The wounds that allow work at all are Light ones, which usually mend in the first weeks.
    ...(wounds < 0 ? [judgement('wounds', 'Wounded all season', { add: wounds })] : []),
  ];
}

function verditiusParts(sheet: Sheet, activity: Activity | undefined): { craft: Part[]; hubris: Part[] } {
  return {
    craft: activity === 'item' || activity === 'talisman' ? craftParts(sheet) : [],
    hubris: activity === 'talisman' ? hubrisParts(sheet) : [],
  };
}

export function setUpBench(magus: Magus, work: Work, task: Task): Bench {
  const { sheet } = magus;
  const { activity, range } = task;
  const named = typeof work.arts === 'object' ? work.arts : task.arts;
  const pair = named && incompatiblePair(sheet, named);
  if (pair) forbid({ why: 'incompatible Arts', name: sheet.name, pair });

  if (work.text) requireAbleToRead(sheet);

  const arts = work.arts ?? task.arts ?? 0;
  const offers = task.usesVis ? bodilyVis(sheet, named, activity, work.decided) : [];
  const uses = usesOf(named, activity);
  const specialty = work.spec ?? (work.theory === undefined && specialtyFor(sheet, 'Magic Theory', uses) > 0);
  const withManner = work.manner ? [...uses, work.manner] : uses;
  const faerieMagic = work.total === undefined && faerieMagicOf(sheet, withManner);
  const helping = helpersSpecialties(work, withManner);
  const others = asDecided(
    [
      ...(work.total === undefined
        ? totalJudgements(magus, work, task, typeof arts === 'object' ? arts : undefined)
        : []),
      ...(faerieMagic ? inPlaceOfTheory(faerieMagic, magicTheory(sheet, { theory: work.theory, specialty })) : []),
      ...(task.usesVis ? faerieVis(sheet) : []),
      ...offers.map((offer) => offer.judgement),
      ...(activity && has(sheet, 'nightTerrors')
        ? [judgement('nightTerrors', 'Night Terrors', { flaw: true, on: true })]
        : []),
    ],
    work.decided,
  );
  const isFromSheet = typeof arts === 'object' && work.total === undefined && work.similar === undefined;
  const similar = task.effect && isFromSheet ? similarSpells(sheet, arts, task.effect.name, work.decided) : [];
  const decided = asDecided([...others, ...similar]);
  const judged = decided.filter(({ on }) => on);
  const bench = {
    sheet,
    arts: named,
    focus: work.focus ?? isOn(decided, 'focus'),
    faerieMagic: isOn(decided, FAERIE_VIS) ? faerieMagicOf(sheet, ['faerie vis']) : 0,
    judgements: decided,
    helpersUnjudged: uncounted(helping),
    bodilyVis: offers.filter((offer) => judged.some(({ label }) => label === offer.judgement.label)),
  };
  const knowsTheory = work.theory !== undefined || abilityOf(sheet, 'Magic Theory') !== undefined;
  const modifier = [...(work.extra ?? []), ...countedParts(helping), ...partIfAny('modifier', work.modifier)];

  if (work.total !== undefined) {
    const theory = knowsTheory ? magicTheory(sheet, work) : undefined;
    if (work.shape && theory === undefined) forbid({ why: 'shape without theory' });
    const extra = [...(task.extra ?? []), ...partsOf(judged), ...modifier];
    const parts = [part('', work.total), ...addedParts(sheet, { ...work, extra }, theory ?? 0)];
    return { ...bench, parts: (work.halvedBy ?? []).reduce(halved, parts), theory, craft: 0 };
  }
  const { craft, hubris } = verditiusParts(sheet, activity);
  const laboratory = laboratoryParts(magus.laboratory, named, specializationsFor(work, task));
  const extra = [...laboratory, ...(task.extra ?? []), ...craft, ...hubris, ...modifier];
  const whole = extended(work, {
    activity,
    arts,
    range,
    season: magus.timeOfYear,
    aura: auraOn(magus),
    specialty,
    judged,
    extra,
  });
  const theory = knowsTheory ? magicTheory(sheet, whole) : undefined;
  const inSpecialty = judged.find(({ id }) => id === CRAFT_SPECIALTY)?.add ?? 0;
  return extended(bench, { parts: labTotal(sheet, whole), theory, craft: sum(craft) + inSpecialty });
}
