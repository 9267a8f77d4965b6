"""The starter adventure's main fights, as its ready-made heroes meet them: rested, and at the level of that evening."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction

from benchmarks.simulation.playing import Game
from campaigns import seating
from characters.models import Character
from combat.models import Encounter
from packs import bundled, install
from rules.dice import SeededDice
from world.models import Room

STARTER = bundled.load("starter")
HEROES = [each.key for each in STARTER.characters if each.is_hero]
LEVELS = {"wolves": 1, "ambush": 2, "roost": 2, "horn": 3}
# How many heroes, and whether the volunteer is with them.
PARTIES = {"1": (1, False), "1 and Ulla": (1, True), "2": (2, False), "3": (3, False), "4": (4, False), "6": (6, False)}


@dataclass
class StarterGame(Game):
    """The seed also chooses the heroes, so that six seeds in a row give each an equal share."""

    party: str = "1"
    dropped: bool = False

    def __post_init__(self):
        size, helped = PARTIES[self.party]
        self.dice = SeededDice(self.seed)
        self.dm = install.start_campaign(User.objects.create(username="dm"), "Fight", STARTER, dice="auto")
        self.campaign, code = self.dm.campaign, seating.invite(self.dm).code
        self.heroes = [HEROES[(self.seed + place) % len(HEROES)] for place in range(size)]
        seats = [seating.accept(User.objects.create(username=key), code, key) for key in self.heroes]
        if helped:
            self.send(seats[0], {"type": "take_companion", "target": Character.objects.get(key="ulla").id})

    def reach(self, level):
        for _ in range(level - 1):
            self.send(self.dm, {"type": "grant_level"})
            for key in self.heroes:
                self.send(self.dm, {"type": "level_up", "actor": key})

    def send(self, seat, body):
        super().send(seat, body)
        self.dropped |= Character.objects.filter(key__in=self.heroes).exclude(life="up").exists()

    def fight(self, key, seed):
        """Returns whether it was won, and whether a hero dropped to 0 HP."""
        self.dropped = False
        (room,) = (each.room for each in STARTER.encounters if each.key == key)
        self.dice, self.commands, self.room = SeededDice(f"{key} {seed}"), 0, Room.objects.get(key=room).id
        self.start = {"type": "move_party", "room": room}
        if key != "wolves":
            self.send(self.dm, self.start)
            self.start = {"type": "start_prepared", "encounter": key}
        self.play()
        return Encounter.objects.get().outcome == "victory", self.dropped


def outcomes(party, fights, laps):
    """For each fight, `laps` results for each of the six ways of choosing the heroes."""
    found = {key: [] for key in fights}
    for seed in range(len(HEROES)):
        with transaction.atomic():
            game, level = StarterGame(seed, party=party), 1
            for key in fights:
                game.reach(LEVELS[key] - level + 1)
                level = LEVELS[key]
                for lap in range(laps):
                    with transaction.atomic():
                        found[key].append(game.fight(key, seed + lap * len(HEROES)))
                        transaction.set_rollback(True)
            transaction.set_rollback(True)
    return found
