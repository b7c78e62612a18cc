// Definitive Edition, Spells. Arts and level | name | Range, Duration, Target | page
export const CREO = `
CrAn 20 | Soothe Pains of the Beast | Touch Mom Ind Ritual | 316
CrAn 20 | True Rest of the Injured Brute | Touch Moon Ind | 316
CrAn 35 | Weaver's Trap of Webs | Voice Sun Group | 316
CrAn 35 | The Wizard's Mount | Touch Sun Ind | 316
Cr(Re)An 50 | Curse of the Ravenous Swarm | Touch Moon Group Ritual | 316
CrAq 5 | Footsteps of Slippery Oil | Touch Diam Ind | 320
CrAq 15 | Creeping Oil | Voice Sun Ind | 321
CrAq 20 | Mighty Torrent of Water | Voice Mom Ind | 321
CrAq 40 | Deluge of Rushing and Dashing | Voice Conc Ind | 321
CrAu 5 | Air's Ghostly Form | Touch Diam Ind | 325
CrAu 5 | Chamber of Spring Breezes | Touch Sun Ind | 325
CrAu 10 | Jupiter's Resounding Blow | Voice Mom Ind | 326
CrAu 10 | Stench of the Twenty Corpses | Voice Diam Ind | 326
CrAu 10 | Wreaths of Foul Smoke | Voice Diam Ind | 326
CrAu 15 | Broom of the Winds | Voice Mom Ind | 326
CrAu 15 | Charge of the Angry Winds | Voice Conc Ind | 326
Cr(Re)Au 20 | Circling Winds of Protection | Touch Conc Ind | 326
CrAu 25 | Clouds of Rain and Thunder | Sight Conc Group | 326
CrAu 25 | Clouds of Summer Snow | Sight Conc Group | 326
CrAu 30 | Pull of the Skybound Winds | Voice Conc Ind | 326
Cr(Re)Au 30 | Wings of the Soaring Wind | Touch Conc Ind | 326
CrAu 35 | The Incantation of Lightning | Voice Mom Ind | 327
CrAu 40 | Breath of the Open Sky | Touch Conc Ind Ritual | 327
CrAu 65 | Wrath of Whirling Winds and Water | Sight Sun Group Ritual | 327
CrCo 10 | Bind Wound | Touch Sun Ind | 332
CrCo 10 | Charm against Putrefaction | Touch Moon Ind | 332
CrCo 20 | The Chirurgeon's Healing Touch | Touch Mom Ind Ritual | 332
CrCo 20 | Gentle Touch of the Purified Body | Touch Mom Ind Ritual | 332
CrCo 20 | Purification of the Festering Wounds | Touch Moon Ind | 332
CrCo 25 | Restoration of the Defiled Body | Touch Mom Ind Ritual | 332
CrCo 25 | The Severed Limb Made Whole | Touch Mom Ind Ritual | 332
CrCo 30 | Cheating the Reaper | Touch Mom Ind Ritual | 332
CrCo 40 | Incantation of the Body Made Whole | Touch Mom Ind Ritual | 332
CrCo(Me) 75 | The Shadow of Life Renewed | Touch Mom Ind Ritual | 332
CrHe 5 | Conjure the Sturdy Vine | Voice Sun Ind | 339
CrHe 15 | Trap of the Entwining Vines | Voice Sun Group | 339
CrHe 20 | Bridge of Wood | Touch Sun Ind | 339
CrHe 20 | Wall of Thorns | Voice Sun Group | 339
CrHe 25 | Wall of Living Wood | Voice Sun Ind | 339
CrHe 35 | The Bountiful Feast | Touch Year Spec Ritual | 339
CrIg 3 | Moonbeam | Touch Conc Ind | 343
CrIg 5 | Palm of Flame | Touch Conc Ind | 343
CrIg 10 | Heat of the Searing Forge | Voice Mom Ind | 343
CrIg 10 | Lamp without Flame | Touch Conc Ind | 344
CrIg 15 | Blade of the Virulent Flame | Touch Diam Ind | 344
CrIg 15 | Flash of the Scarlet Flames | Voice Mom Ind | 344
CrIg 20 | Pilum of Fire | Voice Mom Ind | 344
CrIg 25 | Arc of Fiery Ribbons | Voice Mom Group | 344
Cr(Re)Ig 25 | Coat of Flame | Voice Diam Ind | 344
CrIg 35 | Ball of Abysmal Flame | Voice Mom Ind | 344
CrIg 35 | Circle of Encompassing Flames | Voice Conc Ind | 344
CrIm 10 | Phantasm of the Talking Head | Voice Diam Ind | 348
CrIm 20 | Phantasmal Animal | Voice Diam Ind | 348
CrIm(Ig) 20 | Phantasmal Fire | Voice Sun Ind | 348
CrIm 25 | Phantasm of the Human Form | Voice Sun Ind | 348
Cr(In)Im 35 | Haunt of the Living Ghost | Arc Conc Ind | 348
CrIm(Me) 40 | The Shadow of Human Life | Touch Sun Ind | 349
CrMe 10 | Words of the Unbroken Silence | Sight Mom Ind | 353
CrMe 15 | Panic of the Trembling Heart | Eye Sun Ind | 353
CrMe 15 | Rising Ire | Eye Sun Ind | 353
CrMe 20 | Memory of the Distant Dream | Eye Sun Ind | 353
CrMe 20 | Pains of the Perpetual Worry | Eye Moon Ind | 353
CrMe 25 | Weight of a Thousand Hells | Eye Moon Ind | 353
CrMe 35 | Gift of Reason | Touch Mom Ind Ritual | 354
CrTe 15 | Seal the Earth | Voice Sun Group | 359
CrTe 20 | Touch of Midas | Touch Mom Ind Ritual | 359
CrTe 25 | Wall of Protecting Stone | Voice Sun Ind | 359
CrTe 35 | Conjuring the Mystic Tower | Touch Mom Ind Ritual | 359
CrVi Gen | Restore the Faded Threads | Touch Diam Circle | 365
CrVi Gen | Shell of False Determinations | Touch Mom Ind Ritual | 365
CrVi Gen | Shell of Opaque Mysteries | Touch Mom Ind Ritual | 365
CrVi 15 | The Phantom Gift | Voice Sun Ind | 365
CrVi 30 | The Enigma's Gift | Voice Mom Ind | 365
`;
