# Fields of `StatBlock` that replace what the package gives, by monster. `powers` and `spells` are added instead.

# The package has no initiative. `initiative_training` is how many times the proficiency bonus is added to Dexterity's.
? >-
  *-dragon-wyrmling, young-*-dragon, animated-*, bone-devil, chain-devil, clay-golem, cloaker, cloud-giant, darkmantle,
  dragon-turtle, erinyes, fire-giant, frost-giant, gargoyle, giant-ape, giant-elk, giant-shark, glabrezu, gladiator,
  guard-captain, half-dragon, hezrou, hill-giant, hobgoblin-*, horned-devil, hydra, ice-devil, invisible-stalker,
  mammoth, marilith, medusa, mimic, nalfeshnee, night-hag, pirate, pirate-captain, planetar, purple-worm, rakshasa,
  remorhaz, spy, stone-giant, stone-golem, storm-giant, treant, tyrannosaurus-rex, vampire-familiar, warrior-veteran,
  werebear, wereboar, wight
: {initiative_training: 1}
? >-
  adult-*-dragon, ancient-*-dragon, aboleth, assassin, balor, iron-golem, kraken, lich, mummy-lord, pit-fiend, roc,
  roper, solar, sphinx-of-lore, sphinx-of-valor, tarrasque, unicorn, vampire
: {initiative_training: 2}

# Summoned creatures, at the spell's lowest level.
celestial-steed, fey-steed, fiend-steed: {ac: 12, hp: 25, hit_dice: ""}
draconic-spirit: {ac: 19}
giant-insect: {ac: 15}

# Slips and omissions.
archmage: {initiative: 7}
elk: {ac: 10}
flying-snake: {ac: 14}
ancient-gold-dragon: {saves: {dex: 9, wis: 10}}
badger, giant-badger: {resistances: poison}
giant-eagle, giant-elk, giant-owl: {resistances: [necrotic, radiant]}
giant-fire-beetle: {resistances: fire}
giant-vulture: {resistances: necrotic}
polar-bear: {resistances: cold}
couatl:
  powers:
    - name: Divine Aid
      text: Twice a day, as a Bonus Action, it casts Bless, Lesser Restoration or Sanctuary.
      uses: {max: 2}
      settled: true
  spells:
    - {spell: bless, takes: bonus, spends: divine-aid}
    - {spell: lesser-restoration, takes: bonus, spends: divine-aid}
    - {spell: sanctuary, takes: bonus, spends: divine-aid}
gnoll-warrior:
  powers:
    - name: Rampage
      text: >-
        Once a day, as a Bonus Action just after it damages a creature that was Bloodied already, it moves up to half
        its Speed and attacks once with Rend.
      uses: {max: 1}
      activities:
        - trigger: hit
          takes: bonus
          spends: {}
          when: [other:bloodied, own-turn]
          do: [pick: {range: 20, do: [advance: {share: 0.5}, weapon_attack: {using: rend}]}]
