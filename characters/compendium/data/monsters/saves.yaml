# What an action's save does beyond the damage that the package gives it.

# Breath.
fire-breath, acid-breath, cold-breath, lightning-breath, poison-breath, frost-breath: {fail: []}
dragons-breath: {fail: [], damage: 8d6 fire, mend: {Fire damage of: damage of}, leaves: It is always fire.}
breath-weapon: {fail: [], damage: 2d6 fire, leaves: "It is always fire, at the spirit's own DC."}
steam-breath: {fail: []}
steam-breath of steam-mephit: {fail: [effect: {traits: [*slower], until: user-end}]}
blinding-breath, blinding-spittle: {fail: [effect: {conditions: blinded, until: user-end}]}
repulsion-breath: {fail: [push: {feet: $feet}, *prone], with: {feet: 60}}
repulsion-breath of young-*: {with: {feet: 40}}
repulsion-breath of *-wyrmling: {with: {feet: 30}}
slowing-breath:
  fail: [effect: {traits: [*no-reactions, *no-bonus-action, scale: {of: speed, by: 0.5}], until: bearer-end}]
weakening-breath:
  target: {unless: marked}
  with: {less: 1d6}
  fail:
    - effect:
        traits: [disadvantage: {to: d20, when: str}, bonus: {to: damage, amount: -$less}]
        save_ends: str
        seconds: 60
weakening-breath of ancient-*: {with: {less: 1d10}}
weakening-breath of *-wyrmling: {with: {less: 1d4}}
paralyzing-breath:
  fail:
    - effect:
        conditions: incapacitated
        activities:
          - trigger: turn-end
            do:
              - save:
                  ability: con
                  dc: $dc
                  fail: [effect: {name: Paralyzed, conditions: paralyzed, save_ends: con, seconds: 60}]
              - end
sleep-breath:
  with: {seconds: 60}
  fail:
    - effect:
        conditions: incapacitated
        activities:
          - trigger: turn-end
            do:
              - save:
                  ability: con
                  dc: $dc
                  fail: [effect: {name: Asleep, conditions: unconscious, seconds: $seconds, ends_on: *woken}]
              - end
sleep-breath of adult-*, ancient-*: {with: {seconds: 600}}
petrifying-breath: {fail: [*petrifying]}
petrifying-gaze: {fail: [*petrifying], leaves: Mirrors are left to the table.}

# Fear and charm.
baleful-command: {fail: [effect: {conditions: [frightened, incapacitated], until: user-start}]}
captains-charm, enthralling-panache: {fail: [effect: {conditions: charmed, until: user-start}]}
corrupting-touch: {fail: [effect: {conditions: [charmed, poisoned], curse: true, seconds: 3600}]}
dominate-mind:
  fail:
    - effect:
        conditions: charmed
        traits: [rule: {name: dominated}]
        seconds: 86400
        activities: [{trigger: damaged, do: [save: {to_self: true, ability: wis, dc: $dc, success: [end]}]}]
  leaves: What follows the first day is left to the table.
dreadful-glare of mummy-lord: {fail: [effect: {conditions: paralyzed, until: user-end}]}
dreadful-glare, moan of mummy, cloaker:
  fail: [effect: {conditions: frightened, until: user-end}]
  inures: 86400
horrific-visage:
  target: {unless: [undead, other:blinded]}
  fail: [effect: {conditions: frightened, until: user-start}]
  inures: 86400
horror-nimbus:
  fail: [effect: {conditions: frightened, seconds: 60, ends_on: damaged, activities: [{trigger: turn-end, when: source-hidden, do: [end]}]}]
  inures: 86400
luring-song:
  target: {any: [humanoid, giant]}
  fail:
    - effect:
        conditions: [charmed, incapacitated]
        save_ends: wis
        ends_on: source-down
        seconds: 600
        activities:
          - {trigger: turn-start, do: [approach]}
          - {trigger: damaged, unless: source, do: [save: {to_self: true, ability: wis, dc: $dc, success: [end]}]}
  inures: 86400
  leaves: Her concentration, and a save before dangerous ground, are left to the table.
