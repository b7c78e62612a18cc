// Definitive Edition, Spells. Arts and level | name | Range, Duration, Target | page
export const PERDO = `
PeAn 10 | Decay Fur and Hide | Voice Mom Ind | 318
PeAn 15 | Agony of the Beast | Voice Conc Ind | 318
PeAn 20 | Blunt the Viper's Fangs | Voice Mom Ind | 319
PeAn 25 | The Falcon's Hood | Touch Mom Ind | 319
PeAn 25 | Cripple the Howling Wolf | Voice Mom Ind | 319
PeAq 5 | Comfort of the Drenched Traveler | Touch Mom Ind | 323
PeAq 20 | Parching Wind | Voice Mom Part | 323
PeAq 25 | Closing the Earth's Gate | Touch Mom Ind | 323
PeAq 25 | Curse of the Desert | Voice Mom Part | 323
PeAq(Au) 50 | Calling the Odious Drought | Touch Year Bound Ritual | 323
PeAu 15 | Room of Stale Air | Voice Mom Room | 329
PeAu 20 | Quiet the Raging Winds | Touch Mom Group | 329
PeAu 45 | The Cloudless Sky Returned | Sight Mom Group | 329
PeCo 5 | Touch of the Goose Feather | Voice Mom Ind | 335
PeCo 15 | Dust to Dust | Voice Mom Ind | 335
PeCo 15 | The Wound That Weeps | Voice Mom Ind | 335
PeCo 20 | Invocation of Weariness | Voice Mom Ind | 336
PeCo 25 | Bane of the Decrepit Body | Voice Mom Ind | 336
PeCo 25 | Curse of the Leprous Flesh | Touch Mom Ind | 336
PeCo 25 | Grip of the Choking Hand | Voice Conc Ind | 336
PeCo 30 | Incantation of the Milky Eyes | Voice Mom Ind | 336
PeCo 30 | Twist of the Tongue | Voice Mom Part | 336
PeCo 40 | Clenching Grasp of the Crushed Heart | Voice Mom Ind | 336
PeCo 45 | The Kiss of Death | Touch Mom Ind | 336
PeCo 55 | Curse of the Unportended Plague | Sight Mom Bound Ritual | 337
PeHe 5 | Curse of the Rotted Wood | Touch Mom Ind | 341
PeHe 15 | Wizard's Autumn | Touch Mom Group | 341
PeHe 20 | Plant's Withering Bane | Voice Mom Ind | 341
PeHe 25 | The Great Rot | Voice Mom Group | 341
PeHe 30 | Treading the Ashen Path | Touch Mom Group | 342
PeIg 10 | Gloom of Evening | Touch Diam Room | 346
PeIg 10 | Winter's Icy Touch | Voice Mom Ind | 346
PeIg 20 | Soothe the Raging Flames | Voice Mom Ind | 346
PeIg 25 | Well without Light | Touch Sun Str | 346
PeIg 25 | Conjuration of the Indubitable Cold | Voice Mom Part | 346
PeIg 30 | Wizard's Icy Grip | Voice Mom Ind | 346
PeIg 35 | Wizard's Eclipse | Touch Diam Bound Ritual | 346
PeIm Gen | Dispel the Phantom Image | Voice Mom Ind | 351
PeIm 5 | Taste of the Dulled Tongue | Touch Sun Ind | 351
PeIm 10 | Illusion of Cool Flames | Voice Sun Ind | 351
PeIm 15 | Invisibility of the Standing Wizard | Touch Sun Ind | 351
PeIm 20 | Veil of Invisibility | Touch Sun Ind | 351
PeIm 20 | Removal of the Conspicuous Sigil | Touch Sun Part | 351
PeIm 20 | Silence of the Smothered Sound | Voice Sun Ind | 351
PeIm 25 | Chamber of Invisibility | Touch Sun Group | 351
PeMe Gen | Lay to Rest the Haunting Spirit | Voice Mom Ind | 355
PeMe 5 | Tip of the Tongue | Eye Diam Ind | 355
PeMe 10 | Trust of Childlike Faith | Eye Diam Ind | 356
PeMe 15 | Calm the Motion of the Heart | Voice Mom Ind | 356
PeMe 15 | Enchantment of Detachment | Eye Sun Ind | 356
PeMe 15 | Loss of But a Moment's Memory | Eye Mom Ind | 356
PeMe 25 | Blessing of Childlike Bliss | Eye Sun Ind | 356
PeMe 25 | Passion's Lost Feeling | Eye Conc Ind | 356
PeMe 40 | Black Whisper | Touch Moon Ind | 356
PeMe 65 | Poisoning the Will | Touch Moon Bound Ritual | 356
PeTe 10 | Fist of Shattering | Voice Mom Ind | 361
PeTe 10 | Rusted Decay of Ten-score Years | Voice Mom Ind | 361
PeTe 15 | Pit of the Gaping Earth | Voice Mom Part | 361
Pe(Re)Te 20 | Obliteration of the Metallic Barrier | Touch Mom Ind | 361
PeTe 20 | Stone to Falling Dust | Sight Mom Ind | 362
PeTe 25 | End of the Mighty Castle | Voice Mom Str | 362
PeTe 40 | Cascade of Rocks | Sight Mom Part | 362
PeVi Gen | Demon's Eternal Oblivion | Voice Mom Ind | 370
PeVi Gen | Disenchant | Touch Mom Ind Ritual | 370
PeVi Gen | Masking the Odor of Magic | Touch Sun Ind | 369
PeVi Gen | Unravelling the Fabric of (Form) | Voice Mom Ind | 370
PeVi Gen | Wind of Mundane Silence | Voice Mom Room | 370
`;
