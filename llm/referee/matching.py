"""What a small model's gist comes to.

It is never asked whether a thing is there, since it would rather pick the nearest listed one. It writes the player's
own word, and code looks that up among the ids.
"""

from typing import Any

from llm.referee.acts import Act, Aim, Bare, Cast, Feat, Gist, Handle, Reach, Speak
from llm.referee.hero import Hero
from llm.referee.plans import FOUND
from llm.referee.shapes import Deed, Reading
from llm.referee.sheet import Thing, as_id, shortened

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
                known = spell and spell.kind == "power" and not self.hero.item_behind(spell)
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
            if own := self.hero.item_behind(thing):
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
        item = thing if do == "use" else self.hero.item_behind(thing) or thing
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
