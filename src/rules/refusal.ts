/** A request that cannot be met. The message, shown to the user alone, names the cause and the fix. */
export class Refusal extends Error {}

export function refuse(message: string): never {
  throw new Refusal(message);
}
