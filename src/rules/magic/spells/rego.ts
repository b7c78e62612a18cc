// Definitive Edition, Spells. Arts and level | name | Range, Duration, Target | page
export const REGO = `
ReAn Gen | Ward against the Beasts of Legend | Touch Ring Circle | 319
ReAn 5 | Disguise of the Putrid Aroma | Voice Conc Ind | 319
ReAn 5 | Circle of Beast Warding | Touch Ring Circle | 319
ReAn 10 | Soothe the Ferocious Bear | Voice Mom Ind | 319
ReAn 15 | Panic of the Elephant's Mouse | Eye Conc Ind | 319
ReAn 15 | Viper's Gaze | Eye Conc Ind | 320
ReAn 25 | The Gentle Beast | Eye Conc Ind | 320
ReAn 25 | Mastering the Unruly Beast | Touch Conc Ind | 320
ReAn 30 | Commanding the Harnessed Beast | Touch Sun Ind | 320
ReAq Gen | Ward against Faeries of the Waters | Touch Ring Circle | 323
ReAq 5 | Cloak of the Duck's Feathers | Touch Sun Ind | 323
ReAq 10 | Break the Oncoming Wave | Per Conc Ind | 324
ReAq 15 | Breath of Winter | Touch Sun Part | 324
ReAq 15 | Push of the Gentle Wave | Voice Conc Ind | 324
ReAq 30 | Bridge of Frost | Voice Sun Part | 324
ReAq 30 | Chaos of the Angry Waves | Voice Conc Part | 324
ReAq 30 | Parting the Waves | Touch Conc Group | 324
ReAq 30 | Waves of Drowning and Smashing | Sight Mom Ind | 324
ReAq 35 | Ice of Drowning | Voice Conc Part | 324
ReAq 35 | Pull of the Watery Grave | Sight Conc Ind | 325
ReAq 35 | Tower of Whirling Water | Voice Conc Group | 325
ReAq 40 | Neptune's Wrath | Sight Mom Ind Ritual | 325
ReAu Gen | Ward against Faeries of the Air | Touch Ring Circle | 329
ReAu 5 | Wind at the Back | Touch Spec Ind | 329
ReAu 10 | Ward against Rain | Per Sun Ind | 330
ReAu 30 | Clouds of Thunderous Might | Sight Conc Group | 330
ReAu 40 | Gathering of the Stormy Might | Sight Conc Group | 330
ReCo 5 | Curse of the Unruly Tongue | Voice Conc Ind | 337
ReCo 5 | Spasms of the Uncontrolled Hand | Voice Conc Ind | 337
ReCo 10 | Rise of the Feathery Body | Touch Conc Ind | 337
ReCo 15 | Despair of the Quivering Manacles | Voice Conc Ind | 337
ReCo 15 | Endurance of the Berserkers | Per Conc Ind | 338
ReCo 15 | Gift of the Frog's Legs | Touch Mom Ind | 338
ReCo 15 | Lifting the Dangling Puppet | Voice Conc Ind | 338
ReCo 20 | The Gift of Vigor | Touch Mom Ind | 338
ReCo 25 | Awaken the Slumbering Corpse | Voice Conc Ind | 338
ReCo 25 | Strings of the Unwilling Marionette | Voice Conc Ind | 338
ReCo 30 | Seven-league Stride | Per Mom Ind | 338
ReCo 35 | The Leap of Homecoming | Per Mom Ind | 338
ReCo 35 | The Walking Corpse | Touch Year Ind Ritual | 339
ReHe Gen | Ward against Faeries of the Wood | Touch Ring Circle | 342
ReHe 5 | Dance of the Staves | Voice Mom Ind | 342
ReHe 10 | Repel the Wooden Shafts | Voice Mom Ind | 342
ReHe 15 | Strike of the Angered Branch | Voice Conc Part | 342
ReHe 15 | Tangle of Wood and Thorns | Voice Conc Ind | 342
ReHe 20 | Coils of the Entangling Plants | Voice Conc Group | 342
ReHe 25 | Lord of the Trees | Voice Conc Ind | 343
ReHe 25 | The Treacherous Spear | Voice Diam Ind | 343
ReHe 25 | Twist the Living Tree | Touch Sun Ind | 343
ReHe 25 | Ward against Wood | Per Sun Ind | 343
ReHe 30 | Freeing the Striding Tree | Voice Conc Ind | 343
Re(In)He 45 | Calling the Council of the Trees | Touch Moon Bound Ritual | 343
ReIg 5 | Tremulous Vault of the Torch's Flame | Voice Mom Ind | 347
ReIg 10 | Leap of the Fire | Voice Mom Ind | 347
ReIg 20 | Light Shaft of the Night | Voice Conc Group | 347
ReIg 25 | Burst of the Sweeping Flames | Sight Mom Ind | 347
ReIg 25 | Ward against Heat and Flames | Touch Sun Ind | 347
ReIm Gen | Restore the Moved Image | Voice Mom Ind | 352
ReIm 10 | Illusion of the Shifted Image | Voice Sun Ind | 352
ReIm 10 | Wizard's Sidestep | Per Sun Ind | 352
ReIm 30 | The Captive Voice | Voice Sun Part | 352
ReIm 30 | Confusion of the Insane Vibrations | Touch Conc Vision | 352
Re(In)Im 35 | Image from the Wizard Torn | Per Conc Ind | 352
ReIm 50 | Illusion of the Misplaced Castle | Voice Sun Bound Ritual | 352
ReMe Gen | Ring of Warding against Spirits | Touch Ring Circle | 357
ReMe 10 | The Call to Slumber | Voice Mom Ind | 357
ReMe 10 | Snap of Awakening | Voice Mom Ind | 357
ReMe 15 | Confusion of the Numbed Will | Eye Sun Ind | 357
ReMe 20 | Aura of Rightful Authority | Eye Sun Ind | 357
ReMe 20 | Coerce the Spirits of the Night | Voice Conc Ind | 357
ReMe 20 | Scent of Peaceful Slumber | Voice Mom Room | 357
ReMe 30 | Visions of the Infernal Terrors | Voice Sun Ind | 357
ReMe 40 | Enslave the Mortal Mind | Eye Sun Ind | 358
ReMe 40 | Incantation of Summoning the Dead | Arc Conc Ind Ritual | 358
ReMe 40 | The Shrouded Glen | Touch Year Bound Ritual | 358
ReMe 55 | Exchange of the Two Minds | Touch Year Group Ritual | 358
ReTe Gen | Ward against Faeries of the Mountain | Touch Ring Circle | 362
ReTe 5 | Unseen Arm | Voice Conc Ind | 362
ReTe 10 | Trackless Step | Touch Spec Part | 363
ReTe 10 | Invisible Sling of Vilano | Touch Mom Ind | 363
ReTe 10 | Wielding the Invisible Sling | Voice Mom Ind | 363
ReTe 10 | The Forgiving Earth | Voice Mom Part | 363
ReTe 10 | The Unseen Porter | Voice Conc Ind | 363
ReTe 10 | Unyielding Earth | Voice Mom Part | 363
Re(Mu)Te 15 | The Earth's Carbuncle | Voice Mom Part | 363
Re(Mu)Te 15 | Hands of the Grasping Earth | Voice Diam Part | 363
ReTe 20 | Crest of the Earth Wave | Voice Mom Part | 363
ReTe 30 | Creeping Chasm | Voice Mom Part | 363
ReTe 30 | Earth Shock | Voice Mom Part | 363
ReTe 30 | The Earth Split Asunder | Voice Spec Part | 364
ReTe 75 | Hermes' Portal | Arc Year Ind Ritual | 364
ReVi Gen | Aegis of the Hearth | Touch Year Bound Ritual | 370
ReVi Gen | Circular Ward against Demons | Touch Ring Circle | 371
ReVi Gen | Maintaining the Demanding Spell | Touch Diam Ind | 372
ReVi Gen | Opening the Intangible Tunnel | Arc Conc Ind | 372
ReVi Gen | Suppressing the Wizard's Handiwork | Touch Conc Ind | 372
ReVi Gen | Watching Ward | Touch Spec Ind Ritual | 372
ReVi 15 | Gather the Essence of the Beast | Touch Mom Ind | 372
`;
