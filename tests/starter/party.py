"""A player of the starter adventure, with no DM and no model, who sends only what the table's buttons would."""

from collections import deque

from django.contrib.auth.models import User

from campaigns import engine, seating
from campaigns.models import Clock, Seat
from campaigns.refusals import Refusal
from characters.models import Character
from packs import bundled, install
from rules.grid import opposite
from rules.time import DAY
from tests.cast import Player
from tests.stored import OPENINGS
from tests.story.tales import buttons, press
from world.models import Following, Placement

STARTER = bundled.load("starter")
FACTS = {fact.key: fact.text for fact in STARTER.facts}
(MAIN,) = (quest for quest in STARTER.quests if quest.main)
# The hidden ways that the story leads along, and the one plain way that is bolted.
ON_THE_WAY, BOLTED = {"adit", "roost"}, "the grille"


class Always:
    def __init__(self, face):
        self.shown = face

    def face(self, sides):
        return min(self.shown, sides)


WORST, FAIR, BEST = Always(1), Always(12), Always(20)


def _start(slug):
    owner = User.objects.create(username="ana")
    return install.start_campaign(owner, "Test", bundled.load(slug), dm=False, dice="auto").id


class Hero(Player):
    def __init__(self, seat_id, dice=FAIR):
        super().__init__(Seat(id=seat_id))
        self.dice, self.friends = dice, []
        self.ids = dict(Character.objects.values_list("key", "id"))

    @classmethod
    def arrives(cls, key, dice=FAIR):
        hero = cls(OPENINGS.open(_start, "starter"), dice)
        hero.send("take_hero", character=key)
        return hero

    def is_joined_by(self, *keys):
        """Each has a seat, and follows this hero."""
        code = seating.invite(self.seat).code
        for key in keys:
            friend = type(self)(seating.accept(User.objects.create(username=key), code, key).id, self.dice)
            if not Following.objects.filter(follower=self.ids[key]).exists():
                friend.send("follow", target=self.seat.characters[0])
            self.friends.append(friend)
        return self.friends

    def send(self, type, dice=None, /, **fields):
        return engine.execute(self.seat, {"type": type, **fields}, dice=dice or self.dice)

    def go(self, goal):
        """By the fewest ways, of those that everybody takes."""
        ways = [(room.key, way.to, way) for room in STARTER.rooms for way in room.exits if way.name != BOLTED]
        ways = [(one, other, way.direction) for one, other, way in ways if not way.hidden or other in ON_THE_WAY]
        ways += [(other, one, opposite(direction)) for one, other, direction in ways]
        routes, queue = {self.room: []}, deque([self.room])
        while queue:
            here = queue.popleft()
            for there, direction in ((b, c) for a, b, c in ways if a == here and b not in routes):
                routes[there] = [*routes[here], direction]
                queue.append(there)
        for direction in routes[goal]:
            self.leave(direction)
        assert self.room == goal
        return self

    def leave(self, direction):
        """A trap on the way out stops the first try."""
        here = self.room
        self.send("go", exit=direction)
        if self.room == here:
            self.send("go", exit=direction)
        return self

    def sleep(self):
        self.send("rest", kind="long", wait=True)
        for friend in self.friends:
            friend.answer()
        return self

    def take(self, name):
        (found,) = (each for each in self.view("room")["items"] if name in each["name"])
        self.send("take", item=found["id"])
        return self

    def press(self, label):
        press(self, label)
        return self

    def examine(self, name):
        (found,) = (each for each in self.view("room")["features"] if name in each["name"])
        self.send("examine", feature=found["id"])
        return self

    def _offered_by(self, npc):
        (found,) = (each for each in self.view("conversation")["people"] if each["id"] == self.ids[npc])
        return found

    def approach(self, npc):
        (x, y) = next(each["at"] for each in self.view("room")["occupants"] if each["id"] == self.ids[npc])
        for cell in ([x + dx, y + dy] for dx in (0, -1, 1) for dy in (1, -1, 0)):
            try:
                self.send("move", to=cell)
            except Refusal:
                continue
            break
        return self

    def ask(self, npc, label):
        topics = {each["label"]: each["id"] for each in self._offered_by(npc)["topics"]}
        self.send("converse", target=self.ids[npc], topic=topics[label])
        return self

    def request(self, npc, objective, leverage=None, skill="persuasion"):
        """`leverage` is the key of a fact, or some words of a want or fear's button."""
        (found,) = (each for each in self._offered_by(npc)["requests"] if objective in each["objective"])
        more = {}
        if leverage in FACTS:
            more["leverage"] = self.fact(leverage)
        elif leverage:
            more["leverage"] = next(each["id"] for each in found["leverage"] if leverage in each["label"])
        self.send("request", target=self.ids[npc], request=found["id"], skill=skill, **more)
        return found["id"]

    def fact(self, key):
        return next(each["id"] for each in self.view("conversation")["facts"] if each["text"] == FACTS[key])

    def retell(self, key, **how):
        self.send("retell", what=self.fact(key), **how)
        return self

    def level_up(self):
        self.send("level_up")
        return self.sheet["level"]

    def win_the_fight(self):
        """The hero's blows all land, and nobody else's do."""
        self.send("set_switch", power="end-turn", to="never")
        for _ in range(30):
            fight = self.view("encounter")
            if not fight or fight.get("outcome") or "end_turn" not in self.actions:
                return self
            targets = self.actions.get("attack", {"fields": [{"choices": []}]})["fields"][0]["choices"]
            foes = {each["id"] for each in fight["combatants"] if each["side"] != "party" and _fights_on(each)}
            for target in (each["value"] for each in targets if each["value"] in foes):
                try:
                    self.send("attack", BEST, target=target, approach=True, spare=True)
                except Refusal:
                    continue
                break
            if "end_turn" in self.actions:
                self.send("end_turn", WORST)
        raise AssertionError("The fight did not end.")

    @property
    def room(self):
        return Placement.objects.values_list("room__key", flat=True).get(character=self.seat.characters[0])

    @property
    def day(self):
        return Clock.objects.get().seconds // DAY + 1

    def can(self, words):
        return any(words in label for label in buttons(self))

    def can_ask(self, npc, objective):
        return any(objective in each["objective"] for each in self._offered_by(npc)["requests"])

    @property
    def quests(self):
        return {each["name"]: each for each in self.view("journal")["quests"]}

    @property
    def stage(self):
        """The key of the main quest's stage, found from what the journal says."""
        quest = self.quests[MAIN.name]
        text = quest["ending"] or quest["stages"][-1]["text"]
        return next(each.key for each in MAIN.stages if each.text == text)

    def read(self, words):
        return any(words in text for text in self.texts)


def _fights_on(combatant):
    return (combatant["standing"], combatant["life"]) == ("fighting", "up")
