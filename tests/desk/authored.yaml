features:
  - key: hearth
    name: the hearth
    room: snug
    at: [1, 1]
    description: "Cold ash: nobody has lit it since Märta left."
    interactions:
      - key: sift
        label: Sift the ash
        skill: investigation
        dc: 12
        success:
          - learn: toll
          - give_item: rope
        failure:
          - damage: {amount: 1d4, type: fire}
facts:
  - {key: toll, text: The toll was sold twice.}
quests:
  - key: debt
    name: The Debt
    stages:
      - key: ask
        text: Ask the reeve.
        until:
          - knows: toll
        then:
          - if:
              when:
                - alive: reeve
              then:
                - move: {to: snug, character: reeve, at: [0, 0]}
              else:
                - tell: Nobody answers.
      - {key: pay, text: Pay him., until: [has_gp: 5]}
    reward: {xp: 10, items: [ledger], from: reeve}
threats:
  - key: flood
    name: The Flood
    steps:
      - minutes: 600
        when:
          - quest: {quest: debt, stage: pay}
        signs: [{text: The river is rising., rooms: [taproom]}]
shops:
  - {key: stall, keeper: reeve, deals_in: [weapon, armor]}
