import json
from functools import cached_property
from typing import Any

from django import forms
from django.db.models import Q

from campaigns.desk.editors import Values
from campaigns.desk.forms import CellField, DeskForm, ListField, ProseField, RowField, TicksField, worded, words
from campaigns.fields import MAX_NAME
from characters.building import scores
from characters.compendium.items import families
from characters.compendium.library import Library
from characters.compendium.source import known, slugs
from characters.homebrew import library_in
from characters.models import Character
from characters.sheets import Held, State, sheet_of
from rules.abilities import ABILITIES, ABILITY_NAMES, SKILLS
from rules.builds import Build
from rules.conditions import CONDITIONS
from rules.damage import DAMAGE_TYPES
from rules.statblocks import slug_of
from rules.workings import total
from world.admin.overrides import OverridesField
from world.editing.characters import DEFAULT_MONSTER, MAX_COUNT, MAX_HP
from world.harm import FATAL_EXHAUSTION
from world.models import Room

DEFENCES = ("resistances", "vulnerabilities", "immunities")
# Ticked to override a stat block's own defences with none at all.
NOTHING = "nothing"
SCORES = tuple(f"score_{ability}" for ability in ABILITIES)
OVERRIDDEN_SCORES = tuple(f"override_{ability}" for ability in ABILITIES)
BUILD_LISTS = ("multiclass", "feats", "spells")
BUILD_EXTRAS = ("subclass", "background", *BUILD_LISTS)
BUILD = ("build_class", "level", "species", *SCORES, "skills", *BUILD_EXTRAS)
OVERRIDES = ("hp_max", "ac", *OVERRIDDEN_SCORES, *DEFENCES, "numbers")


def _number(label: str, least: int, most: int, **more: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, required="initial" in more, **more)


