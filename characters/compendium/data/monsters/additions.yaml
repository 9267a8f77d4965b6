# The SRD's stat blocks that the package lacks, in the form of a campaign's own.

giant-centipede:
  name: Giant Centipede
  text: A centipede as long as a dog, quick on any wall, whose bite turns the stomach.
  size: small
  type: beast
  alignment: Unaligned
  cr: 1/4
  ac: 14
  hp: 9
  hit_dice: 2d6 + 2
  speeds: {walk: 30, climb: 30}
  abilities: {str: 5, dex: 14, con: 12, int: 1, wis: 7, cha: 3}
  senses: {blindsight: 30}
  attacks: [{name: Bite, hit: 4, damage: 1d4+2 piercing}]
  powers:
    - slug: bite-hit
      name: Bite
      text: Whoever it bites is Poisoned until the centipede's next turn starts.
      activities:
        - {trigger: hit, when: with:bite, target: {who: creatures}, do: [effect: {conditions: poisoned, until: user-start}]}

giant-wasp:
  name: Giant Wasp
  text: A wasp the size of a person, which stings in passing and is gone.
  type: beast
  alignment: Unaligned
  cr: 1/2
  ac: 13
  hp: 22
  hit_dice: 5d8
  speeds: {walk: 10, fly: 50}
  abilities: {str: 10, dex: 14, con: 10, int: 1, wis: 10, cha: 3}
  attacks: [{name: Sting, hit: 4, damage: [1d6+2 piercing, 2d4 poison]}]
  powers: [{<<: *flyby, name: Flyby, text: Flying out of a foe's reach draws no Opportunity Attack.}]

werewolf:
  name: Werewolf
  text: A person under a curse that gives them a wolf's shape and a wolf's hunger, and that passes with their bite.
  type: monstrosity
  alignment: Chaotic Evil
  cr: 3
  ac: 15
  hp: 71
  hit_dice: 11d8 + 22
  abilities: {str: 16, dex: 14, con: 14, int: 10, wis: 11, cha: 10}
  initiative: 4
  skills: {perception: 4, stealth: 4}
  senses: {darkvision: 60}
  languages: Common (not as a wolf)
  attacks:
    - {name: Scratch, hit: 5, damage: 2d6+3 slashing}
    - {name: Bite, hit: 5, damage: 2d8+3 piercing}
    - {name: Longbow, hit: 4, damage: 2d8+2 piercing, range: [150, 600], weapon: true}
  multiattack: [bite, scratch]
  routines: [[bite|scratch|longbow, scratch|longbow]]
  powers:
    - name: Multiattack
      text: Two attacks with Scratch or Longbow, one of which may be a Bite instead.
      settled: true
    - <<: *pack-tactics
      name: Pack Tactics
      text: Its attacks have Advantage on a creature that stands within 5 feet of an ally of its own who can act.
    - slug: bite-hit
      name: Bite
      text: >-
        A Humanoid that it bites makes a DC 12 Constitution save. One who fails is cursed: on dropping to 0 Hit Points
        they become a werewolf with 10 Hit Points, played by the DM. One who succeeds is safe from this werewolf's curse
        for a day.
      activities:
        - trigger: hit
          when: [with:bite, humanoid]
          target: {who: creatures}
          do: [save: {ability: con, dc: 12, inures: 86400, fail: [effect: {name: Lycanthropy, curse: true, until_ended: true}]}]
      leaves: Turning into a werewolf is left to the table.
    - name: Shape-Shift
      text: >-
        As a Bonus Action it becomes a Medium wolf with a Speed of 40 feet, a Large hybrid, or a person again. Its gear
        stays as it is. It cannot bite as a person or shoot as a wolf.
      activities: [{takes: bonus, do: [ruling]}]
