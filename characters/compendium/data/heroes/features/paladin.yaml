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
  leaves: Sensing a consecrated or desecrated object, as opposed to a place, is left to the table.
  activities:
    - name: Divine Sense
      takes: bonus
      spends: {}
      target: &sensed {who: others, area: emanation, size: 60, any: [celestial, fiend, undead]}
      do:
        - &sense {learn: {what: types}}
        - &hallows {learn: {what: hallows}}
        - effect:
            to_self: true
            name: Divine Sense
            seconds: 600
            ends_on: incapacitated
            activities: [{id: again, name: Sense again, takes: nothing, target: *sensed, do: [*sense, *hallows]}]
faithful-steed: {uses: {max: 1}, grants: [{spells: find-steed, free: uses}]}
aura-of-protection:
  traits:
    - bonus: {to: save, amount: "max(1, cha)", aura: &aura "steps(paladin, {1: 10, 18: 30})", unless: "has:incapacitated"}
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
aura-of-courage:
  leaves: &allies An ally who comes into the aura with the condition already keeps it; the table suspends it.
  traits: [unaffected: {by: frightened, aura: *aura}]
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
aura-expansion: {settled: true}

# Oath of Devotion
oath-of-devotion-spells: {settled: true}
sacred-weapon:
  activities:
    - &sacred
      id: plain
      name: its own damage
      takes: nothing
      per_weapon: true
      when: [own-turn, armed]
      spends: {resource: channel-divinity-paladin}
      do:
        - effect: &blessed
            seconds: 600
            traits:
              - bond
              - &true {bonus: {to: attack, amount: "max(1, cha)", when: "with:sacred-weapon"}}
              - &shines {rule: {name: sheds-light, value: 20}}
            activities: [{id: end, name: End it, takes: nothing, do: [end]}]
    - <<: *sacred
      id: radiant
      name: Radiant damage
      do: [effect: {<<: *blessed, traits: [bond, *true, *shines, wield: {type: radiant, when: "with:sacred-weapon"}]}]
aura-of-devotion: {traits: [unaffected: {by: charmed, aura: *aura}], leaves: *allies}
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