mind-rending-roar: {fail: [effect: {conditions: incapacitated, until: user-start}]}
roar of lion: {fail: [effect: {conditions: frightened, until: user-start}]}
roar of sphinx-of-valor:
  published: {uses_per_day: 3}
  activities:
    - id: first
      name: First Roar
      target: &far {who: foes, area: emanation, size: 500}
      do: [save: {ability: wis, dc: $dc, fail: [effect: {conditions: frightened, seconds: 60}]}]
    - id: second
      name: Second Roar
      target: *far
      do: [save: {ability: wis, dc: $dc, fail: [effect: {conditions: paralyzed, save_ends: wis, seconds: 60}]}]
    - id: third
      name: Third Roar
      target: *far
      do: [save: {ability: con, dc: $dc, half: true, fail: [damage: {amount: 8d10, type: thunder}, *prone]}]
  leaves: Keeping the roars in order is left to the table.
scare, unsettling-visage: {fail: [effect: {conditions: frightened, save_ends: wis, seconds: 60}]}
thunderous-bellow: {fail: [effect: {conditions: [deafened, frightened], until: bearer-end}]}
fell-glare:
  fail: [effect: {conditions: frightened, until: user-end}]
  leaves: It uses the steed's own DC and turn in place of its summoner's.
death-glare:
  target: {when: other:frightened}
  instead: true
  fail: [fell: {hp_at_most: 20}, damage: {amount: 3d8, type: psychic, hp_above: 20}]
nightmare of incubus:
  instead: true
  fail:
    - effect: {hp_at_most: 20, conditions: unconscious, seconds: 3600, ends_on: *woken}
    - damage: {hp_above: 20, amount: 4d8, type: psychic}

# Holding and swallowing.
constrict: {up_to: large, fail: [*pin]}
constrict of *constrictor-snake: {fail: [*grapple]}
constrict of constrictor-snake, couatl, marilith: {up_to: medium}
quick-grapple: {up_to: medium, fail: [*grapple]}
engulf of shambling-mound:
  up_to: medium
  fail:
    - effect: {<<: *held, conditions: [grappled, blinded, restrained], traits: [*carried], activities: [*athletics, *acrobatics, *each-turn]}
engulf of gelatinous-cube:
  up_to: large
  advance: {safely: true}
  fail:
    - effect:
        name: Engulfed
        most: 4
        conditions: restrained
        ends_on: source-down
        traits: [rule: {name: silenced}, *carried, &enclosed {rule: {name: enclosed}}, &covered {scale: {of: damage_taken, by: 0, unless: source}}]
        activities: [*athletics, *its-turn]
  leaves: It engulfs one target at a time; suffocation is left to the table.
vortex:
  up_to: large
  fail: [effect: {<<: *held, traits: [rule: {name: silenced}], activities: [*athletics, *acrobatics, *its-turn]}]
whelm:
  most: 2
  fail:
    - effect: {<<: *held, any: *large, conditions: [grappled, restrained], activities: [*athletics, *acrobatics, *its-turn]}
  leaves: It reaches one target beside it; suffocation and help from others are left to the table.
conjure-infernal-chain:
  fail: [effect: {conditions: restrained, until: user-end}, push: {feet: -30, any: *large}]
entangling-rope:
  fail: [effect: {conditions: restrained, ends_on: source-down}]
  leaves: Destroying the rope and being released are left to the table.
web, web-strand of giant-spider, ettercap:
  fail:
    - effect:
        name: Webbed
        conditions: restrained
        activities:
          - {id: escape-web, name: Break the web, takes: action, do: [save: {ability: str, check: "", dc: 10, success: [end]}]}
  leaves: A DC 10 Strength check by the target stands in for attacking the web.
web-strand: {up_to: large}
paralyzing-tentacles:
  target: {when: other:in-your-grip}
  within: 10
  fail: [effect: {conditions: [poisoned, paralyzed], save_ends: con, seconds: 60}]
pummel: {target: {when: other:in-your-grip}, within: 10, fail: []}
tentacle-slam:
  target: {when: other:in-your-grip, count: 2}
  within: 10
  fail: [effect: {conditions: stunned, until: user-start}]
fling:
  within: 30
  target: {when: other:in-your-grip}
  up_to: large
  fail: [cure: {conditions: grappled}, *prone]
  leaves: Where the target lands, and whom it hits, are left to the table.
consume-memories: {target: {any: [other:charmed, other:grappled]}, fail: []}

swallow of behir, kraken, purple-worm, remorhaz, tarrasque:
  up_to: large
  within: 15
  target: {when: other:in-your-grip}
  with: {hurts: 30, retch: 14}
  fail:
    - cure: {conditions: grappled}
    - effect: &swallowed
        name: Swallowed
        conditions: [blinded, restrained]
        traits: [*carried, *enclosed, *covered]
        most: $most
        purge: {damage: $hurts, dc: $retch}
        ends_on: source-down
        activities: [*its-turn]
        after: [*prone]
