export interface Purchase {
  age: number;
  kind: 'score' | 'spell' | 'project';
  name: string;
  points: number;
  /** For laboratory work: that year's Lab Total. */
  labTotal?: number;
  /** For a spell invented rather than learned from a text. */
  seasons?: number;
}

/** A budget of points, and what they bought. It is filled in while one life is lived. */
export class Account {
  total: number;
  left: number;
  readonly purchases: Purchase[] = [];
  readonly #spent = new Map<string, number>();

  constructor(
    readonly name: string,
    points = 0,
  ) {
    this.total = points;
    this.left = points;
  }

  grant(points: number): void {
    this.total += points;
    this.left += points;
  }

  pay(purchase: Purchase): void {
    this.purchases.push(purchase);
    this.left -= purchase.points;
    this.#spent.set(purchase.name, this.spentOn(purchase.name) + purchase.points);
  }

  spentOn(name: string): number {
    return this.#spent.get(name) ?? 0;
  }
}
