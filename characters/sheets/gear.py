"""What equipped armour and weapons make of a hero's numbers."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from rules.abilities import Ability, modifier
from rules.armament import SHIELD
from rules.dice import Modifier
from rules.goods import Good, Weapon
from rules.sheet import Attack, Damage
from rules.statblocks import Strike
from rules.traits import Bond, Bound, Edge, Special, Training, Trait, matching
from rules.workings import LABELS, PROFICIENCY, Parts, part

UNARMOURED_AC = 10
MEDIUM_ARMOUR_DEXTERITY = 2
HEAVY_WEAPON_SCORE = 13
ARMOUR_SLOWS_BY = 10


class Wearer:
    """Of several suits of armour or shields, the first counts."""

    def __init__(
        self,
        scores: Mapping[Ability, int],
        proficiency: int,
        worn: Sequence[tuple[Good, bool]],
        traits: Sequence[Bound[Trait]],
        written: Sequence[Strike],
    ) -> None:
        self.written = [_written(strike) for strike in written]
        self.scores, self.proficient, self.traits = scores, part(PROFICIENCY, proficiency), traits
        goods = [good if works else good.model_copy(update={"bonus": 0}) for good, works in worn]
        self.suit = next((good for good in goods if good.kind == "armor"), None)
        self.shield = next((good for good in goods if good.kind == "shield"), None)
        self.weapons = [(good, good.weapon) for good in goods if good.weapon]
        self.armour = self.suit.armour if self.suit else None
        heavy = self.armour and self.armour.category == "heavy"
        metal = self.suit and self.armour and self.armour.category != "light" and self.suit.base != "hide-armor"
        melee = [good.slug for good, weapon in self.weapons if not weapon.ranged]
        melee += [attack.id for attack in self.written if attack.reach]
        held = {"armoured": self.suit, "heavy-armour": heavy, "metal-armour": metal, "shield": self.shield}
        held |= {"armed": bool(melee)}
        self.bonds = {each.power: each.trait.weapon or next(iter(melee), "") for each in matching(traits, Bond, ())}
        self.tags = frozenset(tag for tag, holds in held.items() if holds)

    def ability(self, ability: Ability) -> Modifier:
        return part(LABELS[ability], modifier(self.scores[ability]))

    def _bonded(self, attack_id: str) -> set[str]:
        return {f"with:{power}" for power, weapon in self.bonds.items() if weapon == attack_id}

    def trained(self, names: Collection[str], tags: Collection[str] = ()) -> bool:
        taught = matching(self.traits, Training, self.tags.union(tags))
        return any(name in bound.trait.at for bound in taught for name in names)

    @property
    def hampered(self) -> bool:
        return self.armour is not None and not self.trained([f"armour:{self.armour.category}"])

    def armour_class(self) -> Parts:
        dexterity = self.ability("dex")
        parts = [part("unarmoured", UNARMOURED_AC), dexterity]
        if self.suit and self.armour:
            capped = part(dexterity.label, min(dexterity.value, MEDIUM_ARMOUR_DEXTERITY))
            allowed = {"light": [dexterity], "medium": [capped]}.get(self.armour.category, [])
            parts = [part(self.suit.name, self.armour.ac + self.suit.bonus), *allowed]
        if self.shield and self.shield.armour and self.trained(["armour:shield"]):
            parts.append(part(SHIELD, self.shield.armour.ac + self.shield.bonus))
        return tuple(parts)

    def slowing(self) -> Parts:
        too_heavy = self.armour and self.scores["str"] < self.armour.strength
        return (part("armour too heavy", -ARMOUR_SLOWS_BY),) if too_heavy else ()

    def hindrances(self) -> Iterator[Bound[Trait]]:
        if self.suit and self.armour and self.armour.noisy:
            yield Bound(Edge(kind="disadvantage", to="check", when=("stealth",)), self.suit.name, {}, "armour")
        if self.hampered:
            yield Bound(Edge(kind="disadvantage", to="d20", any=("str", "dex")), "Untrained armour", {}, "armour")
            yield Bound(Special(kind="rule", name="no-casting"), "Untrained armour", {}, "armour")

    def attacks(self) -> tuple[Attack, ...]:
        """A two-handed weapon is slung until it is used, so only a shield or a one-handed weapon fills a hand."""
        filled = bool(self.shield) + sum("two-handed" not in weapon.properties for _, weapon in self.weapons)
        armed = [self._attack(good, weapon, hand_free=filled < 2) for good, weapon in self.weapons]
        strength = self.ability("str")
        unarmed = Attack(
            "unarmed-strike",
            "Unarmed Strike",
            (strength, self.proficient),
            (Damage(0, 0, "bludgeoning", (part("", 1), strength)),),
            unwieldy=self.hampered,
            tags=frozenset({"str", "with:unarmed-strike", "melee", "bludgeoning", "unarmed"}),
        )
        # One that is written replaces the weapon of its name.
        written = [replace(attack, tags=attack.tags | self._bonded(attack.id)) for attack in self.written]
        by_id = {attack.id: attack for attack in (*armed, *written)}
        last = by_id.pop(unarmed.id, unarmed)
        return (*by_id.values(), last)

    def _attack(self, good: Good, weapon: Weapon, *, hand_free: bool) -> Attack:
        properties = set(weapon.properties)
        natural: Ability = "dex" if weapon.ranged else "str"
        choices: list[Ability] = ["str", "dex"] if "finesse" in properties else [natural]
        ability = max(choices, key=lambda each: modifier(self.scores[each]))
        bonuses = (self.ability(ability), *([part("magic", good.bonus)] if good.bonus else []))
        one_handed = _damage(weapon.dice, weapon, bonuses)
        two_handed = _damage(weapon.versatile, weapon, bonuses) if hand_free and weapon.versatile else None
        tags = {ability, "weapon", weapon.type, f"with:{good.slug}", f"with:{good.base or good.slug}"}
        tags |= properties & {"finesse", "light", "heavy", "two-handed"} | ({"two-handed"} if two_handed else set())
        tags |= {"ranged", "ranged-weapon"} if weapon.ranged else {"melee"}
        if not weapon.ranged and (weapon.category == "simple" or "light" in properties):
            tags.add("monk-weapon")
        mastery = weapon.mastery if self.trained([f"mastery:{good.base or good.slug}"]) else None
        tags |= self._bonded(good.slug) | ({f"mastery:{mastery}"} if mastery else set())
        trained = self.trained([f"weapon:{each}" for each in (weapon.category, good.base, good.slug)], tags)
        return Attack(
            id=good.slug,
            name=good.name,
            modifiers=(*bonuses, self.proficient) if trained else bonuses,
            parts=(two_handed or one_handed,),
            reach=0 if weapon.ranged else 10 if "reach" in properties else 5,
            range=weapon.range,
            unwieldy=self.hampered or ("heavy" in properties and self.scores[natural] < HEAVY_WEAPON_SCORE),
            ranged_parts=(one_handed,) if two_handed and weapon.range else (),
            tags=frozenset(tags),
            mastery=mastery or "",
        )


def _damage(dice: str, weapon: Weapon, bonuses: Parts) -> Damage:
    count, _, sides = dice.partition("d")
    if sides:
        return Damage(int(count), int(sides), weapon.type, bonuses)
    # Fixed damage, such as a blowgun's, is not a roll, so no ability modifier is added to it.
    return Damage(0, 0, weapon.type, (part("", int(count)),))


def _written(strike: Strike) -> Attack:
    reach = strike.reach or (0 if strike.range else 5)
    parts = []
    for each in strike.damage:
        count, sides = each.value.dice[0] if each.value.dice else (0, 0)
        parts.append(Damage(count, sides, each.type, (part("", each.value.flat),) if each.value.flat else ()))
    tags = {strike.ability or ("str" if reach else "dex"), f"with:{strike.id}", parts[0].type, "weapon"}
    attack = Attack(strike.id, strike.name, (part("as written", strike.hit),), tuple(parts), reach, strike.range)
    return replace(attack, tags=frozenset(tags | {"melee" if reach else "ranged"}))
