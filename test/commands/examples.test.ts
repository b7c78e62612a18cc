import { expect, test } from 'vitest';
import { setUp } from '../../bench/set-ups.js';
import { COMMANDS } from '../../commands/index.js';
import { Troupe } from '../support/troupe.js';

const EXAMPLES = COMMANDS.flatMap((command) => command.examples.map((example) => [example, command]));

test.each(EXAMPLES)('the example %s is accepted', async (example, command) => {
  const troupe = new Troupe();
  const storyguide = { name: 'sg', run: (line) => troupe.run(line, 'sg') };
  // In Discord, text without an option's name can only fill a required one.
  const isUnnamed = /^ (?!\w+:)/.test(example.slice(command.name.length + 1));
  if (isUnnamed) expect(Object.values(command.options)[0].required).toBe(true);
  // A command's later examples may lean on what its first one gave.
  const [first] = command.examples;
  if (command.name === 'vissearch' && example !== first) await storyguide.run(first);
  const [line] = await setUp(storyguide, command, example, 1);
  const { refused, text } = await storyguide.run(line);
  expect(refused, text).toBeFalsy();
});
