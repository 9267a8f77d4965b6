"""An action's text, with the numbers that Wayside plays it by."""

import re

from characters.compendium import monster_numbers as numbers
from characters.compendium.monster_notes import Action
from characters.compendium.source import Entry
from characters.compendium.spells import spell, spell_slugs
from characters.compendium.text import plain

# Links whose labels the package has lost.
UNLABELLED = re.compile(r"\.mm\w+\.Activity\.\w+|\b(?:mm[A-Z]|phbspl)\w+")


def text_of(action: Action) -> str:
    markup = re.sub(r"^(?=\[\[/attack\]\])", "Melee Attack Roll: ", action.published["description"])
    text = plain(markup, action.monster, action.published["activities"], _values(action))
    text = UNLABELLED.sub(lambda found: _linked(found[0], action.monster), text)
    for wrong, right in action.note.get("mend", {}).items():
        text = text.replace(wrong, right)
    return text if text.endswith(".") or not action.activities("attack") else f"{text}."


def _linked(link: str, monster: Entry) -> str:
    """The name of what a link's id stands for. An id is a name run together, then cut short or padded with zeros."""
    for action in monster["actions"] if ".Activity." in link else ():
        for activity in action["activities"]:
            if link.endswith(activity["id"]) and activity["kind"] == "cast":
                return " " + _linked(activity["spell"]["uuid"].rpartition(".")[2], monster)
    name = link.removeprefix("mm").removeprefix("phbspl").rstrip("0")
    if not link.startswith("phbspl"):
        return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return spell(next(slug for slug in spell_slugs() if slug.replace("-", "").startswith(name.lower()))).name


def _values(action: Action) -> dict[str, str]:
    values = {"skills.ath.passive": str(numbers.escape_dc(action))}
    if "dc" in action.note:
        values["attributes.spell.dc"] = str(action.note["dc"])
    if strike := numbers.attack_of(action):
        distances = [f"reach {strike.reach} ft."] if strike.reach else []
        if strike.range:
            normal, long = strike.range
            distances.append(f"range {normal} ft." if normal == long else f"range {normal}/{long} ft.")
            values |= {"range.value": str(normal), "range.long": str(long)}
        values |= {"attack": f"{strike.hit:+d}", "reach": " or ".join(distances), "range.reach": str(strike.reach)}
    for save in action.activities("save")[:1]:
        area = numbers.area_of(action, save)
        values[f"save.dc.value:{save['id']}"] = str(numbers.save_dc(action))
        values |= {f"target.template.{key}": str(area[key]) for key in ("size", "width") if key in area}
    for activity in action.published["activities"]:
        values[f"damage:{activity['id']}"] = numbers.said(numbers.damage_of(action, activity))
    return values
