"""The tables of an export's `state`. They follow from the models, so a new game row travels without being listed."""

import re
from functools import cache
from typing import Any

from django.apps import apps
from django.db.models import Field

from campaigns.models import GameRow
from campaigns.preferences import Settings

type Row = dict[str, Any]
type Tables = dict[str, list[Row]]

# The columns that mean nothing at another table, and are set anew.
LEFT_OUT = {"decision.deadline"}
# Beside each row's own, the columns that hold an ordinal.
ORDINALS = {"chapter": ("through",), "encounter": ("started",)}
# Who runs the game, and what it may spend, are for the new owner to say.
SETTINGS = [name for name in Settings.model_fields if name not in ("gm", "token_cap")]


def name_of(model: type[GameRow]) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", model.__name__).lower()


@cache
def models() -> dict[str, type[GameRow]]:
    found = [model for model in apps.get_models() if issubclass(model, GameRow) and not model._meta.proxy]
    return {name_of(model): model for model in sorted(found, key=name_of)}


@cache
def columns(table: str) -> dict[str, "Field[Any, Any]"]:
    fields = models()[table]._meta.concrete_fields
    return {each.name: each for each in fields if each.name != "campaign" and f"{table}.{each.name}" not in LEFT_OUT}


def is_required(column: "Field[Any, Any]") -> bool:
    return column.name in ("id", "ordinal") or not (column.has_default() or column.null or column.blank)
