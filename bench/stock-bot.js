// The yardstick: a dice bot built from discord.js's Client and builders, as its guide teaches. It stores nothing.
import { Client, EmbedBuilder, Events, GatewayIntentBits, Routes, SlashCommandBuilder } from 'discord.js';
import seedrandom from 'seedrandom';

const random = seedrandom();
const d10 = () => Math.floor(random() * 10);

function stressDie(botchDice) {
  const dice = [d10()];
  if (dice[0] === 0) return { dice, value: 0, botched: Array.from({ length: botchDice }, d10).includes(0) };
  while (dice.at(-1) === 1) dice.push(d10());
  return { dice, value: (dice.at(-1) || 10) * 2 ** (dice.length - 1), botched: false };
}

const stress = {
  data: new SlashCommandBuilder()
    .setName('stress')
    .setDescription('Roll a stress die')
    .addStringOption((option) => option.setName('roll').setDescription('Added to the die').setRequired(true))
    .addIntegerOption((option) => option.setName('ease').setDescription('Ease Factor'))
    .addIntegerOption((option) => option.setName('botch').setDescription('Botch dice')),
  async execute(interaction) {
    const [modifier, ease] = [Number(interaction.options.getString('roll')), interaction.options.getInteger('ease')];
    const { dice, value, botched } = stressDie(interaction.options.getInteger('botch') ?? 1);
    const embed = new EmbedBuilder()
      .setColor(botched ? 0xda373c : 0x3ba55d)
      .setAuthor({ name: interaction.user.displayName })
      .setTitle(`Total ${value + modifier}`)
      .setDescription(botched ? 'Botch' : `${value + modifier >= ease ? 'Success' : 'Failure'} against ${ease}`)
      .addFields(
        { name: 'Dice', value: dice.join(', '), inline: true },
        { name: 'Modifier', value: `${modifier}`, inline: true },
      );
    await interaction.reply({ embeds: [embed] });
  },
};

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
const commands = new Map([[stress.data.name, stress]]);
client.once(Events.ClientReady, async () => {
  const body = [...commands.values()].map(({ data }) => data.toJSON());
  await client.rest.put(Routes.applicationCommands(client.application.id), { body });
});
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isChatInputCommand()) await commands.get(interaction.commandName).execute(interaction);
});
await client.login(process.env.DISCORD_TOKEN);
