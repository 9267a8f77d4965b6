"""One fight from start to end. Each hero has a seat, which sends what house tactics would do as real commands."""

import time
import traceback
from dataclasses import dataclass, field

from django.contrib.auth.models import User
from django.db import transaction

from benchmarks.simulation import casting, judging
from campaigns import engine, seating
from campaigns.models import Decision
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from characters.models import Character
from combat.fight import fight_in
from combat.tactics import house, playing
from combat.tactics.outlook import Outlook
from packs import install, reading
from rules import difficulty
from rules.dice import SeededDice
from world import stage
from world.models import Room

MOST_COMMANDS = 1500


@dataclass
class Game:
    seed: int
    commands: int = 0
    # The commands that the policy took for legal and the rules refused.
    refused: list = field(default_factory=list)

    def __post_init__(self):
        pack, self.start, self.levels = casting.cast(self.seed)
        self.dice = SeededDice(self.seed)
        owner = User.objects.create(username=f"dm-{self.seed}")
        self.dm = install.start_campaign(owner, "Fight", reading.read(pack, "pack"), dice="auto")
        self.campaign, code = self.dm.campaign, seating.invite(self.dm).code
        for hero in pack["characters"]:
            seating.accept(User.objects.create(username=f"{hero['key']}-{self.seed}"), code, hero["key"])
        self.room = Room.objects.get(campaign=self.campaign, key="field").id
        self.xp_before = dict(Character.objects.filter(campaign=self.campaign).values_list("id", "xp"))

    def send(self, seat, body):
        self.commands += 1
        engine.execute(seat, body, dice=self.dice)

    def play(self):
        self.send(self.dm, self.start)
        moment, spent = "", []
        while self.commands < MOST_COMMANDS:
            viewer = Viewer(self.campaign, None)
            if viewer.resolutions:
                self._answer(viewer)
                continue
            fight = fight_in(stage.scene(viewer, self.room))
            if fight is None:
                return
            if fight.moment != moment:
                moment, spent = fight.moment, []
            self._act(fight, spent)

    def _answer(self, viewer):
        """A player takes the first thing on offer, as the house does."""
        decision = viewer.fetch(Decision.objects.filter(answer__isnull=True))[0]
        choice = {"choice": decision.options[0][0]} if decision.character else {}
        self.send(viewer.seat_of(decision.character) or self.dm, {"type": "answer", "decision": decision.id, **choice})

    def _act(self, fight, spent):
        """A walk is sent by itself, and what comes after it is chosen afresh."""
        who = fight.scene.get(fight.row.active)
        view, seat = Outlook(fight, who), who.viewer.seat_of(who.id) or self.dm
        found = playing.first_legal(view, house.intents(view), spent) if len(spent) < playing.MOST_DEEDS else None
        if found is None:
            self.send(seat, {"type": "end_turn", "actor": who.id})
            return
        intent, legal = found
        body = {"type": "move", "to": legal.walk[-1]} if legal.walk else legal.body
        spent.append(None if legal.repeats else intent)
        try:
            self.send(seat, body | {"actor": who.id})
        except Refusal as refusal:
            spent.append(intent)
            self.refused.append(f"{body['type']} {intent.using}: {refusal.code}")


def simulate(seed):
    """One line of results. The fight is played in a transaction that is then rolled back."""
    began = time.process_time()
    try:
        with transaction.atomic():
            game = Game(seed)
            game.play()
            record = judging.Record.of(game)
            transaction.set_rollback(True)
    except Exception:
        return {"seed": seed, "faults": [f"crash: {traceback.format_exc(limit=-4)}"]}
    return {
        "seed": seed,
        "sides": len({each["side"] for each in game.start["participants"]}),
        "level": game.levels[0],
        "monsters": sorted({each["monster"] for each in game.start["participants"] if "monster" in each}),
        "band": difficulty.band(record.foes_xp, game.levels),
        "outcome": record.outcome,
        "rounds": record.rounds,
        "commands": game.commands,
        "refused": game.refused,
        "seconds": round(time.process_time() - began, 2),
        "faults": judging.faults(record),
    }
