lay-on-hands:
  uses: {max: 5 * paladin}
  activities:
    - &touch
      {id: heal, takes: bonus, spends: {chosen: true}, range: 5, target: {who: creatures}, do: [heal: {amount: spent}]}
    - {<<: *touch, id: cure-poison, spends: {amount: 5}, do: [cure: {conditions: poisoned}]}
blessed-warrior:
  loud: true
  asks: [{kind: spell, label: Blessed Warrior's cantrips, count: 2, of: cleric, levels: [0]}]
paladins-smite: {uses: {max: 1}, grants: [{spells: divine-smite, free: uses}]}
channel-divinity-paladin:
  uses: {max: "steps(paladin, {3: 2, 11: 3})", recovery: one-short}
  leaves: Sensing a consecrated or desecrated place or object is left to the table.
  activities:
    - name: Divine Sense
      takes: bonus
      spends: {}
      target: &sensed {who: others, area: emanation, size: 60, any: [celestial, fiend, undead]}
      do:
        - &sense {learn: {what: types}}
        - effect:
            to_self: true
            name: Divine Sense
            seconds: 600
            ends_on: incapacitated
            activities: [{id: again, name: Sense again, takes: nothing, target: *sensed, do: [*sense]}]
faithful-steed: {uses: {max: 1}, grants: [{spells: find-steed, free: uses}]}
aura-of-protection:
  leaves: The bonus for allies in the aura is left to the table.
  traits: [bonus: {to: save, amount: "max(1, cha)", unless: "has:incapacitated"}]
abjure-foes:
  leaves: Choosing between moving and acting is left to the table.
  activities:
    - takes: action
      spends: {resource: channel-divinity-paladin}
      range: 60
      target: {who: others, count: "max(1, cha)"}
      do:
        - save:
            ability: wis
            fail:
              - effect: {conditions: frightened, seconds: 60, ends_on: damaged, traits: [rule: {name: no-bonus-action}]}
aura-of-courage: {traits: [unaffected: {by: frightened}], leaves: &allies Allies in the aura are left to the table.}
radiant-strikes: {traits: [bonus: {to: damage, amount: 1d8, type: radiant, when: melee, any: [weapon, unarmed]}]}
restoring-touch:
  leaves: That it goes with a use of Lay On Hands is left to the table.
  activities:
    - each: [blinded, charmed, deafened, frightened, paralyzed, stunned]
      takes: nothing
      spends: {resource: lay-on-hands, amount: 5}
      range: 5
      target: {who: creatures}
      do: [cure: {conditions: $}]
aura-expansion: {}

# Oath of Devotion
oath-of-devotion-spells: {settled: true}
sacred-weapon:
  leaves: It blesses whichever melee weapon you hold, and its light is left to the table.
  activities:
    - &sacred
      id: plain
      name: Its own damage
      takes: nothing
      when: own-turn
      spends: {resource: channel-divinity-paladin}
      do: [effect: {seconds: 600, traits: [&true {bonus: {to: attack, amount: "max(1, cha)", when: [weapon, melee]}}]}]
    - <<: *sacred
      id: radiant
      name: Radiant damage
      do: [effect: {seconds: 600, traits: [*true, wield: {type: radiant, when: [weapon, melee]}]}]
aura-of-devotion: {traits: [unaffected: {by: charmed}], leaves: *allies}
smite-of-protection: {}
holy-nimbus:
  uses: {max: 1}
  leaves: Its sunlight is left to the table.
  activities:
    - id: shine
      takes: bonus
      spends: {}
      x: cha + pb
      target: {who: point, area: emanation, size: 30}
      do:
        - zone: {seconds: 600, who: foes, at: turn-start, do: [damage: {amount: x, type: radiant}]}
        - effect: {to_self: true, seconds: 600, traits: [advantage: {to: save, any: [fiend, undead]}]}
    - {id: renew, takes: nothing, spends: {resource: slot-5}, do: [restore: {resource: holy-nimbus}]}
