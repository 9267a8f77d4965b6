pact-magic:
  text: >-
    You cast your Warlock cantrips at will, and your prepared spells with Pact Magic slots. These are all of one level,
    which rises with your own, and a Short or Long Rest gives them back.
  settled: true
magical-cunning:
  uses: {max: 1}
  activities:
    - {minutes: 1, spends: {}, do: [restore: {resource: pact, amount: "steps(warlock, {2: 1, 11: 2, 20: 4})"}]}
contact-patron:
  uses: {max: 1}
  grants: [{spells: contact-other-plane, free: uses}]
  leaves: Passing the spell's save is left to the table.
mystic-arcanum:
  asks:
    - &arcanum {kind: spell, id: level-6, label: Level 6 arcanum, of: warlock, levels: [6], free: once, slots: false}
    - {<<: *arcanum, id: level-7, label: Level 7 arcanum, at: 13, levels: [7]}
    - {<<: *arcanum, id: level-8, label: Level 8 arcanum, at: 15, levels: [8]}
    - {<<: *arcanum, id: level-9, label: Level 9 arcanum, at: 17, levels: [9]}
eldritch-master: {settled: true}

eldritch-invocations:
  asks:
    - kind: feature
      label: Eldritch Invocations
      count: "steps(warlock, {1: 1, 2: 3, 5: 5, 7: 6, 9: 7, 12: 8, 15: 9, 18: 10})"
      of: >-
        agonizing-blast armor-of-shadows ascendant-step devils-sight devouring-blade eldritch-mind eldritch-smite
        eldritch-spear fiendish-vigor gaze-of-two-minds gift-of-the-depths gift-of-the-protectors
        investment-of-the-chain-master lessons-of-the-first-ones lifedrinker mask-of-many-faces master-of-myriad-forms
        misty-visions one-with-shadows otherworldly-leap pact-of-the-blade pact-of-the-chain pact-of-the-tome
        repelling-blast thirsting-blade visions-of-distant-realms whispers-of-the-grave witch-sight
      suggest: >-
        armor-of-shadows agonizing-blast fiendish-vigor devils-sight eldritch-mind one-with-shadows repelling-blast
        mask-of-many-faces witch-sight misty-visions
agonizing-blast:
  needs: {level: 2}
  asks:
    - &cantrip
      {kind: spell, label: Agonizing cantrip, among: cantrips, into: nothing, levels: [0], suggest: eldritch-blast}
  traits: [bonus: {to: damage, amount: cha, when: "power:<pick>"}]
eldritch-spear:
  needs: {level: 2}
  asks: [{<<: *cantrip, label: Far-reaching cantrip}]
  traits: [bonus: {to: spell_range, amount: 30 * warlock, when: "power:<pick>"}]
repelling-blast:
  needs: {level: 2}
  asks: [{<<: *cantrip, label: Repelling cantrip}]
  activities: [{trigger: hit, optional: true, when: "power:<pick>", unless: [huge, gargantuan], do: [push: {feet: 10}]}]
armor-of-shadows:
  grants: [{spells: mage-armor, free: at-will, slots: false}]
  traits: [rule: {name: self-only, when: "power:mage-armor"}]
ascendant-step:
  needs: {level: 5}
  grants: [{spells: levitate, free: at-will, slots: false}]
  traits: [rule: {name: self-only, when: "power:levitate"}]
fiendish-vigor:
  needs: {level: 2}
  activities: [{takes: action, do: [heal: {amount: 12, temporary: true}]}]
mask-of-many-faces: {needs: {level: 2}, grants: [{spells: disguise-self, free: at-will, slots: false}]}
master-of-myriad-forms: {needs: {level: 5}, grants: [{spells: alter-self, free: at-will, slots: false}]}
misty-visions: {needs: {level: 2}, grants: [{spells: silent-image, free: at-will, slots: false}]}
one-with-shadows:
  needs: {level: 5}
  grants: [{spells: invisibility, free: at-will, slots: false}]
  traits:
    - rule: {name: self-only, when: "power:invisibility"}
    - rule: {name: not-at-will, when: "power:invisibility", unless: shadowed}
otherworldly-leap:
  needs: {level: 2}
  grants: [{spells: jump, free: at-will, slots: false}]
  traits: [rule: {name: self-only, when: "power:jump"}]
visions-of-distant-realms: {needs: {level: 9}, grants: [{spells: arcane-eye, free: at-will, slots: false}]}
whispers-of-the-grave: {needs: {level: 7}, grants: [{spells: speak-with-dead, free: at-will, slots: false}]}
gift-of-the-depths:
  needs: {level: 5}
  uses: {max: 1}
  grants: [{spells: water-breathing, free: uses, slots: false}]
  traits: [moves: {by: swim}]
devils-sight:
  needs: {level: 2}
  traits: [floor: {of: darkvision, value: 120}, rule: {name: sees-in-darkness}]
witch-sight:
  needs: {level: 15}
  traits: [senses: {by: truesight, feet: 30}]
  leaves: Seeing through illusions and disguises is left to the table.
eldritch-mind: {traits: [advantage: {to: save, when: concentration}]}
gaze-of-two-minds:
  needs: {level: 5}
  activities:
    - id: link
      takes: bonus
      range: 5
      target: {who: others, unless: fighting}
      do:
        - effect: {name: Lent senses, seconds: 3600}
        - effect:
            to_self: true
            seconds: 3600
            traits: [rule: {name: upkeep}, rule: {name: casts-from-marked, value: 60}]
            activities:
              - {id: look, name: Look again, takes: bonus, do: [gain: {what: sustain}, &look {learn: {what: surroundings}}]}
        - *look
