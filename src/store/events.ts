/** Discord repeats an event within seconds of the first, if at all. */
const REMEMBERED = 100;

/** The interactions lately seen in one place. */
export class Events {
  #latest = new Set<string>();
  #earlier: Set<string> | undefined;

  /** True the first time that it is told of an event. */
  isFirstSight(event: string): boolean {
    if (this.#latest.has(event) || this.#earlier?.has(event)) return false;
    this.#latest.add(event);
    if (this.#latest.size >= REMEMBERED) [this.#earlier, this.#latest] = [this.#latest, new Set()];
    return true;
  }
}
