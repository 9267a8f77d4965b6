"""One hero plays the starter adventure with no fight, and what they send and read is counted, an act at a time."""

from django.db import transaction

from tests.starter import routes
from tests.starter.party import Hero

# Asking these ends something, or is the route's own business.
NOT_IDLY = (
    "have done",
    "twenty gold",
    "get in",
    "You told the robbers",
    "Why not go home?",
    "Where is the silver?",
    "The Receiver",
)


class Direct(Hero):
    sent = 0

    def send(self, type, dice=None, /, **fields):
        self.sent += 1
        return super().send(type, dice, **fields)

    def stray(self, act):
        """What they do before that act's business."""


class Thorough(Direct):
    """Examines everything that they pass, asks everybody everything, and runs the errands."""

    def __init__(self, *given):
        super().__init__(*given)
        self.done = set()

    def leave(self, direction):
        self.look_round()
        return super().leave(direction)

    def look_round(self):
        for feature in self.view("room")["features"]:
            if feature["id"] not in self.done:
                self.done.add(feature["id"])
                self.send("examine", feature=feature["id"])
        keys = {id: key for key, id in self.ids.items()}
        for person in self.view("conversation")["people"]:
            new = [each for each in person["topics"] if self._is_fresh(person, each)]
            if new:
                self.approach(keys[person["id"]])
            for topic in new:
                self.done.add((person["id"], topic["id"]))
                if topic["id"] in {each["id"] for each in self._offered_by(keys[person["id"]])["topics"]}:
                    self.send("converse", target=person["id"], topic=topic["id"])

    def _is_fresh(self, person, topic):
        idle = topic["id"] not in ("news", "opinion") and not any(words in topic["label"] for words in NOT_IDLY)
        return idle and not topic["asked"] and (person["id"], topic["id"]) not in self.done

    def stray(self, act):
        if act is routes.second_evening:
            self.go("square").press("Wait for the town to get up").go("gate").go("bath").leave("north")
            self.press("Admire the soap").leave("south").go("gate").go("lockup")
            self.go("counting").go("doorstep").go("hornhouse").press("Put your ear to it").go("prow")
        if act is routes.third_evening:
            self.go("gate").retell("headcount", to=self.ids["gudrun"])
            self.go("nether").press("Send for her son").go("lockup").go("quarry")


def lengths(kind):
    """For each act: commands sent, words read, and the day on which it ends."""
    found = []
    with transaction.atomic():
        hero = kind.arrives("petra")
        for act in (routes.first_evening, routes.second_evening, routes.third_evening):
            sent, read = hero.sent, len(hero.feed) if found else 0
            if act is routes.second_evening:
                hero.sleep()
            hero.stray(act)
            act(hero, hero, hero)
            found.append((hero.sent - sent, sum(len(text.split()) for text in hero.texts[read:]), hero.day))
        assert hero.stage == "holds"
        transaction.set_rollback(True)
    return found
