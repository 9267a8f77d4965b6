"""Asking a small model about free text. It reads well only with a bare list of the scene, and many examples."""

from llm import prompting
from llm.calls import Prompt
from llm.ndl.syntax import plain
from llm.prompting import Section
from llm.referee.acts import Gist
from llm.referee.hero import Hero
from llm.referee.sheet import Kind, Sheet, Thing, listed
from world.models import Feature

LONGEST_DESCRIPTION = 200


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
        if each.kind == "power" and not hero.item_behind(each):
            powers[hero.powers[each.id]["command"]].append(each.handle)
    potions = {each.label: each.handle for each in sheet.things.values() if each.kind == "power"}
    carried = [potions.get(each.label, each.handle) for each in sheet.things.values() if hero.owns(each)]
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


def _glossed(thing: Thing) -> str:
    label = thing.label.lower()
    says_more = thing.kind in ("person", "exit", "feature") and not label.replace(" ", "_").endswith(thing.handle)
    return f"{thing.handle} ({label})" if says_more else thing.handle
