acid-splash:
  activities:
  - target: {area: sphere, size: 5}
    do: [save: {ability: dex, fail: [damage: {amount: (cantrip)d6, type: acid}]}]
chill-touch:
  activities:
  - target: {who: others}
    do:
    - attack:
        melee: true
        hit:
        - damage: {amount: (cantrip)d10, type: necrotic}
        - effect: {until: user-end, traits: [rule: {name: no-healing}]}
dancing-lights:
  leaves: The four lights keep together; the table handles spreading them out, or giving them a shape.
  activities:
  - target: {who: point, area: sphere, size: 5}
    do:
    - zone: {traits: [rule: {name: sheds-dim-light, value: 10}]}
    - effect:
        to_self: true
        activities:
        - {id: move, name: Move the lights, takes: bonus, from_zone: true, range: 60, target: {who: point},
            do: [move_zone]}
eldritch-blast:
  activities:
  - target: {who: others, count: cantrip, repeat: true}
    do: [attack: {hit: [damage: {amount: 1d10, type: force}]}]
fire-bolt:
  activities:
  - target: {who: others}
    do: [attack: {hit: [damage: {amount: (cantrip)d10, type: fire}]}]
guidance:
  activities:
  - each: [perception, acrobatics, animal-handling, arcana, athletics, deception, history, insight, intimidation,
      investigation, medicine, nature, performance, persuasion, religion, sleight-of-hand, stealth, survival]
    target: {who: creatures}
    do: [effect: {traits: [bonus: {to: check, amount: 1d4, when: $}]}]
light:
  activities:
  - target: {who: creatures, unless: fighting}
    do:
    - effect:
        traits: [rule: {name: sheds-light, value: 20}]
        activities: [{id: end, name: Cover it, takes: nothing, do: [end]}]
poison-spray:
  activities:
  - target: {who: others}
    do: [attack: {hit: [damage: {amount: (cantrip)d12, type: poison}]}]
produce-flame:
  activities:
  - target: {who: self}
    do:
    - effect:
        traits: [rule: {name: sheds-light, value: 20}]
        activities:
        - id: hurl
          name: Hurl the flame
          takes: action
          range: 60
          target: {who: others}
          do: [attack: {hit: [damage: {amount: (cantrip)d8, type: fire}]}]
ray-of-frost:
  activities:
  - target: {who: others}
    do:
    - attack:
        hit:
        - damage: {amount: (cantrip)d8, type: cold}
        - effect: {until: user-start, traits: [bonus: {to: speed, amount: -10}]}
resistance:
  activities:
  - each: [slashing, piercing, bludgeoning, acid, cold, fire, lightning, necrotic, poison, radiant, thunder]
    target: {who: creatures}
    do:
    - effect:
        traits: [bonus: {to: damage_taken, amount: -1d4, when: $}]
        activities:
        - trigger: softened
          when: "power:resistance"
          do: [effect: {name: Spent Resistance, until: turn-end, traits: [rule: {name: dormant}]}]
sacred-flame:
  activities:
  - target: {who: others}
    do: [save: {ability: dex, cover: false, fail: [damage: {amount: (cantrip)d8, type: radiant}]}]
shillelagh:
  activities:
  - target: {who: self}
    do:
    - effect:
        traits:
        - wield:
            any: ["with:club", "with:quarterstaff"]
            modifier: mod
            dice: "steps(cantrip, {1: 1d8, 2: 1d10, 3: 1d12, 4: 2d6})"
            type: force
shocking-grasp:
  activities:
  - target: {who: others}
    do:
    - attack:
        melee: true
        hit:
        - damage: {amount: (cantrip)d8, type: lightning}
        - effect: {until: bearer-start, traits: [rule: {name: no-opportunity-attacks}]}
sorcerous-burst:
  activities:
  - each: [fire, acid, cold, lightning, poison, psychic, thunder]
    target: {who: others}
    do: [attack: {hit: [damage: {amount: (cantrip)d8, type: $, explodes: mod}]}]
spare-the-dying:
  range: 15
  activities:
  - {id: near, name: Within 15 feet, target: {who: others}, do: [stabilise]}
  - {id: 30-feet, name: Within 30 feet, from_level: 5, range: 30, target: {who: others}, do: [stabilise]}
  - {id: 60-feet, name: Within 60 feet, from_level: 11, range: 60, target: {who: others}, do: [stabilise]}
  - {id: 120-feet, name: Within 120 feet, from_level: 17, range: 120, target: {who: others}, do: [stabilise]}
starry-wisp:
  activities:
  - target: {who: others}
    do:
    - attack:
        hit:
        - damage: {amount: (cantrip)d8, type: radiant}
        - effect: {until: user-end, traits: [rule: {name: revealed}, rule: {name: sheds-dim-light, value: 10}]}
true-strike:
  activities:
  - target: {who: others}
    do:
    - weapon_attack:
        traits:
        - wield: {modifier: mod, type: radiant}
        - bonus: {to: damage, amount: (cantrip - 1)d6, type: radiant}
vicious-mockery:
  activities:
  - target: {who: others}
    do:
    - save:
        ability: wis
        fail:
        - damage: {amount: (cantrip)d6, type: psychic}
        - effect: {until: bearer-end, ends_on: attack, traits: [disadvantage: {to: attack}]}
