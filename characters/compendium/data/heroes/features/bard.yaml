bardic-inspiration:
  uses: {max: "max(1, cha)"}
  activities:
    - takes: bonus
      spends: {}
      x: &die "steps(bard, {1: 6, 5: 8, 10: 10, 15: 12})"
      range: 60
      target: {who: others}
      do:
        - effect:
            seconds: 3600
            ends_on: used
            activities: [{trigger: failed, opt_in: true, do: [adjust: {amount: 1d(x)}]}]
jack-of-all-trades:
  traits:
    - bonus:
        to: check
        amount: pb // 2
        when: untrained
        any:
          [acrobatics, animal-handling, arcana, athletics, deception, history, insight, intimidation, investigation,
           medicine, nature, perception, performance, persuasion, religion, sleight-of-hand, stealth, survival]
font-of-inspiration:
  recovers: {bardic-inspiration: short}
  activities: [{takes: nothing, spends: {resource: slot}, do: [restore: {resource: bardic-inspiration}]}]
countercharm:
  leaves: A reroll for somebody else, and its Advantage, are left to the table.
  activities: [{trigger: failed, takes: reaction, opt_in: true, when: save, any: [charmed, frightened], do: [reroll]}]
magical-secrets: {settled: true}
superior-inspiration: {activities: [{takes: nothing, do: [ruling]}]}
words-of-creation:
  grants: [spells: power-word-heal power-word-kill]
  leaves: A second target is left to the table.

# College of Lore
bonus-proficiencies: {asks: [{kind: skill, label: Bonus skills, count: 3}]}
cutting-words:
  activities:
    - &cut
      id: roll
      name: Lessen the roll
      trigger: foe-succeeded
      takes: reaction
      opt_in: true
      spends: {resource: bardic-inspiration}
      x: *die
      range: 60
      target: {who: others}
      do: [adjust: {amount: -1d(x)}]
    - {<<: *cut, id: damage, name: Lessen the damage, trigger: foe-damaging}
magical-discoveries: {asks: [{kind: spell, label: Magical Discoveries, count: 2, of: cleric druid wizard}]}
peerless-skill:
  activities:
    - trigger: failed
      opt_in: true
      any: [check, attack]
      spends: {resource: bardic-inspiration}
      x: *die
      do: [adjust: {amount: 1d(x), refunded: true}]