class CharacterForm(DeskForm):
    name = forms.CharField(max_length=MAX_NAME)
    seen_as = forms.CharField(max_length=200, required=False, help_text="What those who do not know the name see.")
    description = ProseField(help_text="What anyone who looks can tell.")
    greeting = ProseField(rows=2, help_text="Their first answer to a hero, which gives away their name.")
    persona = ProseField(rows=2, help_text="How they talk and behave, for the model that gives them a voice.")
    secret = ProseField(rows=2, help_text="For you alone.")
    backstory = ProseField(rows=2, help_text="Known to their player and to you.")
    goal = ProseField(rows=2)
    tier = forms.ChoiceField(choices=Character.Tier.choices, initial=Character.Tier.COMMONER)
    adult = forms.NullBooleanField(help_text="Only those known to be adults take any part in romance.")
    playable = forms.BooleanField(label="A hero that a player can take", required=False)

    room = RowField(required=False)
    at = CellField("room", label="Cell", help_text="From 0, 0 at the north-west corner.")
    hidden = _number("Hiding", 1, 40, help_text="The Stealth total that it takes to find them. Empty in plain sight.")
    follows = RowField(required=False, help_text="Whom they keep beside.")

    hp = _number("HP", 0, MAX_HP)
    temp_hp = _number("Temporary HP", 0, MAX_HP, initial=0)
    xp = _number("XP", 0, MAX_COUNT, initial=0)
    purse_cp = _number("Purse, in copper", 0, MAX_COUNT, initial=0)

    conditions = TicksField(each for each in CONDITIONS if each != "exhaustion")
    exhaustion = _number("Exhaustion", 0, FATAL_EXHAUSTION, initial=0)

    equipped = ListField(())
    items = ListField((), label="Carried")

    made_from = forms.ChoiceField(choices=[("monster", "A stat block"), ("build", "A class")], initial="monster")
    monster = forms.ChoiceField(label="Stat block", initial=DEFAULT_MONSTER)
    build_class = forms.ChoiceField(label="Class", choices=worded(slugs("class")), initial="fighter")
    level = _number("Level", 1, 20, initial=1)
    species = forms.ChoiceField(choices=worded(slugs("species")), initial="human")
    skills = TicksField(SKILLS, label="Trained skills")
    subclass = forms.CharField(max_length=MAX_NAME, required=False, help_text="If empty, the usual one.")
    background = forms.CharField(max_length=MAX_NAME, required=False)
    multiclass = ListField(map(words, slugs("class")), label="Last levels in", help_text="A class for each level.")
    feats = ListField(map(words, slugs("feat")), help_text="Besides those chosen in the builder.")
    spells = ListField((), help_text="Besides those chosen in the builder.")

    hp_max = _number("Maximum HP", 1, MAX_HP)
    ac = _number("Armour class", 0, 100)
    numbers = OverridesField(label="Any other number")

    layout = {
        "Who they are": (
            "name",
            "seen_as",
            "description",
            "greeting",
            "persona",
            "secret",
            "tier",
            "adult",
            "playable",
            "backstory",
            "goal",
        ),
        "Where they are": ("room", "at", "follows", "hidden"),
        "How they fare": ("hp", "temp_hp", "xp", "purse_cp", "conditions", "exhaustion"),
        "What they have": ("equipped", "items"),
        "Statistics": ("made_from", "monster", *BUILD),
    }
    folded = {"Overrides": OVERRIDES}
    composed = {
        "monster": ("monster", "made_from"),
        "build": (*BUILD, "made_from"),
        "overrides": OVERRIDES,
    }

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.offer(Room.objects.all(), "room", none="Offstage")
        self.offer(
            Character.objects.filter(Q(unnamed=False) | Q(key=self.now.get("follows"))), "follows", none="Nobody"
        )
        self._offer_library()
        for ability in ABILITIES:
            self.fields[f"score_{ability}"] = _number(ABILITY_NAMES[ability], 1, 30)
            self.fields[f"override_{ability}"] = _number(ABILITY_NAMES[ability], 1, 30)
            self.fields[f"score_{ability}"].widget.attrs["placeholder"] = "Auto"
        for name in DEFENCES:
            self.fields[name] = TicksField([*DAMAGE_TYPES, NOTHING])
        self._offer_what_applies()
        self.fields["hp"].required = not self.adding
        self.fields["hp"].help_text = "Full, if left empty." if self.adding else f"Of {self.now['hp_max']}."

    @cached_property
    def library(self) -> Library:
        return library_in(self.campaign.id)

    def _offer_library(self) -> None:
        """The forms of an item, such as "Longsword 1", are too many to suggest, but can be typed."""
        fields: dict[str, Any] = self.fields
        fields["monster"].choices = worded(sorted(self.library.slugs("monster")))
        fields["spells"].suggestions = [words(slug) for slug in self.library.slugs("spell")]
        for name in ("equipped", "items"):
            fields[name].suggestions = [words(slug) for slug in (*self.library.own_slugs("item"), *families())]

    def _offer_what_applies(self) -> None:
        """A class or a species that is written out is not one of those on offer, so it has no field here."""
        build, numbers = self.now.get("build") or {}, self.fields["numbers"]
        if build.get("written", {}).get("classes"):
            del self.fields["build_class"], self.fields["level"]
        if build and not _has_listed_species(build):
            del self.fields["species"]
        if self.now:
            assert isinstance(numbers, OverridesField)
            held = tuple(Held(slug, slug, True, True) for slug in self.now["equipped"])
            state = State(json.dumps(build) if build else "", self.now["monster"] or "", items=held)
            numbers.offer(sheet_of(state, self.library, forgiving=True))

    def spread(self, row: Values) -> Values:
        overrides, build = row["overrides"], row["build"]
        shown = row | {name: [words(slug) for slug in row[name]] for name in ("equipped", "items")}
        shown |= {name: overrides.get(name) for name in ("hp_max", "ac")}
        shown |= {name: overrides[name] or [NOTHING] for name in DEFENCES if name in overrides}
        shown |= {f"override_{ability}": score for ability, score in overrides.get("abilities", {}).items()}
        shown["numbers"] = OverridesField.rows_of(overrides.get("numbers", {}))
        if build is None:
            return shown
        totals = sheet_of(State(json.dumps(build)), self.library, forgiving=True).abilities
        shown |= {f"score_{ability}": score for ability, score in totals.items()}
        if not build.get("written", {}).get("classes"):
            shown["build_class"] = known("class", build["class"], slugs("class"))
        if _has_listed_species(build):
            shown["species"] = known("species", build["species"], slugs("species"))
        shown |= {name: [words(each) for each in build.get(name, ())] for name in BUILD_LISTS}
        shown |= {name: build.get(name, "") for name in ("subclass", "background")}
        skills = [known("skill", skill, SKILLS) for skill in build["skills"]]
        return shown | {"made_from": "build", "monster": DEFAULT_MONSTER, "level": build["level"], "skills": skills}

    def values(self) -> Values:
        data = self.cleaned_data
        parts = {part for parts in self.composed.values() for part in parts}
        values = {name: value for name, value in data.items() if name not in parts}
        values |= {name: data[name] or None for name in ("room", "follows")}
        if data["hp"] is None:
            del values["hp"]
        if not data["room"]:
            values["at"] = None
        overrides = {name: data[name] for name in ("hp_max", "ac") if data[name] is not None}
        overrides |= {name: [each for each in data[name] if each != NOTHING] for name in DEFENCES if data[name]}
        values["overrides"] = overrides | {"abilities": self._scores("override"), "numbers": data["numbers"]}
        if data["made_from"] == "monster":
            return values | {"monster": data["monster"]}
        return values | {"build": self._build()}

    def _build(self) -> Values:
        """The fields of this form over the build that it was opened with, which keeps every other choice."""
        data, old = self.cleaned_data, self.opened.get("build") or {}
        build = old | {name: data[name] for name in ("level", "species", "skills") if name in data}
        build |= {"class": data["build_class"]} if "build_class" in data else {}
        build["abilities"] = self._scores("score")
        extras = {name: data[name] for name in BUILD_EXTRAS if name in self.changed_data}
        extras |= {name: [slug_of(each) or each for each in extras[name]] for name in extras.keys() & BUILD_LISTS}
        if not old:
            return build | extras
        before = Build.model_validate(old)
        if "skills" not in self.changed_data:
            build["skills"] = old["skills"]
        if before.multiclass:
            build["multiclass"] = before.multiclass_at(build["level"])
        if known_class := self.initial.get("build_class"):
            build["subclass"] = before.subclass if build["class"] == known_class else ""
        if before.method != "final" or before.final_at:
            # The form shows totals, and such a build holds its scores before their increases.
            shown = {ability: self.initial[f"score_{ability}"] for ability in ABILITIES}
            build["abilities"] = {
                ability: total(parts) + build["abilities"].get(ability, shown[ability]) - shown[ability]
                for ability, parts in scores.starting(before).items()
            }
        return build | extras

    def _scores(self, prefix: str) -> dict[str, int]:
        return {ability: score for ability in ABILITIES if (score := self.cleaned_data[f"{prefix}_{ability}"])}


def _has_listed_species(build: Values) -> bool:
    return bool(build["species"] and not build.get("written", {}).get("species"))
