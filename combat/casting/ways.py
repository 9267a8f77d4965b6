"""The ways in which a creature can use its powers, what each would cost, and what stands in the way."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from campaigns.refusals import Refusal
from campaigns.turn import Turn
from characters import resources, rolls
from characters.homebrew import library_with
from combat import economy, situations
from combat.casting import materials, routines
from combat.casting.use import Payment
from combat.economy import Takes
from rules import conditions, d20, formulas
from rules.activities import Activity, Effect
from rules.bodies import STONY
from rules.grid import CELL_FEET
from rules.powers import Active, Known, Power, Spell, bonded, walk
from rules.traits import Bound, Trait
from world.scene import Occupant, Scene

RITUAL_MINUTES = 10
BASE_DC = 8
CANTRIP_TIERS = (1, 5, 11, 17)
SLOT_SPELL = "a spell with a slot"
MAGIC_ACTION = "the Magic action"


@dataclass(frozen=True)
class Way:
    who: Occupant
    known: Known
    activity: Activity
    option: str
    effect: Active | None = None

    @property
    def power(self) -> Power:
        return self.known.power

    @property
    def key(self) -> str:
        """Tells it from the creature's other ways, for as long as it has it."""
        return ":".join([self.effect.id if self.effect else self.known.item, self.power.slug, self.option])

    @property
    def spell(self) -> Spell | None:
        return self.power if isinstance(self.power, Spell) else None

    @property
    def name(self) -> str:
        detail = self.activity.name or (self.activity.id.replace("-", " ") if len(self.power.activities) > 1 else "")
        return f"{self.power.name} ({detail})" if detail and detail != self.power.name else self.power.name

    @property
    def kind(self) -> str:
        return "spell" if self.spell else "effect" if self.effect else "item" if self.known.item else "feature"

    @property
    def tags(self) -> tuple[str, ...]:
        if self.effect:
            return self.effect.tags
        tags = [f"power:{self.power.slug}"]
        if spell := self.spell:
            tags += ["spell", "magic", f"school:{spell.school}", f"class:{self.known.cast_as}"]
            tags += ["cantrip"] * (spell.level == 0) + ["touch"] * (spell.range == CELL_FEET)
        return (*tags, "magic") if self.known.magic else tuple(tags)

    @cached_property
    def in_force(self) -> list[Bound[Trait]]:
        return situations.traits(self.who, None, self.tags)

    @property
    def takes(self) -> Takes:
        usual = self._usually_takes
        if usual == "action" and self.who.sheet.routines and not self.effect and self._joins_the_routine:
            return "attack"
        return economy.handiwork_takes(self.who) if usual == "action" and self.known.item else usual

    @property
    def _joins_the_routine(self) -> bool:
        return routines.may_include(self.who, self.power.slug) and not economy.obstacle(self.who, "attack")

    @property
    def _usually_takes(self) -> Takes:
        if takes := self.activity.takes:
            return takes
        if spell := self.spell:
            return "bonus" if spell.takes == "action" and d20.rule_value(self.in_force, "quickened") else spell.takes
        return "nothing" if self.activity.trigger else "action"

    @property
    def range(self) -> int:
        feet = self.activity.range if self.activity.range is not None else self.spell.range if self.spell else 0
        return rolls.stretched(self.in_force, "spell_range", feet) if self.spell and feet else feet

    @property
    def harms(self) -> bool:
        kinds = {each.kind for each in walk(self.activity.do, later=False) if not each.to_self}
        return self.activity.target.who != "self" and not kinds.isdisjoint(
            {"damage", "attack", "weapon_attack", "kill"}
        )

    @property
    def is_hostile(self) -> bool:
        """Whether it is for aiming at a foe."""
        resisted = any(each.kind == "save" for each in walk(self.activity.do, later=False))
        return self.harms or resisted or self.activity.target.who == "foes"

    @property
    def is_unwelcome(self) -> bool:
        """Whether it is done to someone rather than for them."""
        resisted = (each for each in walk(self.activity.do, later=False) if each.kind == "save" and not each.to_self)
        who, laid = self.activity.target.who, (e for e in self.activity.do if e.kind == "effect" and not e.to_self)
        afflicts = who == "others" and any(each.curse or each.conditions or _banishes(each) for each in laid)
        return self.harms or who == "foes" or afflicts or any(not each.willing for each in resisted)

    @property
    def is_magic_action(self) -> bool:
        """A spell, or an action that one lends to its own caster."""
        return (
            self.takes == "action" and "spell" in self.tags and (not self.effect or self.effect.source == self.who.id)
        )

    @property
    def is_ruling(self) -> bool:
        return all(each.kind == "ruling" for each in self.activity.do)

    def minutes(self, payment: Payment) -> int:
        own = self.activity.minutes if self.activity.minutes is not None else self.spell.minutes if self.spell else 0
        return own + RITUAL_MINUTES * payment.ritual

    def variables(self, payment: Payment) -> dict[str, int]:
        sheet, known = self.who.sheet, self.known
        values = {**sheet.variables, "spent": payment.amount}
        if self.effect:
            values |= self.effect.variables
        else:
            mod = sheet.modifiers[known.ability] if known.ability else 0
            harder = sum(amount.flat for _, amount in d20.added(self.in_force, ["spell_dc"], None)) if self.spell else 0
            values |= {
                "mod": mod,
                "dc": (known.dc or BASE_DC + sheet.proficiency + mod) + harder,
                "hit": sheet.proficiency + mod if known.hit is None else known.hit,
                "slot": payment.slot,
                "up": payment.slot - self.spell.level if self.spell else 0,
                # A monster has no level, and its proficiency bonus stands in for one.
                "cantrip": sum((sheet.level or sheet.proficiency * 4 - 7) >= at for at in CANTRIP_TIERS),
            }
        if not self.effect or self.activity.x != "0":
            values["x"] = formulas.number(self.activity.x, values)
        return values

    def payments(self, amount: int | None = None) -> list[Payment]:
        """Every way of paying that is open now, the cheapest first. `amount` is for a cost that the user chooses."""
        known, spends, spell = self.known, self.activity.spends, self.spell
        if spell and not spends:
            free = Payment(item=known.item, slot=max(spell.level, known.free_level))
            at_will = known.at_will and not d20.rule_value(self.in_force, "not-at-will")
            options = [free] if at_will or not (spell.level or known.free) else []
            options += [free.model_copy(update={"resource": known.free, "amount": known.free_cost})] * bool(known.free)
            options += self._slots(spell.level) if known.with_slots and spell.level else []
            options += [Payment(slot=spell.level, ritual=True)] if known.as_ritual and spell.ritual else []
        elif spends and spends.resource == "slot":
            options = self._slots(max(1, formulas.number(spends.amount, self.who.sheet.variables)))
        elif spends:
            usual = formulas.number(spends.amount, self.who.sheet.variables)
            wanted = amount if spends.chosen and amount else usual
            options = [Payment(resource=spends.resource or self.power.slug, amount=wanted, item=known.item)]
        else:
            options = [Payment(item=known.item)]
        # A consumable with no uses of its own, such as a scroll, is itself the price.
        counted = self.who.sheet.resources if known.consumed else None
        return [
            each
            for each in options
            if not each.resource
            or self.left(each.resource) >= each.amount
            or (counted is not None and each.resource not in counted)
        ]

    def left(self, resource: str) -> int:
        return resources.left(self.who, resource, self.known.item)

    def _slots(self, least: int) -> list[Payment]:
        ids = [f"{kind}-{level}" for level in range(least, 10) for kind in ("pact", "slot")]
        return [
            Payment(resource=each, amount=1, slot=int(each[-1])) for each in ids if each in self.who.sheet.resources
        ]

    def obstacle(
        self, payment: Payment, other: Occupant | None = None, tags: tuple[str, ...] | None = None
    ) -> Refusal | None:
        """`tags` are those of the moment that sets it off, if one does."""
        who, activity = self.who, self.activity
        source = self.effect.source if self.effect else ""
        judged = (activity.when or activity.any or activity.unless) and (tags is not None or not activity.trigger)
        more = (*(tags or ()), *["on-stone"] * (who.scene.room.biome in STONY))
        if judged and not activity.holds(situations.tags(who, other, more, self.power.slug, source)):
            return Refusal("not_now", f"{self.name} cannot be used just now. Its text says when it can.")
        if who.under("absent") and activity.target.who != "self":
            return Refusal("not_now", "You can touch nothing from where you are.")
        if activity.once_a_turn and economy.done_this_turn(who, self.power.slug):
            return Refusal("not_now", f"{self.name} can be used once a turn.")
        if activity.once_a_round and _done_this_round(who, self.power.slug):
            return Refusal("not_now", f"{self.name} can be used once a round.")
        holds = (
            each
            for each in walk(activity.do, later=False)
            if each.kind == "effect" and "grappled" not in each.conditions
        )
        if not activity.trigger and not all(has_room(who.scene, who.id, self.power.slug, each) for each in holds):
            return Refusal("not_now", f"{self.name} holds as many as it can already.")
        if who.under("transformed") and not self.effect and self.known.origin not in _forms(who):
            return Refusal("not_now", "You cannot do that in this shape.")
        if self.is_ruling and not who.viewer.can_rule:
            return Refusal("needs_ruling", f"{self.name} needs a ruling, and this table has no DM.")
        if (self.spell or self.known.magic) and "ANTIMAGIC" in who.scene.room.atmospherics:
            return Refusal("antimagic", "No magic works here.")
        if who.under("calmed") and (self.harms or activity.target.who == "foes"):
            return Refusal("not_now", "You have no wish to harm anyone.")
        if refusal := economy.obstacle(who, self.takes):
            return refusal
        if self.takes == "attack" and (refusal := routines.obstacle(who, self.power.slug)):
            return refusal
        if any(each.kind == "heal" and each.hit_dice != "0" for each in activity.do) and not resources.hit_dice(who):
            return Refusal("no_uses", "You have no hit dice left.")
        if activity.moves and economy.feet_left(who) < activity.moves:
            return Refusal("cannot_move", f"{self.name} takes {activity.moves} ft of movement.")
        if self.is_magic_action and economy.done_this_turn(who, MAGIC_ACTION):
            return Refusal("no_action", "An extra action cannot be used for magic.")
        return self.casting_obstacle(self.spell, payment) if self.spell else None

    def casting_obstacle(self, spell: Spell, payment: Payment) -> Refusal | None:
        who, traits = self.who, self.in_force
        if d20.rule_value(traits, "no-casting") or d20.rule_value(traits, "no-new-spells"):
            return Refusal("cannot_cast", "You cannot cast spells as you are.")
        mute = who.under("silenced") or not conditions.can_speak(who.conditions)
        if mute and "V" in spell.components and not d20.rule_value(traits, "subtle"):
            return Refusal("cannot_cast", f"{spell.name} must be spoken, and you cannot be heard.")
        if payment.is_slot and economy.done_this_turn(who, SLOT_SPELL):
            return Refusal("one_slot_a_turn", "You can spend only one spell slot a turn.")
        return materials.obstacle(who, spell) if materials.needed(who, self.known) else None


