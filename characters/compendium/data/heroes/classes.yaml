# Hit dice, saves, features by level and the numbers of spells come from the package.
barbarian:
  pitch: Rages, hits hard and is hard to bring down. Simple to play.
  priorities: [str, con, dex, wis, cha, int]
  backgrounds: soldier
  skills: &skills
    kind: skill
    id: skills
    label: Class skills
    count: 2
    of: animal-handling athletics intimidation nature perception survival
    suggest: athletics perception survival
  training: [training: {at: ["weapon:martial", "armour:shield"]}]
  first_training: [training: {at: ["weapon:simple", "armour:light", "armour:medium"]}]
  asks:
    - &masteries
      kind: mastery
      id: masteries
      label: Weapon masteries
      at: 1
      count: "steps(barbarian, {1: 2, 4: 3, 10: 4})"
      of: simple-melee martial-melee
      suggest: greataxe handaxe
  equipment:
    a: {equipped: greataxe handaxe, carried: handaxe handaxe handaxe explorers-pack, gp: 15}
    b: {gp: 75}

bard:
  pitch: Inspires friends, charms foes and is good at nearly everything.
  priorities: [cha, dex, con, wis, int, str]
  backgrounds: acolyte
  skills: {<<: *skills, count: 3, of: "", suggest: persuasion performance deception perception insight stealth}
  training: [training: {at: "armour:light"}]
  first_training: [&simple {training: {at: "weapon:simple"}}]
  first_asks: [{kind: tool, id: tools, label: Musical instruments, count: 3, of: instruments}]
  multiclass_asks:
    - {kind: skill, id: skill, label: A skill}
    - {kind: tool, id: tools, label: A musical instrument, of: instruments}
  asks:
    - &expertise {kind: expertise, id: expertise, label: Expertise, at: 2, count: "steps(bard, {2: 2, 9: 4})"}
  spells: >-
    vicious-mockery starry-wisp minor-illusion mage-hand healing-word dissonant-whispers faerie-fire thunderwave
    cure-wounds charm-person shatter hold-person invisibility lesser-restoration hypnotic-pattern mass-healing-word
    dispel-magic greater-invisibility dimension-door mass-cure-wounds hold-monster irresistible-dance resurrection
    power-word-stun foresight
  equipment:
    a: {equipped: leather-armor dagger, carried: dagger <tool> entertainers-pack, gp: 19}
    b: {gp: 90}

cleric:
  pitch: Heals, protects and smites, in armour.
  priorities: [wis, con, str, dex, cha, int]
  backgrounds: acolyte sage
  skills: {<<: *skills, of: history insight medicine persuasion religion, suggest: medicine insight persuasion}
  training: [training: {at: ["armour:light", "armour:medium", "armour:shield"]}]
  first_training: [*simple]
  spells: >-
    sacred-flame guidance spare-the-dying thaumaturgy light healing-word guiding-bolt bless cure-wounds shield-of-faith
    inflict-wounds command spiritual-weapon hold-person prayer-of-healing aid spirit-guardians dispel-magic revivify
    beacon-of-hope banishment guardian-of-faith flame-strike raise-dead heal harm fire-storm holy-aura mass-heal
  equipment:
    a: {equipped: chain-shirt shield mace, carried: amulet priests-pack, gp: 7}
    b: {gp: 110}

druid:
  pitch: Calls on nature's magic, and turns into animals.
  priorities: [wis, con, dex, int, cha, str]
  backgrounds: sage acolyte
  skills:
    <<: *skills
    of: animal-handling arcana insight medicine nature perception religion survival
    suggest: perception nature survival
  training: [training: {at: ["armour:light", "armour:shield"]}]
  first_training: [training: {at: ["weapon:simple", "tool:herbalism-kit"]}]
  spells: >-
    produce-flame guidance shillelagh starry-wisp healing-word entangle thunderwave cure-wounds faerie-fire moonbeam
    spike-growth lesser-restoration barkskin call-lightning dispel-magic revivify ice-storm blight mass-cure-wounds
    cone-of-cold heal sunbeam fire-storm sunburst foresight
  equipment:
    a: {equipped: leather-armor shield sickle, carried: quarterstaff explorers-pack herbalism-kit, gp: 9}
    b: {gp: 50}

