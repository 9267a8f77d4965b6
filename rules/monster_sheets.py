"""The sheet that follows from a stat block. A printed number moves with the score beneath it if that is overridden."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import get_args

from rules import formulas
from rules.abilities import ABILITIES, ABILITY_NAMES, SKILLS, Ability, modifier
from rules.dice import Modifier
from rules.powers import Known, Resource, Spell
from rules.progression import XP_BY_CHALLENGE
from rules.sheet import Attack, Damage, Sheet
from rules.statblocks import Part, StatBlock, Strike
from rules.traits import Bound, Gait

# A creature that walks no faster than this would rather fly.
SLOW_WALK = 10
MENTAL: tuple[Ability, ...] = ("cha", "wis", "int")
PRINTED = "stat block"


@dataclass(frozen=True)
class Body:
    block: StatBlock
    scores: Mapping[Ability, int]

    def printed(self, ability: Ability) -> int:
        return modifier(self.block.scores[ability])

    def own(self, ability: Ability) -> Modifier:
        return Modifier(label=ABILITY_NAMES[ability], value=modifier(self.scores[ability]))

    def moved(self, number: int | None, ability: Ability) -> int | None:
        return None if number is None else number + self.own(ability).value - self.printed(ability)

    def working(self, total: int | None, ability: Ability) -> tuple[Modifier, ...]:
        """A printed bonus as the sum of its parts."""
        rest = 0 if total is None else total - self.printed(ability)
        parts = [self.own(ability)]
        for label in ("proficiency", "expertise"):
            if rest >= self.block.proficiency:
                parts.append(Modifier(label=label, value=self.block.proficiency))
                rest -= self.block.proficiency
        return (*parts, *([Modifier(label=PRINTED, value=rest)] if rest else []))


def derive(block: StatBlock, abilities: Mapping[Ability, int], spell: Callable[[str], Spell]) -> Sheet:
    """`abilities` replace the block's scores, and `spell` finds a spell by its slug."""
    body = Body(block, {**block.scores, **abilities})
    modifiers = {ability: modifier(score) for ability, score in body.scores.items()}
    variables = {**{str(name): value for name, value in modifiers.items()}, "pb": block.proficiency, "level": 0}
    workings = _workings(body)
    total = {name: sum(part.value for part in parts) for name, parts in workings.items()}
    powers = tuple(_powers(body, spell))
    attacks = [_attack(body, strike) for strike in block.attacks]
    ids = {attack.id for attack in attacks}
    return Sheet(
        summary=block.summary,
        level=0,
        abilities=body.scores,
        modifiers=modifiers,
        saves={ability: total[f"save:{ability}"] for ability in ABILITIES},
        skills={skill: total[f"skill:{skill}"] for skill in SKILLS},
        proficiency=block.proficiency,
        hp_max=block.hp,
        ac=block.ac,
        speed=total["speed"],
        initiative=total["initiative"],
        darkvision=total["darkvision"],
        resistances=frozenset(block.resistances),
        vulnerabilities=frozenset(block.vulnerabilities),
        immunities=frozenset(block.immunities),
        condition_immunities=frozenset(block.condition_immunities),
        attacks=(*attacks, *([] if "unarmed-strike" in ids else [_unarmed(body)])),
        slots={},
        xp_value=XP_BY_CHALLENGE[block.cr] if attacks or block.cr else 0,
        size=block.size,
        # A stat block does not say what it wears, so whoever bears arms is taken to wear some metal.
        tags=frozenset({"metal-armour"} if any(strike.weapon for strike in block.attacks) else ()),
        senses={sense: feet for sense, feet in block.senses.items() if sense != "darkvision"},
        speeds={gait: feet for gait, feet in block.speeds.items() if gait in get_args(Gait)},
        creature_type=block.type,
        attacks_per_action=max(1, len(block.multiattack)),
        routine=block.multiattack,
        routines=(block.multiattack, *block.routines) if block.multiattack else (),
        variables=variables,
        traits=tuple(
            Bound(trait, power.name, variables, power.slug) for power in block.powers for trait in power.traits
        ),
        powers=powers,
        resources=_resources(block, powers, variables),
        workings=workings,
    )


