// The built bot, played through the stand-in as users would play it. See `seatOf` in world.js for `who`.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Discord } from './discord.js';
import { Program, until } from './program.js';
import { commandData } from './typing.js';
import { seatOf } from './world.js';

const TYPE = { command: 2, component: 3, autocomplete: 4, form: 5 };

export class Table {
  /** Every process that was started, the newest last. */
  bots = [];
  /** The bot's working folder. */
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'aleator-'));
  data = path.join(this.folder, 'data');

  /** Opens the stand-in, with the options of `Discord.open`. The bot is yet to be started. */
  static async open(options) {
    return Object.assign(new Table(), { discord: await Discord.open(options) });
  }

  get bot() {
    return this.bots.at(-1);
  }

  /** Starts a process, with the options of `Program`, and does not wait for it. */
  launch({ env, ...options } = {}) {
    const settings = { DISCORD_TOKEN: this.discord.token, DISCORD_API_URL: this.discord.url, DATA_DIR: this.data };
    this.bots.push(new Program({ cwd: this.folder, env: { ...settings, ...env }, ...options }));
    return this.bot;
  }

  /** Starts the bot, and waits until it has connected and registered its commands. */
  async start(options) {
    const { discord } = this;
    const [before, bot] = [discord.registrations, this.launch(options)];
    await until(() => !bot.running || (discord.registrations > before && discord.gateway.connected >= discord.shards));
    if (!bot.running) throw new Error(`The bot stopped:\n${bot.output}`);
    return this;
  }

  async restart(signal, options) {
    await this.bot.stop(signal);
    return this.start(options);
  }

  async close() {
    await Promise.all(this.bots.map((bot) => bot.stop('SIGKILL')));
    this.discord.close();
    fs.rmSync(this.folder, { recursive: true, force: true });
  }

  /** Gives a function that sends the line each time it is called. `files` maps an option's name to its attachment. */
  prepare(line, who = 'anna', files = {}) {
    return this.discord.prepare(TYPE.command, commandData(this.discord, line, { files }), seatOf(who));
  }

  /** Sends a line, and gives its interaction without waiting. */
  send(line, who, files) {
    return this.prepare(line, who, files)();
  }

  /** Gives the reply: a message, with `text`, `private`, `controls` and `files`; or `{ form }`. */
  run(line, who, files) {
    return this.send(line, who, files).answered;
  }

  /** Uses a button, or a menu with `value` chosen, and gives its interaction without waiting. */
  use(message, { type, custom_id }, who = 'anna', value = undefined) {
    const data = { component_type: type, custom_id, ...(value !== undefined && { values: [value] }) };
    return this.discord.prepare(TYPE.component, data, seatOf(who), message)();
  }

  click(message, label, who) {
    const button = message.controls.find((control) => control.label?.includes(label));
    if (!button) throw new Error(`No button ${label} under:\n${message.text}`);
    return this.use(message, button, who).answered;
  }

  select(message, label, who) {
    const named = (option) => option.label.includes(label);
    const menu = message.controls.find(({ options }) => options?.some(named));
    if (!menu) throw new Error(`No menu offers ${label} under:\n${message.text}`);
    return this.use(message, menu, who, menu.options.find(named).value).answered;
  }

  submit({ form }, answers, who = 'anna') {
    const components = form.components.map(({ type, component: { type: kind, custom_id, value = '' } }) => ({
      type,
      component: { type: kind, custom_id, value: answers[custom_id] ?? value },
    }));
    return this.discord.prepare(TYPE.form, { custom_id: form.custom_id, components }, seatOf(who))().answered;
  }

  /** Suggestions for the option `focus` of a half-typed line. */
  async complete(line, focus, who = 'anna') {
    const send = this.discord.prepare(TYPE.autocomplete, commandData(this.discord, line, { focus }), seatOf(who));
    return (await send().answered).choices;
  }

  /**
   * Keeps `inFlight` interactions open for as long as `more()` holds, taking the prepared `sends` in turn.
   * Gives the number answered, once the last is or the bot has stopped.
   */
  async flood(sends, { inFlight = 64, more, onReply = () => {} }) {
    let [sent, answered] = [0, 0];
    const keepAsking = async () => {
      while (more(sent)) {
        const interaction = sends[sent++ % sends.length]();
        onReply(await interaction.answered, interaction);
        this.discord.interactions.delete(interaction.token);
        answered++;
      }
    };
    await Promise.race([Promise.all(Array.from({ length: inFlight }, keepAsking)), this.bot.ended]);
    return answered;
  }
}
