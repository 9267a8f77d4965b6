"""The desk's form for each kind of homebrew: fields for what is flat, and YAML for what is a tree."""

import copy
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, get_args

import yaml
from django import forms

from campaigns.desk.editors import Values
from campaigns.desk.forms import DeskForm, ListField, PairField, ProseField, TicksField, worded
from campaigns.fields import MAX_NAME
from campaigns.refusals import Refusal
from packs.documents import Document
from packs.homebrew.entries import MAX_BYTES
from packs.problems import Problem, spelt
from rules import goods
from rules.abilities import ABILITIES, ABILITY_NAMES
from rules.conditions import CONDITIONS
from rules.damage import DAMAGE_TYPES
from rules.formulas import CLASSES
from rules.powers import School
from rules.progression import XP_BY_CHALLENGE
from rules.statblocks import Movement, Sense
from rules.tags import SIZES, CreatureType

SCORES = {f"score_{ability}": ("abilities", ability) for ability in ABILITIES}
SPEEDS = {f"speed_{way}": ("speeds", way) for way in get_args(Movement)}
SENSES = {f"sense_{sense}": ("senses", sense) for sense in get_args(Sense)}
WEAPON = {f"weapon_{name}": ("weapon", name) for name in goods.Weapon.model_fields}
ARMOUR = {f"armour_{name}": ("armour", name) for name in goods.Protection.model_fields}
FRACTIONS = {0.125: "1/8", 0.25: "1/4", 0.5: "1/2"}


def _number(label: str, *, required: bool = False, **more: Any) -> forms.IntegerField:
    """Its limits are the entry's own, which are checked with the rest of it."""
    return forms.IntegerField(label=label, required=required, **more)


def _choice(values: Iterable[str], none: str = "", **more: Any) -> forms.ChoiceField:
    return forms.ChoiceField(choices=[("", none)] * bool(none) + worded(values), required=False, **more)


def _tick(label: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False)


def _words(label: str, **more: Any) -> forms.CharField:
    return forms.CharField(label=label, required=False, **more)


class HomebrewForm(DeskForm):
    kind: ClassVar[str]
    # Where a field's value lies in the entry, if not under the field's own name.
    paths: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # What the YAML of a new entry starts as, and what is said beneath it.
    example: ClassVar[str]
    guide: ClassVar[str]

    name = forms.CharField(max_length=MAX_NAME)
    shared = _tick("Every player can look it up")
    text = ProseField(label="Description", rows=5, max_length=20_000)
    mechanics = ProseField(label="As YAML", rows=14, max_length=2 * MAX_BYTES, strip=False)

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.lines: dict[str, int] = {}
        self.fields["mechanics"].help_text = self.guide
        self.fields["mechanics"].widget.attrs |= {"class": "code", "spellcheck": "false", "placeholder": self.example}

    @property
    def places(self) -> dict[str, tuple[str, ...]]:
        names = [name for group in self.layout.values() for name in group if name not in ("shared", "mechanics")]
        return {name: self.paths.get(name, (name,)) for name in names}

    def spread(self, row: Values) -> Values:
        rest, shown = copy.deepcopy(row["data"]), {"shared": row.get("shared", False)}
        for name, (*outer, last) in self.places.items():
            holder = rest.get(outer[0], {}) if outer else rest
            if last in holder:
                shown[name] = holder.pop(last)
        rest = {name: value for name, value in rest.items() if value != {}}
        text = yaml.safe_dump(rest, sort_keys=False, default_flow_style=None, allow_unicode=True) if rest else ""
        return shown | {"mechanics": text}

    def clean_mechanics(self) -> Values:
        document = Document(self.cleaned_data["mechanics"].encode(errors="replace"))
        try:
            data = document.data() or {}
        except Problem as problem:
            raise forms.ValidationError(f"Line {problem.line or 1}: {problem.detail}") from None
        if not isinstance(data, dict):
            raise forms.ValidationError("This should be a set of fields, each written as “name: value”.")
        if twice := next((path[0] for path in self.places.values() if path[0] in data), None):
            raise forms.ValidationError(f"“{twice}” has a field of its own on this page. Leave it out here.")
        self.lines = {spelt(path): line for path, line in document.lines().items()}
        return data

    def entry(self) -> Values:
        data = dict(self.cleaned_data["mechanics"])
        for name, (*outer, last) in self.places.items():
            if (value := self.cleaned_data[name]) not in (None, "", []):
                (data.setdefault(outer[0], {}) if outer else data)[last] = value
        return data

    def values(self) -> Values:
        return {"data": self.entry(), "shared": self.cleaned_data["shared"]} | (
            {"kind": self.kind} if self.adding else {}
        )

    def changes(self) -> Values:
        changed = {"shared" if name == "shared" else "data" for name in self.changed_data}
        return {name: value for name, value in self.values().items() if name in changed}

    def refuse(self, refusal: Refusal) -> None:
        if refusal.code != "invalid":
            super().refuse(Refusal(refusal.code, refusal.detail, now=refusal.extra.get("now")))
            return
        for problem in refusal.extra["problems"]:
            where = problem["where"].removeprefix("data").removeprefix(".")
            field = next((name for name, path in self.places.items() if _within(where, spelt(path))), None)
            if field or not where:
                self.add_error(field, problem["detail"])
            else:
                line = self.lines.get(max((each for each in self.lines if _within(where, each)), key=len, default=""))
                self.add_error("mechanics", f"{f'Line {line}, ' if line else ''}{where}: {problem['detail']}")


def _within(where: str, outer: str) -> bool:
    return where == outer or where.startswith((f"{outer}.", f"{outer}["))


