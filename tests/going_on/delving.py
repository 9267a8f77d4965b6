"""Going through a dungeon by a player's commands, knowing its map as its maker does."""

from itertools import count

from campaigns import engine
from packs.dungeons.site import Order, Site
from rules.dice import SeededDice
from rules.layouts import neighbourhood
from world.models import Exit, Feature, Quest, Room

MOST_BLOWS = 200


class Delver:
    """Unless in earnest, they are spared the walking and the fighting."""

    def __init__(self, group, *, in_earnest=False):
        self.group, self.player, self.in_earnest = group, group.ana, in_earnest
        self.dice = SeededDice(1)

    def send(self, type, **fields):
        engine.execute(self.player.seat, {"type": type, **fields}, dice=self.dice)

    def find_work(self, kind):
        """Press the button, with dice that give a job of this kind."""
        order = Order(1, 1, taken=frozenset(map(str, Quest.objects.all())))
        seed = next(each for each in count() if Site(order, SeededDice(each)).job.kind == kind)
        self.site, old = Site(order, SeededDice(seed)), list(Room.objects.values_list("id", flat=True))
        engine.execute(self.player.seat, {"type": "new_dungeon"}, dice=SeededDice(seed))
        self.rooms = dict(zip(self.site.places, Room.objects.exclude(id__in=old), strict=True))

    @property
    def quest(self):
        return Quest.objects.last()

    @property
    def room(self):
        return self.player.view("room")

    def walk_to(self, key):
        if not self.in_earnest:
            self.group.fate("place", target="wren", room=self.rooms[key].id)
            self.settle()
            return
        locked = [] if key == "vault" else ["locked"]
        open_to_us = Exit.objects.filter(hidden=False).exclude(state__in=locked)
        goal, ways = self.rooms[key].id, list(open_to_us.values_list("id", "room", "to"))
        ways += [(way, to, room) for way, room, to in ways]
        order = neighbourhood([goal], lambda rooms: [to for _, room, to in ways if room in rooms], 100)
        while (here := self.room["id"]) != goal:
            self.send("go", exit=min((each for each in ways if each[1] == here), key=lambda e: order.index(e[2]))[0])
            self.settle()

    def settle(self):
        for _ in range(MOST_BLOWS):
            fight = self.player.view("encounter")
            if decisions := self.player.view("decisions")["decisions"]:
                self.send("answer", decision=decisions[0]["id"])
            elif fight["status"] != "active":
                return
            elif not self.in_earnest:
                self.group.fate("end_encounter", outcome="victory", room=self.room["id"])
            else:
                self._strike(fight)
        raise AssertionError("The fight does not end.")

    def _strike(self, fight):
        foes = {e["id"] for e in fight["combatants"] if e["stance"] == "hostile" and e["standing"] == "fighting"}
        seen = [each for each in self.room["occupants"] if each["id"] in foes and each["life"] == "up"]
        if seen and fight["left"]["action"]:
            self.send("attack", target=seen[0]["id"], approach=True)
        else:
            self.send("end_turn")

    def take(self, name):
        self.send("take", item=next(each["id"] for each in self.room["items"] if each["name"] == name))
        self.settle()

    def attempt(self, feature):
        spec = Feature.objects.filter(room=self.room["id"], spec__name=feature).get().spec
        self.group.fate("place", target="wren", at=spec["at"])
        (found,) = (each for each in self.room["features"] if each["name"].lower() == feature.lower())
        self.send("interact", interaction=found["interactions"][0]["id"])
        self.settle()

    def ask(self, *, using=None):
        """Make the one request that is to be made here, with a fact or with what they are found to want."""
        (person,) = (each for each in self.player.view("conversation")["people"] if each["requests"])
        at = next(each["at"] for each in self.room["occupants"] if each["id"] == person["id"])
        self.group.fate("place", target="wren", at=at)
        if using is None:
            self.group.fate("load_dice", faces=[20])
            self.send("size_up", target=person["id"])
            (person,) = (each for each in self.player.view("conversation")["people"] if each["requests"])
        (request,) = person["requests"]
        lever = using or request["leverage"][0]["id"]
        self.send("request", target=person["id"], request=request["id"], skill="persuasion", leverage=lever)
