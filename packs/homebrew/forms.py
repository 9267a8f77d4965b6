"""The desk's form for each kind of homebrew: fields for what is flat, and an outline for what is a tree."""

import copy
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, get_args

from django import forms

from campaigns.desk.controls import Group, Page
from campaigns.desk.editors import Values
from campaigns.desk.forms import DeskForm, ListField, PairField, ProseField, TicksField, worded, words
from campaigns.fields import MAX_NAME
from campaigns.refusals import Refusal
from characters.compendium import library
from packs.desk.names import Names
from packs.homebrew import entries, outlines, references
from packs.problems import spelt
from rules import goods
from rules.abilities import ABILITIES, ABILITY_NAMES, SKILLS
from rules.conditions import CONDITIONS
from rules.damage import DAMAGE_TYPES
from rules.formulas import CLASSES
from rules.powers import School
from rules.progression import XP_BY_CHALLENGE
from rules.statblocks import Movement, Sense
from rules.tags import SIZES, CreatureType

SCORES = {f"score_{ability}": ("abilities", ability) for ability in ABILITIES}
SAVES = {f"save_{ability}": ("saves", ability) for ability in ABILITIES}
SKILLED = {f"skill_{skill}": ("skills", skill) for skill in SKILLS}
SPEEDS = {f"speed_{way}": ("speeds", way) for way in get_args(Movement)}
SENSES = {f"sense_{sense}": ("senses", sense) for sense in get_args(Sense)}
WEAPON = {f"weapon_{name}": ("weapon", name) for name in goods.Weapon.model_fields}
ARMOUR = {f"armour_{name}": ("armour", name) for name in goods.Protection.model_fields}
# Stands in a layout for all that has no field of its own there.
TREE = "tree"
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

    name = forms.CharField(max_length=MAX_NAME)
    shared = _tick("Every player can look it up")
    text = ProseField(label="Description", rows=5, max_length=20_000)

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.page, self.mechanics = Page(Names(self.campaign.id)), OUTLINE.fields[self.kind]
        self.typed = self.mechanics.read(self.data, self.kind) if self.is_bound else self.tree(self.opened)  # type: ignore[arg-type]

    @classmethod
    def places(cls) -> dict[str, tuple[str, ...]]:
        names = [name for group in (cls.layout | cls.folded).values() for name in group if name not in ("shared", TREE)]
        return {name: cls.paths.get(name, (name,)) for name in names}

    @classmethod
    def flat(cls) -> set[str]:
        return {"slug", *(path[0] for path in cls.places().values())}

    def tree(self, row: Values) -> Values:
        """What the outline shows of a row."""
        flat = self.flat()
        return {name: value for name, value in row.get("data", {}).items() if name not in flat}

    def spread(self, row: Values) -> Values:
        shown = {"shared": row.get("shared", False)}
        for name, (*outer, last) in self.places().items():
            holder = row["data"].get(outer[0], {}) if outer else row["data"]
            if last in holder:
                shown[name] = holder[last]
        return shown

    def groups(self) -> Iterator[Values]:
        for group, names in zip(super().groups(), (self.layout | self.folded).values(), strict=True):
            if TREE in names:
                drawn = self.mechanics.draw(self.page, self.kind, self.typed)
                group |= {"nodes": drawn["fields"], "suggestions": self.page.suggestions}
            yield group

    def entry(self, tree: Values) -> Values:
        data = copy.deepcopy(tree)
        for name, (*outer, last) in self.places().items():
            if (value := self.cleaned_data[name]) not in (None, "", []):
                (data.setdefault(outer[0], {}) if outer else data)[last] = value
        return data

    def values(self) -> Values:
        values = {"data": self.entry(self.typed), "shared": self.cleaned_data["shared"]}
        return values | ({"kind": self.kind} if self.adding else {})

    def changes(self) -> Values:
        changed = {"shared" if name == "shared" else "data" for name in self.changed_data}
        changed |= {"data"} if self._tree_has_changed() else set()
        return {name: value for name, value in self.values().items() if name in changed}

    def _tree_has_changed(self) -> bool:
        trees = self.typed, self.tree(self.opened)
        try:
            now, before = (entries.checked(self.kind, self.now["key"], self.entry(each)) for each in trees)
        except entries.Faulty:
            return True
        return now != before

    def refuse(self, refusal: Refusal) -> None:
        if refusal.code != "invalid":
            super().refuse(Refusal(refusal.code, refusal.detail, now=refusal.extra.get("now", {})))
            return
        for problem in refusal.extra["problems"]:
            where = problem["where"].removeprefix("data").removeprefix(".")
            steps = re.findall(r"[^.\[\]]+", where)
            field = next((name for name, path in self.places().items() if _within(where, spelt(path))), None)
            if field or not steps or steps[0] in self.flat():
                self.add_error(field, problem["detail"])
            else:
                self.page.problems.append((".".join([self.kind, *steps]), problem["detail"]))
        if not self.errors:
            self.add_error(None, "Nothing was saved. See the fields marked below.")


