"""An attack as things stand: who can reach whom, and all that bears on the roll."""

from dataclasses import dataclass, replace

from pydantic import BaseModel

from campaigns.refusals import Refusal
from campaigns.turn import Turn
from characters import gear
from combat import economy, holds, situations
from combat.casting.use import Use
from combat.fight import fight_of
from rules import armament, attacks, d20, grappling
from rules.activities import AttackRoll, Damage, WeaponAttack
from rules.cover import Cover
from rules.d20 import InForce, Test
from rules.damage import DamageType
from rules.dice import Modifier
from rules.grid import CELL_FEET, Cell
from rules.sheet import Attack
from rules.sheet import Damage as Part
from rules.traits import Bound, Trait
from world import stage
from world.scene import Occupant

EXTRA = "a Light weapon's extra attack"
ALOFT_FEET = 20
HANDS = 2


def height_between(one: Occupant, other: Occupant) -> int:
    """The grid is flat, but for someone who hangs in the air above one who cannot fly up to them."""
    apart = any(high.under("aloft") and not low.sheet.flies for high, low in ((one, other), (other, one)))
    return ALOFT_FEET if apart else 0


def bulk(one: Occupant, other: Occupant) -> int:
    """How much nearer two bodies are than the cells that they stand on."""
    return sum(grappling.BULK.get(each.sheet.size, 0) for each in (one, other))


def gap(one: Occupant, other: Occupant) -> int:
    feet = one.feet_to(other)
    feet = max(CELL_FEET, feet - bulk(one, other)) if feet > CELL_FEET else feet
    return max(feet, height_between(one, other))


def hands_left(who: Occupant) -> int:
    """Those not taken by a shield or by someone in their grip."""
    return HANDS - ("shield" in who.sheet.tags) - len(holds.held_by(who))


def gripped(who: Occupant, attack: Attack) -> Attack | None:
    """An attack as it can be made with the hands that a hero's grapples leave, if it can."""
    if not who.row.build or "weapon" not in attack.tags or not holds.held_by(who):
        return attack
    if hands_left(who) < 1:
        return None
    if "two-handed" not in attack.tags:
        return attack
    weapon = next((good.weapon for _, good in gear.carried(who) if good.slug == attack.id), None)
    if weapon is None or not weapon.versatile:
        return None
    first = attack.parts[0]
    if weapon.versatile == f"{first.count}d{first.sides}":
        first = replace(first, sides=int(weapon.dice.partition("d")[2]))
    return replace(attack, parts=(first, *attack.parts[1:]), tags=attack.tags - {"two-handed"})


def check_hands(who: Occupant, attack: Attack) -> None:
    if gripped(who, attack) is None:
        raise Refusal("no_free_hand", f"You have no hand free for your {attack.name} while you hold someone.")


def cells_to_strike_from(attacker: Occupant, target: Occupant, attack: Attack, *, close: bool = True) -> list[Cell]:
    """Where to stand to make an attack: in reach if it has any and `close` is asked for, else within normal range."""
    grid = attacker.scene.grid
    distance = attack.reach if attack.reach and (close or not attack.range) else (attack.range or (0,))[0]
    if distance < height_between(attacker, target):
        return []
    near = grid.within(target.at, distance + bulk(attacker, target))
    return [cell for cell in near if grid.clear_line(cell, target.at)]


def can_strike(attacker: Occupant, target: Occupant, attack: Attack) -> bool:
    return gap(attacker, target) <= attack.farthest and attacker.scene.grid.clear_line(attacker.at, target.at)


def may_strike(attacker: Occupant, target: Occupant, attack: Attack) -> bool:
    return can_strike(attacker, target, attack) or attacker.excused("out_of_reach")


def extra_attacks(attacker: Occupant) -> list[Attack]:
    """Attacking with a Light weapon allows one more attack, as a bonus action, with a different one."""
    light = [each for each in attacker.sheet.attacks if "light" in each.tags]
    used = [each.id for each in light if economy.done_this_turn(attacker, f"with:{each.id}")]
    barred = any(map(attacker.under, ("no-attacks", "no-actions", "calmed")))
    if not used or barred or economy.done_this_turn(attacker, EXTRA):
        return []
    held = [item.slug for item in attacker.items if item.equipped]
    others = [each for each in light if used != [each.id] or held.count(each.id) > 1]
    return [each for each in others if not economy.obstacle(attacker, extra_takes(attacker, each))]


def extra_takes(attacker: Occupant, attack: Attack) -> economy.Takes:
    """Either weapon of the pair can make it part of the Attack action."""
    used = [each for each in attacker.sheet.attacks if economy.done_this_turn(attacker, f"with:{each.id}")]
    tags = [tag for each in (attack, *used) for tag in each.tags]
    return "nothing" if d20.rule_value(situations.traits(attacker, None, tags), "nick") else "bonus"


def weapon_for(attacker: Occupant, target: Occupant, outcome: WeaponAttack) -> str:
    """The id of the attack that a power strikes with, or nothing if none reaches."""
    in_hand = sorted(attacker.sheet.attacks, key=lambda each: not economy.done_this_turn(attacker, f"with:{each.id}"))
    fit = (each for each in in_hand if outcome.using in ("", each.id) and each.tags.issuperset(outcome.wielding))
    close = "melee" in outcome.wielding
    reaching = (each for each in fit if not close or gap(attacker, target) <= each.reach)
    return next((each.id for each in reaching if can_strike(attacker, target, each)), "")