swallow of purple-worm: {most: 3, with: {hurts: 30, retch: 21}}
swallow of tarrasque: {most: 6, with: {hurts: 60, retch: 20}}
swallow of kraken:
  within: 30
  most: 4
  with: {hurts: 50, retch: 25}
  fail: [cure: {conditions: grappled}, effect: {<<: *swallowed, conditions: restrained, activities: [*each-turn]}]
swallow of remorhaz:
  most: 2
  with: {hurts: 30, retch: 15}
  fail:
    - cure: {conditions: grappled}
    - effect:
        <<: *swallowed
        activities: [{trigger: source-turn-start, do: [damage: {amount: 3d6, type: acid}, damage: {amount: 3d6, type: fire}]}]
swallow of giant-toad:
  activities:
    - range: 5
      target: {who: others, when: other:in-your-grip, any: *medium}
      do:
        - cure: {conditions: grappled}
        - effect: &gulped
            {<<: *swallowed, purge: null, occupies: bite, activities: [{<<: *its-turn, trigger: source-turn-end}]}
swallow of giant-frog:
  published: {kind: action}
  activities:
    - range: 5
      target: {who: others, when: other:in-your-grip, any: [tiny, small]}
      do:
        - cure: {conditions: grappled}
        - effect: {<<: *gulped, until: user-end, activities: [], after: [damage: {amount: 2d4, type: acid}, *prone]}

# Draining.
bite of vampire, vampire-spawn:
  target: {any: [other:grappled, other:incapacitated, other:restrained]}
  instead: true
  with: {bite: 1d4 + 3, drain: 3d6}
  fail: [damage: {amount: $bite, type: piercing}, damage: {amount: $drain, type: necrotic, drain: 1, withers: true}]
  leaves: Willing targets, and what becomes of the slain, are left to the table.
bite of vampire: {with: {bite: 1d4 + 4, drain: 3d8}}
draining-kiss: {target: {when: other:charmed}, fail: [], withers: true}
life-drain of wight: {fail: [], withers: true, leaves: Raising zombies is left to the table.}
consume-life:
  activities:
    - range: 5
      target: {who: others, when: other:unconscious, unless: [undead, construct]}
      do: [save: {hp_at_most: 0, ability: con, dc: $dc, fail: [kill, heal: {amount: 3d6, to_self: true}]}]
infernal-tail: {with: {loss: 3d6}, fail: [*wound], leaves: *wounds}
slaying-bow:
  instead: true
  fail:
    - kill: {hp_at_most: 100}
    - damage: {hp_above: 100, amount: 4d8 + 6, type: piercing}
    - damage: {hp_above: 100, amount: 8d8, type: radiant}

# Blows and fumes.
boulder-toss: {area: sphere, size: 5, fail: [effect: {name: Prone, conditions: prone, any: *large}]}
shield-bash: {fail: [effect: {name: Prone, conditions: prone, any: *medium}]}
trample: {target: {when: other:prone}, fail: []}
deadly-leap:
  up_to: large
  fail: [*prone]
  success: [push: {feet: 5}]
  within: 5
  advance: {feet: 15}
  leaves: It lands beside one target.
trampling-charge: {up_to: medium, advance: {safely: true}, fail: [*prone], leaves: It runs down one target.}
whirlwind of air-elemental: {up_to: medium, fail: [push: {feet: 20}, *prone], leaves: It reaches one target beside it.}
holy-burst: {repeats: true}
cacophony:
  fail:
    - effect: {conditions: deafened, traits: [disadvantage: {to: attack}, disadvantage: {to: check}], until: user-start}
fetid-cloud: {fail: [effect: {conditions: poisoned, traits: [*no-reactions, *no-bonus-action], until: bearer-end}]}
poisonous-spittle: {repeats: true, fail: [effect: {conditions: blinded, until: user-start}]}
spores:
  fail: [effect: {conditions: poisoned, save_ends: con, activities: [*each-turn]}]
  leaves: Washing the spores off with holy water is left to the table.
stunning-screech: {target: {unless: fiend}, fail: [effect: {conditions: stunned, until: user-end}], leaves: It spares all fiends.}
sting of pseudodragon:
  fail: [effect: {conditions: poisoned, seconds: 3600}]
  badly: [effect: {name: Asleep, conditions: unconscious, seconds: 3600, ends_on: *woken}]
venomous-spew:
  fail: [effect: {conditions: poisoned, until: user-start}]
  leaves: It uses the insect's own DC in place of its summoner's.
death-burst, death-throes: {trigger: died, fail: []}
