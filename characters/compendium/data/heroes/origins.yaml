species:
  dragonborn: {pitch: "Breathes fire, frost or worse, and shrugs the same off."}
  dwarf: {pitch: "More hit points, proof against poison, and sees far in the dark."}
  elf-drow: {pitch: "Sees far in the dark, and learns Faerie Fire and Darkness."}
  elf-high: {pitch: "Keen senses, a wizard's cantrip, and later Misty Step."}
  elf-wood: {pitch: "Fast on foot, with keen senses and a little woodland magic."}
  gnome-forest: {pitch: "Hard to beguile; makes small illusions and talks with animals."}
  gnome-rock: {pitch: "Hard to beguile; mends things and builds clockwork toys."}
  goliath: {pitch: "Tall and fast, with one gift from the giants."}
  halfling: {pitch: "Small, brave, and lucky enough to reroll a 1."}
  human: {pitch: "One more skill, one more feat, and inspiration every morning.", sizes: [medium, small]}
  orc: {pitch: "Rushes in, and once a day refuses to fall."}
  tiefling-abyssal: {pitch: "Resists poison, and learns spells that sicken and hold.", sizes: [medium, small]}
  tiefling-chthonic: {pitch: "Resists necrotic damage, and learns spells of the grave.", sizes: [medium, small]}
  tiefling-infernal: {pitch: "Resists fire, and learns to throw it.", sizes: [medium, small]}

backgrounds:
  acolyte:
    skills: insight religion
    tools: calligraphers-supplies
    feat: magic-initiate-cleric
    equipment:
      a: {carried: calligraphers-supplies book amulet parchment robe, gp: 8}
      b: {gp: 50}
  criminal:
    skills: sleight-of-hand stealth
    tools: thieves-tools
    feat: alert
    equipment:
      a: {carried: dagger dagger thieves-tools crowbar pouch pouch clothes-travelers, gp: 16}
      b: {gp: 50}
  sage:
    skills: arcana history
    tools: calligraphers-supplies
    feat: magic-initiate-wizard
    equipment:
      a: {carried: quarterstaff calligraphers-supplies book parchment robe, gp: 8}
      b: {gp: 50}
  soldier:
    skills: athletics intimidation
    asks: [{kind: tool, id: tools, label: A gaming set, of: games}]
    feat: savage-attacker
    equipment:
      a: {carried: spear shortbow arrows <tool> healers-kit quiver clothes-travelers, gp: 14}
      b: {gp: 50}