class Swing(BaseModel, frozen=True):
    """Who attacks whom with what: an attack on their sheet, or a power's own attack roll."""

    attacker: str
    target: str
    weapon: str = ""
    opportunity: bool = False
    # It is a Light weapon's extra attack.
    extra: bool = False
    # Its damage takes no ability modifier.
    unmodified: bool = False
    # In melee it knocks out one whom it would kill.
    spare: bool = False
    use: Use | None = None
    spell: AttackRoll | None = None
    traits: tuple[Trait, ...] = ()
    # Those from whom it has leapt on.
    leapt: tuple[str, ...] = ()

    def blow(self, turn: Turn) -> "Blow | None":
        """The attack as things now stand, if it can still be made."""
        attacker = stage.occupant(turn, self.attacker)
        target = attacker.scene.get(self.target) if attacker else None
        if not attacker or not target or target.dead or not attacker.can_act or attacker.under("absent"):
            return None
        if holds.spares(attacker, target) and not attacker.excused("charmed"):
            return None
        if self.use and self.spell:
            return Blow(self, attacker, target, _conjured(self.use, self.spell, gap(attacker, target)))
        attack = next((gripped(attacker, each) for each in attacker.sheet.attacks if each.id == self.weapon), None)
        if attack is None or not may_strike(attacker, target, attack):
            return None
        attack = attack.at(gap(attacker, target))
        if self.unmodified or (self.extra and not attacker.has_rule("two-weapon")):
            attack = armament.without_ability(attack)
        blow = Blow(self, attacker, target, attack)
        return (
            replace(blow, attack=armament.wielded(blow.attack, blow.lent(blow.tags), blow.tags))
            if self.traits
            else blow
        )


def _conjured(use: Use, spell: AttackRoll, feet: int) -> Attack:
    kind: DamageType = next((each.type for each in spell.hit if isinstance(each, Damage) and each.type), "force")
    modifiers = (Modifier(label="to hit", value=use.number(spell.bonus)),)
    reach, distance = (max(feet, CELL_FEET), None) if spell.melee else (0, (max(feet, CELL_FEET),) * 2)
    return Attack(
        use.power, use.name, modifiers, (Part(0, 0, kind),), reach, distance, tags=frozenset({*use.tags, kind})
    )


@dataclass(frozen=True)
class Blow:
    swing: Swing
    attacker: Occupant
    target: Occupant
    attack: Attack

    @property
    def feet(self) -> int:
        return gap(self.attacker, self.target)

    @property
    def tags(self) -> set[str]:
        how = "melee" if self.attack.reach and self.feet <= self.attack.reach else "ranged"
        power = [f"power:{self.swing.use.power}"] if self.swing.use else []
        power += ["knock-out"] if self.swing.spare and how == "melee" else []
        own = self.attack.tags - {"melee", "ranged"}
        if self.attacker.under("other-mastery"):
            own = frozenset("mastery:other" if tag.startswith("mastery:") else tag for tag in own)
        return {"attack", how, *power, *own}

    @property
    def usual(self) -> frozenset[str] | None:
        """The tags under which the sheet's numbers for it were worked out."""
        return None if self.swing.spell else self.attack.tags | self.attacker.sheet.tags | {"attack"}

    @property
    def cover(self) -> Cover:
        """A spell that strikes in melee does so from beside its target, wherever the caster stands."""
        beside = self.swing.spell and self.swing.spell.melee
        return Cover.NONE if beside else self.target.cover_from(self.attacker.at)

    @property
    def deflected(self) -> bool:
        """Whether it is a missile that something on its way turns aside."""
        walls = [each["cells"] for each in self.attacker.scene.room.zones if each["zone"]["deflects"]]
        line = self.attacker.scene.grid.line(self.attacker.at, self.target.at)
        way = set(line) if walls and not self.swing.spell else set()
        return "ranged" in self.tags and any((x, y) in way for cells in walls for x, y in cells)

    def lent(self, tags: set[str]) -> list[Bound[Trait]]:
        use = self.swing.use
        return [Bound(each, use.name, use.variables) for each in self.swing.traits if use and each.holds(tags)]

    def own(self, tags: set[str]) -> InForce:
        return situations.traits(self.attacker, self.target, tags)

    @property
    def test(self) -> Test:
        attacker, target, guard = self.attacker, self.target, economy.place_of(self.target)
        theirs = situations.traits(target, attacker, self.tags)
        test = Test.of("attack", "", self.attack.modifiers, self.usual, self.own(self.tags), theirs)
        fight = fight_of(attacker)
        beside = [foe for foe in fight.foes(attacker) if gap(foe, attacker) <= CELL_FEET] if fight else []
        grips = holds.grips_on(attacker)
        advantage, disadvantage = attacks.edges(
            attacker.conditions_felt,
            target.conditions,
            feet=self.feet,
            attack=self.attack,
            foe_adjacent=any(foe.can_act and foe.sees(attacker) for foe in beside),
            attacker_sees=attacker.sees(target),
            target_sees=target.sees(attacker),
            held_by_another=bool(grips) and all(by != target for by, _ in grips),
            target_dodging=guard is not None and "dodge" in guard.manoeuvres,
        )
        elusive = target.can_act and d20.rule_value(theirs, "no-advantage-against")
        return replace(
            test,
            advantage=(test.advantage or advantage) and not elusive,
            disadvantage=test.disadvantage or disadvantage,
        )
