const ignore = (): void => {};

/** Runs jobs one at a time, in order. One that fails does not stop the next. */
export class Queue {
  /** Resolves when every job added so far has ended. */
  idle: Promise<void> = Promise.resolve();

  add<T>(job: () => T | Promise<T>): Promise<T> {
    const result = this.idle.then(job);
    this.idle = result.then(ignore, ignore);
    return result;
  }
}
