// Definitive Edition, Spells. Arts and level | name | Range, Duration, Target | page
export const MUTO = `
MuAn 15 | Beast of Outlandish Size | Touch Sun Ind | 317
MuAn 15 | Doublet of Impenetrable Silk | Touch Sun Ind | 318
MuAn 15 | Growth of the Creeping Things | Touch Sun Ind | 318
MuAn 20 | Beast of Minuscule Proportions | Voice Sun Ind | 318
MuAn(Co) 25 | The Beast Remade | Touch Sun Ind | 318
MuAn 25 | Transformation of the Ravenous Beast to the Torpid Toad | Voice Sun Ind | 318
MuAn 35 | Steed of Vengeance | Touch Sun Ind | 318
MuAq 15 | Incantation of Putrid Wine | Touch Sun Room | 322
MuAq(Au) 20 | Lungs of the Fish | Touch Sun Part | 323
MuAq 45 | Vile Water of Sterility | Touch Year Group Ritual | 323
MuAu(Te) 20 | Rain of Stones | Voice Sun Ind | 328
Mu(Re)Au 20 | Talons of the Winds | Voice Diam Ind | 328
MuAu 40 | Infernal Smoke of Death | Voice Conc Ind | 328
Mu(Re)Au(Im) 45 | Fog of Confusion | Touch Year Ind Ritual | 328
MuAu(Aq) 50 | Rain of Oil | Sight Sun Ind Ritual | 329
MuCo(An) 5 | Eyes of the Cat | Touch Sun Ind | 333
MuCo 15 | Disguise of the New Visage | Touch Sun Part | 333
MuCo 15 | Preternatural Growth and Shrinking | Touch Sun Ind | 333
MuCo 20 | Arm of the Infant | Voice Sun Part | 334
MuCo 25 | Gift of the Bear's Fortitude | Per Sun Ind | 334
MuCo(An) 25 | Shape of the Woodland Prowler | Touch Sun Ind | 334
MuCo(An) 30 | Cloak of Black Feathers | Per Sun Ind | 334
MuCo(An) 30 | Curse of Circe | Voice Sun Ind | 334
MuCo(He) 35 | Stance of the Patient Tree | Per Sun Ind | 335
MuCo(Au) 40 | Cloak of Mist | Per Sun Ind | 335
MuCo(Aq) 40 | Transform to Water | Per Sun Ind | 335
MuCo(Te) 45 | The Silent Vigil | Per Moon Ind | 335
MuCo(An) 60 | Mists of Change | Voice Spec Bound Ritual | 335
MuHe 5 | Pass the Unyielding Portal | Touch Diam Ind | 340
MuHe 10 | Transformation of the Thorny Staff | Touch Sun Ind | 341
Mu(Re)He 10 | Piercing Shaft of Wood | Voice Mom Ind | 341
MuHe(Te) 15 | Rope of Bronze | Touch Sun Ind | 341
MuHe(Te) 20 | Thaumaturgical Transformation of Plants to Iron | Touch Sun Ind | 341
MuHe(Me) 25 | Stir the Slumbering Tree | Touch Sun Ind | 341
Mu(Pe)He 60 | Curse of the Haunted Forest | Touch Year Group Ritual | 341
MuIg 5 | The Many-hued Conflagration | Voice Mom Ind | 345
MuIg 10 | Show of the Flames and Smoke | Voice Conc Ind | 345
Mu(Re)Ig 10 | Hornet Fire | Voice Conc Ind | 345
MuIg 20 | Prison of Flames | Voice Sun Ind | 345
MuIg(Te) 25 | Trapping the Fire | Voice Sun Ind | 346
MuIg(Aq) 35 | Flames of Sculpted Ice | Voice Sun Ind | 346
MuIm 5 | Taste of the Spices and Herbs | Touch Sun Ind | 350
MuIm 10 | Aura of Ennobled Presence | Touch Sun Ind | 350
MuIm 10 | Notes of a Delightful Sound | Touch Sun Room | 350
MuIm 15 | Disguise of the Transformed Image | Touch Sun Ind | 350
MuIm 20 | Image Phantom | Touch Sun Ind | 350
MuMe 4 | Recollection of Memories Never Quite Lived | Eye Sun Ind | 355
MuMe(An) 30 | Mind of the Beast | Eye Sun Ind | 355
MuMe 35 | Past of Another | Eye Year Ind Ritual | 355
MuMe(An) 40 | Inmost Companion | Eye Sun Ind | 355
MuMe(Im) 40 | Vision of the Haunting Spirits | Touch Sun Room | 355
Mu(Re)Te 10 | The Crystal Dart | Voice Mom Ind | 360
MuTe 10 | Supple Iron and Rigid Rope | Touch Sun Ind | 361
MuTe 15 | Rock of Viscid Clay | Touch Sun Part | 361
MuTe 20 | Edge of the Razor | Touch Sun Ind | 361
MuTe 20 | Earth That Breaks No More | Touch Sun Part | 361
MuTe 20 | Object of Increased Size | Touch Sun Ind | 361
MuTe 35 | Teeth of the Earth Mother | Voice Sun Group | 361
MuVi Gen | Mirror of Opposition (form) | Voice Mom Ind | 368
MuVi Gen | Shroud Magic | Touch Mom Ind | 368
MuVi Gen | The Sorcerer's Fork | Touch Mom Ind | 368
MuVi Gen | Wizard's Boost (Form) | Touch Mom Ind | 368
MuVi Gen | Wizard's Communion | Voice Mom Group | 369
MuVi Gen | Wizard's Reach (Form) | Voice Mom Ind | 369
MuVi Gen | Wizard's Vigil | Voice Sun Group | 370
`;
