rage:
  uses: {max: "steps(barbarian, {1: 2, 3: 3, 6: 4, 12: 5, 17: 6})", recovery: one-short}
  activities:
    - &rage
      takes: bonus
      spends: {}
      unless: [heavy-armour, "has:rage"]
      do:
        - &raging
          effect:
            seconds: 600
            ends_on: incapacitated
            traits:
              - resistance: {types: [bludgeoning, piercing, slashing]}
              - bonus: {to: damage, amount: "steps(barbarian, {1: 2, 9: 3, 16: 4})", when: [attack, str]}
              - advantage: {to: check, when: str}
              - advantage: {to: save, when: str}
              - rule: {name: no-casting}
              - rule: {name: upkeep, value: "steps(barbarian, {1: 1, 15: 0})"}
            activities:
              - {id: extend, name: Keep it up, takes: bonus, do: [gain: {what: sustain}]}
              - {id: end, name: End it, takes: nothing, do: [end]}
    - {<<: *rage, from_level: 7, do: [*raging, gain: {what: movement, amount: 20}]}
unarmored-defense: {traits: [armour: {value: 10 + dex + con, unless: armoured}]}
danger-sense: {traits: [advantage: {to: save, when: dex, unless: "has:incapacitated"}]}
reckless-attack:
  activities:
    - takes: nothing
      when: own-turn
      unless: [attacked, "has:reckless-attack"]
      do: [effect: {until: user-start, traits: [advantage: {to: attack, when: str}, advantage: {to: attacked}]}]
primal-knowledge:
  asks: [{kind: skill, label: Primal Knowledge, of: animal-handling athletics intimidation nature perception survival}]
  traits:
    - bonus: {to: check, amount: "max(0, str - dex)", when: "has:rage", any: [acrobatics, stealth]}
    - bonus: {to: check, amount: "max(0, str - wis)", when: "has:rage", any: [perception, survival]}
    - bonus: {to: check, amount: "max(0, str - cha)", when: ["has:rage", intimidation]}
    - advantage: {to: check, when: "has:rage", any: [acrobatics, stealth, perception, survival, intimidation]}
fast-movement: {traits: [bonus: {to: speed, amount: 10, unless: heavy-armour}]}
feral-instinct: {traits: [advantage: {to: check, when: initiative}]}
instinctive-pounce: {settled: true, leaves: "It gives 20 feet, half of a usual Speed."}
brutal-strike:
  activities:
    - id: strike
      takes: attack
      when: ["has:reckless-attack", own-turn]
      once_a_turn: true
      range: 10
      target: {who: others}
      do:
        - weapon_attack:
            traits:
              - disadvantage: {to: attack}
              - bonus: {to: damage, amount: "steps(barbarian, {9: 1d10, 17: 2d10})"}
    - &blow {id: forceful-blow, trigger: hit, optional: true, when: "power:brutal-strike", do: [push: {feet: 15}]}
    - {<<: *blow, id: forceful-blow-and-follow, do: [push: {feet: 15}, advance: {share: 0.5, safely: true}]}
    - {<<: *blow, id: hamstring-blow, do: [effect: {until: user-start, traits: [bonus: {to: speed, amount: -15}]}]}
improved-brutal-strike:
  activities:
    - <<: *blow
      id: staggering-blow
      do:
        - effect: {name: Staggered, seconds: 600, ends_on: save, traits: [disadvantage: {to: save}]}
        - effect: {name: Reeling, until: user-start, traits: [rule: {name: no-opportunity-attacks}]}
    - <<: *blow
      id: sundering-blow
      do:
        - effect: {until: user-start, ends_on: used, traits: [bonus: {to: attacked, amount: 5, unless: source}]}
improved-brutal-strike-2: {settled: true, leaves: Using two of its effects at once is left to the table.}
relentless-rage:
  uses: {max: 10, recovery: short}
  traits: [rule: {name: relentless, value: 2 * barbarian, when: "has:rage"}]
persistent-rage:
  uses: {max: 1}
  leaves: Rage still ends when you are Incapacitated.
  activities: [{trigger: initiative, spends: {}, do: [restore: {resource: rage, amount: 6}]}]
indomitable-might: {}
primal-champion: {raises: {str: 4, con: 4}}

# Path of the Berserker
frenzy:
  activities:
    - trigger: hit
      once_a_turn: true
      when: [str, own-turn, "has:rage", "has:reckless-attack"]
      do: [damage: {amount: "steps(barbarian, {1: 2d6, 9: 3d6, 16: 4d6})"}]
mindless-rage: {traits: [unaffected: {by: [charmed, frightened], when: "has:rage"}]}
retaliation:
  activities: [{trigger: damaged, takes: reaction, range: 5, target: {who: others}, do: [weapon_attack]}]
intimidating-presence:
  uses: {max: 1}
  activities:
    - id: frighten
      takes: bonus
      spends: {}
      target: {who: foes, area: emanation, size: 30}
      do: [save: {ability: wis, fail: [effect: {conditions: frightened, seconds: 60, save_ends: wis}]}]
    - {id: renew, takes: nothing, spends: {resource: rage}, do: [restore: {resource: intimidating-presence}]}
