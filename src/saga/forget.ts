// What goes, and what stays, when a user erases their data.
import type { Collection } from './collections.js';
import type { Entry, Roll } from './entry.js';
import type { RollRequest } from './request.js';
import type { Settings } from './settings.js';
import type { Change, Fields } from './state.js';

const NAMELESS = 'someone';
const ID_FIELDS = new Set(['user', 'owner', 'player']);

/** Takes one user out of a saga. Give it the log's entries in order, and then the records. */
export class Forgetting {
  /** The user's id, and their characters'. */
  readonly #ids: Set<string>;
  #mention: RegExp | undefined;
  /** The keys of their rolls, and of others' offers to change their records. */
  readonly #keys = new Set<string>();

  /** `alias` takes the user's place in what stays: a public find, or their ruling on someone else's roll. */
  constructor(
    private readonly user: string,
    private readonly alias: string,
  ) {
    this.#ids = new Set([user]);
  }

  entry(entry: Entry): Entry {
    this.#learn(entry);
    const { format, n, at, undoes, changes = [], rolls = [], revised = [], offers = [] } = entry;
    const isNamed = offers.some(({ key }) => this.#keys.has(key)) || changes.some((each) => this.#isCastBy(each));
    if (!isNamed && !this.#isMentioned(entry)) return entry;
    const kept = (list: readonly Roll[]): Roll[] =>
      list.filter((roll) => !this.#isTheirs(roll)).map((roll) => this.#unsigned(roll));
    const gone = rolls.filter((roll) => this.#isTheirs(roll) && roll.hidden?.owner !== this.user).map(({ key }) => key);
    return this.#aliased({
      format,
      n,
      at,
      ...(entry.user !== this.user && { user: entry.user, rolled: entry.rolled, amended: entry.amended }),
      undoes,
      changes: this.#others(changes),
      rolls: kept(rolls),
      revised: kept(revised),
      // An offer's number must stay taken, or an old button would press a new offer.
      offers: offers
        .filter((offer) => offer.user !== this.user)
        .map((offer) =>
          this.#keys.has(offer.key)
            ? { ...offer, done: 'What it would change has been erased.', changes: [], taken: true }
            : offer,
        ),
      erased: [...(entry.erased ?? []), ...gone],
    });
  }

  /** A record as it is to stay, with its key; nothing if it goes. */
  record(collection: Collection, key: string, record: Fields): [key: string, record: Fields] | undefined {
    if (this.#isCastBy({ in: collection, key })) return undefined;
    if (!this.#isMentioned([key, record])) return [key, record];
    if (collection === 'settings')
      return [key, { ...record, storyguides: (record as Settings).storyguides.filter(({ id }) => id !== this.user) }];
    if (collection === 'requests' && record.user !== this.user) {
      const { players, answers, closed } = record as RollRequest;
      const others = players.filter((player) => player !== this.user);
      // With nobody named, it would be open to anyone.
      const isSpent = players.length > 0 && others.length === 0;
      return [
        key,
        {
          ...record,
          players: others,
          answers: answers.filter(({ player }) => player !== this.user),
          closed: closed || isSpent,
        },
      ];
    }
    const isTheirs =
      record.user === this.user ||
      record.owner === this.user ||
      key.split(':').some((id) => this.#ids.has(id)) ||
      this.#ids.has(`${record.character}`);
    // A discovery that the whole table knows of belongs to the saga.
    return isTheirs && (collection !== 'finds' || record.hidden) ? undefined : this.#aliased([key, record]);
  }

  #learn({ changes = [], rolls = [], offers = [] }: Entry): void {
    for (const change of [...changes, ...offers.flatMap((offer) => offer.changes)]) {
      if (change.in === 'characters' && (change.to as Fields | undefined)?.owner === this.user) {
        this.#ids.add(change.key);
        this.#mention = undefined;
      }
    }
    for (const roll of rolls) if (this.#isTheirs(roll)) this.#keys.add(roll.key);
    for (const offer of offers) if (this.#isMentioned(offer)) this.#keys.add(offer.key);
  }

  /** A ward or a Ley Line bears its caster's name, even if someone else rolled for their character. */
  #isCastBy({ in: collection, key }: Change): boolean {
    return (collection === 'wards' || collection === 'leyLines') && this.#keys.has(key);
  }

  #isMentioned(value: unknown): boolean {
    this.#mention ??= new RegExp(`["@:](?:${[...this.#ids].join('|')})["@:]`);
    return this.#mention.test(JSON.stringify(value));
  }

  #isTheirs({ user, character, request, hidden }: Roll): boolean {
    return [user, character?.owner, request?.player, hidden?.owner].includes(this.user);
  }

  #others(changes: readonly Change[] | undefined): Change[] | undefined {
    return changes?.filter((change) => !this.#isCastBy(change) && !this.#isMentioned(change));
  }

  #unsigned(roll: Roll): Roll {
    const nameless = <T extends { user: string }>(by: T): T => (by.user === this.user ? { ...by, who: NAMELESS } : by);
    return {
      ...roll,
      changes: this.#others(roll.changes),
      struckBy: roll.struckBy && nameless(roll.struckBy),
      amendments: roll.amendments?.map((amendment) => ({ ...amendment, by: nameless(amendment.by) })),
    };
  }

  #aliased<T>(value: T): T {
    const rename = (field: string, each: unknown): unknown => {
      if (typeof each !== 'string') return each;
      if (each === this.user && ID_FIELDS.has(field)) return this.alias;
      return /^S\d+@/.test(each) && each.endsWith(`@${this.user}`) ? each.replace(/@.*/, `@${this.alias}`) : each;
    };
    return JSON.parse(JSON.stringify(value, rename));
  }
}
