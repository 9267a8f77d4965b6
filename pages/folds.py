"""A long form, with what few people need folded away."""

from collections.abc import Mapping
from typing import Any

from django.forms import BaseForm


def folded(form: BaseForm, folds: Mapping[str, tuple[str, ...]]) -> dict[str, Any]:
    """More context for `entry/parts/fields.html`. A fold with a mistake in it stands open."""
    return {
        "folded_away": {name for names in folds.values() for name in names},
        "folds": [
            {"title": title, "fields": [form[name] for name in names], "open": any(form[name].errors for name in names)}
            for title, names in folds.items()
        ],
    }
