# A row of every authored kind. Each MARK is replaced, so that a page can be searched for another campaign's words.
features: [{key: hearth, name: MARK hearth, room: snug, at: [1, 1], secret: The MARK ledger is up the flue.}]
traps: [{key: pit, name: MARK pit, room: cellar, cells: [[1, 1]], text: MARK drops., then: [tell: MARK.]}]
facts: [{key: toll, text: MARK sold the toll twice., known_by: [reeve]}]
quests: [{key: debt, name: MARK debt, stages: [{key: ask, text: Ask MARK., until: [knows: toll]}]}]
threats: [{key: flood, name: MARK flood, steps: [{minutes: 600}]}]
encounters: [{key: rats, name: MARK rats, room: cellar, participants: [{monster: giant-rat, side: foes}], relations: [[party, foes, hostile]]}]
lore: [{key: charter, name: MARK charter}]
pictures: [{key: view, name: MARK view}]
companions: [{key: tam, character: tam, hero: wren}]
shops: [{key: stall, name: MARK stall, keeper: reeve}]
factions:
  - {key: guild, name: MARK guild, leader: reeve, rivals: [gang]}
  - {key: gang, name: MARK gang, members: [tam], rivals: [guild]}
schedules: [{key: rounds, character: reeve, stops: [{hour: 6, room: taproom}]}]
requests: [{key: waive, npc: reeve, objective: waive the MARK toll}]
motives: [{key: peace, npc: reeve, kind: want, text: a MARK pension, gp: 5}]
topics: [{key: river, npc: reeve, label: MARK river, answer: It is MARK.}]
moods: [{key: sour, character: reeve, emotion: angry, cause: MARK, minutes: 60}]
guises: [{key: monk, character: reeve, seen_as: a MARK monk, name: Brother MARK}]
promises: [{key: owed, words: to pay MARK, by: wren, to: reeve}]
hints: [{key: look, text: Look for MARK.}]
volunteers: [{key: help, character: reeve, pitch: Take MARK along.}]
homebrew: {monsters: [{like: wolf, name: MARK hound}]}
