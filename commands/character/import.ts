import { hiddenWith, knownCharacters, makeActive } from '../../src/bot/characters.js';
import { action, command } from '../../src/bot/command.js';
import { bold, code } from '../../src/bot/markup.js';
import { offer } from '../../src/bot/offers.js';
import { file, text } from '../../src/bot/options.js';
import { type Form, present, type Reply } from '../../src/bot/reply.js';
import type { Turn } from '../../src/bot/turn.js';
import { LIMITS } from '../../src/rules/limits.js';
import { refuse } from '../../src/rules/refusal.js';
import { count, sameName, tidy } from '../../src/rules/text.js';
import type { Character } from '../../src/saga/character.js';
import { restInBrief, scoreLines } from '../../src/sheets/describe.js';
import { differences } from '../../src/sheets/differences.js';
import { checked } from '../../src/sheets/json.js';
import { readSheet } from '../../src/sheets/read.js';
import type { Reading } from '../../src/sheets/reading.js';
import { overExisting } from '../../src/sheets/reimport.js';
import { UNNAMED } from '../../src/sheets/stat-block/read.js';
import { addCharacter, firstRoll, npcOption, putSheet, requireMayHide, sheetOf, standing } from './shared.js';
import { showButton } from './show.js';

/** The most that Discord lets into one box. */
const BOX_LENGTH = 4000;
const BOXES = ['block', 'more', 'yet_more'];

function doubts({ warnings, unread }: Reading): string[] {
  const list = (heading: string, lines: readonly string[]): string[] =>
    lines.length ? [bold(heading), ...lines.map((line) => `• ${line}`)] : [];
  return [...list('Not understood', unread), ...list('To check', warnings)];
}

function verdict({ unread }: Reading): string {
  return unread.length ? `${count(unread.length, 'line')} not understood` : 'every line understood';
}

function importNew(turn: Turn, reading: Reading, npc: boolean): Reply {
  const character = addCharacter(turn, reading.sheet, npc);
  turn.did(`imported ${character.name}`, hiddenWith(character));
  const rest = restInBrief(character);
  return {
    content: `Imported ${character.name}: ${verdict(reading)}.`,
    card: {
      author: standing(character),
      title: character.name,
      lines: [
        ...scoreLines(character),
        ...present(rest && `${bold('Also')} ${rest}`),
        ...doubts(reading),
        firstRoll(character),
      ],
      footer: 'Check it against the paper. /character set corrects anything.',
    },
    buttons: [showButton(character)],
    private: true,
  };
}

function importOver(turn: Turn, old: Character, reading: Reading): Reply {
  const sheet = checked(overExisting(sheetOf(old), reading.sheet));
  const changes = differences(sheetOf(old), sheet);
  const ignored = differences(sheet, { ...reading.sheet, macros: sheet.macros });
  const isOwn = old.owner === turn.seat.user;
  const replace = (): void => {
    putSheet(turn, old, sheet);
    if (isOwn && old.access !== 'npc') makeActive(turn, old);
  };
  const buttons = [
    ...(changes.length
      ? [offer(turn, { label: 'Update the sheet', done: `Updated ${old.name}.`, hidden: hiddenWith(old) }, replace)]
      : []),
    ...(isOwn
      ? []
      : [
          offer(turn, { label: 'Import as my own', done: `Imported ${sheet.name}.` }, () =>
            addCharacter(turn, reading.sheet, false),
          ),
        ]),
  ];
  if (changes.length === 0 && isOwn && old.access !== 'npc') makeActive(turn, old);
  const title = changes.length ? `Update ${old.name}?` : `${old.name} is already up to date`;
  return {
    content: changes.length ? `${title} ${count(changes.length, 'difference')}; nothing has changed yet.` : `${title}.`,
    card: {
      author: isOwn ? standing(old) : 'Another player’s character',
      title,
      lines: [
        ...changes,
        ...(ignored.length ? [bold('Kept as in play, though the file differs'), ...ignored] : []),
        ...doubts(reading),
      ],
      footer:
        'Wounds, fatigue, Confidence Points, Warping, aging points and macros are kept. For a second character, import with another name.',
    },
    buttons,
    private: true,
  };
}

/** The character that an import of this name is meant to update: the speaker's own, or for a storyguide anyone's. */
function namesake(turn: Turn, name: string, npc: boolean | undefined): Character | undefined {
  const found = knownCharacters(turn)
    .filter((each) => sameName(each.name, name) && (npc === undefined || npc === (each.access === 'npc')))
    .sort((one, other) => Number(one.access === 'npc') - Number(other.access === 'npc'));
  return (
    found.find(({ owner }) => owner === turn.seat.user) ??
    (turn.isStoryguide && found.length === 1 ? found[0] : undefined)
  );
}

function bringIn(turn: Turn, read: Reading, name: string | undefined, npc: boolean | undefined): Reply {
  const reading = name ? { ...read, sheet: checked({ ...read.sheet, name }) } : read;
  if (reading.sheet.name === UNNAMED)
    reading.warnings.push(`No name was found. Give one with ${code('/character set name Ilsabet')}.`);
  const old = namesake(turn, reading.sheet.name, npc);
  return old ? importOver(turn, old, reading) : importNew(turn, reading, npc ?? false);
}

const pasted = action('character-paste', ([hidden], turn) => {
  const npc = hidden ? hidden === 'true' : undefined;
  requireMayHide(turn, npc);
  const boxes = BOXES.map((box) => turn.answers[box] ?? '').filter(Boolean);
  if (boxes.length === 0)
    refuse(`Nothing was pasted. Run ${code('/character import')} again, and paste a stat block into the box.`);
  // A full box was cut off wherever the limit fell, perhaps within a word.
  const reading = readSheet(boxes.map((box) => (box.length === BOX_LENGTH ? box : `${box}\n`)).join(''));
  if (boxes.at(-1)?.length === BOX_LENGTH) {
    reading.warnings.unshift(
      'The box was full, so the end may be missing. Paste the rest into the next box, or attach a file.',
    );
  }
  return bringIn(turn, reading, tidy(turn.answers.name ?? ''), npc);
});

function pasteBox(name: string | undefined, npc: boolean | undefined): Form {
  const labels = ['Stat block', 'The rest, if the first box was full', 'And the rest of that'];
  return {
    ...pasted.button('Import a character', [npc === undefined ? '' : `${npc}`]),
    fields: [
      ...BOXES.map((box, place) => ({ name: box, label: labels[place] ?? '', long: true, optional: place > 0 })),
      { name: 'name', label: 'Name, if not the one in the block', optional: true, value: name },
    ],
  };
}

export const characterImport = command({
  name: 'character import',
  description: 'Bring a character in from a stat block, a Foundry actor or an export',
  examples: ['/character import'],
  options: {
    file: file('A stat block, Foundry actor or export; leave it out to paste instead', LIMITS.sheetBytes),
    name: text('The character’s name, if not the one on the sheet', { max: LIMITS.name }),
    npc: npcOption,
  },
  run({ file: upload, name, npc }, turn) {
    requireMayHide(turn, npc);
    if (!upload) return { form: pasteBox(name, npc) };
    return bringIn(turn, readSheet(new TextDecoder().decode(upload.bytes)), name, npc);
  },
});
