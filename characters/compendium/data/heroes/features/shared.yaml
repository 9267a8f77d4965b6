# Features that several classes give. The package words some of them for one class alone, so those have our own text.
spellcasting:
  text: >-
    You cast your class's cantrips at will, and your prepared spells with spell slots, which a Long Rest gives back.
    A prepared spell that is a ritual can be cast with no slot, taking 10 minutes longer.
  settled: true
expertise:
  text: You add your Proficiency Bonus twice to checks with the skills that you choose for this.
  settled: true
fighting-style:
  text: You gain a Fighting Style feat. A Paladin or a Ranger may learn two cantrips instead.
  settled: true
weapon-mastery:
  text: You can use the mastery properties of the kinds of weapon that you choose for this.
  settled: true
extra-attack: {traits: [floor: {of: attacks, value: 2}]}
evasion: {traits: [rule: {name: evasion, when: dex, unless: "has:incapacitated"}]}
