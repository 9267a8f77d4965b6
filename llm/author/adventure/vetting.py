"""What each piece must be, beyond its shape. A fault is worded for the model, which is asked to mend it."""

from collections.abc import Collection, Iterable, Sized

from llm.asking import Misfit
from llm.author import bestiary
from llm.author.adventure import mapping
from llm.author.adventure.shapes import Brief, Draft
from rules import adventures, difficulty
from rules.adventures import LEEWAY

MOST_STEPS = 8


def _count(what: str, listed: Sized, least: int, most: int) -> None:
    if not least <= len(listed) <= most:
        raise Misfit(f"Give from {least} to {most} {what}. There are {len(listed)}.")


def _distinct(what: str, values: Iterable[str]) -> None:
    seen = set()
    for each in values:
        if each in seen:
            raise Misfit(f"Two {what}: '{each}'.")
        seen.add(each)


def _among(key: str, what: str, keys: Collection[str]) -> None:
    if key not in keys:
        raise Misfit(f"'{key}' is not {what}. Those are: {', '.join(keys) or 'none'}.")


def outline(draft: Draft, brief: Brief) -> None:
    rooms, cast = draft.plan.rooms, draft.plan.people
    keys = [each.key for each in rooms]
    _count("rooms", rooms, adventures.FEWEST_ROOMS, brief.scope.rooms + LEEWAY)
    _count("people", cast, 1, brief.scope.people + LEEWAY)
    _distinct("rooms have one key", keys)
    _distinct("people have one key", (each.key for each in cast))
    for number, room in enumerate(rooms):
        if number:
            _among(room.reached_from, f"an earlier room, from which '{room.key}' could be reached", keys[:number])
        if room.also_joins:
            _among(room.also_joins, "a room", keys)
    for person in cast:
        _among(person.room, "a room", keys)


def places(draft: Draft, brief: Brief) -> None:
    assert draft.places
    wanted, written = [each.key for each in draft.plan.rooms], [each.key for each in draft.places.rooms]
    if sorted(wanted) != sorted(written):
        raise Misfit(f"Write each of these rooms once, and no other: {', '.join(wanted)}.")


def clues(draft: Draft, brief: Brief) -> None:
    found, rooms = draft.found, [each.key for each in draft.plan.rooms]
    _count("facts", found.facts, 1, brief.scope.facts + LEEWAY)
    _count("features", found.features, 1, 2 * len(rooms))
    _count("things", found.things, 0, len(rooms))
    for room in (*(each.room for each in found.features), *(each.room for each in found.things)):
        _among(room, "a room", rooms)
    for feature in found.features:
        if feature.teaches:
            _among(feature.teaches, "a fact", [each.key for each in found.facts])
        if feature.action and not feature.outcome:
            raise Misfit(f"The feature '{feature.key}' has an action, so it needs an outcome.")
    for fact in found.facts:
        for key in fact.known_by:
            _among(key, "a person", [each.key for each in draft.plan.people])
        if not fact.known_by and all(each.teaches != fact.key for each in found.features):
            raise Misfit(f"Nobody knows the fact '{fact.key}' and no feature teaches it, so it could never be learnt.")


def fights(draft: Draft, brief: Brief) -> None:
    menu = bestiary.for_fights(brief.level, brief.heroes)
    least, most = adventures.foes_xp(brief.level, brief.heroes)
    _count("fights", draft.battles, 0, brief.scope.fights + 1)
    _distinct("fights are in one room", (each.room for each in draft.battles))
    for fight in draft.battles:
        _among(fight.room, "a room that may hold a fight", [each.key for each in draft.plan.rooms[1:]])
        if fight.leader:
            _among(fight.leader, "a person in that room", [p.key for p in draft.plan.people if p.room == fight.room])
        for band in fight.monsters:
            if band.monster not in menu or band.count < 1:
                raise Misfit(
                    f"Each monster is one of those listed, with a count of 1 or more. '{band.monster}' is not."
                )
        if sum(band.count for band in fight.monsters) > adventures.MOST_FOES:
            raise Misfit(f"The fight '{fight.key}' has more than {adventures.MOST_FOES} monsters.")
        xp = sum(menu[band.monster] * band.count for band in fight.monsters)
        xp += bestiary.xp_of(draft.people[fight.leader].stat_block) if fight.leader else 0
        if (band_ := difficulty.band(xp, [brief.level] * brief.heroes)) in ("trivial", "deadly"):
            raise Misfit(f"The fight '{fight.key}' is {band_}, at {xp} XP with its leader. Make it {least} to {most}.")


def targets(draft: Draft) -> dict[str, list[str]]:
    """What a step of each kind may wait for: only what the heroes can reach without luck or a hidden way."""
    rooms, found = mapping.evident(draft.plan), draft.found
    leaders = {each.leader for each in draft.battles}
    talkers = [each.key for each in draft.plan.people if each.room in rooms and each.key not in leaders]
    features = [each for each in found.features if each.room in rooms]
    taught = {each.teaches for each in features}.union(*(draft.people[key].teaches for key in talkers))
    return {
        "reach": rooms,
        "talk": talkers,
        "learn": [each.key for each in found.facts if each.key in taught],
        "use": [each.key for each in features if each.action],
        "carry": [each.key for each in found.things if each.room in rooms],
        "win": [each.key for each in draft.battles if each.room in rooms],
    }


def quests(draft: Draft, brief: Brief) -> None:
    assert draft.quests
    allowed = targets(draft)
    _count("quests", draft.quests.quests, 1, brief.scope.quests + 1)
    for number, quest in enumerate(draft.quests.quests):
        _count(f"steps in '{quest.name}'", quest.steps, 1 if number else 2, MOST_STEPS)
        for step in quest.steps:
            _among(step.target, f"a target for '{step.until}'", allowed[step.until])
        if quest.giver and number:
            _among(quest.giver, "someone who can give a quest", allowed["talk"])
        if quest.other_ending_if_known:
            _among(quest.other_ending_if_known, "a fact", [each.key for each in draft.found.facts])


def threat(draft: Draft, brief: Brief) -> None:
    assert draft.threat
    _count("steps", draft.threat.steps, adventures.FEWEST_THREAT_STEPS, adventures.MOST_THREAT_STEPS)
