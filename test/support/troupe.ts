// A troupe playing in this process, through the real dispatch, store and Discord message builder.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import seedrandom from 'seedrandom';
import { onTestFinished } from 'vitest';
import { openApp } from '../../src/app.js';
import { dispatch, suggest } from '../../src/bot/dispatch.js';
import { splitCommand, splitOptions } from '../../src/bot/line.js';
import { cardText } from '../../src/bot/reply.js';
import { messageOf } from '../../src/discord/message.js';
import { unmarked } from '../../src/lib/markup.js';
import { Refusal } from '../../src/lib/refusal.js';
import { blankSheet } from '../../src/rules/sheet.js';
import { COLLECTION_NAMES } from '../../src/saga/collections.js';
import { parseLine } from '../../src/terminal/line.js';
import { checkMessage } from './discord-limits.js';

export function temporaryFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'aleator-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** `who` is a user's name, or `{ user, channel, thread, roles, server, setting, manager }`. `sg` is a manager. */
function seatOf(who) {
  const given = typeof who === 'string' ? { user: who } : who;
  const { user = 'anna', channel = 'table', thread, roles = [], server = '1', setting = 'server' } = given;
  const manager = given.manager ?? (user === 'sg' && setting === 'server');
  const [scene, parent] = thread ? [thread, channel] : [channel, undefined];
  const attachmentLimit = given.attachmentLimit ?? 10 * 2 ** 20;
  const place = `${setting}-${server}`;
  return { place, setting, scene, parent, linkRoot: given.linkRoot, user, name: user, roles, manager, attachmentLimit };
}

function view({ reply, refused }, who, inPrivate = false) {
  const message = messageOf(reply);
  if (!reply.form) checkMessage(message.body);
  return {
    ...reply,
    who,
    refused,
    message: message.body,
    files: message.files,
    private: reply.update ? inPrivate : Boolean(reply.private),
    text: unmarked([reply.content, reply.card && cardText(reply.card)].filter(Boolean).join('\n')),
    labels: (reply.buttons ?? []).map(({ label }) => label),
    followUp: reply.followUp && view({ reply: reply.followUp, refused }, who),
  };
}

export class Troupe {
  /** Faces for the bot's next dice, such as hidden ones. When it is empty, the dice are seeded. */
  loaded = [];

  constructor(folder = temporaryFolder()) {
    this.folder = folder;
    this.random = seedrandom('troupe');
    this.#open();
    onTestFinished(() => this.app.store.close());
  }

  /** `files` maps an option's name to the text or bytes to attach. */
  async run(line, who = 'anna', files = {}) {
    let parsed = {};
    try {
      parsed = parseLine(line, this.app.commands);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return view({ reply: { content: error.message, private: true }, refused: true }, who);
    }
    for (const [name, data] of Object.entries(files)) {
      const bytes = Buffer.from(data);
      parsed.options[name] = { name: 'upload.txt', size: bytes.length, read: async () => bytes };
    }
    return this.send(parsed, who);
  }

  /** Runs a command with something hidden in it, and presses Post. */
  async post(line, who) {
    return this.press(await this.run(line, who), 'Post');
  }

  async send(request, who = 'anna') {
    const handled = await dispatch(this.app, { seat: seatOf(who), ...request });
    if (handled?.reply.content?.startsWith('Something went wrong')) throw new Error('The command threw: see the log');
    return handled && this.#withDetails(view(handled, who, request.inPrivate));
  }

  /**
   * A roll's short card is `shown`. Its `text` has the full card too, as Details would give it to the same readers, so
   * that a test of the working need not press that. `labels` leaves that button out.
   */
  async #withDetails(reply) {
    const shown = { ...reply, shown: reply.text, labels: reply.labels.filter((label) => label !== 'Details') };
    const [, secret, number] = /^#(S?)(\d+)(?: ·|$)/.exec(reply.card?.footer ?? '') ?? [];
    if (!number || reply.card.author) return shown;
    const seat = seatOf(reply.who);
    const { stamp, erasures } = (await this.saga(reply.who)).state.get('settings', 'saga');
    const key = secret ? (/S\d+@[\w-]+/.exec(reply.buttons?.[0]?.id)?.[0] ?? `S${number}@${seat.user}`) : number;
    const action = `${stamp}.${erasures ?? 0}~details|${key}`;
    const full = await dispatch(this.app, { seat, action, answers: {}, inPrivate: false });
    return full.refused ? shown : { ...shown, text: `${view(full, reply.who).text}\n${reply.text}` };
  }

  /** Presses a button of a reply, as that reply stood. */
  press(reply, label, who = reply.who) {
    const button = reply.buttons?.find((each) => each.label.includes(label));
    if (!button) throw new Error(`No button ${label} among: ${reply.labels.join(', ')}\n${reply.text}`);
    return this.send({ action: button.id, answers: { choice: '' }, inPrivate: reply.private }, who);
  }

  choose(reply, name, who = reply.who) {
    const named = (choice) => choice.name.includes(name);
    const menu = reply.menus?.find(({ choices }) => choices.some(named));
    if (!menu) throw new Error(`No menu offers ${name}\n${reply.text}`);
    const answers = { choice: menu.choices.find(named).value };
    return this.send({ action: menu.id, answers, inPrivate: reply.private }, who);
  }

  submit(reply, answers) {
    return this.send({ action: reply.form.id, answers, inPrivate: false }, reply.who);
  }

  /** Suggestions for the option `focus` of a half-typed line. */
  complete(line, focus, who = 'anna') {
    const { command, rest } = splitCommand(line, this.app.commands);
    return this.suggestions(command.name, Object.fromEntries(splitOptions(command, rest)), focus, who);
  }

  suggestions(command, options, focus, who) {
    return suggest(this.app, { seat: seatOf(who), command, options }, focus);
  }

  saga(who = 'anna') {
    const { place: id, scene, parent } = seatOf(who);
    const place = this.app.store.place(id);
    return place.queued(() => place.saga(place.namedFor(scene, parent)?.folder ?? 'main'));
  }

  /** Stores a character directly. As the user's only one, it is active everywhere. */
  async seat(fields, who = 'anna') {
    const [saga, { user }] = [await this.saga(who), seatOf(who)];
    const id = `c${saga.length}`;
    const character = { ...blankSheet('Ilsabet'), id, owner: user, access: 'own', ...fields };
    saga.commitChanges([{ path: ['characters', id], to: character }]);
    await saga.saved;
    return character;
  }

  /** The stored character of that name. */
  async sheet(name, who = 'anna') {
    return [...(await this.saga(who)).state.all('characters').values()].find((each) => each.name === name);
  }

  /** Every record, by collection and key. */
  async everything(who = 'anna') {
    const { state } = await this.saga(who);
    return Object.fromEntries(COLLECTION_NAMES.map((name) => [name, Object.fromEntries(state.all(name))]));
  }

  /** With a `folder`, it goes on from that copy of its data. */
  async restart(folder = this.folder) {
    await this.app.store.close();
    this.folder = folder;
    this.#open();
  }

  #open() {
    const random = () => (this.loaded.length > 0 ? ((this.loaded.shift() % 10) + 0.5) / 10 : this.random());
    this.app = { ...openApp(this.folder), random };
  }
}
