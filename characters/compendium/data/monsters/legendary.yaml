# Legendary actions. Each costs one use, and "once a round" is read from its text.

pounce: &pounce {with: {using: rend}, activities: [&lunge {target: {who: foes}, do: [advance: {share: 0.5}, &blow {weapon_attack: {using: $using}}]}]}
deathless-strike: {<<: *pounce, with: {using: grave-strike}}
onslaught: {activities: [{each: [claw, tail], target: {who: foes}, do: [advance: {share: 0.5}, weapon_attack: {using: $}]}]}
charging-horn: {with: {using: radiant-horn}, activities: [{<<: *lunge, do: [advance: {share: 0.5, safely: true}, *blow]}]}
arcane-prowl: {with: {using: claw}, activities: [{<<: *lunge, do: [advance: {teleport: true, feet: 30}, *blow]}]}
lash: {with: {using: tentacle}, activities: &swipe [{<<: *lunge, do: [*blow]}]}
tail-swipe: {with: {using: rend}, activities: *swipe}
necrotic-strike:
  activities: [{each: [rotting-fist, channel-negative-energy], target: {who: foes}, do: [weapon_attack: {using: $}]}]

# Those that use another action, or a spell.
glare: {with: {power: dreadful-glare}, activities: &uses [{target: {who: foes}, do: [invoke: {power: $power}]}]}
storm-bolt of kraken: {with: {power: lightning-strike}, activities: *uses}
psychic-drain: {activities: [{target: {who: foes}, do: [invoke: {power: consume-memories}, heal: {amount: 1d10, to_self: true}]}]}
blazing-light, fiery-rays, mind-jolt, mind-invasion, guiding-light, sonic-boom, chill, frightful-presence, frightening-gaze:
  activities: [{target: {who: foes}, do: [invoke: {power: $spell, level: $level, dc: $spell_dc}]}]
beguile, dread-command, commanding-presence:
  activities:
    - each: [grovel, flee, halt, approach, drop]
      target: {who: foes}
      do: [invoke: {power: command, option: $, level: $level, dc: $spell_dc}]
cloaked-flight:
  activities:
    - {range: 120, target: {who: foes}, do: [invoke: {power: invisibility, to_self: true}, advance: {share: 0.5, away: true}]}

# Saves.
weight-of-years: {fail: [exhaust]}
scorching-sands: {fail: [effect: {traits: [scale: {of: speed, by: 0.5}], until: bearer-end}]}
freezing-burst: {fail: [effect: {traits: [scale: {of: speed, by: 0}], until: bearer-end}]}
cloud-of-insects: {fail: [effect: {traits: [disadvantage: {to: save, when: concentration}], until: bearer-end}]}
giggling-magic:
  with: {die: 1d6}
  fail: [effect: {traits: [bonus: {to: attack, amount: -$die}, bonus: {to: check, amount: -$die}], until: bearer-end}]
giggling-magic of ancient-*: {with: {die: 1d8}}
thunderclap: {fail: [effect: {conditions: deafened, until: bearer-end}]}
noxious-miasma: {fail: [effect: {traits: [bonus: {to: ac, amount: -2}], until: bearer-end}]}
cold-gale: {fail: [push: {feet: 30}]}
banish:
  fail: [effect: {conditions: incapacitated, traits: [rule: {name: absent}], until: user-start}]
  leaves: The target comes back where it was.
disrupt-life: {target: {unless: undead}, fail: []}
blinding-gaze: {fail: [effect: {conditions: blinded, seconds: 60}]}
toxic-ink:
  activities:
    - when: underwater
      target: {who: others, area: emanation, size: 15}
      do: [save: {ability: con, dc: $dc, fail: [effect: {conditions: [blinded, poisoned], until: user-end}]}, advance: {away: true}]

# The rest.
shimmering-shield:
  activities:
    - range: 60
      target: {who: allies}
      do: [heal: {amount: 3d6, temporary: true}, effect: {traits: [bonus: {to: ac, amount: 2}], until: user-end}]
deathly-teleport:
  mend: {within 10 ft. of: in a 10-foot Emanation around}
  activities:
    - target: {who: others, area: emanation, size: 10}
      do: [advance: {teleport: true, feet: 60, away: true}, damage: {amount: 2d10, type: necrotic}]
radiant-teleport:
  activities:
    - target: {who: foes}
      do:
        - advance:
            teleport: true
            feet: 60
            shakes: 10
            do: [save: {ability: dex, dc: $dc, half: true, fail: [damage: {amount: 2d10, type: radiant}]}]
world-shaking-movement:
  activities:
    - range: 60
      target: {who: foes}
      do: [advance: {shakes: 60, do: [distract, effect: {any: *medium, name: Prone, conditions: prone}]}]
