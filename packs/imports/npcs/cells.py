"""What one cell means, in one campaign."""

import re
import unicodedata
from typing import Any

from pydantic import ValidationError

from campaigns.authoring.parts import MAX_LISTED
from campaigns.authoring.wording import quoted
from campaigns.fields import MAX_NAME
from characters import building
from characters.building.checks import NOT_ASKED
from characters.building.forms import UNKNOWN
from characters.models import Character
from packs.imports.naming import Index, Unfit
from packs.imports.npcs import values
from packs.imports.npcs.columns import JOINED
from packs.imports.npcs.gear import Gear
from packs.imports.npcs.making import Casting
from rules.abilities import ABILITIES
from rules.builds import Build
from world.editing.characters import MAX_HP

# In these a dash or "none" is meant as it stands.
TEXTS = ("name", "seen as", "greeting", *JOINED)
TOTALS = ("total", "totals", "subtotal", "grand total", "sum")
LONGEST_PHRASE = 200


class Cells:
    def __init__(self, casting: Casting) -> None:
        self.casting, self.library = casting, casting.library
        self.gear = Gear(self.library)
        own = [(slug, self.library.monster(slug).name, slug) for slug in self.library.own_slugs("monster")]
        self.monsters = Index("monster", [*((slug, slug, slug) for slug in self.library.slugs("monster")), *own])
        self.heroes = Index("hero", ((each.key, each.name, each.id) for each in casting.heroes))

    def read(self, field: str, cell: str) -> Any:
        """None for a sound value that this campaign has no place for."""
        text = values.one_line(cell)
        match field:
            case "name" if text.lower().rstrip(":") in TOTALS:
                raise Unfit("This looks like a line of totals.")
            case "name" | "surname":
                return _within(unicodedata.normalize("NFC", text), MAX_NAME)
            case "seen as":
                return _within(text, LONGEST_PHRASE)
            case "key" if not re.fullmatch(rf"[A-Za-z0-9_-]{{1,{MAX_NAME}}}", text):
                raise Unfit("That is not a key.")
            case "monster":
                return self.monsters.find(text)
            case "build":
                return self._build(cell)
            case "room":
                return self.casting.rooms.find(text)
            case "tier":
                return values.choice(text, Character.Tier.values)
            case "adult":
                return values.yes(text)
            case "hp":
                return values.whole(text, 1, MAX_HP)
            case "ac":
                return values.whole(text, 0, 100)
            case _ if field in ABILITIES:
                return values.whole(text, 1, 30)
            case "gold":
                return values.copper(text)
            case "items" | "equipped":
                return self.gear.read(cell)
            case "faction":
                return _each(values.listed(cell, "\n;"), MAX_NAME)
            case "wants" | "fears":
                return _each(values.listed(cell), LONGEST_PHRASE)
            case "regard":
                return self._regard(cell)
        return cell

    def _regard(self, cell: str) -> dict[str, int] | None:
        """One for every hero, or a list such as "Wren: 70; Ilsa: cold"."""
        if ":" not in cell:
            return (
                dict.fromkeys((each.id for each in self.casting.heroes), values.regard(values.one_line(cell))) or None
            )
        pairs = [each.rpartition(":") for each in values.listed(cell, "\n;")]
        return {self.heroes.find(who.strip()): values.regard(level.strip()) for who, _, level in pairs}

    def _build(self, cell: str) -> Build:
        try:
            build = Build.model_validate_json(cell)
        except ValidationError:
            raise Unfit("That is not a build.") from None
        for each in building.problems(build, self.library):
            if each.rule in (UNKNOWN, NOT_ASKED):
                raise Unfit(each.detail)
        return build


def _within(text: str, longest: int) -> str:
    if len(text) > longest:
        raise Unfit(f"{quoted(text)} has {len(text):,} characters, and can have {longest} at most.")
    if any(each < " " for each in text):
        raise Unfit(f"{quoted(text)} holds a control character.")
    return text


def _each(texts: list[str], longest: int) -> list[str]:
    if len(texts) > MAX_LISTED:
        raise Unfit(f"That is more than {MAX_LISTED} of them.")
    return [_within(each, longest) for each in dict.fromkeys(texts)]
