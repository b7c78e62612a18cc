import { code } from '../lib/markup.js';
import { type Refusal, refuse } from '../lib/refusal.js';
import { shorten } from '../lib/text.js';
import { keepBonds } from '../saga/bonds.js';
import { type Collection, policyOf, type RecordOf } from '../saga/collections.js';
import { endDroppedSpells } from '../saga/concentration.js';
import { Draft } from '../saga/draft.js';
import { type Entry, FORMAT, ifAny, type Offer } from '../saga/entry.js';
import { type Hidden, keyIn, PUBLIC_SEQUENCE, storyguidesOwn } from '../saga/ids.js';
import { maySee, type Reader } from '../saga/policy.js';
import type { Roll, Signature } from '../saga/roll.js';
import { SETTINGS_KEY, type Settings } from '../saga/settings.js';
import { settingsIn } from '../saga/state.js';
import type { Place } from '../store/place.js';
import type { Saga } from '../store/saga.js';
import type { Store } from '../store/store.js';
import type { Answer, ListedCommand } from './command.js';
import { parseOptions } from './options.js';
import type { Pace } from './pace.js';
import type { RawOptions, Request, Seat, Typed } from './request.js';

let clock = { ms: 0, text: '' };

/** Writing out the time is slow, and a busy bot answers many requests in a millisecond. */
function now(): string {
  const ms = Date.now();
  if (ms !== clock.ms) clock = { ms, text: new Date(ms).toISOString() };
  return clock.text;
}

/** What is the same for every request. */
export interface App {
  store: Store;
  commands: ReadonlyMap<string, ListedCommand>;
  /** A number from 0 up to 1, for a die. */
  random: () => number;
  /** The cause and the fix, for a rule that gave only its reason. */
  wordRefusal: (refusal: Refusal) => string;
  /** Absent where every user is trusted. */
  pace?: Pace;
  /** Other servers' rolls wait on this process, as they do not in the terminal. */
  servesMany?: boolean;
}

export function isStoryguideOf({ storyguides }: Settings, { setting, user, roles, manager }: Seat): boolean {
  if (setting === 'alone') return true;
  if (storyguides.length === 0) return manager;
  return storyguides.some(({ id, role }) => (role ? roles.includes(id) : id === user));
}

/** One command or press: who is speaking, the saga as they find it, and all that they change, which lands as one entry. */
export class Context extends Draft {
  /** What was chosen in a menu or typed into a form, as it came. */
  readonly answers: Readonly<Record<string, string>>;
  /** Whether the pressed button is on a private message. */
  readonly inPrivate: boolean;
  /** How many erasures the saga had seen when the pressed button was posted. */
  erasuresThen = Number.POSITIVE_INFINITY;
  /** Something in the command's options is hidden from the table: see typed-secrets.ts. */
  typedSecret = false;
  /** The roll whose button a storyguide has pressed in its player's place. */
  pressedForAnother: string | undefined;
  /** The earlier log entry that this reply shows to the table, for links in history. */
  posting: number | undefined;
  readonly at = now();
  readonly rolls: Roll[] = [];
  /** Earlier rolls, as this request leaves them. */
  readonly revised: Roll[] = [];
  readonly offers: Offer[] = [];
  /** The command being run, and what was typed. */
  asked: { command: string; options: Readonly<Record<string, Typed>> } | undefined;
  /** What `/undo` would take back. */
  undoable: Pick<Entry, 'rolled' | 'amended' | 'applied' | 'did' | 'hidden' | 'undoes'> = {};
  #seat: Seat;
  #asStoryguide: true | undefined;
  readonly #numbered = new Map<string, number>();

  constructor(
    readonly app: App,
    readonly place: Place,
    readonly saga: Saga,
    private readonly request: Request,
  ) {
    super(saga.state);
    this.#seat = request.seat;
    this.answers = 'answers' in request ? request.answers : {};
    this.inPrivate = 'inPrivate' in request && request.inPrivate;
  }

  get seat(): Seat {
    return this.#seat;
  }

  /**
   * One storyguide turns the season for all, so what another's hidden NPC rolls in it must be made as that one's secret.
   * Until the function that this gives is called, the speaker is that user, and nothing read may go into the reply.
   */
  standInFor(user: string): () => void {
    const own = this.#seat;
    if (user !== own.user) this.#seat = { ...own, user, name: 'a storyguide' };
    return () => {
      this.#seat = own;
    };
  }

  get settings(): Settings {
    return settingsIn(this);
  }

  changeSettings(fields: Partial<Settings>): void {
    this.patch('settings', SETTINGS_KEY, fields);
  }

  get isStoryguide(): boolean {
    return isStoryguideOf(this.settings, this.seat);
  }

  /** `deed` finishes “Only a storyguide can…”. */
  requireStoryguide(deed: string): void {
    if (this.isStoryguide) {
      this.#asStoryguide = true;
      return;
    }
    const named = this.settings.storyguides.length > 0;
    const claim = this.seat.setting === 'group' ? 'Anyone here' : 'Anyone with Manage Server';
    const fix =
      named && !this.seat.manager
        ? `${code('/saga show')} lists them`
        : `${claim} can name one with ${code('/saga storyguide')}`;
    refuse(`Only a storyguide can ${deed}. ${fix}.`);
  }

