"""Plays at random from the `actions` and `decisions` views, so that a new command is tried without being listed."""

import random

import yaml

from campaigns import engine
from campaigns.refusals import Refusal
from rules.dice import SeededDice
from rules.formulas import CLASSES
from tests.cast import Table, fighter, pack

AMBUSH = {
    "key": "ambush",
    "room": "snug",
    "participants": [{"monster": "giant-rat", "side": "vermin", "count": 2}],
    "relations": [["party", "vermin", "hostile"]],
}
STORY = yaml.safe_load("""
facts:
  - {key: toll, text: The toll was sold twice., known_by: [reeve, wren], subject: reeve, damaging: true}
  - {key: leak, text: The cask leaks.}
requests:
  - {key: lend, npc: reeve, objective: Lend the key, grants: [give_gp: 1]}
  - {key: kneel, npc: reeve, objective: Kneel, severity: submission, when: [flag: tapped]}
motives:
  - {key: audit, npc: reeve, kind: fear, text: the audit, fact: toll}
topics:
  - {key: cask, npc: reeve, label: The cask, answer: It always has., when: [knows: leak]}
features:
  - key: cask
    name: the cask
    room: taproom
    at: [0, 3]
    examined: [learn: leak]
    interactions:
      - {key: tap, label: Tap it, skill: athletics, dc: 10, success: [set_flag: tapped], failure: [damage: 1d4]}
      - {key: drink, label: Drink, when: [flag: tapped], repeat: always, success: [heal: 2, clear_flag: tapped]}
traps:
  - key: board
    name: a loose board
    room: taproom
    cells: [[3, 1], [3, 2], [3, 3]]
    dc: 12
    resets: 1
    then: [save: {ability: dex, dc: 12, failure: [condition: prone]}]
quests:
  - key: errand
    name: Errand
    stages: [{key: learn, text: Look., until: [knows: leak]}, {key: go, text: Go., until: [in_room: snug]}]
    reward: {xp: 10, gp: 3}
threats:
  - key: damp
    name: Damp
    steps: [{minutes: 5, signs: [text: It drips.]}, {minutes: 30, then: [remove_feature: cask]}]
""")
# Some commands would otherwise be too rare to lead anywhere.
WEIGHTS = {
    "end_turn": 5,
    "attack": 3,
    "cast": 8,
    "use": 4,
    "move": 3,
    "go": 4,
    "ooc": 0.2,
    "load_dice": 0,
    "pass_time": 0.3,
    "ask": 0.3,
}


class Improviser:
    def __init__(self, seed):
        self.random, self.dice = random.Random(seed), SeededDice(seed)
        walls = [[7, y] for y in range(1, 6)]
        classes = self.random.sample(CLASSES, 2)
        wren, ilsa = ({"build": {"class": each, "level": 5}, "items": ["potion-of-healing"]} for each in classes)
        others = {"taproom": {"walls": walls}, "reeve": {"greeting": "Aldous."}}
        data = pack([fighter("tam", [9, 1])], [AMBUSH], wren=wren, ilsa=ilsa, **others)
        self.table = Table(data | STORY, dice=["auto", "click", "physical"][seed % 3])
        self.everyone = [self.table.dm, *self.table.players]

    def act(self):
        """Try one command, and return its turn unless it was refused."""
        player, body = self._answer() or self._action()
        try:
            return engine.execute(player.seat, body, dice=self.dice).turn
        except Refusal:
            return None

    def _answer(self):
        waiting = self.table.dm.view("decisions")["decisions"]
        if not waiting or self.random.random() < 0.25:
            return None
        decision = self.random.choice(waiting)
        how = {"choice": self.random.choice(decision["options"])}
        if decision["dice"]:
            how = {"faces": [self.random.randint(1, sides) for sides in decision["dice"]]}
        return self.table.dm, {"type": "answer", "decision": decision["id"], **how}

    def _action(self):
        active = self.table.dm.view("encounter")["active"]
        player, actor = self.random.choice(self.everyone), None
        if active and self.random.random() < 0.7:
            player, actor = self.table.dm, active
        actions = [each for each in player.view("actions", actor)["actions"] if not (actor and each["dm"])]
        (action,) = self.random.choices(actions, [WEIGHTS.get(each["type"], 1) for each in actions])
        fields = self._manifest(action) if action["type"] == "start_encounter" else self._fill(action["fields"])
        if action["type"] in ("cast", "use"):
            seen = self.random.choice(player.view("room", actor)["occupants"])
            fields = {name: fields[name] for name in fields.keys() & {"spell", "power"}} | {"targets": [seen["id"]]}
        return player, {"type": action["type"], "actor": actor, **fields}

    def _manifest(self, action):
        present = [choice["value"] for choice in action["fields"][0]["fields"][0]["choices"]]
        participants = [{"character": each, "side": self.random.choice("abc")} for each in present]
        participants += [{"monster": "bandit", "side": side} for side in "ab"]
        return {"participants": participants, "relations": [["a", "b", "hostile"]]}

    def _fill(self, fields):
        wanted = [each for each in fields if each["choices"] != [] and (each["required"] or self.random.random() < 0.7)]
        return {each["name"]: self._value(each) for each in wanted if each["name"] != "room"}

    def _value(self, field):
        match field["kind"]:
            case "choice":
                return self.random.choice(field["choices"])["value"]
            case "cell":
                return [self.random.randrange(self.random.choice([4, 12])), self.random.randrange(6)]
            case "number":
                return self.random.randint(1, 9)
            case "boolean":
                return self.random.random() < 0.6
            case "structured":
                return [self._fill(field["fields"])] if "fields" in field else []
            case _:
                return "2d6 for luck"