class MonsterForm(HomebrewForm):
    kind = "monster"
    paths = {**SCORES, **SPEEDS, **SENSES}
    example = "attacks:\n- {name: Bite, hit: 4, damage: 1d6+2 piercing}\nmultiattack: [bite, bite]"
    guide = "Its attacks, multiattack, powers, spells, saves, skills and languages."

    size = _choice(SIZES, initial="medium")
    type = _choice(get_args(CreatureType), initial="humanoid")
    cr = forms.TypedChoiceField(
        label="Challenge",
        coerce=float,
        choices=[(float(cr), FRACTIONS.get(cr, cr)) for cr in XP_BY_CHALLENGE],
        initial=0.0,
    )
    alignment = _words("Alignment")
    ac = _number("Armour class", required=True)
    hp = _number("HP", required=True)
    hit_dice = _words("Hit dice")
    initiative = _number("Initiative", help_text="Dexterity's, if empty.")
    resistances = ListField(DAMAGE_TYPES)
    vulnerabilities = ListField(DAMAGE_TYPES)
    immunities = ListField(DAMAGE_TYPES)
    condition_immunities = ListField(CONDITIONS)

    layout = {
        "What it is": ("name", "shared", "text", "size", "type", "cr", "alignment"),
        "Numbers": ("ac", "hp", "hit_dice", "initiative", *SCORES),
        "What it does": ("mechanics",),
        "Speeds and senses, in feet": (*SPEEDS, *SENSES),
        "Defences": ("resistances", "vulnerabilities", "immunities", "condition_immunities"),
    }

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields |= {f"score_{each}": _number(ABILITY_NAMES[each], initial=10) for each in ABILITIES}
        self.fields |= {name: _number(part.capitalize()) for name, (_, part) in (SPEEDS | SENSES).items()}
        self.fields["speed_walk"].initial = 30

    def spread(self, row: Values) -> Values:
        # A creature that has other speeds and none for walking does not walk.
        return ({"speed_walk": None} if "speeds" in row["data"] else {}) | super().spread(row)


class ItemForm(HomebrewForm):
    kind = "item"
    paths = WEAPON | ARMOUR | {"item_kind": ("kind",)}
    example = "power:\n  traits:\n  - bonus: {to: ac, amount: 1}"
    guide = "Its power (uses, traits and activities), the spells that it casts, and the base that training is in."

    item_kind = _choice(get_args(goods.Kind), label="Kind", initial="gear")
    rarity = _choice(get_args(goods.Rarity), "Not magical")
    cost_cp = _number("Price, in copper")
    weight = forms.FloatField(label="Weight, in lb", required=False)
    bonus = _number("Magic bonus", help_text="For a weapon or armour.")
    worn = _tick("Works only while worn or held")
    attunement = _tick("Needs attunement")
    consumable = _tick("Is used up")
    weapon_category = _choice(("simple", "martial"), label="Category", initial="simple")
    weapon_ranged = _tick("A ranged weapon")
    weapon_dice = _words("Damage dice")
    weapon_type = _choice(DAMAGE_TYPES, label="Damage type", initial="slashing")
    weapon_versatile = _words("Dice in two hands")
    weapon_range = PairField(0, 100_000, labels=("Normal", "Long"), label="Range, in feet", required=False)
    weapon_properties = TicksField(get_args(goods.Property), label="Properties")
    weapon_mastery = _choice(get_args(goods.Mastery), "None", label="Mastery")
    armour_category = _choice(("light", "medium", "heavy", "shield"), label="Category", initial="light")
    armour_ac = _number("Armour class")
    armour_strength = _number("Strength needed")
    armour_noisy = _tick("Disadvantage on Stealth")

    layout = {
        "What it is": ("name", "shared", "text", "item_kind", "rarity", "cost_cp", "weight", "bonus"),
        "How it is used": ("worn", "attunement", "consumable"),
        "As a weapon": tuple(WEAPON),
        "As armour": tuple(ARMOUR),
        "What it does": ("mechanics",),
    }

    def entry(self) -> Values:
        data = super().entry()
        unused = {"weapon": "armour", "armor": "weapon", "shield": "weapon"}.get(data.get("kind", ""))
        if data.get("kind") == "shield":
            data["armour"]["category"] = "shield"
        return {
            name: value for name, value in data.items() if name not in ([unused] if unused else ["weapon", "armour"])
        }


class SpellForm(HomebrewForm):
    kind = "spell"
    example = "activities:\n- target: {who: others}\n  do:\n  - attack: {hit: [damage: {amount: 2d8, type: cold}]}"
    guide = "Its activities. With none, each casting goes to a ruling."

    level = _number("Level", required=True, initial=1, help_text="0 is a cantrip.")
    school = _choice(get_args(School), initial="evocation")
    classes = TicksField(CLASSES)
    takes = forms.ChoiceField(
        choices=[("action", "An action"), ("bonus", "A bonus action"), ("reaction", "A reaction")], initial="action"
    )
    minutes = _number("Or minutes")
    range = _number("Range, in feet", help_text="0 is self and 5 is touch.")
    seconds = _number("Lasts, in seconds", initial=0, help_text="Empty is until dispelled.")
    concentration = _tick("Needs concentration")
    ritual = _tick("Can be cast as a ritual")
    components = _words("Components", initial="VS")
    materials = _words("Materials")

    layout = {
        "What it is": ("name", "shared", "text", "level", "school", "classes"),
        "Casting it": ("takes", "minutes", "range", "seconds", "concentration", "ritual", "components", "materials"),
        "What it does": ("mechanics",),
    }

    def entry(self) -> Values:
        return super().entry() | {name: self.cleaned_data[name] for name in ("seconds", "components")}


FORMS = {form.kind: form for form in (MonsterForm, ItemForm, SpellForm)}
