"""The forms in which a hero is copied from another sheet. Each kind of row is checked by the rules' own model of it."""

from typing import Any, ClassVar, get_args

from django import forms
from django.http import QueryDict
from pydantic import BaseModel, ValidationError

from campaigns import refusals
from campaigns.desk.forms import ProseField, TicksField, worded
from campaigns.fields import MAX_NAME
from rules.abilities import ABILITY_NAMES, SKILLS
from rules.builds import MAX_LEVEL, WrittenClass, WrittenFeature
from rules.damage import DAMAGE_TYPES
from rules.powers import Spell
from rules.statblocks import Strike, slug_of
from rules.tags import Size
from world.admin.overrides import OverridesField

type Data = dict[str, Any]

SLOT_LEVELS = range(1, 10)
TAKES = [("nothing", "No action"), ("action", "An action"), ("bonus", "A bonus action"), ("reaction", "A reaction")]
RECOVERIES = [("long", "A long rest"), ("short", "A short rest"), ("one-short", "One a short rest"), ("never", "Never")]


def _number(label: str, least: int, most: int, *, required: bool = False, **more: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, required=required, **more)


def _line(label: str, example: str = "", *, required: bool = False, **attrs: str) -> forms.CharField:
    widget = forms.TextInput({"placeholder": example, **attrs} if example else attrs)
    return forms.CharField(label=label, max_length=MAX_NAME, required=required, widget=widget)


class NamesField(ProseField):
    """Entries of the compendium, by name, separated by commas or lines."""

    def clean(self, value: Any) -> list[str]:
        return [name.strip() for name in super().clean(value).replace("\n", ",").split(",") if name.strip()]


class HeroForm(forms.Form):
    name = _line("Name", required=True)
    species = _line("Species", required=True, list="species")
    subclass = _line("Subclass")
    background = _line("Background")
    with_features = forms.BooleanField(
        label="Add the SRD's features",
        required=False,
        help_text="For a species, and for classes, that the SRD has by name. Their features then run by themselves, "
        "with a default for each choice. Otherwise the hero has just what you write here.",
    )
    hp_max = _number("Maximum HP", 1, 100_000)
    ac = _number("Armour class", 0, 100)
    speed = _number("Speed", 0, 1000, initial=30, required=True)
    darkvision = _number("Darkvision", 0, 1000)
    size = forms.ChoiceField(choices=worded(get_args(Size)), initial="medium")
    xp = _number("XP", 0, 1_000_000)
    saves = forms.MultipleChoiceField(
        label="Saving throws", choices=ABILITY_NAMES.items(), required=False, widget=forms.CheckboxSelectMultiple
    )
    skills = TicksField(SKILLS, label="Skills")
    expertise = TicksField(SKILLS, label="Expertise")
    casting = forms.ChoiceField(
        label="Casts with", choices=[("", "Their best"), *ABILITY_NAMES.items()], required=False
    )
    pact_slots = _number("Pact slots", 0, 20)
    pact_level = _number("Of level", 1, 9)
    spells = NamesField(rows=2, label="Spells in the compendium", help_text="By name, with commas between.")
    feats = NamesField(rows=1, label="Feats in the compendium", help_text="By name, with commas between.")
    equipped = NamesField(rows=2, label="Worn and wielded", help_text="By name, such as “Chain Mail, Longsword +1”.")
    items = NamesField(rows=2, label="Carried")
    gp = _number("Gold pieces", 0, 1_000_000)
    description = ProseField(rows=2, label="Looks", help_text="What anyone who looks can tell.")
    backstory = ProseField(help_text="Known only to you and the DM.")
    goal = ProseField(rows=2, help_text="Known only to you and the DM.")
    numbers = OverridesField(label="Any other number")

    def __init__(self, sent: QueryDict | None, initial: Data) -> None:
        super().__init__(sent, initial=initial, label_suffix="")
        self.fields |= {ability: _number(name, 1, 30, required=True) for ability, name in ABILITY_NAMES.items()}
        self.fields |= {f"slots_{level}": _number(f"Level {level}", 0, 20) for level in SLOT_LEVELS}

    def some(self, *names: str) -> list[forms.BoundField]:
        return [self[name] for name in names]

    def sections(self) -> Data:
        return {
            "who": self.some("name", "species", "subclass", "background"),
            "scores": self.some(*ABILITY_NAMES),
            "numbers": self.some("hp_max", "ac", "speed", "darkvision", "size", "xp"),
            "training": self.some("saves", "skills", "expertise"),
            "slots": self.some(*(f"slots_{level}" for level in SLOT_LEVELS), "pact_slots", "pact_level"),
            "gear": self.some("equipped", "items", "gp"),
            "story": self.some("description", "backstory", "goal"),
        }


