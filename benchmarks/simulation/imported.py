"""One round for each imported monster, against a hero who has too many hit points to fall."""

import re
import statistics
import time
import traceback

from django.contrib.auth.models import User
from django.db import transaction

from campaigns import engine
from campaigns.models import Decision
from campaigns.viewers import Viewer
from characters.homebrew import library_in
from characters.models import Character
from combat.fight import fight_in
from packs import install, reading
from packs.imports import storing
from rules.dice import SeededDice
from tests.packs import monster_files
from world import stage
from world.models import Room

HERO = {"key": "hero", "name": "Hero", "playable": True, "at": [3, 5], "overrides": {"hp_max": 5000}}
PACK = {
    "format": 1,
    "rooms": [{"key": "field", "name": "Field", "size": [16, 12]}],
    "characters": [HERO | {"build": {"class": "fighter", "level": 5, "species": "human"}}],
}
MOST_COMMANDS = 30
TIMINGS = 40


def campaign(name):
    return install.start_campaign(User.objects.create(username=name), name, reading.read(PACK, "pack"), dice="auto")


def start(dm, slug, dice):
    hero = {"character": "hero", "side": "party", "controller": "player", "initiative": 20}
    foe = {"monster": slug, "side": "foes", "controller": "gm", "initiative": 5, "at": [5, 5]}
    body = {"type": "start_encounter", "participants": [hero, foe], "relations": [["party", "foes", "hostile"]]}
    engine.execute(dm, body | {"room": "field"}, dice=dice)


def one_round(dm, slug, seed):
    """The hero passes, and the house plays the monster. Returns the entries of the DM's feed."""
    dice, room = SeededDice(seed), Room.objects.get(campaign=dm.campaign).id
    before = dm.entries.count()
    start(dm, slug, dice)
    for _ in range(MOST_COMMANDS):
        viewer = Viewer(dm.campaign, None)
        fight = fight_in(stage.scene(viewer, room))
        if viewer.resolutions:
            decision = viewer.fetch(Decision.objects.filter(answer__isnull=True))[0]
            engine.execute(dm, {"type": "answer", "decision": decision.id}, dice=dice)
        elif fight is None or fight.row.round > 1:
            return list(dm.entries.order_by("seq")[before:])
        else:
            assert fight.scene.get(fight.row.active).row.playable, "the house did not finish its turn"
            engine.execute(dm, {"type": "end_turn", "actor": fight.row.active}, dice=dice)
    raise AssertionError("the round did not end")


def milliseconds(dm, slug):
    """The median time of a command that needs the monster's sheet."""
    times = []
    with transaction.atomic():
        start(dm, slug, SeededDice(1))
        foe = Character.objects.get(campaign=dm.campaign, monster=slug).id
        for _ in range(TIMINGS):
            began = time.perf_counter()
            engine.execute(dm, {"type": "heal", "target": foe, "amount": 1})
            times.append(time.perf_counter() - began)
        transaction.set_rollback(True)
    return 1000 * statistics.median(times)


def main(folder, only):
    faults = []
    for upload in monster_files.samples(folder):
        dm, began = campaign(upload.name), time.perf_counter()
        haul = storing.bring(dm, "monsters", upload)
        print(f"{upload.name}: {len(haul.created)} imported in {time.perf_counter() - began:.1f} s", *haul.problems)
        print(" ", dict(sorted(monster_files.measure(upload)[0].items())))
        library, idle, fought = library_in(dm.campaign_id), [], 0
        for seed, made in enumerate(each for each in haul.created if re.search(only, each.name)):
            try:
                with transaction.atomic():
                    entries = one_round(dm, made.key, seed)
                    transaction.set_rollback(True)
            except Exception:
                faults.append(f"{made.key}: {traceback.format_exc(limit=-3)}")
                continue
            fought += 1
            if not any(each.type == "power" or "attacker" in each.data for each in entries):
                idle.append(made.key + ("" if library.monster(made.key).attacks else " (no attacks)"))
        print(f"  {fought} played a round. {len(idle)} neither attacked nor used a power: {', '.join(idle)}")
        print(f"  {milliseconds(dm, haul.created[0].key):.1f} ms to heal {haul.created[0].key}")
    print(*faults, f"{len(faults)} faults", sep="\n")
    return int(bool(faults))
