# Wherever slugs are listed, one of these names stands for its whole list.
standard-languages: common-sign-language draconic dwarvish elvish giant gnomish goblin halfling orc
languages: standard-languages abyssal celestial deep-speech infernal primordial sylvan undercommon
instruments: lute flute drum lyre viol bagpipes dulcimer horn pan-flute shawm
games: dice playing-cards dragonchess three-dragon-ante
crafts: >-
  brewers-supplies alchemists-supplies calligraphers-supplies carpenters-tools cartographers-tools cobblers-tools
  cooks-utensils glassblowers-tools jewelers-tools leatherworkers-tools masons-tools painters-supplies potters-tools
  smiths-tools tinkers-tools weavers-tools woodcarvers-tools
tools: >-
  crafts instruments games disguise-kit forgery-kit herbalism-kit navigators-tools poisoners-kit thieves-tools
simple-melee: club dagger greatclub handaxe javelin light-hammer mace quarterstaff sickle spear
simple-ranged: dart light-crossbow shortbow sling
martial-melee: >-
  battleaxe flail glaive greataxe greatsword halberd lance longsword maul morningstar pike rapier scimitar shortsword
  trident war-pick warhammer whip
weapons: simple-melee simple-ranged martial-melee blowgun hand-crossbow heavy-crossbow longbow musket pistol