  get reader(): Reader {
    return { user: this.seat.user, isStoryguide: this.isStoryguide };
  }

  /** Whether the speaker may know of something. Undefined is public. */
  maySee(hidden: Hidden | undefined): boolean {
    return !hidden || maySee(this.reader, hidden);
  }

  /** The records that the speaker may know of, oldest first, each as its collection lets them see it. */
  visible<C extends Collection>(collection: C): [key: string, record: RecordOf<C>][] {
    const { reader } = this;
    const { view } = policyOf(collection);
    const visible: [string, RecordOf<C>][] = [];
    for (const [key, record] of this.all(collection)) {
      const seen = view(record, reader);
      if (seen) visible.push([key, seen]);
    }
    return visible;
  }

  override mayName(collection: Collection, key: string): boolean {
    const record = this.get(collection, key);
    return !record || policyOf(collection).view(record, this.reader) !== undefined;
  }

  /** After an erasure a secret's or an offer's number is given out again, and an older button must not reach it. */
  mayReach({ erasures = 0 }: { erasures?: number | undefined }): boolean {
    return erasures <= this.erasuresThen;
  }

  /** Hidden by the speaker: a storyguide's secret is theirs alone, and a player's is open to the storyguides. */
  get secret(): Hidden {
    return { owner: this.seat.user, storyguides: !this.isStoryguide };
  }

  /** Names what a command without a roll has changed, so that `/undo` can take it back: `rested Ilsabet`. */
  did(what: string, hidden?: Hidden): void {
    this.undoable = { did: shorten(what, 1000), hidden };
  }

  /** The speaker, for the record of an amendment or an undo. */
  get signature(): Signature {
    return { user: this.seat.user, who: this.seat.name };
  }

  /** An id that, unlike a number, tells nobody how many hidden things there are. */
  randomId(length = 10): string {
    return Array.from({ length }, () => Math.floor(this.app.random() * 36).toString(36)).join('');
  }

  /** The roll as it now stands, even if this very request made or changed it. */
  async roll(key: string): Promise<Roll | undefined> {
    return [...this.rolls, ...this.revised].findLast((roll) => roll.key === key) ?? this.saga.roll(key);
  }

  /** Stores a changed roll, in place of any version of it that this request has already made. */
  keep(roll: Roll): void {
    const list = this.rolls.some(({ key }) => key === roll.key) ? this.rolls : this.revised;
    const index = list.findIndex(({ key }) => key === roll.key);
    list[index < 0 ? list.length : index] = roll;
  }

  /** The next number for a roll, public or in its owner's secret sequence. */
  nextRollKey(hidden: Hidden | undefined): string {
    return this.#nextKey(hidden ? `S@${hidden.owner}` : PUBLIC_SEQUENCE);
  }

  nextOfferKey(): string {
    return this.#nextKey(`O@${this.seat.user}`);
  }

  #nextKey(sequence: string): string {
    const number = (this.#numbered.get(sequence) ?? this.saga.index.last[sequence] ?? 0) + 1;
    this.#numbered.set(sequence, number);
    return keyIn(sequence, number);
  }

  /** Validates the options, checks rights and runs a command. A button may call this too, with values `besides`. */
  run(name: string, options: RawOptions, besides?: object): Answer {
    const command = this.app.commands.get(name) ?? refuse(`There is no /${name}. See ${code('/help')}.`);
    if (command.storyguideOnly) this.requireStoryguide(`use /${name}`);
    const values = parseOptions(name, command.options, options);
    this.asked = { command: name, options: options as Record<string, Typed> };
    return command.run(Object.assign(values, besides), this);
  }

  /** The log entry for this request, if it changed anything. */
  entry(): Entry | undefined {
    const { changes, rolls, revised, offers } = this;
    if (changes.length + rolls.length + revised.length + offers.length === 0) return undefined;
    keepBonds(this);
    if (!this.undoable.undoes) endDroppedSpells(this, this.saga.state, rolls, revised);
    // Whatever changes the records can be undone, or `/undo` would pass over it and take back something older.
    if (changes.length > 0 && Object.keys(this.undoable).length === 0)
      this.did(`used ${this.asked ? `/${this.asked.command}` : 'a button'}`, storyguidesOwn(this.seat.user));
    const { rolled, amended, applied, did, hidden, undoes } = this.undoable;
    return {
      format: FORMAT,
      n: this.saga.length,
      at: this.at,
      event: this.request.event,
      user: this.seat.user,
      scene: rolls.length > 0 ? undefined : this.seat.scene,
      rolled,
      amended,
      applied,
      did,
      hidden,
      asStoryguide: this.#asStoryguide,
      undoes,
      changes: ifAny(changes),
      rolls: ifAny(rolls),
      revised: ifAny(revised),
      offers: ifAny(offers),
    };
  }
}
