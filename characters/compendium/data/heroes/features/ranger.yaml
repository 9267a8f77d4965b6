favored-enemy:
  uses: {max: "steps(ranger, {1: 2, 5: 3, 9: 4, 13: 5, 17: 6})"}
  grants: [{spells: hunters-mark, free: uses}]
deft-explorer: {asks: [{kind: language, label: An explorer's languages, count: 2, of: languages}]}
druidic-warrior:
  loud: true
  asks: [{kind: spell, label: Druidic Warrior's cantrips, count: 2, of: druid, levels: [0]}]
roving: {traits: [bonus: {to: speed, amount: 10, unless: heavy-armour}, moves: {by: climb}, moves: {by: swim}]}
tireless:
  uses: {max: "max(1, wis)"}
  activities:
    - {id: rally, takes: action, spends: {}, do: [heal: {amount: 1d8 + wis, temporary: true}]}
    - {id: recover, trigger: short-rest, do: [cure: {conditions: exhaustion}]}
relentless-hunter: {traits: [rule: {name: unshakable, when: "power:hunters-mark"}]}
natures-veil:
  uses: {max: "max(1, wis)"}
  activities: [{takes: bonus, spends: {}, do: [effect: {conditions: invisible, until: user-end}]}]
precise-hunter:
  traits: [advantage: {to: attack, when: ["has:hunters-mark", "other:hunters-mark"]}]
feral-senses: {traits: [senses: {by: blindsight, feet: 30}]}
foe-slayer: {settled: true}

# Hunter
hunters-lore:
  activities:
    - {takes: nothing, range: 600, target: {who: others, when: "other:hunters-mark"}, do: [learn: {what: defences}]}
hunters-prey: {asks: [{kind: feature, label: Hunter's Prey, of: colossus-slayer horde-breaker}]}
colossus-slayer:
  name: Colossus Slayer
  text: Once a turn, your weapon deals 1d8 more damage to a creature that is already wounded.
  activities: [{trigger: hit, once_a_turn: true, when: [weapon, hurt], do: [damage: {amount: 1d8}]}]
horde-breaker:
  name: Horde Breaker
  text: Once on your turn, after a weapon attack, you attack a fresh target within 5 feet of the first.
  activities:
    - takes: nothing
      when: [own-turn, attacked]
      once_a_turn: true
      range: 600
      target: {who: others, when: next-in-line}
      do: [weapon_attack]
defensive-tactics: {asks: [{kind: feature, label: Defensive Tactics, of: multiattack-defense escape-the-horde}]}
multiattack-defense:
  name: Multiattack Defense
  text: A creature that hits you has Disadvantage on its other attacks against you that turn.
  activities:
    - trigger: damaged
      when: attack
      target: {who: others}
      do: [effect: {until: turn-end, traits: [disadvantage: {to: attack, when: source}]}]
escape-the-horde:
  name: Escape the Horde
  text: Opportunity Attacks against you have Disadvantage.
  leaves: It holds for any attack on you during your own turn.
  traits: [disadvantage: {to: attacked, when: [own-turn, fighting]}]
superior-hunters-prey: {activities: [{takes: nothing, once_a_turn: true, do: [ruling]}]}
superior-hunters-defense:
  leaves: It answers only an attack, and halves only that attack's damage.
  activities:
    - {trigger: struck, takes: reaction, do: [effect: {until: turn-end, ends_on: damaged, traits: [resistance: {}]}]}
