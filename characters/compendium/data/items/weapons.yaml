# Magic weapons. Staffs are with the wands.
_swords: &swords [longsword, glaive, greatsword, rapier, scimitar, shortsword]
_slashing: &slashing [longsword, glaive, greatsword, scimitar]
_on-hit: &on-hit {trigger: hit, when: with:this, target: {who: others}}
_on-crit: &on-crit {trigger: hit, when: [with:this, critical], target: {who: others}}

weapon-1-2-or-3:
  bases: weapons
  called: ["{base}-{each}", "{base} +{each}"]
  each: {1: {bonus: 1, rarity: uncommon}, 2: {bonus: 2, rarity: rare}, 3: {bonus: 3, rarity: very-rare}}

berserker-axe:
  bases: [battleaxe, greataxe, halberd]
  bonus: 1
  traits: [bonus: {to: hp_max, amount: level}, disadvantage: {to: attack, when: weapon, unless: with:this}]
  leaves: The curse, which keeps it in hand and sends its bearer berserk.
dagger-of-venom:
  activities:
    - name: Coat the blade
      takes: bonus
      spends: {}
      do:
        - effect:
            seconds: 60
            ends_on: used
            activities:
              - <<: *on-hit
                do: [save: {ability: con, dc: 15, fail: [damage: {amount: 2d10, type: poison}, effect: {name: Venom, seconds: 60, conditions: poisoned}]}]
  base: dagger
dancing-sword:
  bases: [longsword, greatsword, rapier, scimitar, shortsword]
  activities: [{name: Set it dancing, takes: bonus, range: 30, target: {who: others}, do: [ruling]}]
defender:
  bases: melee
  bonus: 3
  activities:
    - each: [1, 2, 3]
      id: guard-$
      name: Move $ to armour class
      takes: nothing
      once_a_turn: true
      do:
        - effect:
            until: user-start
            traits:
              - bonus: {to: ac, amount: $}
              - bonus: {to: attack, amount: -$, when: with:this}
              - bonus: {to: damage, amount: -$, when: with:this}
  leaves: That it is chosen with the turn's first attack.
dragon-slayer:
  bases: weapons
  bonus: 1
  traits: [bonus: {to: damage, amount: 3d6, when: [with:this, dragon]}]
dwarven-thrower:
  base: warhammer
  traits:
    - bonus: {to: damage, amount: 1d8, type: force, when: [with:this, ranged], unless: giant}
    - bonus: {to: damage, amount: 2d8, type: force, when: [with:this, ranged, giant]}
energy-bow:
  bases: [longbow, shortbow]
  bonus: 1
  weapon: {type: force}
  leaves: Its light, and the arrows that restrain, transport or make a ladder.
flame-tongue:
  bases: melee
  activities:
    - id: ignite
      name: Ignite
      takes: bonus
      do:
        - effect:
            name: Ablaze
            traits: [bonus: {to: damage, amount: 2d6, type: fire, when: with:this}, rule: {name: sheds-light, value: 40}]
            activities: [{id: quench, name: Quench, takes: bonus, do: [end]}]
  leaves: Going out when it is put away.
frost-brand:
  bases: *swords
  traits: [bonus: {to: damage, amount: 1d6, type: cold, when: with:this}, resistance: {types: fire}]
  leaves: Its light, and putting out flames.
giant-slayer:
  bases: weapons
  bonus: 1
  activities:
    - <<: *on-hit
      when: [with:this, giant]
      do: [damage: {amount: 2d6}, save: {ability: str, dc: 15, fail: [effect: {conditions: prone}]}]
hammer-of-thunderbolts:
  bases: [maul, warhammer]
  bonus: 1
  ruling: Hurl it
  leaves: The thunderclap, and what it gains from a belt or gauntlets.
holy-avenger:
  bases: weapons
  bonus: 3
  traits:
    - bonus: {to: damage, amount: 2d10, type: radiant, when: with:this, any: [fiend, undead]}
    - advantage: {to: save, any: [spell, magic]}
  leaves: Sharing its advantage with allies nearby.
javelin-of-lightning:
  base: javelin
  charges: 1
  recovery: long
  activities:
    - name: Lightning bolt
      takes: attack
      spends: {}
      target: {who: others, area: line, size: 120}
      do: [save: {ability: dex, dc: 13, half: true, fail: [damage: {amount: 4d6, type: lightning}]}]
  leaves: Choosing piercing damage instead, and the bolt stopping at its target.
luck-blade:
  bases: [longsword, glaive, greatsword, rapier, scimitar, shortsword, sickle]
  bonus: 1
  charges: 1
  recovery: long
  traits: [bonus: {to: save, amount: 1}]
  activities: [{name: Luck, trigger: failed, takes: nothing, opt_in: true, spends: {}, do: [reroll]}]
  leaves: Its wishes.
