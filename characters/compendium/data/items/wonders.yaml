# Wondrous items that work while they are carried.
_scrying: &scrying {spell: scrying, charges: 0, dc: 17}

chime-of-opening: {casts: [{spell: knock}]}
crystal-ball: {casts: [*scrying]}
mind-reading-crystal-ball-of: {casts: [*scrying, {spell: detect-thoughts, charges: 0, dc: 17}], leaves: &sensor What it does through the sensor.}
telepathy-crystal-ball-of: {casts: [*scrying, {spell: suggestion, dc: 17}], leaves: *sensor}
true-seeing-crystal-ball-of: {casts: [*scrying], leaves: *sensor}
cube-of-force:
  casts:
    - {spell: mage-armor}
    - {spell: shield}
    - {spell: tiny-hut, charges: 3}
    - {spell: private-sanctum, charges: 4}
    - {spell: resilient-sphere, charges: 4, dc: 17}
    - {spell: wall-of-force, charges: 5}
cubic-gate: {casts: [{spell: gate}, {spell: plane-shift}]}
gem-of-brightness:
  activities:
    - id: beam
      name: Beam
      takes: action
      spends: {}
      range: 60
      target: {who: others}
      do: &blind [save: {ability: con, dc: 15, fail: [effect: {seconds: 60, conditions: blinded, save_ends: con}]}]
    - {id: flare, name: Flare, takes: action, spends: {amount: 5}, target: {who: others, area: cone, size: 30}, do: *blind}
  leaves: Its steady light.
gem-of-seeing:
  activities: [{takes: action, spends: {}, do: [effect: {seconds: 600, traits: [rule: {name: sees-invisible}, floor: {of: darkvision, value: 120}]}]}]
  leaves: Seeing through illusions and shapes.
horn-of-blasting:
  activities:
    - takes: action
      target: {who: others, area: cone, size: 30}
      do: [save: {ability: con, dc: 15, half: true, fail: [damage: {amount: 5d8, type: thunder}, effect: {seconds: 60, conditions: deafened}]}]
  leaves: The chance that it explodes, and damage to glass.
iron-bands:
  charges: 1
  recovery: long
  activities:
    - takes: action
      spends: {}
      range: 60
      target: {who: others, unless: gargantuan}
      do: [attack: {bonus: dex + pb, hit: [effect: {conditions: restrained}]}]
  leaves: Releasing the target, and breaking the bands.
necklace-of-fireballs:
  consumable: true
  casts:
    - {spell: fireball, dc: 15}
    - {spell: fireball, level: 4, charges: 2, dc: 15}
    - {spell: fireball, level: 5, charges: 3, dc: 15}
    - {spell: fireball, level: 6, charges: 4, dc: 15}
    - {spell: fireball, level: 7, charges: 5, dc: 15}
  leaves: Its range of 60 ft. It starts with nine beads.
pearl-of-power:
  activities: [{each: [3, 2, 1], id: slot-$, name: Regain a level $ slot, takes: action, spends: {}, do: [restore: {resource: slot-$}]}]
pipes-of-haunting:
  activities:
    - takes: action
      spends: {}
      target: {who: foes, area: emanation, size: 30}
      do: [save: {ability: wis, dc: 15, fail: [effect: {seconds: 60, conditions: frightened, save_ends: wis}]}]
  leaves: A day's immunity for those who save.
rope-of-entanglement:
  charges: 0
  activities:
    - takes: action
      range: 20
      target: {who: others}
      do:
        - save:
            ability: dex
            dc: 15
            fail:
              - effect:
                  conditions: restrained
                  activities:
                    - {id: burst, name: Burst free, takes: action, do: [save: {ability: str, check: athletics, dc: 15, success: [end]}]}
                    - {id: wriggle, name: Wriggle free, takes: action, do: [save: {ability: dex, check: acrobatics, dc: 15, success: [end]}]}
  leaves: Holding one creature at a time, letting go, and damage to the rope.
scarab-of-protection:
  consumable: true
  traits: [bonus: {to: ac, amount: 1}, advantage: {to: save, when: spell}]
  activities:
    - {name: Preserve, trigger: failed, when: save, any: [school:necromancy, undead], takes: reaction, spends: {}, do: [adjust: {amount: 40}]}
sending-stones: {casts: [{spell: sending}], leaves: That it reaches only the other stone's bearer.}
stone-of-good-luck-luckstone: {traits: [bonus: {to: check, amount: 1}, bonus: {to: save, amount: 1}]}
wind-fan: {casts: [{spell: gust-of-wind, dc: 13}], leaves: The chance that it tears after the day's first use.}