fighter:
  pitch: Any weapon, any armour, and more attacks than anyone. Simple to play.
  priorities: [str, con, dex, wis, cha, int]
  backgrounds: soldier
  skills:
    <<: *skills
    of: acrobatics animal-handling athletics history insight intimidation perception persuasion survival
    suggest: athletics perception insight
  training: [&martial {training: {at: ["weapon:martial", "armour:light", "armour:medium", "armour:shield"]}}]
  first_training: [&heavy {training: {at: ["weapon:simple", "armour:heavy"]}}]
  feat_levels: [4, 6, 8, 12, 14, 16, 19]
  asks:
    - &style
      {kind: feature, id: fighting-style, label: Fighting style, at: 1, feats: [fighting-style], suggest: defense}
    - <<: *masteries
      count: "steps(fighter, {1: 3, 4: 4, 10: 5, 16: 6})"
      of: weapons
      suggest: greatsword flail javelin longsword longbow
  equipment:
    a:
      equipped: chain-mail greatsword javelin
      carried: flail javelin javelin javelin javelin javelin javelin javelin dungeoneers-pack
      gp: 4
    b: {equipped: studded-leather-armor scimitar shortsword longbow, carried: arrows quiver dungeoneers-pack, gp: 11}
    c: {gp: 155}

monk:
  pitch: Fast, unarmoured, and strikes many times with bare hands.
  priorities: [dex, wis, con, str, int, cha]
  ability: wis
  backgrounds: criminal
  skills: {<<: *skills, of: acrobatics athletics history insight religion stealth, suggest: acrobatics insight stealth}
  first_training: [*simple, training: {at: "weapon:martial", when: light}]
  first_asks: [{kind: tool, id: tools, label: A craft or an instrument, of: crafts instruments}]
  missing: {10: self-restoration}
  equipment:
    a: {equipped: spear, carried: dagger dagger dagger dagger dagger <tool> explorers-pack, gp: 11}
    b: {gp: 50}

paladin:
  pitch: A sworn knight who heals with a touch and smites with a blade.
  priorities: [str, cha, con, wis, dex, int]
  backgrounds: soldier
  skills:
    <<: *skills
    of: athletics insight intimidation medicine persuasion religion
    suggest: persuasion athletics insight
  training: [*martial]
  first_training: [*heavy]
  asks:
    - {<<: *style, at: 2, of: blessed-warrior}
    - {<<: *masteries, count: 2, of: weapons, suggest: longsword javelin}
  spells: >-
    bless cure-wounds divine-favor heroism command lesser-restoration magic-weapon revivify death-ward banishment
    raise-dead
  equipment:
    a:
      equipped: chain-mail shield longsword javelin
      carried: javelin javelin javelin javelin javelin amulet priests-pack
      gp: 9
    b: {gp: 150}

ranger:
  pitch: A hunter and tracker, with a bow and a little wild magic.
  priorities: [dex, wis, con, str, int, cha]
  backgrounds: criminal soldier
  skills: &ranger-skills
    <<: *skills
    count: 3
    of: animal-handling athletics insight investigation nature perception stealth survival
    suggest: perception survival stealth nature
  training: [*martial]
  first_training: [*simple]
  multiclass_asks: [{<<: *ranger-skills, id: skill, label: A skill, count: 1}]
  asks:
    - {<<: *style, at: 2, of: druidic-warrior, suggest: archery}
    - {<<: *expertise, count: "steps(ranger, {2: 1, 9: 3})"}
    - {<<: *masteries, count: 2, of: weapons, suggest: longbow shortsword}
  spells: >-
    cure-wounds entangle longstrider fog-cloud spike-growth pass-without-trace aid revivify conjure-animals
    stoneskin greater-restoration
  equipment:
    a:
      equipped: studded-leather-armor longbow scimitar shortsword
      carried: arrows quiver sprig-of-mistletoe explorers-pack
      gp: 7
    b: {gp: 150}

