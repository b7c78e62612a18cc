import { expect } from 'vitest';

/** Expects a private refusal that says this. */
export async function expectRefusal(pending, words) {
  const reply = await pending;
  expect(reply).toMatchObject({ refused: true, private: true });
  expect(reply.text).toMatch(words);
}

/** The first Total that a reply gives. */
export function totalOf({ text }) {
  return Number((/Total (−?\d+)/.exec(text) ?? expect.fail(`No total in: ${text}`))[1].replace('−', '-'));
}