mace-of-disruption:
  base: mace
  activities:
    - <<: *on-hit
      any: [fiend, undead]
      do:
        - damage: {amount: 2d6, type: radiant}
        - save: {ability: wis, dc: 15, hp_at_most: 25, fail: [kill], success: [effect: {conditions: frightened, until: user-end}]}
  traits: [rule: {name: sheds-light, value: 20}]
mace-of-smiting:
  base: mace
  traits: [bonus: {to: attack, amount: 2, when: [with:this, construct]}, bonus: {to: damage, amount: 2, when: [with:this, construct]}]
  activities:
    - {<<: *on-crit, do: [damage: {amount: 7}, damage: {amount: 7, when: construct}, kill: {when: construct, hp_at_most: 25}]}
  leaves: Any critical hit counts as a 20.
mace-of-terror:
  base: mace
  activities:
    - name: Wave of terror
      takes: action
      spends: {}
      target: {who: foes, area: emanation, size: 30}
      do:
        - save:
            ability: wis
            dc: 15
            fail: [effect: {seconds: 60, conditions: frightened, save_ends: wis, traits: [rule: {name: no-opportunity-attacks}, rule: {name: no-attacks}]}]
  leaves: Making the frightened run.
nine-lives-stealer:
  bases: weapons
  bonus: 2
  ruling: Steal a life
  leaves: The save against death after a 20, which costs a charge only if it kills.
oathbow:
  bases: [longbow, shortbow]
  charges: 1
  recovery: long
  traits:
    - advantage: {to: attack, when: [with:this, marked]}
    - bonus: {to: damage, amount: 3d6, type: piercing, when: [with:this, marked]}
  activities:
    - {name: Swear an oath, takes: nothing, spends: {}, range: 600, target: {who: others}, do: [effect: {name: Sworn enemy, seconds: 604800}]}
  leaves: Having one sworn enemy at a time, long range, and the disadvantage with other weapons.
quarterstaff-of-the-acrobat:
  base: quarterstaff
  traits: [advantage: {to: check, when: acrobatics}]
  activities:
    - {name: Deflect, trigger: struck, takes: reaction, spends: {}, do: [effect: {until: turn-end, ends_on: attacked, traits: [bonus: {to: ac, amount: 5}]}]}
  leaves: Its light and its other shapes.
rod-of-lordly-might:
  base: mace
  ruling: Press a button, or drain, paralyse or terrify
scimitar-of-speed:
  base: scimitar
  activities: [{name: Swift attack, takes: bonus, range: 5, target: {who: others}, do: [weapon_attack: {using: this}]}]
sun-blade:
  base: longsword
  traits: [bonus: {to: damage, amount: 1d8, type: radiant, when: [with:this, undead]}, rule: {name: sheds-light, value: 15}]
  leaves: That its light is sunlight and can be widened, and training with shortswords counting for it.
sword-of-life-stealing:
  bases: *swords
  activities:
    - <<: *on-crit
      unless: [construct, undead]
      do: [damage: {amount: 15, type: necrotic}, heal: {amount: 15, temporary: true, to_self: true}]
  leaves: Any critical hit counts as a 20, and the temporary HP are 15 whatever the target resists.
sword-of-sharpness:
  bases: *slashing
  activities: [{<<: *on-crit, do: [damage: {amount: 14, type: slashing}, exhaust]}]
  leaves: Damage to objects. Any critical hit counts as a 20.
sword-of-wounding:
  bases: *swords
  activities:
    - <<: *on-hit
      do:
        - damage: {amount: 2d6, type: necrotic}
        - save: {ability: con, dc: 15, fail: [effect: {name: Wounded, seconds: 3600, save_ends: con, traits: [rule: {name: no-healing}]}]}
thunderous-greatclub:
  base: greatclub
  traits: [floor: {of: str, value: 20}, bonus: {to: damage, amount: 1d8, type: thunder, when: with:this}]
  activities:
    - id: clap
      name: Clap of thunder
      takes: action
      target: {who: others, area: cone, size: 30}
      do: [save: {ability: str, dc: 15, fail: [effect: {conditions: prone}]}]
  ruling: Earthquake
  leaves: The earthquake, and damage to objects.
trident-of-fish-command:
  base: trident
  casts: [{spell: dominate-beast, dc: 15}]
  leaves: That the beast must be a swimmer.
vicious-weapon:
  bases: weapons
  called: ["vicious-{base}", "Vicious {base}"]
  traits: [bonus: {to: damage, amount: 2d6, when: with:this}]
vorpal-sword:
  bases: *slashing
  bonus: 3
  activities: [{<<: *on-crit, name: Behead, do: [ruling]}]
  leaves: Beheading, and ignoring resistance to slashing damage.
weapon-of-warning:
  bases: weapons
  called: ["{base}-of-warning", "{base} of Warning"]
  traits: [advantage: {to: check, when: initiative}]
  leaves: Waking and warning allies.
