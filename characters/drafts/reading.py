"""A draft as plain values, for its player and for whoever may waive its rules."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from campaigns.models import Seat
from characters.building import Problem, Question, menus
from characters.compendium.library import Library
from characters.drafts.making import REQUIRED, Making
from rules.powers import Spell
from rules.sheet import Sheet

type Data = dict[str, Any]

SECRETS = {"backstory", "goal"}
# The compendium's kind of entry for what a question offers. A feat is found under `feature`, as is what stands in
# for one.
KINDS = {noun: noun for noun in ("class", "species", "background", "spell")} | {"weapon": "item"}


def brief(seat: Seat, making: Making) -> Data:
    """An owner who stands in for a DM is a player too, so they are not shown another's backstory or goal."""
    draft, plan = making.draft, making.plan
    own = draft.seat_id == seat.id
    return {
        "id": draft.id,
        "player": draft.seat.user.get_username(),
        "yours": own,
        **plan.model_dump(
            mode="json", exclude={"build", "overrides", "brought", *(() if own or seat.is_dm else SECRETS)}
        ),
        "build": making.build.stored() if making.build else None,
        "overrides": plan.overrides.model_dump(mode="json", exclude_defaults=True),
        "party_level": making.party_level,
        "rolls": [{"faces": faces, "score": score} for faces, score in zip(draft.rolls, making.rolled, strict=True)],
        "waived": draft.waived,
        "asking": draft.asking,
        "hero": draft.id if making.finished else None,
        "ready": not making.obstacles,
        "problems": [
            problem(each) | {"waivable": each.rule not in REQUIRED, "waived": making.is_waived(each)}
            for each in making.problems
        ],
        "sheet": numbers(making.sheet) | _gear(making) if making.sheet else None,
    }


def whole(seat: Seat, making: Making) -> Data:
    return brief(seat, making) | {"questions": [question(each, making.library) for each in making.questions]}


def problem(found: Problem) -> Data:
    step = {"name": "story", "build": "review", "overrides": "review"}.get(found.where, found.step)
    return {"where": found.where, "rule": found.rule, "detail": found.detail, "step": step}


def question(asked: Question, library: Library) -> Data:
    kind = KINDS.get(asked.menu.noun, "feature" if isinstance(asked.menu, menus.Features) else None)
    options: list[Data] = [{"value": each.value, "label": each.label, "hint": each.hint} for each in asked.options]
    if kind == "spell":
        options = [option | {"level": library.spell(option["value"]).level} for option in options]
        options.sort(key=lambda option: (option["level"], option["label"]))
    return {
        **{name: getattr(asked, name) for name in ("id", "step", "label", "help", "count", "most")},
        "kind": kind,
        "chosen": list(asked.understood),
        "options": options,
    }


def numbers(sheet: Sheet) -> Data:
    """Under the `sheet` view's names."""
    plain = ("summary", "level", "hp_max", "ac", "speed", "initiative", "proficiency", "passive_perception")
    powers = [known.power for known in sheet.powers if not known.item]
    return {
        **{name: getattr(sheet, name) for name in plain},
        "abilities": {
            ability: {"score": score, "modifier": sheet.modifiers[ability], "save": sheet.saves[ability]}
            for ability, score in sheet.abilities.items()
        },
        "skills": dict(sheet.skills),
        "trained": [skill for skill in sheet.skills if f"skill:{skill}" in sheet.training],
        "slots": {str(level): {"max": most} for level, most in sheet.slots.items()},
        "casting": [
            {"class": name, "ability": each.ability, "dc": each.dc, "hit": each.hit}
            for name, each in sheet.casting.items()
        ],
        "attacks": [
            {name: getattr(attack, name) for name in ("id", "name", "to_hit", "damage", "damage_type")}
            for attack in sheet.attacks
        ],
        "features": [
            {"slug": each.slug, "name": each.name, "text": each.text} for each in powers if not isinstance(each, Spell)
        ],
        "spells": [
            {"slug": each.slug, "name": each.name, "level": each.level} for each in powers if isinstance(each, Spell)
        ],
    }


def _gear(making: Making) -> Data:
    equipped, carried, gp = making.gear

    def counted(slugs: Sequence[str], *, equipped: bool) -> list[Data]:
        return [
            {"slug": slug, "name": making.library.item(slug).name, "count": count, "equipped": equipped}
            for slug, count in Counter(slugs).items()
        ]

    return {"items": counted(equipped, equipped=True) + counted(carried, equipped=False), "gp": gp}
