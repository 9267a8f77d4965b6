divine-order: {asks: [{kind: feature, label: Divine Order, of: divine-order-protector divine-order-thaumaturge}]}
divine-order-protector: {traits: [training: {at: ["weapon:martial", "armour:heavy"]}]}
divine-order-thaumaturge:
  loud: true
  asks: [{kind: spell, label: A thaumaturge's cantrip, of: cleric, levels: [0]}]
  traits: [bonus: {to: check, amount: "max(1, wis)", any: [arcana, religion]}]
channel-divinity-cleric:
  uses: {max: "steps(cleric, {2: 2, 6: 3, 18: 4})", recovery: one-short}
  activities:
    - &spark
      id: heal
      name: Divine Spark, to heal
      takes: action
      spends: {}
      x: "steps(cleric, {2: 1, 7: 2, 13: 3, 18: 4})"
      range: 30
      target: {who: others}
      do: [heal: {amount: (x)d8 + wis}]
    - <<: *spark
      id: $
      each: [radiant, necrotic]
      name: Divine Spark, $
      do: [save: {ability: con, half: true, fail: [damage: {amount: (x)d8 + wis, type: $}]}]
    - &turn
      id: turn-undead
      name: Turn Undead
      takes: action
      spends: {}
      target: {who: others, when: undead, area: emanation, size: 30}
      do:
        - save:
            ability: wis
            fail:
              - &turned
                effect:
                  name: Turned
                  conditions: [frightened, incapacitated]
                  seconds: 60
                  ends_on: [damaged, source-down]
                  activities: [{trigger: turn-start, do: [flee]}]
    - <<: *turn
      from_level: 5
      do: [save: {ability: wis, fail: [damage: {amount: "(max(1, wis))d8", type: radiant}, *turned]}]
sear-undead: {settled: true}
blessed-strikes:
  asks: [{kind: feature, label: Blessed Strikes, of: blessed-strikes-potent-spellcasting blessed-strikes-divine-strike}]
blessed-strikes-divine-strike:
  asks: [{kind: value, label: Divine Strike's damage, of: radiant necrotic, suggest: radiant}]
  leaves: Its damage type is chosen once, not on each hit.
  activities:
    - trigger: hit
      once_a_turn: true
      when: [weapon, own-turn]
      do: [damage: {amount: "steps(cleric, {7: 1d8, 14: 2d8})", type: <pick>}]
blessed-strikes-potent-spellcasting: {traits: [bonus: {to: damage, amount: wis, when: [cantrip, "class:cleric"]}]}
divine-intervention: {uses: {max: 1}, activities: [{takes: action, spends: {}, do: [ruling]}]}
improved-blessed-strikes: {settled: true, leaves: Potent Spellcasting's Temporary Hit Points are left to the table.}
greater-divine-intervention: {}

# Life Domain
disciple-of-life: {traits: [bonus: {to: healing, amount: 2 + slot, when: spell, unless: cantrip}]}
life-domain-spells: {settled: true}
preserve-life:
  activities:
    - takes: action
      spends: {resource: channel-divinity-cleric}
      range: 30
      target: {who: creatures, count: 20}
      do: [heal: {amount: 5 * cleric, shared: true, up_to: 0.5}]
blessed-healer: {traits: [rule: {name: healer-healed, value: 2, when: spell}]}
supreme-healing:
  traits: [rule: {name: supreme-healing, any: [spell, "power:channel-divinity-cleric"]}]
