"""Free text on a small model, which reads well only with a bare list of the scene, few fields and many examples.

It is never asked whether a thing is there, since it would rather pick the nearest listed one. It writes the player's
own word, and code looks that up among the ids.
"""

from typing import Any

from llm import prompting
from llm.calls import Prompt
from llm.ndl.syntax import plain
from llm.prompting import Section
from llm.referee.acts import Act, Aim, Bare, Cast, Feat, Gist, Handle, Reach, Speak
from llm.referee.hero import Hero
from llm.referee.plans import FOUND
from llm.referee.shapes import Deed, Reading
from llm.referee.sheet import Kind, Sheet, Thing, listed, shortened
from world.models import Feature

LONGEST_DESCRIPTION = 200
# What it writes in a field for the hero, and in one that it has no use for.
ONESELF = ("self", "me", "myself", "you", "player")
NOTHING = ("", "none", "nothing", "fist", "fists", "hand", "hands", "foot")

# The step that a word stands for, where that is not the word itself.
_MEANS = {
    **{"retreat": "flee", "yield": "surrender", "idle": "emote", "bow": "emote", "cheat": "not_allowed"},
    **{"defend": "dodge", "drink": "use", "show": "emote", "throw": "attack", "read": "examine", "hire": "recruit"},
    **{"greet": "say", "talk": "say", "force": "force_door", "pickpocket": "steal"},
}
_ASKED: dict[str, dict[str, Any]] = {
    "answer": {"do": "say"},
    "join": {"do": "recruit"},
    "surrender": {"do": "demand_surrender"},
    **{word: {"do": "request", "severity": "favor"} for word in ("give", "lend", "allow", "help")},
    **{word: {"do": "request", "severity": "submission"} for word in ("obey", "serve", "resign")},
}
_LOOKING = ("search", "examine", "emote", "go")
_NOT_HERE, _NOT_OWNED = Deed(do="not_here"), Deed(do="not_owned")


def name_everyone(sheet: Sheet) -> None:
    """Someone with a name of their own goes by its first word, as they will in what the player writes."""
    for each in sheet.view("room")["occupants"]:
        proper = each["kind"] != "monster" and each["label"][:1].isupper()
        sheet.name("person", each["id"], each["label"], at=each["at"], stem=each["label"].split()[0] * proper)


def _name_features(sheet: Sheet) -> None:
    """A feature's key is the one word that a player would use for it, more often than its name is."""
    shown = sheet.view("room")["features"]
    keys = dict(Feature.objects.filter(id__in=[each["id"] for each in shown]).values_list("id", "key"))
    for each in shown:
        sheet.name("feature", each["id"], each["name"], at=each["at"], stem=keys[each["id"]])


def prompt(hero: Hero, text: str) -> Prompt:
    """What is the same for every hero in the room comes first, since a local server caches a prompt's beginning."""
    sheet, room = hero.sheet, hero.sheet.view("room")
    name_everyone(sheet)
    _name_features(sheet)
    for build in (sheet.exits, sheet.furniture, hero.own, hero.goods, hero.dealings):
        build()

    def ids(*kinds: Kind, own: bool = False) -> list[str]:
        things = (each for each in sheet.things.values() if each.kind in kinds and (each.of == hero.id) == own)
        return [_glossed(each) for each in things]

    powers = {"cast": list[str](), "use": list[str]()}
    for each in sheet.things.values():
        if each.kind == "power" and not _carried(hero, each):
            powers[hero.powers[each.id]["command"]].append(each.handle)
    potions = {each.label: each.handle for each in sheet.things.values() if each.kind == "power"}
    carried = [potions.get(each.label, each.handle) for each in sheet.things.values() if _is_own(hero, each)]
    dead = sheet.dead()
    others = [each for each in sheet.things.values() if each.kind == "person" and each != hero.me]
    lines = [
        f"{room['name']}. {plain(room['description'], LONGEST_DESCRIPTION)}",
        listed("exits", ids("exit")),
        listed("things", ids("feature", "try", "trap", "item")),
        listed("people", [_glossed(each) for each in others if each not in dead]),
        listed("dead", [each.handle for each in dead]),
        listed("topics", ids("topic", "request")),
        "In a fight." * sheet.fighting,
        listed("you", [hero.me.handle] if hero.me else []),
        listed("carried", carried),
        listed("spells", powers["cast"]),
        listed("powers", powers["use"]),
    ]
    sections = [Section("scene", list(filter(None, lines)), keep=len(lines)), Section("player", [text], keep=1)]
    return prompting.compose("gist.txt", sections, Gist, closing="=>")


def _is_own(hero: Hero, thing: Thing) -> bool:
    return thing.kind == "item" and thing.of == hero.id


def _carried(hero: Hero, thing: Thing) -> Thing | None:
    """The hero's item of that name: the thing itself, or the one that a power comes from."""
    return next(
        (each for each in hero.sheet.things.values() if _is_own(hero, each) and each.label == thing.label), None
    )


def _glossed(thing: Thing) -> str:
    label = thing.label.lower()
    says_more = thing.kind in ("person", "exit", "feature") and not label.replace(" ", "_").endswith(thing.handle)
    return f"{thing.handle} ({label})" if says_more else thing.handle


def as_id(word: str) -> str:
    return "_".join(word.lower().split())


