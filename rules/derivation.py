"""What traits and overrides make of a bare sheet, whether a hero's or a monster's."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from rules import armament, bodies, formulas
from rules.abilities import ABILITIES, SKILLS, Ability
from rules.damage import DAMAGE_TYPES, DamageType
from rules.formulas import Variables
from rules.powers import Known, Resource, Spell
from rules.sheet import Casting, Override, Overrides, Sheet
from rules.traits import Bound, Defence, Form, Lacks, Training, Trait, Unaffected, matching
from rules.workings import EXPERTISE, LABELS, PROFICIENCY, Ledger, Parts, brought_to, has, part, passing, total

# Gives a bare sheet, with these scores in place of its own.
type Bare = Callable[[Mapping[Ability, int]], Sheet]

PHYSICAL: tuple[Ability, ...] = ("str", "dex", "con")
OF_THE_BODY = ("ac", "speed", "darkvision")
OF_GEAR = frozenset({"armoured", "heavy-armour", "metal-armour", "shield", "armed"})
SPELL_DC = 8


def derive(
    bare: Bare,
    added: Sequence[Bound[Trait]],
    tags: frozenset[str],
    overrides: Overrides,
    body_of: Callable[[str], Bare],
) -> Sheet:
    """`added` are the traits of items and effects, with only an effect's own variables; `body_of` finds a form's."""
    numbers = {
        name: Override(value=value) for name in ("ac", "hp_max") if (value := getattr(overrides, name)) is not None
    }
    numbers |= overrides.numbers
    sheet = _scored(bare, added, tags, overrides.abilities)
    if forms := list(matching(added, Form, sheet.tags)):
        sheet = _shaped(sheet, bare, body_of(forms[-1].trait.monster)({}), forms[-1].label)
        numbers = {name: value for name, value in numbers.items() if name not in OF_THE_BODY}
    sheet = _proficient(sheet, Ledger((), sheet.tags, numbers))
    own = [replace(bound, variables=sheet.variables) for bound in sheet.traits]
    sheet = replace(sheet, traits=(*own, *_bound(added, sheet.variables)))
    ledger = Ledger(sheet.traits, sheet.tags, numbers)
    for stage in (_tests, _numbers, bodies.embodied, _resources, _casting):
        sheet = stage(sheet, ledger)
    return _defended(sheet, overrides)


def _bound(traits: Sequence[Bound[Trait]], own: Variables) -> list[Bound[Trait]]:
    return [replace(bound, variables={**own, **bound.variables}) for bound in traits]


def _scored(bare: Bare, added: Sequence[Bound[Trait]], tags: frozenset[str], given: Mapping[Ability, int]) -> Sheet:
    """Scores are settled first, and the sheet made afresh from them, since all else follows from them."""
    sheet = bare({})
    ledger = Ledger([*sheet.traits, *_bound(added, sheet.variables)], sheet.tags | tags, {})
    workings = {}
    for ability in ABILITIES:
        parts = sheet.workings.get(f"score:{ability}", (part("score", sheet.abilities[ability]),))
        parts = brought_to(parts, given[ability], "override") if ability in given else parts
        workings[f"score:{ability}"] = ledger.settle(ability, parts, least=1)
    scores = {ability: total(workings[f"score:{ability}"]) for ability in ABILITIES}
    sheet = sheet if scores == sheet.abilities else bare(scores)
    return replace(sheet, tags=sheet.tags | tags, workings={**sheet.workings, **workings})


def _shaped(own: Sheet, bare: Bare, body: Sheet, label: str) -> Sheet:
    sheet = bare({**own.abilities, **{ability: body.abilities[ability] for ability in PHYSICAL}})
    workings = {**own.workings, **sheet.workings, "hp_max": own.workings["hp_max"]}
    for ability in ABILITIES:
        name = f"score:{ability}"
        workings[name] = (part(label, body.abilities[ability]),) if ability in PHYSICAL else own.workings[name]
    workings |= {name: (part(label, getattr(body, name)),) for name in OF_THE_BODY}
    trained = [name for name in body.workings if name.startswith(("skill:", "save:"))]
    gained = Training(kind="training", at=tuple(name for name in trained if has(body.workings[name], PROFICIENCY)))
    kept = [bound for bound in sheet.traits if bound.power != "armour"]
    return replace(
        sheet,
        workings=workings,
        tags=own.tags - OF_GEAR,
        size=body.size,
        speeds=body.speeds,
        senses=body.senses,
        attacks=body.attacks,
        attacks_per_action=body.attacks_per_action,
        routine=body.routine,
        routines=body.routines,
        resistances=body.resistances,
        vulnerabilities=body.vulnerabilities,
        immunities=body.immunities,
        condition_immunities=body.condition_immunities,
        traits=(*kept, *body.traits, Bound(gained, label, {})),
        powers=(*sheet.powers, *body.powers),
        resources={**body.resources, **sheet.resources},
    )


def _proficient(sheet: Sheet, ledger: Ledger) -> Sheet:
    parts = ledger.settle("proficiency", (part("level" if sheet.level else "stat block", sheet.proficiency),))
    bonus = total(parts)
    sheet = replace(sheet, workings={**sheet.workings, "proficiency": parts})
    if bonus == sheet.proficiency:
        return sheet

    def moved(parts: Parts) -> Parts:
        return tuple(part(each.label, bonus) if each.label in (PROFICIENCY, EXPERTISE) else each for each in parts)

    return replace(
        sheet,
        proficiency=bonus,
        variables={**sheet.variables, "pb": bonus},
        workings={name: each if name == "proficiency" else moved(each) for name, each in sheet.workings.items()},
        attacks=tuple(replace(attack, modifiers=moved(attack.modifiers)) for attack in sheet.attacks),
    )


def _tests(sheet: Sheet, ledger: Ledger) -> Sheet:
    taught = [bound.trait for bound in matching(sheet.traits, Training, sheet.tags)]
    trained = sheet.training | {name for trait in taught for name in trait.at}
    expert = {name for trait in taught if trait.kind == "expertise" for name in trait.at}
    workings = dict(sheet.workings)

    def settle(name: str, test: str, ability: Ability, *tags: str) -> int:
        parts = workings.get(name) or (part(LABELS[ability], sheet.modifiers[ability]),)
        for label, names in ((PROFICIENCY, trained), (EXPERTISE, expert)):
            if name in names and not has(parts, label):
                parts += (part(label, sheet.proficiency),)
        untrained = ["untrained"] if test == "check" and not has(parts, PROFICIENCY) else []
        workings[name] = ledger.settle(name, parts, ("d20", test), {test, ability, *tags, *untrained})
        return total(workings[name])

    for ability in ABILITIES:
        settle(f"check:{ability}", "check", ability)
    return replace(
        sheet,
        saves={ability: settle(f"save:{ability}", "save", ability) for ability in ABILITIES},
        skills={skill: settle(f"skill:{skill}", "check", ability, skill) for skill, ability in SKILLS.items()},
        initiative=settle("initiative", "check", "dex", "initiative"),
        training=trained,
        workings=workings,
    )


def _numbers(sheet: Sheet, ledger: Ledger) -> Sheet:
    def per_action(tags: Collection[str] = ()) -> Parts:
        return ledger.settle("attacks", (part("base", sheet.attacks_per_action),), tags=tags, least=1)

    lost = {bound.trait.attack for bound in matching(sheet.traits, Lacks, sheet.tags)}
    kept = [*(each for each in sheet.attacks[:-1] if each.id not in lost), *sheet.attacks[-1:]]
    attacks = tuple(replace(armament.settled(each, ledger), per_action=total(per_action(each.tags))) for each in kept)
    settled = {
        "ac": armament.armour_class(sheet.workings["ac"], ledger),
        "hp_max": ledger.settle("hp_max", sheet.workings["hp_max"], least=1),
        "speed": ledger.settle("speed", sheet.workings["speed"], least=0),
        "darkvision": ledger.settle("darkvision", sheet.workings["darkvision"], least=0),
        "attacks": per_action(),
        "critical_range": ledger.settle("critical_range", (part("base", sheet.critical_range),), least=1),
        **{f"attack:{attack.id}": attack.modifiers for attack in attacks},
        **{f"damage:{attack.id}": attack.parts[0].modifiers for attack in attacks},
    }
    return replace(
        sheet,
        ac=total(settled["ac"]),
        hp_max=total(settled["hp_max"]),
        speed=total(settled["speed"]),
        darkvision=total(settled["darkvision"]),
        attacks_per_action=total(settled["attacks"]),
        critical_range=total(settled["critical_range"]),
        attacks=attacks,
        workings={**sheet.workings, **settled},
    )


def _resources(sheet: Sheet, ledger: Ledger) -> Sheet:
    resources, workings = dict(sheet.resources), dict(sheet.workings)
    for known in sheet.powers:
        if (uses := known.power.uses) and not known.item:
            most = formulas.number(uses.max, sheet.variables)
            resources[known.power.slug] = Resource(known.power.name, most, uses.recovery, uses.recharge)
    for kind in ("slot", "pact"):
        for level in range(1, 10):
            if f"resource:{kind}-{level}" in ledger.overrides:
                resources.setdefault(f"{kind}-{level}", slot_resource(kind, level, 0))
    slots: dict[int, int] = {}
    for name, resource in resources.items():
        parts = workings[f"resource:{name}"] = ledger.settle(
            f"resource:{name}", (part(resource.name, resource.max),), least=0
        )
        resources[name] = replace(resource, max=total(parts))
        kind, _, number = name.partition("-")
        if kind in ("slot", "pact") and number.isdecimal() and total(parts):
            slots[int(number)] = slots.get(int(number), 0) + total(parts)
    return replace(sheet, resources=resources, slots=dict(sorted(slots.items())), workings=workings)


def slot_resource(kind: str, level: int, count: int) -> Resource:
    pact = kind == "pact"
    return Resource(f"Level {level} {'pact' if pact else 'spell'} slots", count, "short" if pact else "long")


def _casting(sheet: Sheet, ledger: Ledger) -> Sheet:
    """A roll adds its own bonuses to a spell's `dc` and `hit`, so those take only the override's part."""
    workings, casting = dict(sheet.workings), dict[str, Casting]()
    given: dict[str, dict[str, int]] = {}

    def work_out(name: str, known: Known, ability: Ability) -> None:
        tags = {"spell", "magic", f"class:{known.cast_as}"}
        own = (part(LABELS[ability], sheet.modifiers[ability]), part(PROFICIENCY, sheet.proficiency))
        dc = (part("base", SPELL_DC), *own) if known.dc is None else (part("stat block", known.dc),)
        hit = own if known.hit is None else (part("stat block", known.hit),)
        given[name] = {}
        for field, kind, parts, to, more in (
            ("dc", "spell_dc", dc, ("spell_dc",), ()),
            ("hit", "spell_attack", hit, ("d20", "attack"), ("attack",)),
        ):
            key = f"{kind}:{name}"
            workings[key] = ledger.settle(key, parts, to, tags.union(more))
            if override := ledger.overrides.get(key) or ledger.overrides.get(kind):
                lasting = Ledger([bound for bound in ledger.traits if not passing(bound)], ledger.tags, {})
                given[name][field] = override.value - total(lasting.settle(key, (), to, tags.union(more)))
        casting[name] = Casting(ability, total(workings[f"spell_dc:{name}"]), total(workings[f"spell_attack:{name}"]))

    powers = []
    for known in sheet.powers:
        if isinstance(known.power, Spell) and known.ability and not known.item:
            if (name := known.cast_as or known.ability) not in casting:
                work_out(name, known, known.ability)
            known = replace(known, dc=given[name].get("dc", known.dc), hit=given[name].get("hit", known.hit))
        powers.append(known)
    return replace(sheet, powers=tuple(powers), casting=casting, workings=workings)


def _defended(sheet: Sheet, overrides: Overrides) -> Sheet:
    def against(kind: str, own: frozenset[DamageType], given: Sequence[DamageType] | None) -> frozenset[DamageType]:
        held = [bound for bound in matching(sheet.traits, Defence, sheet.tags) if bound.trait.kind == kind]
        gained = [bound.trait.types or DAMAGE_TYPES for bound in held if given is None or passing(bound)]
        return frozenset(own if given is None else given).union(*gained)

    unaffected = [bound.trait.by for bound in matching(sheet.traits, Unaffected, sheet.tags)]
    return replace(
        sheet,
        resistances=against("resistance", sheet.resistances, overrides.resistances),
        vulnerabilities=against("vulnerability", sheet.vulnerabilities, overrides.vulnerabilities),
        immunities=against("immunity", sheet.immunities, overrides.immunities),
        condition_immunities=sheet.condition_immunities.union(*unaffected),
    )
