// Definitive Edition, Spells. Arts and level | name | Range, Duration, Target | page
export const INTELLEGO = `
InAn 5 | Image of the Beast | Arc Mom Ind | 316
InAn 10 | Shiver of the Lycanthrope | Per Conc Touch | 317
InAn 25 | Opening the Tome of the Animal's Mind | Touch Conc Ind | 317
InAn 30 | Hunter's Sense | Per Sun Hearing | 317
InAq 5 | Clear Sight of the Naiad | Per Mom Vision | 321
InAq 5 | Subtle Taste of Poison and Purity | Per Conc Taste | 321
InAq 5 | Touch of the Pearls | Touch Mom Ind | 322
InAq 15 | Call of the Rushing Waters | Arc Conc Ind | 322
InAq 25 | Voice of the Lake | Touch Conc Ind | 322
InAq(Im) 30 | Enchantment of the Scrying Pool | Touch Year Ind Ritual | 322
InAu 15 | Sailor's Foretaste of the Morrow | Touch Mom Group | 327
InAu 15 | True Sight of the Air | Per Sun Vision | 327
InAu 15 | Whispering Winds | Sight Conc Ind | 327
InAu 25 | Eyes of the Bat | Per Sun Hearing | 327
InCo Gen | Sight of the True Form | Per Mom Vision | 333
InCo 5 | Physician's Eye | Touch Mom Ind | 333
InCo 10 | Revealed Flaws of Mortal Flesh | Touch Mom Ind | 333
InCo(Me) 15 | Whispers through the Black Gate | Touch Conc Ind | 333
InCo 20 | The Inexorable Search | Arc Conc Ind | 333
InCo(Im) 30 | The Eye of the Sage | Arc Conc Ind | 333
InHe 4 | Probe Nature's Hidden Lore | Touch Mom Ind | 340
InHe 5 | Hunt for the Wild Herb | Per Conc Smell | 340
InHe 10 | Intuition of the Forest | Touch Sun Group | 340
InHe 15 | Shriek of the Impending Shafts | Per Sun Hearing | 340
InHe 25 | Converse with Plant and Tree | Touch Conc Ind | 340
InIg 5 | Tales of the Ashes | Touch Conc Ind | 345
InIg 15 | Shadows of the Fires Past | Per Mom Vision | 345
InIg 20 | Vision of Heat's Light | Per Sun Vision | 345
InIg 35 | Eyes of the Flame | Arc Conc Ind | 345
InIg 35 | Words of the Flickering Flame | Voice Conc Ind | 345
InIm Gen | Discern the Images of Truth and Falsehood | Per Conc Vision | 349
InIm 5 | Prying Eyes | Touch Conc Room | 349
InIm 15 | Discern Own Illusions | Per Sun Vision | 349
InIm 20 | The Ear for Distant Voices | Arc Conc Room | 349
InIm 25 | Eyes of the Eagle | Per Sun Vision | 349
InIm 25 | Summoning the Distant Image | Arc Conc Room | 350
InMe 10 | Sight of the Transparent Motive | Eye Mom Ind | 354
InMe 15 | Perception of the Conflicting Motives | Eye Mom Ind | 354
InMe 20 | Frosty Breath of the Spoken Lie | Eye Conc Ind | 354
InMe 20 | Posing the Silent Question | Eye Mom Ind | 354
InMe 25 | Thoughts within Babble | Per Conc Hearing | 354
InMe 30 | Peering into the Mortal Mind | Eye Mom Ind | 354
InTe 4 | Probe for Pure Silver | Per Mom Smell | 359
InTe 10 | Eyes of the Eons | Voice Mom Ind | 359
InTe 15 | Eyes of the Treacherous Terrain | Per Conc Vision | 359
InTe 20 | The Miner's Keen Eye | Per Conc Vision | 359
InTe 25 | Tracks of the Faerie Glow | Per Conc Vision | 359
InTe 30 | Stone Tell of the Mind That Sits | Touch Conc Ind | 360
InTe 30 | Sense the Feet That Tread the Earth | Touch Conc Part | 360
In(Cr)Te 50 | Dream of the Mind That Sits | Touch Sun Ind | 360
InVi Gen | The Invisible Eye Revealed | Per Conc Touch | 366
InVi 2 | Sense of Magical Power | Touch Mom Ind | 366
InVi 5 | Scales of the Magical Weight | Touch Mom Ind | 366
InVi 5 | Sense the Nature of Vis | Touch Mom Ind | 367
InVi 20 | Piercing the Faerie Veil | Per Conc Vision | 367
InVi 30 | Sense of the Lingering Magic | Per Conc Hearing | 367
InVi 40 | Sight of the Active Magics | Per Conc Vision | 367
`;