def _within(where: str, outer: str) -> bool:
    return where == outer or where.startswith((f"{outer}.", f"{outer}["))


class MonsterForm(HomebrewForm):
    kind = "monster"
    paths = {**SCORES, **SAVES, **SKILLED, **SPEEDS, **SENSES}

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
    languages = ListField(())
    casting = forms.ChoiceField(choices=[("", "Its best"), *ABILITY_NAMES.items()], label="Ability", required=False)
    spell_dc = _number("Save DC")
    spell_hit = _number("To hit")

    layout = {
        "What it is": ("name", "shared", "text", "size", "type", "cr", "alignment"),
        "Numbers": ("ac", "hp", "hit_dice", "initiative", *SCORES),
        "What it does": (TREE,),
        "Speeds and senses, in feet": (*SPEEDS, *SENSES),
        "Defences and languages": ("resistances", "vulnerabilities", "immunities", "condition_immunities", "languages"),
    }
    folded = {
        "Saving throws and skills": (*SAVES, *SKILLED),
        "Its spells and powers": ("casting", "spell_dc", "spell_hit"),
    }

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields |= {f"score_{each}": _number(ABILITY_NAMES[each], initial=10) for each in ABILITIES}
        self.fields |= {name: _number(part.capitalize()) for name, (_, part) in (SPEEDS | SENSES).items()}
        self.fields |= {f"save_{each}": _number(f"{ABILITY_NAMES[each]} save") for each in ABILITIES}
        self.fields |= {name: _number(words(skill)) for name, (_, skill) in SKILLED.items()}
        self.fields["speed_walk"].initial = 30

    def spread(self, row: Values) -> Values:
        # A creature that has other speeds and none for walking does not walk.
        return ({"speed_walk": None} if "speeds" in row["data"] else {}) | super().spread(row)

    def tree(self, row: Values) -> Values:
        return references.by_name(super().tree(row))

    def entry(self, tree: Values) -> Values:
        return references.by_key(super().entry(tree))


class ItemForm(HomebrewForm):
    kind = "item"
    paths = WEAPON | ARMOUR | {"item_kind": ("kind",)}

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
        "What it does": (TREE,),
    }

    def entry(self, tree: Values) -> Values:
        data = super().entry(tree)
        unused = {"weapon": "armour", "armor": "weapon", "shield": "weapon"}.get(data.get("kind", ""))
        if data.get("kind") == "shield":
            data["armour"]["category"] = "shield"
        return {
            name: value for name, value in data.items() if name not in ([unused] if unused else ["weapon", "armour"])
        }


class SpellForm(HomebrewForm):
    kind = "spell"

    level = _number("Level", required=True, initial=1, help_text="0 is a cantrip.")
    school = _choice(get_args(School), initial="evocation")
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
        "What it does": (TREE,),
    }

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields["range"].initial = None if self.opened else 30
        own = self.initial.get("classes", ())
        self.fields["classes"] = TicksField(dict.fromkeys([*CLASSES, *own]))

    def tree(self, row: Values) -> Values:
        return {name: value for name, value in super().tree(row).items() if value != [entries.BY_RULING]}

    def entry(self, tree: Values) -> Values:
        return super().entry(tree) | {name: self.cleaned_data[name] for name in ("seconds", "components")}


FORMS = {form.kind: form for form in (MonsterForm, ItemForm, SpellForm)}
OUTLINE = Group(
    make=lambda: {kind: outlines.part(library.FORMS[kind], without=form.flat()) for kind, form in FORMS.items()}
)