def has_room(scene: Scene, source: str, power: str, effect: Effect, target: Occupant | None = None) -> bool:
    """Whether one more creature can be put under an effect of which a user has only so many."""
    others = (each for other in scene.occupants if other != target for each in other.effects)
    return effect.most is None or sum((e.source, e.power) == (source, power) for e in others) < effect.most


def _forms(who: Occupant) -> set[str]:
    slugs = [each.trait.monster for each in who.sheet.traits if each.trait.kind == "form"]
    return {library_with(who.viewer, slugs).monster(slug).name for slug in slugs}


def _done_this_round(who: Occupant, what: str) -> bool:
    own = economy.place_of(who)
    return own is not None and any(each.endswith(f":{what}") for each in own.once)


def ways(who: Occupant) -> Iterator[Way]:
    held = [(known, None) for known in who.sheet.powers]
    lent = [
        (Known(Power.model_construct(slug=each.power, name=each.name, activities=each.effect.activities)), each)
        for each in who.effects
    ]
    for known, effect in [*lent, *held]:
        for place, activity in enumerate(known.power.activities):
            if activity.from_level <= who.sheet.level:
                option = activity.id or str(place + 1)
                for suffix, each in _by_weapon(who, activity):
                    yield Way(who, known, each, option + suffix, effect)