def _workings(body: Body) -> dict[str, tuple[Modifier, ...]]:
    block = body.block
    walk = block.speeds.get("walk", 0)
    printed = {
        "ac": block.ac,
        "hp_max": block.hp,
        "speed": walk if walk > SLOW_WALK else max(walk, block.speeds.get("fly", 0)),
        "darkvision": block.senses.get("darkvision", 0),
    }
    return {
        **{name: (Modifier(label=PRINTED, value=value),) for name, value in printed.items()},
        "initiative": body.working(block.initiative, "dex"),
        **{f"save:{ability}": body.working(block.saves.get(ability), ability) for ability in ABILITIES},
        **{f"check:{ability}": (body.own(ability),) for ability in ABILITIES},
        **{f"skill:{skill}": body.working(block.skills.get(skill), ability) for skill, ability in SKILLS.items()},
    }


def _attack(body: Body, strike: Strike) -> Attack:
    ability = body.block.ability_of(strike)
    reach = strike.reach or (0 if strike.range else 5)
    first, *rest = strike.damage
    tags = {ability, f"with:{strike.id}", "melee" if reach else "ranged", first.type}
    return Attack(
        id=strike.id,
        name=strike.name,
        modifiers=body.working(strike.hit, ability),
        parts=(_damage(first, body.printed(ability), body.own(ability)), *(_damage(part) for part in rest)),
        reach=reach,
        range=strike.range,
        tags=frozenset(tags | {"weapon"} if strike.weapon else tags),
    )


def _damage(part: Part, printed: int | None = None, own: Modifier | None = None) -> Damage:
    """Dice to which exactly the ability's modifier is added are taken to follow that ability."""
    value = part.value
    count, sides = value.dice[0] if value.dice else (0, 0)
    if own and count and value.flat == printed:
        return Damage(count, sides, part.type, (own,))
    return Damage(count, sides, part.type, (Modifier(label="", value=value.flat),) if value.flat else ())


def _unarmed(body: Body) -> Attack:
    strength = body.own("str")
    return Attack(
        id="unarmed-strike",
        name="Unarmed Strike",
        modifiers=(strength, Modifier(label="proficiency", value=body.block.proficiency)),
        parts=(Damage(0, 0, "bludgeoning", (Modifier(label="", value=1), strength)),),
        tags=frozenset({"str", "with:unarmed-strike", "melee", "bludgeoning", "unarmed"}),
    )


def _powers(body: Body, find: Callable[[str], Spell]) -> Iterator[Known]:
    block = body.block
    casting = block.casting or max(MENTAL, key=block.scores.__getitem__)
    dc, hit = body.moved(block.spell_dc, casting), body.moved(block.spell_hit, casting)
    for power in block.powers:
        yield Known(power, block.name, casting, dc, hit)
    for innate in block.spells:
        spell, ability = find(innate.spell), innate.ability or casting
        pool = innate.spends or (spell.slug if innate.uses else "")
        yield Known(
            spell.model_copy(update={"takes": innate.takes}) if innate.takes else spell,
            block.name,
            ability,
            dc=body.moved(innate.dc, ability) or dc,
            hit=hit,
            at_will=not pool,
            free=pool,
            free_level=max(innate.level, spell.level),
        )


def _resources(block: StatBlock, powers: tuple[Known, ...], variables: formulas.Variables) -> dict[str, Resource]:
    resources = {
        power.slug: Resource(power.name, formulas.number(uses.max, variables), uses.recovery, uses.recharge)
        for power in block.powers
        if (uses := power.uses)
    }
    for innate, known in zip(block.spells, powers[len(block.powers) :], strict=True):
        if innate.uses and not innate.spends:
            resources[known.free] = Resource(known.power.name, innate.uses)
    return resources
