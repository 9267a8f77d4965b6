"""Tags: the closed vocabulary in which content says when it applies.

Every roll and every moment has a set of tags. They describe the roll, the one whose sheet is being read ("own") and
the other party to it, if any.
"""

import difflib
from collections.abc import Collection
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator

from rules.abilities import ABILITIES, SKILLS
from rules.conditions import CONDITIONS
from rules.damage import DAMAGE_TYPES

CreatureType = Literal[
    "aberration",
    "beast",
    "celestial",
    "construct",
    "dragon",
    "elemental",
    "fey",
    "fiend",
    "giant",
    "humanoid",
    "monstrosity",
    "ooze",
    "plant",
    "undead",
]
Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
SIZES: tuple[Size, ...] = get_args(Size)

MEANINGS = {
    # Which roll it is. The ability, the skill, the damage's types and the conditions that a save wards off join these.
    "attack": "an attack roll, or its damage",
    "save": "a saving throw, or the damage behind one",
    "check": "an ability check; initiative is one",
    "initiative": "the roll for initiative",
    "death-save": "a death save",
    "concentration": "a save to keep concentration",
    "untrained": "a check that does not add proficiency",
    "advantage": "the attack had advantage",
    "disadvantage": "the attack had disadvantage",
    "critical": "the attack is a critical hit",
    "harm": "damage that no attack roll carries",
    "falling": "the damage of a fall",
    "unharmed": "the damage came to nothing",
    # What it is made with. A weapon's properties are tags as well.
    "melee": "made within reach",
    "ranged": "made at a distance, thrown weapons included",
    "weapon": "made with a weapon",
    "ranged-weapon": "made with a bow, crossbow, sling or the like",
    "unarmed": "an Unarmed Strike",
    "monk-weapon": "a simple melee weapon, or a light martial one",
    "finesse": "the weapon has Finesse",
    "light": "the weapon is Light",
    "heavy": "the weapon is Heavy",
    "two-handed": "the weapon is held in both hands",
    "spell": "it comes of a spell",
    "cantrip": "it comes of a cantrip",
    "touch": "it comes of a spell with a range of touch",
    "magic": "it comes of a spell or other magic",
    # Own state.
    "armoured": "own: wearing armour",
    "heavy-armour": "own: wearing heavy armour",
    "metal-armour": "own: wearing metal armour",
    "metal-weapon": "own: holding a metal weapon",
    "armed": "own: holding a melee weapon",
    "flying": "own: off the ground",
    "on-stone": "own: in a place that is built of stone or cut into it",
    "shield": "own: holding a shield",
    "bloodied": "own: at half HP or less",
    "own-turn": "own: it is their turn, or there is no fight",
    "lurking": "own: is hidden, and has the rule `stealth-attack`",
    "unmoved": "own: has not moved this turn",
    "attacked": "own: has taken the Attack action this turn",
    "rested": "own: has just finished a short rest",
    "charged": "own: has just moved at least 20 ft straight towards the other",
    "first-round": "own: it is the first round of their fight",
    "sunlit": "own: stands in a room that is BRIGHT",
    "underwater": "own: is in water",
    "unmarked": "own: nobody else who is on their feet bears an effect of this same power of yours",
    "source-hidden": "own: has no line of sight to whoever the effect came from",
    "shadowed": "own: stands in dim light or darkness",
    "always": "it always holds",
    # The other party. Their creature type and size are tags as well.
    "source": "other: they are who the effect came from",
    "marked": "other: they bear an effect that this same power of yours left",
    "holder": "other: they are grappling you",
    "kin": "other: they have the same stat block as you",
    "elf": "other: they have an elf's trance",
    "hurt": "other: they are missing HP",
    "next-in-line": "other: you have not attacked them this turn, and they are next to someone whom you have",
    "sleepless": "other: they never sleep, or are immune to exhaustion",
    "flanked": "other: an ally of yours who can act is next to them",
    "foe": "other: they are not on your side",
    "fighting": "other: they are your enemy in a fight",
    "adjacent": "other: they are within 5 ft",
}
PLAIN = frozenset({*MEANINGS, *ABILITIES, *SKILLS, *DAMAGE_TYPES, *CONDITIONS, *get_args(CreatureType), *SIZES})
# `power:fireball`: it comes of that power. `with:dagger`: made with that attack, or with the weapon that a
# power of that slug has bonded. `school:evocation`, `class:wizard`:
# the spell's school, and the class that it is cast as. `has:rage`: own, bears an effect of that power, or that
# condition. `other:prone`: the same of the other party, or one of their own states, as in `other:armoured`.
# `mastery:vex`: made with a weapon whose mastery that is, by one who has mastered it.
# `carries:rope`: own, has that item. `out-of:rage`: own, has
# none of that resource left.
PREFIXES = ("power:", "with:", "school:", "class:", "has:", "other:", "carries:", "out-of:", "mastery:")


def _known(tag: str) -> str:
    if tag in PLAIN or (tag.startswith(PREFIXES) and len(tag) <= 120):
        return tag
    nearest = ", ".join(difflib.get_close_matches(tag[:100], sorted(PLAIN), cutoff=0))
    raise ValueError(f"There is no tag “{tag[:100]}”. The nearest are: {nearest}")


def one_or_many(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Tags = Annotated[tuple[Annotated[str, AfterValidator(_known)], ...], BeforeValidator(one_or_many)]


class Data(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    """The base of all content, whether the SRD's or a campaign's own."""


class Conditional(Data, frozen=True):
    """Applies when all of `when`, at least one of `any` and none of `unless` are among the tags."""

    when: Tags = ()
    any: Tags = ()
    unless: Tags = ()

    def holds(self, tags: Collection[str]) -> bool:
        return (
            all(tag in tags for tag in self.when)
            and (not self.any or any(tag in tags for tag in self.any))
            and not any(tag in tags for tag in self.unless)
        )


def keyed(value: Any) -> Any:
    """Lets `{bonus: {to: ac}}` stand for `{kind: bonus, to: ac}`, and a bare `stabilise` for `{kind: stabilise}`."""
    if isinstance(value, str):
        return {"kind": value}
    if isinstance(value, dict) and len(value) == 1 and "kind" not in value:
        ((kind, fields),) = value.items()
        return {"kind": kind, **fields} if isinstance(fields, dict) else value
    return value
