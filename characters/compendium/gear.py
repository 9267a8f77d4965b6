"""What equipped armour and weapons make of a hero's numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from characters.compendium.items import item
from characters.compendium.source import Entry, entry
from rules.abilities import ABILITY_NAMES, Ability, modifier
from rules.dice import Modifier
from rules.sheet import Attack, Damage

UNARMOURED_AC = 10
HEAVY_WEAPON_SCORE = 13
ARMOUR_SLOWS_BY = 10
ARMOUR_TRAINING = {"light": "armor:lgt", "medium": "armor:med", "heavy": "armor:hvy", "shield": "armor:shl"}


@dataclass(frozen=True)
class Wearer:
    """`training` holds the package's proficiency keys, such as "armor:lgt" and "weapon:mar:rapier"."""

    scores: Mapping[Ability, int]
    proficiency: int
    training: frozenset[str] = frozenset()

    def ability(self, ability: Ability) -> Modifier:
        return Modifier(label=ABILITY_NAMES[ability], value=modifier(self.scores[ability]))

    @property
    def proficient(self) -> Modifier:
        return Modifier(label="proficiency", value=self.proficiency)

    def trained_in(self, gear: Entry) -> bool:
        if gear["item_kind"] == "armor":
            return ARMOUR_TRAINING[gear["armor_category"]] in self.training
        group = f"weapon:{gear['weapon_category'][:3]}"
        return not self.training.isdisjoint({group, f"{group}:{gear['slug'].replace('-', '')}"})


@dataclass(frozen=True)
class Gear:
    """Of several suits of armour or shields, the first counts."""

    armour: Entry | None
    shield: Entry | None
    weapons: list[Entry]

    @classmethod
    def of(cls, equipped: Sequence[str]) -> "Gear":
        by_kind: dict[str, list[Entry]] = {"armor": [], "shield": [], "weapon": []}
        for found in (entry("item", slug) for slug in equipped):
            if item(found["slug"]).kind in by_kind:
                by_kind[item(found["slug"]).kind].append(found)
        return cls(next(iter(by_kind["armor"]), None), next(iter(by_kind["shield"]), None), by_kind["weapon"])

    def armour_class(self, wearer: Wearer) -> int:
        dexterity = modifier(wearer.scores["dex"])
        ac = UNARMOURED_AC + dexterity
        if armour := self.armour:
            allowed = {"light": dexterity, "medium": min(dexterity, 2), "heavy": 0}[armour["armor_category"]]
            ac = armour["base_ac"] + armour["magical_bonus"] + allowed
        if self.shield and wearer.trained_in(self.shield):
            ac += self.shield["base_ac"] + self.shield["magical_bonus"]
        return ac

    def slowing(self, wearer: Wearer) -> int:
        too_heavy = self.armour and wearer.scores["str"] < (self.armour["strength_min"] or 0)
        return ARMOUR_SLOWS_BY if too_heavy else 0

    def attacks(self, wearer: Wearer) -> tuple[Attack, ...]:
        """A two-handed weapon is slung until it is used, so only a shield or a one-handed weapon fills a hand."""
        hands_filled = bool(self.shield) + sum("two_handed" not in weapon["properties"] for weapon in self.weapons)
        hampered = self.armour is not None and not wearer.trained_in(self.armour)
        distinct = {weapon["slug"]: weapon for weapon in self.weapons}.values()
        armed = [_attack(weapon, wearer, hand_free=hands_filled < 2, hampered=hampered) for weapon in distinct]
        return (*armed, unarmed_strike(wearer, hampered=hampered))


def unarmed_strike(wearer: Wearer, *, hampered: bool = False) -> Attack:
    strength = wearer.ability("str")
    damage = Damage(0, 0, "bludgeoning", (Modifier(label="", value=1), strength))
    return Attack("unarmed-strike", "Unarmed Strike", (strength, wearer.proficient), (damage,), unwieldy=hampered)


def _attack(weapon: Entry, wearer: Wearer, *, hand_free: bool, hampered: bool) -> Attack:
    properties, distance = weapon["properties"], weapon["range"]
    melee = weapon["weapon_category"].endswith("melee")
    natural: Ability = "str" if melee else "dex"
    choices: list[Ability] = ["dex", "str"] if "finesse" in properties else [natural]
    bonuses = [wearer.ability(max(choices, key=wearer.scores.__getitem__))]
    if weapon["magical_bonus"]:
        bonuses.append(Modifier(label="magic", value=weapon["magical_bonus"]))
    one_handed = _damage(weapon["damage_parts"][0], bonuses)
    two_handed = _damage(weapon["versatile_damage"], bonuses) if hand_free and weapon["versatile_damage"] else None
    return Attack(
        id=weapon["slug"],
        name=weapon["name"],
        modifiers=(*bonuses, wearer.proficient) if wearer.trained_in(weapon) else tuple(bonuses),
        parts=(two_handed or one_handed,),
        reach=(10 if "reach" in properties else 5) if melee else 0,
        range=(distance["value"], distance["long"]) if distance["long"] else None,
        unwieldy=hampered or ("heavy" in properties and wearer.scores[natural] < HEAVY_WEAPON_SCORE),
        ranged_parts=(one_handed,) if two_handed and distance["long"] else (),
    )


def _damage(part: Entry, bonuses: Sequence[Modifier]) -> Damage:
    count, _, sides = part["dice"].partition("d")
    if sides:
        return Damage(int(count), int(sides), part["damage_type"], tuple(bonuses))
    # Fixed damage, such as a blowgun's, is not a roll, so no ability modifier is added to it.
    return Damage(0, 0, part["damage_type"], (Modifier(label="", value=int(count)),))
