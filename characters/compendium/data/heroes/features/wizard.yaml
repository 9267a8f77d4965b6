ritual-adept: {settled: true}
arcane-recovery:
  uses: {max: 1}
  activities:
    - takes: nothing
      when: rested
      spends: {}
      do: [restore: {resource: slots, amount: (wizard + 1) // 2, highest: 5}]
scholar:
  asks: [{kind: expertise, label: Scholar's expertise, of: arcana history investigation medicine nature religion}]
memorize-spell: {traits: [rule: {name: memorize}]}
spell-mastery:
  leaves: That each takes an action to cast is left to the table.
  asks:
    - &mastered
      {kind: spell, id: level-1, label: Mastered level 1 spell, of: wizard, among: book, levels: [1], free: at-will}
    - {<<: *mastered, id: level-2, label: Mastered level 2 spell, levels: [2]}
signature-spells:
  asks: [{kind: spell, label: Signature spells, count: 2, of: wizard, among: book, levels: [3], free: short}]

# Evoker
evocation-savant:
  text: >-
    You add two Evocation spells of the Wizard's to your spellbook, and one more each time that you gain a new level of
    spell slots as a Wizard.
  asks:
    - kind: spell
      label: Evocations for the spellbook
      count: "min(9, (wizard + 1) // 2)"
      of: wizard
      school: evocation
      into: book
potent-cantrip: {traits: [rule: {name: potent, when: cantrip}]}
sculpt-spells: {traits: [rule: {name: careful, value: 1 + slot, when: "school:evocation"}]}
empowered-evocation:
  leaves: Keeping the bonus to one roll of a spell that has several is left to the table.
  traits: [bonus: {to: damage, amount: int, when: ["school:evocation", "class:wizard"]}]
overchannel: {activities: [{takes: nothing, do: [ruling]}]}
