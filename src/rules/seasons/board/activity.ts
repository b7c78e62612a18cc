// What a season can be spent on. Plain data, which names characters and books by what they are filed under.
import * as z from 'zod';
import { textSchema } from '../../../lib/text.js';
import { ARTS, FORMS, TECHNIQUES } from '../../arts.js';
import { judgementSchema, MOST_JUDGEMENTS } from '../../judgement.js';
import { LIMITS } from '../../limits.js';
import { SOURCES } from '../../virtues/entries/study.js';
import { TRIBUNALS } from '../../vis/area.js';
import { EXPIRY, MATERIALS, MODIFICATIONS, SIZES } from '../lab/enchantment.js';
import { RITUAL_SUBJECTS } from '../lab/longevity-ritual.js';
import { EXPOSURES } from '../lab/project.js';

/** Of students, spells or books in one season. */
export const MOST_LISTED = 50;

const keysOf = <K extends string>(table: Record<K, unknown>): z.ZodEnum<{ [Key in K]: Key }> =>
  z.enum(Object.keys(table) as K[]);
const list = <T extends z.ZodType>(item: T): z.ZodArray<T> => z.array(item).max(MOST_LISTED);

export const nameSchema = textSchema(LIMITS.label);
const name = nameSchema;
const key = z.string().regex(/^[a-z0-9-]{1,40}$/);
const whole = z.int().min(-LIMITS.load).max(LIMITS.load);
const figure = whole.optional();
const flag = z.boolean().optional();
const decided = z.array(judgementSchema).max(MOST_JUDGEMENTS).readonly().optional();

export const artsSchema = z.object({
  technique: z.enum(TECHNIQUES),
  form: z.enum(FORMS),
  requisites: z.array(z.enum(ARTS)).max(ARTS.length).readonly(),
});

/** Whatever `/lab` can be told of any project. `book` is the Lab Text, if it is the library's. */
const work = {
  arts: z.union([artsSchema, whole]).optional(),
  total: figure,
  intelligence: figure,
  theory: figure,
  focus: flag,
  spec: flag,
  similar: figure,
  assistants: figure,
  shape: figure,
  text: flag,
  book: key.optional(),
  modifier: figure,
  exposure: z.enum(EXPOSURES).optional(),
  decided,
};

/** Whatever `/xp` can be told of how one studies. */
const choices = { presence: flag, affinity: flag, insight: z.array(z.enum(ARTS)).max(ARTS.length).optional(), decided };

// Parsing drops what an activity has no use for, so a command's values can be given whole.
const activity = <Does extends string, Shape extends z.ZodRawShape>(
  does: Does,
  shape: Shape,
): z.ZodObject<{ does: z.ZodLiteral<Does> } & Shape> => z.object({ does: z.literal(does), ...shape });

const enchantSchema = activity('enchant', {
  ...work,
  kind: z.enum(['charged', 'lesser', 'invested', 'talisman', 'bond']),
  bound: artsSchema.optional(),
  level: whole,
  name: name.optional(),
  /** One of the character's opened items. */
  into: name.optional(),
  uses: z.union([whole, z.literal('unlimited')]).optional(),
  penetration: figure,
  features: list(keysOf(MODIFICATIONS)).readonly().optional(),
  expiry: keysOf(EXPIRY).optional(),
  material: keysOf(MATERIALS).optional(),
  size: keysOf(SIZES).optional(),
  holds: figure,
});

/** A Source Quality, shared out among subjects. */
const shares = list(z.object({ subject: name, quality: whole }));

