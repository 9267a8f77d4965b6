# A hero has one of these for each weapon in hand that they have mastered.
mastery-cleave:
  name: Cleave
  text: >-
    Once a turn, a melee hit carries on to a second foe who is next to the first and within your reach. That is a new
    attack roll, and its damage leaves out your ability modifier.
  activities:
    - <<: &mastery {trigger: hit, opt_in: true, usually: always}
      optional: true
      once_a_turn: true
      when: ["mastery:cleave", melee]
      do:
        - pick:
            prompt: Whom do you cleave into?
            where: beside
            do: [weapon_attack: {wielding: ["mastery:cleave", melee], unmodified: true}]
mastery-graze:
  name: Graze
  text: A miss still deals damage equal to the ability modifier that you attacked with.
  activities:
    - <<: *mastery
      trigger: missed
      optional: true
      when: "mastery:graze"
      target: {who: others}
      do: [damage: {amount: "max(0, mod)"}]
mastery-nick:
  name: Nick
  text: Once a turn, the extra attack of a Light weapon is part of your Attack action, and leaves your Bonus Action free.
  traits: [rule: {name: nick, when: "mastery:nick"}]
mastery-push:
  name: Push
  text: A hit can drive a creature that is Large or smaller 10 feet straight back.
  activities:
    - {<<: *mastery, usually: never, when: "mastery:push", unless: [huge, gargantuan], do: [push: {feet: 10}]}
mastery-sap:
  name: Sap
  text: A creature that you hit has Disadvantage on its next attack roll before your next turn.
  activities:
    - <<: *mastery
      when: "mastery:sap"
      do: [effect: {until: user-start, ends_on: attack, traits: [disadvantage: {to: attack}]}]
mastery-slow:
  name: Slow
  text: A creature that your hit damages loses 10 feet of Speed until your next turn. More hits take no more.
  activities:
    - <<: *mastery
      when: "mastery:slow"
      do: [effect: {name: Slowed, unless: unharmed, until: user-start, traits: [bonus: {to: speed, amount: -10}]}]
mastery-topple:
  name: Topple
  text: >-
    A creature that you hit falls Prone unless it passes a Constitution save. The DC is 8 plus your Proficiency Bonus
    and the ability modifier that you attacked with.
  activities:
    - <<: *mastery
      optional: true
      when: "mastery:topple"
      unless: "other:prone"
      do: [save: {ability: con, fail: [effect: {conditions: prone}]}]
mastery-vex:
  name: Vex
  text: When your hit damages a creature, your next attack roll against it by the end of your next turn has Advantage.
  activities:
    - <<: *mastery
      when: "mastery:vex"
      do:
        - effect:
            unless: unharmed
            personal: true
            until: user-end
            ends_on: used
            traits: [advantage: {to: attacked, when: source}]
