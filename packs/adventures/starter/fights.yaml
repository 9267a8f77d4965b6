encounters:
  - key: wolves
    name: Wolves at the wreck
    room: stair
    opening: >-
      Something backs out of the sledge with a rind round its neck. It has lived on cheese for five days, it has not
      enjoyed it, and you are the first thing to come along that looks like meat.
    participants:
      - {monster: wolf, side: wolves, at: [9, 2], per_hero: 1, morale: shaky, outlives: false}
    relations: [[party, wolves, hostile]]
    waves:
      - round: 2
        text: Another has come a long way to see who was shouting.
        when: [flag: hallooed]
        participants:
          - {monster: wolf, side: wolves, at: [12, 3], min_heroes: 3, morale: shaky, outlives: false}
    on_capture:
      - call_off_encounter: wolves
      - tell: {who: party, text: "You have been lying in the cheese, and they could not face it. Their tracks go away over the top, towards some other diet."}

  - key: ambush
    name: The ambush, ambushed
    room: bridge
    on_entry: false
    opening: >-
      One of the masked figures looks up from the empty load, and sees you. “It's a plant,” he says, and remembers to
      say it quietly. Then he remembers his mallet.
    participants:
      - {monster: waller, side: wallers, at: [3, 4], per_hero: 0.7, morale: shaky, broken: surrender, outlives: false}
      - {monster: hod-carrier, side: wallers, at: [2, 4], min_heroes: 3, per_hero: 0.4, broken: surrender, outlives: false}
    relations:
      - [party, wallers, hostile]
      - [party, revenue, hostile]
      - [wallers, revenue, hostile]
    waves:
      - round: 1
        text: The smallest robber's scarf slips. It is the boy who sweeps the square. These are people whom you could knock out, or tell to give up, and ask things afterwards.
        when: [alive: jory]
        participants:
          - {character: jory, side: wallers, at: [4, 5], morale: shaky, broken: surrender}
      - round: 2
        cleared: true
        text: The shutters of the toll booth fall open. The Revenue has been in there since dawn, and means to arrest everyone present.
        participants:
          - {monster: bailiff, side: revenue, at: [8, 6], per_hero: 0.8, morale: shaky, broken: surrender, outlives: false}
          - {monster: distrainer, side: revenue, at: [9, 6], min_heroes: 4, per_hero: 0.2, broken: surrender, outlives: false}
          - {character: roake, side: revenue, at: [7, 6], min_heroes: 3, morale: shaky, broken: surrender}
    on_truce: &over [call_off_encounter: ambush]
    on_escape: *over
    on_capture: *over

  - key: mephits
    name: The collectors
    room: culvert
    on_entry: false
    opening: The steam over the water draws itself up, grows a nose, and says that that is not yours.
    participants:
      - {monster: steam-mephit, side: mephits, at: [9, 2], per_hero: 1.2}
    relations: [[party, mephits, hostile]]
    on_victory: [give_gp: {gp: 30, who: party}, give_item: potion-of-healing, give_item: ring]
    on_capture:
      - call_off_encounter: mephits
      - tell: {who: party, text: "You have been sorted by colour. The steam has lost interest, and has dropped a ring."}
      - give_item: ring

  - key: horn
    name: The bailiffs at the horn
    room: hornhouse
    when: [quest: {quest: hush, stage: horn}]
    opening: >-
      Fires burn under the trestles, and the horn is running with melt. The Revenue has drawn lots for who has the best
      lungs. “Nothing personal,” says the winner, and picks up something heavy.
    participants:
      - {monster: distrainer, side: revenue, at: [6, 3], per_hero: 0.7, broken: surrender}
      - {monster: bailiff-in-chief, side: revenue, at: [6, 4], min_heroes: 4, per_hero: 0.2, broken: surrender}
      - {monster: bailiff, side: revenue, at: [8, 6], per_hero: 0.8, broken: surrender}
    relations:
      - [party, revenue, hostile]
      - [party, rime, hostile]
      - [revenue, rime, hostile]
    hazards:
      - name: Meltwater
        initiative: 10
        at: [6, 3]
        radius: 10
        text: The horn brings up another bucketful, which freezes as it lands.
        then:
          - save: {ability: dex, dc: 11, failure: [condition: prone]}
    waves:
      - round: 1
        text: Captain Roake gets up from the fire. “I'm about to stop you,” she says. She does not sound sure.
        when: [alive: roake, not: [companion: roake, flag: mutiny]]
        participants:
          - {character: roake, side: revenue, at: [8, 4], morale: shaky, broken: surrender}
      - round: 1
        text: One of the bailiffs has been thinking about coats ever since dinner. He turns his tipstaff round.
        when: [flag: mutiny]
        participants:
          - {monster: bailiff, side: party, at: [8, 4], outlives: false}
      - round: 1
        text: The goose has been in here for some minutes, and has taken a side.
        when: [flag: goosed]
        participants:
          - {monster: goose, side: party, at: [10, 6], outlives: false}
      - round: 2
        text: Sergeant Dunnock arrives, picks the wax out of his whistle, and thinks better of it. He takes the cork off his spear.
        when: [quest_done: ring, alive: dunnock]
        participants:
          - {character: dunnock, side: party, at: [1, 6]}
      - round: 2
        text: The firewood comes up from the Zigzag, and whoever is under it sees another use for it.
        when: [not: {flag: thinned}]
        participants:
          - {monster: distrainer, side: revenue, at: [1, 7], min_heroes: 3, per_hero: 0.6, broken: surrender}
          - {monster: bailiff, side: revenue, at: [0, 7], min_heroes: 4, broken: surrender}
      - round: 3
        text: The Receiver had warning, and sent to the bridge for the picket. Here it is, out of breath.
        when: [flag: warned]
        participants:
          - {monster: bailiff, side: revenue, at: [1, 7], per_hero: 0.4, morale: shaky, broken: surrender}
      - round: 3
        text: Somebody from the night shift looks in, with a mallet. You held their rope.
        when: [flag: shored, not: {flag: raided}]
        participants:
          - {monster: waller, side: party, at: [0, 6], outlives: false}
      - round: 3
        text: The horn coughs up what has been nesting in it all winter, and it is furious with everybody.
        participants:
          - {monster: ice-mephit, side: rime, at: [10, 2], per_hero: 0.25, outlives: false}
    on_victory: &safe [set_flag: horn-safe]
    on_truce: *safe
    on_capture: [if: {when: [not: {flag: horn-safe}], then: [advance_quest: {quest: hush, to: too-soon}]}]

traps:
  - key: box
    name: a wire under the lid
    room: counting
    feature: box
    dc: 13
    disarm_dc: 12
    text: The box spits a pint of red Revenue ink.
    then:
      - save:
          ability: dex
          dc: 12
          failure:
            - tell: You are marked PAID from the eyebrows to the belt.
            - shift_reputation: {faction: revenue, by: -10, cause: red ink}
          success: [tell: It goes over your shoulder and assesses the wall.]
