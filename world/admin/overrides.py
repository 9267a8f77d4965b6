"""Labelled overrides as rows of a number, its value and the reason. The desk and the builder share this field."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from pydantic import ValidationError

from campaigns import refusals
from campaigns.desk.forms import words
from rules.abilities import SKILLS
from rules.sheet import Overrides, Sheet
from rules.workings import LABELS

type Row = dict[str, str]

PARTS = ("number", "value", "label")
SPARE_ROWS = 2
EVERYONES = {
    "The basics": {
        "ac": "Armour class",
        "hp_max": "Maximum HP",
        "speed": "Speed",
        "initiative": "Initiative",
        "proficiency": "Proficiency bonus",
        "darkvision": "Darkvision",
        "attacks": "Attacks per action",
        "spell_dc": "Spell save DC",
        "spell_attack": "Spell attack",
    },
    "Saving throws": {f"save:{ability}": f"{name} save" for ability, name in LABELS.items()},
    "Ability checks": {f"check:{ability}": f"{name} check" for ability, name in LABELS.items()},
    "Skills": {f"skill:{skill}": words(skill) for skill in SKILLS},
}


class OverridesWidget(forms.Widget):
    """builder/parts/overrides.html draws it."""

    use_fieldset = True

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> list[Row]:
        assert isinstance(data, QueryDict)
        rows = zip(*(data.getlist(f"{name}-{part}") for part in PARTS), strict=False)
        return [dict(zip(PARTS, map(str.strip, row), strict=True)) for row in rows if row[0]]


class OverridesRows(forms.BoundField):
    field: "OverridesField"

    @property
    def rows(self) -> list[Row]:
        return [*(self.value() or ()), *[dict.fromkeys(PARTS, "")] * SPARE_ROWS]

    @property
    def groups(self) -> list[tuple[str, dict[str, str]]]:
        """A number that is overridden stays on offer, even once what it belongs to is gone."""
        groups = self.field.groups
        offered = {number for numbers in groups.values() for number in numbers}
        others = {row["number"]: row["number"] for row in self.value() or () if row["number"] not in offered}
        return [(name, numbers) for name, numbers in (groups | {"Others": others}).items() if numbers]


class OverridesField(forms.Field):
    widget = OverridesWidget
    bound_field_class = OverridesRows
    groups = EVERYONES

    def __init__(self, label: str) -> None:
        help_text = "The reason is shown in the number's arithmetic. Choose “None” to remove an override."
        super().__init__(label=label, required=False, help_text=help_text)

    @staticmethod
    def rows_of(numbers: Mapping[str, Mapping[str, Any]]) -> list[Row]:
        return [
            {"number": number, "value": str(each["value"]), "label": each.get("label", "")}
            for number, each in numbers.items()
        ]

    def offer(self, sheet: Sheet) -> None:
        """Add the numbers that only this creature has."""
        attacks = {
            f"{kind}:{attack.id}": f"{attack.name}, {what}"
            for attack in sheet.attacks
            for kind, what in (("attack", "to hit"), ("damage", "damage bonus"))
        }
        uses = {f"resource:{key}": resource.name for key, resource in sheet.resources.items()}
        self.groups = EVERYONES | {"Attacks": attacks, "Slots and uses": uses}

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool((initial or []) != data)

    def clean(self, value: list[Row]) -> dict[str, Any]:
        numbers = {row["number"]: {part: row[part] for part in PARTS[1:] if row[part]} for row in value}
        try:
            checked = Overrides.model_validate({"numbers": numbers})
        except ValidationError as error:
            raise forms.ValidationError(refusals.invalid_fields(error).detail.replace("numbers.", "")) from None
        return {number: each.model_dump(exclude_defaults=True) for number, each in checked.numbers.items()}