def reading(hero: Hero, gist: Gist) -> Reading:
    """It tends to say one thing twice, so a repeat is dropped, as is idling beside a deed and all after a flight."""
    lookup, deeds, found = _Lookup(hero), list[Deed](), ""
    for act in [each for each in gist.steps if each.do != "idle"] or gist.steps[:1]:
        more = lookup.deeds(act)
        if (more == deeds[-1:] and act.do != "attack") or (found and found in act.model_dump().values()):
            continue
        deeds += more
        if isinstance(act, Reach) and more[0].do == "find":
            found = act.target
        if deeds[-1].do == "flee":
            break
    return Reading.model_construct(steps=deeds)


class _Lookup:
    def __init__(self, hero: Hero) -> None:
        self.hero, things = hero, hero.sheet.things
        # A thing's whole name is an id too, since that is what a small model tends to copy.
        self.things = {spell(each.label): each for each in reversed(things.values()) for spell in (shortened, as_id)}
        self.things |= things
        self.things |= dict.fromkeys(ONESELF, hero.me) if hero.me else {}

    def get(self, word: str) -> Thing | None:
        return self.things.get(as_id(word))

    def handle(self, word: str) -> str:
        return thing.handle if (thing := self.get(word)) else ""

    def lacks(self, word: str) -> bool:
        return as_id(word) not in NOTHING and not self.get(word)

    def deeds(self, act: Act) -> list[Deed]:
        do = _MEANS.get(act.do, act.do)
        if do not in _LOOKING and (tried := self._try(act)):
            return [Deed(do="interact", what=tried.handle)]
        match act:
            case Bare():
                return [Deed(do=do)]
            case Feat():
                return [Deed(do="stunt", how=act.skill)]
            case Reach():
                return self._reach(act)
            case Speak():
                return [self._speak(act)]
            case Cast():
                spell = self.get(act.spell)
                known = spell and spell.kind == "power" and not _carried(self.hero, spell)
                return [self._at(act.target, Deed(do=do, what=spell.handle)) if spell and known else _NOT_OWNED]
            case Handle():
                return [self._handle(do, act)]
            case Aim():
                return [self._aim(do, act)]

    def _try(self, act: Act) -> Thing | None:
        """What is done to a feature is the try that was written for it, if it has only one."""
        thing = self.get(act.what if isinstance(act, Handle) else "" if isinstance(act, Bare | Speak) else act.target)
        if thing is None or thing.kind != "feature":
            return thing if thing and thing.kind == "try" else None
        tries = [each for each in self.hero.sheet.things.values() if each.kind == "try" and each.of == thing.id]
        return tries[0] if len(tries) == 1 else None

    def _at(self, target: str, deed: Deed) -> Deed:
        return _NOT_HERE if self.lacks(target) else deed.model_copy(update={"who": self.handle(target)})

    def _reach(self, act: Reach) -> list[Deed]:
        """Something common is granted to one who reaches or looks for it. Anything else is not there."""
        if thing := self.get(act.target):
            if thing.kind == "person":
                return [Deed(do="approach" if act.do == "find_person" else "grapple", who=thing.handle)]
            if own := _carried(self.hero, thing):
                return [Deed(do="emote", what=own.handle)] if thing.kind == "power" or own == thing else [_take(thing)]
            return [_take(thing) if thing.kind == "item" else Deed(do="interact", what=thing.handle)]
        words = as_id(act.target).replace("_", " ")
        if act.rarity == "rare" or not words:
            return [_NOT_HERE]
        if act.do == "find_person":
            return [Deed(do="find", how="person", words=words)]
        return [Deed(do="find", how="item", words=words), Deed(do="take", what=FOUND)]

    def _speak(self, act: Speak) -> Deed:
        person, about = self.get(act.target), self.get(act.about)
        theirs = person and about and about.kind in ("topic", "request") and about.of == person.id
        if about and theirs and act.to not in ("join", "surrender"):
            return Deed(do="request" if about.kind == "request" else "converse", what=about.handle)
        return self._at(act.target, Deed(**_ASKED[act.to]))

    def _handle(self, do: str, act: Handle) -> Deed:
        thing = self.get(act.what)
        if thing is None:
            return _NOT_OWNED
        item = thing if do == "use" else _carried(self.hero, thing) or thing
        deed = Deed(do=do, what=item.handle)
        # Only a gift needs its target, and anything else is the same whatever was written beside it.
        return self._at(act.target, deed) if do == "give" or self.get(act.target) else deed

    def _aim(self, do: str, act: Aim) -> Deed:
        if (thing := self.get(act.target)) and thing.kind == "feature" and do != "go":
            return Deed(do="examine", what=thing.handle)
        if act.do == "read" and not thing:
            return _NOT_HERE
        if do in ("search", "examine", "emote"):
            return Deed(do=do, what=self.handle(act.target))
        if do != "attack":
            return self._at(act.target, Deed(do=do))
        if self.lacks(act.using):
            return _NOT_OWNED
        means = self.get(act.using)
        harmless = (
            means and means.kind == "power" and not any(o["harms"] for o in self.hero.powers[means.id]["options"])
        )
        return self._at(act.target, Deed(do=do, what=means.handle if means and not harmless else ""))


def _take(thing: Thing) -> Deed:
    return Deed(do="take", what=thing.handle)
