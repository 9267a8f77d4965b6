"""What a power tells its user, and nobody else."""

from collections.abc import Iterator

from campaigns.turn import Turn
from characters import gear
from combat.casting import zones
from combat.casting.events import Befell
from combat.casting.use import Use, performs, present
from rules.activities import Learn
from rules.wording import listed
from world import effects, knowledge
from world.scene import Occupant

HALLOWS = {"CONSECRATED": "that this place is consecrated", "DESECRATED": "that this place is desecrated"}


@performs("learn")
def learn(turn: Turn, use: Use, user: Occupant, outcome: Learn, targets: list[Occupant]) -> None:
    nearest = sorted(targets, key=user.feet_to)
    if outcome.what == "magic":
        found = list(dict.fromkeys(_magic(turn, use, user)))
    elif outcome.what == "hallows":
        found = [text for kind, text in HALLOWS.items() if kind in user.scene.room.atmospherics]
    elif outcome.what == "surroundings":
        found = list(_through_others(turn, use, user))
    elif outcome.what == "defences":
        found = [_defences(turn, user, each) for each in nearest]
    else:
        found = [
            _place(user, each, each.sheet.creature_type if outcome.what == "types" else "creature") for each in nearest
        ]
    if found or outcome.what != "hallows":
        user.scene.emit(turn, Befell(who=user.who, verb="sense", rest="; ".join(found) or "nothing"), [user])


def _place(user: Occupant, other: Occupant, kind: str) -> str:
    return f"one {kind} {user.feet_to(other)} ft away, at {other.at[0]}, {other.at[1]}"


def _defences(turn: Turn, user: Occupant, other: Occupant) -> str:
    name = knowledge.called(turn, user.id, other.who)
    return f"that {name} is {other.sheet.defences or 'without immunity, resistance or vulnerability'}"


def _school(tags: tuple[str, ...]) -> str:
    return next((f"{tag.removeprefix('school:')} magic" for tag in tags if tag.startswith("school:")), "magic")


def _magic(turn: Turn, use: Use, user: Occupant) -> Iterator[str]:
    """Only what is in sight shows its aura, and another's pack hides what is in it."""
    scene = user.scene
    if "MAGICAL" in scene.room.atmospherics:
        yield "magic in the place itself"
    for other in (each for each in scene.occupants if each.at in use.cells and user.sees(each)):
        name = "yourself" if other == user else knowledge.called(turn, user.id, other.who)
        for effect in other.effects:
            if "magic" in effect.tags and not effect.zone and (effect.power, effect.source) != (use.power, user.id):
                yield f"{_school(effect.tags)} on {name}"
        for item, good in gear.carried(other):
            if good.rarity and (item.equipped or other == user):
                yield f"magic in your {item.name}" if other == user else f"magic in something that {name} bears"
    for loose in user.items_in_sight():
        if loose.at in use.cells and gear.good_of(turn, loose.item).rarity:
            yield f"magic in {loose.item.called}"
    for field in zones.fields(scene):
        if "magic" in field.use.tags and any(cell in use.cells and user.sees_cell(cell) for cell in field.cells):
            yield f"{_school(field.use.tags)} in the area of {field.name}"


def _through_others(turn: Turn, use: Use, user: Occupant) -> Iterator[str]:
    marked = (
        e.id for e in effects.bearers(turn) if any((x.power, x.source) == (use.power, user.id) for x in e.effects)
    )
    for other in (each for each in present(turn, marked) if each != user):
        seen = [each for each in other.scene.occupants if each not in (other, user) and other.sees(each)]
        place = other.scene.room.name if other.sees_room else "only darkness"
        company = f", and in it {listed([knowledge.called(turn, user.id, each.who) for each in seen])}" if seen else ""
        yield f"through {knowledge.called(turn, user.id, other.who)}: {place}{company}"