rogue:
  pitch: Skilled, quick, and deadly when a foe is distracted.
  priorities: [dex, con, cha, wis, int, str]
  backgrounds: criminal
  skills: &rogue-skills
    <<: *skills
    count: 4
    of: >-
      acrobatics athletics deception insight intimidation investigation perception persuasion sleight-of-hand stealth
    suggest: stealth perception sleight-of-hand deception acrobatics investigation
  training: [training: {at: ["armour:light", "tool:thieves-tools"]}]
  first_training: [*simple, training: {at: "weapon:martial", any: [finesse, light]}]
  multiclass_asks: [{<<: *rogue-skills, id: skill, label: A skill, count: 1}]
  feat_levels: [4, 8, 10, 12, 16, 19]
  asks:
    - {<<: *expertise, at: 1, count: "steps(rogue, {1: 2, 6: 4})", suggest: stealth sleight-of-hand}
    - <<: *masteries
      count: 2
      of: simple-melee simple-ranged hand-crossbow rapier scimitar shortsword whip
      suggest: shortsword shortbow
  equipment:
    a:
      equipped: leather-armor shortsword shortbow
      carried: dagger dagger arrows quiver thieves-tools burglars-pack
      gp: 8
    b: {gp: 100}

sorcerer:
  pitch: Born to magic, and bends spells to fit the moment.
  priorities: [cha, con, dex, wis, int, str]
  backgrounds: acolyte
  skills: {<<: *skills, of: arcana deception insight intimidation persuasion religion, suggest: persuasion arcana}
  first_training: [*simple]
  spells: >-
    fire-bolt ray-of-frost shocking-grasp light mage-hand prestidigitation magic-missile burning-hands mage-armor
    shield sleep thunderwave scorching-ray misty-step shatter hold-person fireball haste counterspell ice-storm
    greater-invisibility cone-of-cold hold-monster chain-lightning disintegrate finger-of-death sunburst meteor-swarm
  equipment:
    a: {equipped: dagger, carried: spear dagger crystal dungeoneers-pack, gp: 28}
    b: {gp: 50}

warlock:
  pitch: Few spells, always at full strength, and strange gifts from a patron.
  priorities: [cha, con, dex, wis, int, str]
  backgrounds: acolyte
  skills:
    <<: *skills
    of: arcana deception history intimidation investigation nature religion
    suggest: deception arcana
  training: [training: {at: "armour:light"}]
  first_training: [*simple]
  spells: >-
    eldritch-blast prestidigitation chill-touch mage-hand hex charm-person hellish-rebuke bane misty-step hold-person
    invisibility hypnotic-pattern vampiric-touch counterspell banishment blight hold-monster circle-of-death
    finger-of-death power-word-stun power-word-kill
  equipment:
    a: {equipped: leather-armor dagger, carried: sickle dagger orb book scholars-pack, gp: 15}
    b: {gp: 100}

wizard:
  pitch: Frail, learned, and has a spell for everything.
  priorities: [int, con, dex, wis, cha, str]
  backgrounds: sage
  skills:
    <<: *skills
    of: arcana history insight investigation medicine nature religion
    suggest: arcana investigation insight
  first_training: [*simple]
  spells: >-
    fire-bolt ray-of-frost light mage-hand shocking-grasp magic-missile mage-armor burning-hands shield sleep
    detect-magic thunderwave scorching-ray misty-step hold-person web shatter fireball haste counterspell
    lightning-bolt ice-storm greater-invisibility banishment cone-of-cold hold-monster chain-lightning disintegrate
    finger-of-death sunburst meteor-swarm
  equipment:
    a: {equipped: dagger, carried: dagger quarterstaff robe book scholars-pack, gp: 5}
    b: {gp: 55}
