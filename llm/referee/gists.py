"""Free text on a small model, which reads well only with a bare list of the scene, few fields and many examples.

It is never asked whether a thing is there, since it would rather pick the nearest listed one. It writes the player's
own word, and code looks that up among the ids.
"""

from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, Field

from llm import prompting
from llm.asking import Misfit
from llm.calls import Prompt
from llm.ndl.syntax import plain
from llm.prompting import Section
from llm.referee.hero import Hero
from llm.referee.plans import FOUND
from llm.referee.shapes import Deed, Reading
from llm.referee.sheet import Kind, Sheet, Thing, listed
from rules.abilities import SKILLS

LONGEST_DESCRIPTION = 200
MOST_STEPS = 3
ONESELF = ("self", "me", "myself")
NOTHING = ("", "none", "nothing", "fists", "hand", "hands")

# Its words for a step, which say what they mean, and the fields of a reading that they stand for.
_MEANS: dict[str, dict[str, Any]] = {
    "ask_favor": {"do": "request", "severity": "favor"},
    "demand_obedience": {"do": "request", "severity": "submission"},
    "talk": {"do": "say"},
    "find_person": {"do": "find"},
    "idle": {"do": "emote"},
    "cheat": {"do": "not_allowed"},
}
# Rarer commands are left to their buttons, since each word more is one more to mistake for another.
_AS_THEY_ARE = (
    *("attack", "cast", "use", "take", "give", "go", "examine", "stunt", "shove", "grapple", "dodge", "flee"),
    *("surrender", "demand_surrender", "recruit", "open", "close", "pick_lock", "light", "hide", "drop", "buy", "sell"),
    *("search", "steal", "equip", "rest", "end_turn"),
)
# These are about nothing in the scene, whatever else was written beside them.
_BARE = {"flee", "surrender", "emote", "not_allowed", "stunt", "dodge", "hide", "rest", "end_turn"}
_OF_ONES_OWN = {"cast", "use", "equip", "drop", "light", "sell"}

if TYPE_CHECKING:
    Word = str
else:
    Word = Literal[(*_AS_THEY_ARE, *_MEANS)]


class Act(BaseModel, extra="forbid"):
    do: Word
    target: str = ""
    rarity: Literal["common", "rare"] | None = None
    using: str = ""


class Gist(BaseModel, extra="forbid"):
    steps: list[Act] = Field(min_length=1, max_length=MOST_STEPS)


def name_everyone(sheet: Sheet) -> None:
    """Someone with a name of their own goes by its first word, as they will in what the player writes."""
    for each in sheet.view("room")["occupants"]:
        proper = each["kind"] != "monster" and each["label"][:1].isupper()
        sheet.name("person", each["id"], each["label"], at=each["at"], stem=each["label"].split()[0] * proper)


def prompt(hero: Hero, text: str) -> Prompt:
    """What is the same for every hero in the room comes first, since a local server caches a prompt's beginning."""
    sheet, room = hero.sheet, hero.sheet.view("room")
    name_everyone(sheet)
    for build in (sheet.exits, sheet.furniture, hero.own, hero.goods, hero.dealings):
        build()

    def ids(*kinds: Kind, own: bool = False) -> list[str]:
        things = (each for each in sheet.things.values() if each.kind in kinds and (each.of == hero.id) == own)
        return [_glossed(each) for each in things]

    lines = [
        f"{room['name']}. {plain(room['description'], LONGEST_DESCRIPTION)}",
        listed("exits", ids("exit")),
        listed("things", ids("feature", "try", "trap", "item")),
        listed("people", ids("person")),
        listed("topics", ids("topic", "request")),
        "In a fight." * sheet.fighting,
        listed("carried", ids("item", own=True)),
        listed("spells and powers", ids("power")),
    ]
    sections = [Section("scene", list(filter(None, lines)), keep=len(lines)), Section("player", [text], keep=1)]
    return prompting.compose("gist.txt", sections, Gist, closing="=>")


def _glossed(thing: Thing) -> str:
    label = thing.label.lower()
    says_more = thing.kind in ("person", "exit") and not label.replace(" ", "_").endswith(thing.handle)
    return f"{thing.handle} ({label})" if says_more else thing.handle


def as_id(word: str) -> str:
    return "_".join(word.lower().split())


def reading(hero: Hero, gist: Gist) -> Reading:
    return Reading.model_construct(steps=[deed for act in gist.steps for deed in _deeds(hero, act)])


def _deeds(hero: Hero, act: Act) -> list[Deed]:
    deed, things = Deed(**_MEANS.get(act.do, {"do": act.do})), hero.sheet.things
    # A thing's whole name is an id too, since that is what a small model tends to copy.
    also = {as_id(each.label): each.handle for each in reversed(things.values())} | dict.fromkeys(NOTHING, "")
    also |= dict.fromkeys(ONESELF, hero.me.handle if hero.me else "")
    target, using = (word if word in things else also.get(word, word) for word in map(as_id, (act.target, act.using)))
    if deed.do == "stunt":
        deed.how = using.replace("_", "-") if using.replace("_", "-") in SKILLS else "athletics"
    if deed.do in _BARE:
        return [deed]
    if target and target not in things:
        return _unlisted(deed, act, target, using in things or not using)
    if using and using not in things and deed.do in ("attack", "cast", "use", "give"):
        return [Deed(do="not_owned")]
    if deed.do == "find":
        deed.do = "approach"
    if deed.do == "take" and target and things[target].of == hero.id:
        deed.do = "emote"
    deed.who, deed.what = target, using if using in things else ""
    return [deed]


def _unlisted(deed: Deed, act: Act, target: str, has_the_means: bool) -> list[Deed]:
    """Something common is granted to one who reaches or looks for it. Anything else is not there."""
    words = target.replace("_", " ")
    if deed.do == "take" and not act.rarity:
        raise Misfit(
            f"'{words}' is not in the scene. Give its rarity: common if it is an everyday thing, or else rare."
        )
    if act.rarity == "common" and deed.do == "take":
        return [Deed(do="find", how="item", words=words), Deed(do="take", what=FOUND)]
    if act.rarity == "common" and deed.do == "search":
        return [Deed(do="find", how="item", words=words)]
    if act.rarity == "common" and deed.do == "find":
        return [Deed(do="find", how="person", words=words)]
    if deed.do in ("search", "examine"):
        return [deed]
    return [Deed(do="not_owned" if deed.do in _OF_ONES_OWN or not has_the_means else "not_here")]
