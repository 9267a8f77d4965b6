"""The form of each kind of event. A form says no more than the event's own line does to the same eye."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.viewers import Viewer
from combat.casting.events import PowerUsed
from combat.events import AttackRolled, FightEnded
from llm.ndl.syntax import Handles, Phrase, chain, joined, term
from rules import regard
from social import feelings
from social.events import Behaved, Felt, RegardChanged, Spoke
from social.hearts import bearing
from social.talk.requests import Attempted
from world import stage
from world.commands.searching import FoundNothing, Searched
from world.harm import ConditionChanged, Harmed, Healed
from world.rolled import Tested
from world.scene import Occupant
from world.story.exploring import Handled

MOST_NAMED = 4


@dataclass
class Telling:
    """One event for one audience."""

    viewer: Viewer
    event: Event
    eye: Eye
    # The characters through whom the audience perceives.
    audience: Sequence[str]
    handles: Handles

    @cached_property
    def line(self) -> Line:
        return self.event.tell(self.eye)

    def who(self, who: Who) -> Phrase:
        return self.handles.of(self.eye, who)

    def body(self, who: Who) -> Occupant | None:
        """Nobody, unless the audience sees them for who they are."""
        return stage.occupant(self.viewer, who.id) if self.eye.id(who) == who.id else None

    def seen(self, cast: Sequence[Who]) -> list[Phrase]:
        return [self.who(who) for who in [who for who in dict.fromkeys(cast) if self.eye.id(who)][:MOST_NAMED]]


FORMS: dict[type[Event], Callable[[Any, Telling], Phrase]] = {}


def form[F: Callable[[Any, Telling], Phrase]](kind: type[Event]) -> Callable[[F], F]:
    """Give a kind of event its own form. A subclass does not inherit it, since it may tell less."""

    def register(function: F) -> F:
        FORMS[kind] = function
        return function

    return register


def render(told: Telling) -> Phrase:
    return FORMS.get(type(told.event), _default)(told.event, told)


def _default(event: Event, told: Telling) -> Phrase:
    """The entry's type and its line. An event may hold people whom its line leaves out, and so does this."""
    text = told.line.text
    named = [who for who in event.cast if told.eye.name(who).casefold() in text.casefold()]
    return chain(term(event.entry_type, *told.seen(named)), term("fact", text))


def _borne(told: Telling, opening: Phrase, who: Who, toward: Who | None, *conveyed: str, **more: str | None) -> Phrase:
    """What someone conveys, with an NPC's bearing if the audience sees both them and whom they face."""
    npc, other = (told.body(who), told.body(toward)) if toward else (None, None)
    if npc is None or other is None or npc.row.playable or not bearing.is_person(npc):
        return chain(opening, term("convey", *conveyed, **more))
    shown = bearing.manner(npc, other)
    manner, mood = shown.manner, shown.mood
    onlookers = (stage.occupant(told.viewer, each) for each in told.audience if each != npc.id)
    if mood and not all(each and mood in bearing.seems(npc, each) for each in onlookers):
        # One hero may have seen through a mask that still fools the others.
        manner, mood = regard.manner(feelings.regard_of(npc, other)), None
    setting = "formal" if shown.formal else "private"
    convey = term("convey", *conveyed, **more, perspective=mood or shown.band, standing=shown.standing, setting=setting)
    return chain(joined(" ~ ", opening, manner), convey)


@form(Spoke)
def _speech(event: Spoke, told: Telling) -> Phrase:
    data = told.line.data
    to = event.to if "to" in data else None
    opening = term(event.volume, told.who(event.speaker), told.who(to) if to else None, beyond=data.get("direction"))
    if "words" in data:
        return _borne(told, opening, event.speaker, to, words=data["words"])
    return chain(opening, term("unheard", seems=data.get("intent")))


@form(Behaved)
def _behaviour(event: Behaved, told: Telling) -> Phrase:
    opening = term("face", told.who(event.npc), told.who(event.toward))
    return _borne(told, opening, event.npc, event.toward, told.line.text)


@form(Attempted)
def _challenge(event: Attempted, told: Telling) -> Phrase:
    data = told.line.data
    asked = term("ask", data["objective"], skill=data["skill_used"])
    answer = term("answer", told.who(event.npc))
    shown = {"words" if event.in_words else "sign": data["resistance_shown"]}
    return chain(asked, _borne(told, answer, event.npc, event.by, **shown), term("result", data["status"].lower()))


@form(RegardChanged)
def _regard(event: RegardChanged, told: Telling) -> Phrase:
    shift = term("shift", "warmer" if event.after > event.before else "cooler", perspective=told.line.data["attitude"])
    return chain(term("regard", told.who(event.npc), told.who(event.toward)), shift)


@form(Felt)
def _emotion(event: Felt, told: Telling) -> Phrase:
    return chain(term("look", *told.seen(event.who)), term("now" if event.on else "no_longer", event.emotion))


@form(AttackRolled)
def _attack(event: AttackRolled, told: Telling) -> Phrase:
    data = told.line.data
    kind = "opportunity attack" if data["opportunity"] else "attack"
    return chain(
        term("do", told.who(event.attacker), kind, using=event.weapon if data["attacker"] else None),
        term("target", told.who(event.target), cover=data["cover"]),
        term("roll", "attack"),
        term("result", data["outcome"]),
    )


def wound(event: Harmed) -> Phrase:
    """What harm did, with no word of whom it befell."""
    changed = "resisted" if event.amount < event.dealt else "vulnerable" if event.amount > event.dealt else None
    damage = term("damage", event.amount, ", ".join(event.types), target=changed) if event.types else None
    if event.life != event.was or not damage:
        return chain(damage, term("now", {"dead": "dead", "stable": "knocked out"}.get(event.life, "dying")))
    return chain(damage, term("result", "will not fall") if event.endured else None)


@form(Harmed)
def _harm(event: Harmed, told: Telling) -> Phrase:
    return chain(term("target", told.who(event.target)), wound(event))


@form(Healed)
def _healing(event: Healed, told: Telling) -> Phrase:
    return chain(term("target", told.who(event.target)), term("ward" if event.temporary else "heal", event.amount))


@form(ConditionChanged)
def _condition(event: ConditionChanged, told: Telling) -> Phrase:
    state = term("now" if event.on or event.level else "no_longer", event.condition, level=event.level or None)
    return chain(term("target", told.who(event.target)), state)


@form(Tested)
def _check(event: Tested, told: Telling) -> Phrase:
    outcome = told.line.data.get("outcome")
    return chain(term("roll", told.who(event.who), event.roll.label), term("result", outcome) if outcome else None)


@form(Searched)
def _search(event: Searched, told: Telling) -> Phrase:
    return term("do", told.who(event.by), "search the room")


@form(FoundNothing)
def _nothing_found(event: FoundNothing, told: Telling) -> Phrase:
    return chain(term("search", told.who(event.by)), term("result", "nothing new"))


form(Handled)(_default)


@form(PowerUsed)
def _power(event: PowerUsed, told: Telling) -> Phrase:
    if "user" not in told.line.data:
        return chain(term("power"), term("fact", told.line.text))
    targets = told.seen([who for who in event.targets if who != event.user])
    used = term("do", told.who(event.user), "cast" if event.kind == "spell" else "use", using=event.name)
    return chain(used, term("target", *targets) if targets else None)


@form(FightEnded)
def _ending(event: FightEnded, told: Telling) -> Phrase:
    outcome = "over" if event.watched else event.outcome
    return chain(term("end", "fight"), term("result", outcome), term("fact", event.summary))