class Row(forms.Form):
    model: ClassVar[type[BaseModel]]
    noun: ClassVar[str]

    def entry(self) -> Data:
        """The valid row, as its model takes it."""
        return {
            name: value for name, value in self.cleaned_data.items() if name != "DELETE" and value not in (None, "")
        }

    @staticmethod
    def shown(entry: Any) -> Data:
        return dict(entry)

    def clean(self) -> Data:
        if not self.errors:
            try:
                self.model.model_validate(self.entry())
            except ValidationError as error:
                for problem in refusals.invalid_fields(error).extra["problems"]:
                    name = problem["where"].partition(".")[0]
                    self.add_error(name if name in self.fields else None, f"{problem['detail']}.")
        return self.cleaned_data


class ClassRow(Row):
    model, noun = WrittenClass, "class"
    name = _line("Class", required=True, list="classes")
    level = _number("Level", 1, MAX_LEVEL, required=True)
    hit_die = forms.TypedChoiceField(
        choices=[(sides, f"d{sides}") for sides in (4, 6, 8, 10, 12)], coerce=int, initial=8
    )


class AttackRow(Row):
    model, noun = Strike, "attack"
    name = _line("Attack", required=True)
    hit = _number("To hit", -20, 50, required=True)
    damage = _line("Damage", "1d8+3 slashing, 1d6 fire", required=True)
    reach = _number("Reach", 0, 5280)
    range = _line("Range", "80/320")

    def entry(self) -> Data:
        entry = super().entry()
        entry |= {"id": slug_of(entry["name"]) or "attack", "damage": entry["damage"].split(","), "weapon": True}
        feet = entry.get("range", "").split("/")
        return entry | {"range": [feet[0], feet[-1]] if feet[0] else None}

    @staticmethod
    def shown(entry: Strike) -> Data:
        damage = ", ".join(f"{part.amount} {part.type}" for part in entry.damage)
        return dict(entry) | {
            "damage": damage,
            "reach": entry.reach or None,
            "range": "/".join(map(str, entry.range or ())),
        }


class FeatureRow(Row):
    model, noun = WrittenFeature, "feature"
    name = _line("Feature", required=True)
    takes = forms.ChoiceField(choices=TAKES, initial="nothing")
    text = ProseField(rows=2, label="What it does")
    uses = _line("Uses", "3, or pb")
    recovery = forms.ChoiceField(label="Back after", choices=RECOVERIES, initial="long")
    roll = _line("Roll", "1d8 + wis")
    does = forms.ChoiceField(
        label="The roll is",
        choices=[
            ("nothing", "Just shown"),
            ("healing", "Healing"),
            *((k, f"{v} damage") for k, v in worded(DAMAGE_TYPES)),
        ],
        initial="nothing",
    )
    range = _number("Range", 0, 5280, initial=5)

    def entry(self) -> Data:
        entry = super().entry()
        recovery = entry.pop("recovery")
        return entry | {"uses": {"max": entry["uses"], "recovery": recovery} if "uses" in entry else None}

    @staticmethod
    def shown(entry: WrittenFeature) -> Data:
        return dict(entry) | ({"uses": entry.uses.max, "recovery": entry.uses.recovery} if entry.uses else {})


class SpellRow(Row):
    model, noun = Spell, "spell"
    name = _line("Spell", required=True)
    level = _number("Level", 0, 9, required=True)
    takes = forms.ChoiceField(choices=TAKES[1:], initial="action")
    range = _number("Range", 0, 5280)
    text = ProseField(rows=2, label="What it does")
    concentration = forms.BooleanField(required=False)
    ritual = forms.BooleanField(required=False)

    def entry(self) -> Data:
        return super().entry() | {"slug": slug_of(self.cleaned_data["name"]) or "spell"}


# By their field of `Written`.
ROWS: dict[str, type[Row]] = {"classes": ClassRow, "attacks": AttackRow, "features": FeatureRow, "spells": SpellRow}