export const activitySchema = z.discriminatedUnion('does', [
  activity('nothing', {}),
  activity('study', {
    subject: name,
    source: z.enum(SOURCES).exclude(['vis']).optional(),
    quality: figure,
    level: figure,
    teacher: figure,
    students: figure,
    ...choices,
  }),
  activity('study together', { source: z.enum(['practice', 'exposure']), shares }),
  activity('adventure', { shares }),
  activity('read', { ...choices, book: key }),
  activity('study vis', { art: z.enum(ARTS) }),
  activity('search', { tribunal: keysOf(TRIBUNALS).optional() }),

  activity('teach', { students: list(key), subject: name }),
  activity('train', { students: list(key), subject: name }),
  activity('teach spells', { students: list(key), spells: list(name) }),
  activity('open Arts', { students: list(key) }),
  activity('learn', { teacher: key }),
  activity('help', { magus: key }),

  activity('invent', { ...work, level: whole, name: name.optional(), ritual: flag }),
  activity('invent together', {
    spells: list(z.object({ level: whole, name: name.optional(), arts: work.arts, text: flag, book: work.book })),
  }),
  enchantSchema,
  /** All of one kind, which is charged or lesser. */
  activity('enchant together', { items: list(enchantSchema).min(1) }),
  activity('instill together', {
    into: name,
    effects: list(z.object({ level: whole, name: name.optional(), arts: work.arts })),
  }),
  activity('open item', { name, holds: whole }),
  activity('attune', { name }),
  activity('bind', {
    ...work,
    might: figure,
    size: figure,
    spent: figure,
    gold: figure,
    silver: figure,
    bronze: figure,
  }),
  /** `age` is of a subject who has no sheet. */
  activity('longevity', { ...work, subject: z.enum(RITUAL_SUBJECTS), whom: key.optional(), age: figure, vis: figure }),
  activity('extract', {}),
  activity('refine', {}),
  /** `powers` are their levels, if the troupe plays them openly. */
  activity('investigate', { name, powers: list(whole) }),
  activity('translate', { book: key }),

  activity('write', {
    kind: z.enum(['summa', 'tractatus']),
    subject: name,
    level: figure,
    title: name.optional(),
    language: name.optional(),
  }),
  activity('write up', { spells: list(name), books: list(key) }),
  activity('copy', { books: list(key), quickly: flag }),
]);
export type Activity = z.infer<typeof activitySchema>;
export type Doing<Does extends Activity['does']> = Extract<Activity, { does: Does }>;

/** The library's volumes that it has in use. */
export function volumesOf(activity: Activity): readonly string[] {
  if ('books' in activity) return activity.books;
  if (activity.does === 'invent together') return activity.spells.flatMap(({ book }) => book ?? []);
  return 'book' in activity && activity.book ? [activity.book] : [];
}

const IN_LABORATORY = [
  'invent',
  'invent together',
  'enchant',
  'enchant together',
  'instill together',
  'open item',
  'attune',
  'bind',
  'longevity',
  'extract',
  'investigate',
  'translate',
] as const;
export type LabWork = Doing<(typeof IN_LABORATORY)[number]>;

export function isLabWork(activity: Activity): activity is LabWork {
  return (IN_LABORATORY as readonly string[]).includes(activity.does);
}

export function isFromText(activity: Activity): boolean {
  if (activity.does === 'invent together') return activity.spells.some(({ text }) => text);
  if (activity.does === 'enchant together') return activity.items.some(isFromText);
  if (activity.does === 'translate') return true;
  return 'text' in activity && activity.text === true;
}

const EXPERIMENTAL: readonly Activity['does'][] = [
  'invent',
  'invent together',
  'enchant',
  'enchant together',
  'instill together',
  'bind',
  'longevity',
  'investigate',
];

export function allowsExperiment(activity: Activity): boolean {
  return EXPERIMENTAL.includes(activity.does) && !isFromText(activity);
}

/** Work that `/lab` cannot plan, so that no button can say whether a specialty applies. */
export function takesSpec({ does }: Activity): boolean {
  return ['help', 'teach', 'read', 'write', 'write up', 'copy', 'open item', 'refine'].includes(does);
}

/** The season's work with that charged item or lesser device as well, if the season is for others of its kind. */
export function enchantingAsWell(planned: Activity | undefined, added: Activity): Activity | undefined {
  if (added.does !== 'enchant' || (added.kind !== 'charged' && added.kind !== 'lesser')) return undefined;
  const items = planned?.does === 'enchant together' ? planned.items : planned?.does === 'enchant' ? [planned] : [];
  const fits = items[0]?.kind === added.kind && items.length < MOST_LISTED;
  return fits ? { does: 'enchant together', items: [...items, added] } : undefined;
}