def _by_weapon(who: Occupant, activity: Activity) -> list[tuple[str, Activity]]:
    """The first weapon in hand keeps the activity's own id."""
    weapons = [each for each in who.sheet.attacks if {"weapon", "melee"} <= each.tags] if activity.per_weapon else []
    tied = [
        activity.model_copy(update={"name": f"{each.name}, {activity.name}", "do": bonded(activity.do, each.id)})
        for each in weapons
    ]
    return [(f"-{weapons[n].id}" if n else "", each) for n, each in enumerate(tied)] or [("", activity)]


def pay(turn: Turn, way: Way, payment: Payment) -> None:
    if payment.resource:
        resources.spend(turn, way.who, payment.resource, payment.amount, payment.item)
    if payment.is_slot and way.spell:
        economy.do_once(turn, way.who, SLOT_SPELL)
    if way.is_magic_action and not way.is_ruling:
        economy.do_once(turn, way.who, MAGIC_ACTION)
    if way.activity.once_a_turn or way.activity.once_a_round:
        economy.do_once(turn, way.who, way.power.slug)
    economy.spend_feet(turn, way.who, way.activity.moves)
    if (spell := materials.needed(way.who, way.known)) and not way.is_ruling:
        materials.use(turn, way.who, spell)
    if way.known.consumed and not way.is_ruling:
        resources.use_up(turn, way.who, way.known.item)


def repay(turn: Turn, who: Occupant, payment: Payment) -> None:
    if payment.resource:
        resources.spend(turn, who, payment.resource, -payment.amount, payment.item, beyond=payment.is_slot)


def _banishes(effect: Effect) -> bool:
    return any(each.kind == "rule" and each.name == "absent" for each in effect.traits)