lessons-of-the-first-ones:
  needs: {level: 2}
  loud: true
  asks: [{kind: feature, label: An Origin feat, feats: [origin]}]
pact-of-the-blade:
  loud: true
  traits:
    - bond
    - wield: {modifier: cha, when: &pact "with:pact-of-the-blade"}
    - training: {at: ["weapon:simple", "weapon:martial"], when: *pact}
  activities:
    - id: bond
      name: as your pact weapon
      takes: bonus
      per_weapon: true
      when: armed
      do: [effect: &bonded {name: Pact weapon, until_ended: true, traits: [bond]}]
    - id: conjure-$
      name: Conjure a $
      each:
        [longsword, battleaxe, club, dagger, flail, glaive, greataxe, greatclub, greatsword, halberd, handaxe, javelin,
         lance, light-hammer, mace, maul, morningstar, pike, quarterstaff, rapier, scimitar, shortsword, sickle, spear,
         trident, war-pick, warhammer, whip]
      takes: bonus
      do: [effect: {<<: *bonded, traits: [bond: {weapon: $, conjured: true}]}]
    - each: [necrotic, psychic, radiant]
      name: Deal $ damage
      takes: nothing
      do:
        - effect:
            name: Pact damage
            until_ended: true
            traits: [wield: {type: $, when: *pact}]
            activities: [{id: own, name: Deal its own damage, takes: nothing, do: [end]}]
thirsting-blade:
  needs: {level: 5, feature: pact-of-the-blade}
  traits: [floor: {of: attacks, value: 2, when: *pact}]
devouring-blade:
  needs: {level: 12, feature: thirsting-blade}
  traits: [floor: {of: attacks, value: 3, when: *pact}]
eldritch-smite:
  needs: {level: 5, feature: pact-of-the-blade}
  activities:
    - trigger: hit
      once_a_turn: true
      when: *pact
      spends: {resource: slot}
      do: [damage: {amount: (1 + slot)d8, type: force}, effect: {conditions: prone, unless: gargantuan}]
lifedrinker:
  needs: {level: 9, feature: pact-of-the-blade}
  asks: [{kind: value, label: Lifedrinker's damage, of: necrotic psychic radiant, suggest: necrotic}]
  leaves: Its damage type is chosen once, and spending a Hit Point Die is left to the table.
  activities: [{trigger: hit, once_a_turn: true, when: *pact, do: [damage: {amount: 1d6, type: <pick>}]}]
pact-of-the-chain:
  grants: [{spells: find-familiar, free: at-will}]
  activities:
    - each: [imp, pseudodragon, quasit, skeleton, sphinx-of-wonder, sprite, venomous-snake, owl, bat, cat, frog, hawk, lizard, octopus, rat, raven, spider, weasel]
      takes: action
      do: [summon: {monster: $, role: familiar, own_initiative: true, traits: [rule: {name: no-attacks}]}]
    - {id: strike, name: Your familiar attacks, takes: attack, range: 100, target: {who: others}, do: [order: {role: familiar}]}
investment-of-the-chain-master:
  needs: {level: 5, feature: pact-of-the-chain}
  leaves: The familiar's damage type, its save DC and your reaction to give it resistance are left to the table.
  activities:
    - each: &chained [imp, pseudodragon, quasit, skeleton, sphinx-of-wonder, sprite, venomous-snake]
      id: $-flying
      name: $, flying
      takes: action
      do: [summon: {monster: $, role: familiar, own_initiative: true, traits: [rule: {name: no-attacks}, moves: {by: fly, feet: 40}]}]
    - each: *chained
      id: $-swimming
      name: $, swimming
      takes: action
      do: [summon: {monster: $, role: familiar, own_initiative: true, traits: [rule: {name: no-attacks}, moves: {by: swim, feet: 40}]}]
    - {id: strike, name: Quick Attack, takes: bonus, range: 100, target: {who: others}, do: [order: {role: familiar, takes: nothing}]}
pact-of-the-tome:
  asks:
    - {kind: spell, id: cantrips, label: Book of Shadows cantrips, count: 3, levels: [0]}
    - {kind: spell, id: rituals, label: Book of Shadows rituals, count: 2, levels: [1], ritual: true}
gift-of-the-protectors:
  needs: {level: 9, feature: pact-of-the-tome}
  uses: {max: 1}
  traits: [rule: {name: endure}]
  leaves: It protects you; the other names on the page are left to the table.

# Fiend Patron
dark-ones-blessing:
  activities:
    - &blessing {id: own, trigger: kill, when: foe, do: [heal: {amount: "max(1, cha + warlock)", temporary: true}]}
    - {<<: *blessing, id: near, trigger: foe-fell, range: 10}
fiend-spells: {settled: true}
dark-ones-own-luck:
  uses: {max: "max(1, cha)"}
  activities: [{trigger: failed, opt_in: true, any: [check, save], spends: {}, do: [adjust: {amount: 1d10}]}]
fiendish-resilience:
  asks:
    - kind: value
      label: Fiendish Resilience
      of: acid bludgeoning cold fire lightning necrotic piercing poison psychic radiant slashing thunder
      suggest: fire
  traits: [resistance: {types: <pick>}]
hurl-through-hell:
  uses: {max: 1}
  activities:
    - id: hurl
      trigger: hit
      once_a_turn: true
      spends: {}
      do:
        - save:
            ability: cha
            fail:
              - damage: {amount: 8d10, type: psychic, unless: fiend}
              - effect: {conditions: incapacitated, until: user-end, traits: [rule: {name: absent}]}
    - {id: renew, takes: nothing, spends: {resource: pact-5}, do: [restore: {resource: hurl-through-hell}]}
