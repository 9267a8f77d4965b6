"""Starting a fight from a manifest, reconciled with who is really there, and adding to one."""

from collections.abc import Iterator, Sequence
from itertools import chain, permutations

from campaigns import refusals
from campaigns.ids import next_ordinal
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from characters import creatures
from characters.homebrew import library_of
from characters.models import Character
from combat.events import FightBegan, InitiativeGiven, Joined
from combat.fight import Fight, fight_in, save_in_view, set_fight
from combat.manifest import MAX_COMBATANTS, Participant
from combat.models import Combatant, Encounter
from combat.rounds import Initiative, Review
from rules.grid import Cell, feet
from world import presence
from world.scene import Occupant, Scene
from world.senses import stealth

# What tells one creature from another of its kind.
MARKS = ("Scarred", "Lean", "Grey", "Ragged", "Hulking", "Twitchy", "Pale", "Muddy", "Grizzled", "Sooty", "Gaunt")


def begin(turn: Turn, scene: Scene, encounter: Encounter, participants: Sequence[Participant]) -> Fight:
    if fight_in(scene):
        raise Refusal("fight_in_progress", "There is a fight in that room already.")
    encounter.room_id, encounter.status, encounter.started = scene.id, Encounter.Status.ACTIVE, next_ordinal()
    fight = Fight(scene, turn.save(encounter), [])
    set_fight(scene, fight)
    bodies = _enlist(turn, fight, participants)
    event = FightBegan(opening=encounter.opening, fighters=tuple(body.who for body in bodies))
    scene.emit(turn, event, [each for each in scene.witnesses(*bodies) if each.aware or each in bodies])
    return fight


def join(turn: Turn, fight: Fight, participants: Sequence[Participant]) -> list[Occupant]:
    """Newcomers are in the fight at once. A hero acts when their place next comes up, and others next round."""
    bodies = _enlist(turn, fight, participants)
    for body in bodies:
        fight.scene.emit(turn, Joined(who=body.who), fight.scene.witnesses(body))
    return bodies


def _enlist(turn: Turn, fight: Fight, participants: Sequence[Participant]) -> list[Occupant]:
    if len(fight.combatants) + sum(each.count for each in participants) > MAX_COMBATANTS:
        raise Refusal("too_many", f"A fight holds at most {MAX_COMBATANTS} combatants.")
    bodies, before = [], len(fight.combatants)
    for participant in participants:
        if participant.at and not fight.scene.grid.holds(participant.at):
            raise Refusal("no_way", f"{list(participant.at)} is a wall, or outside the room.")
        if participant.monster is None:
            found = [_present(turn, fight, participant)]
        else:
            kin = sum(each.count for each in participants if each.monster == participant.monster)
            found = [_spawn(turn, fight.scene, participant, alone=kin == 1) for _ in range(participant.count)]
        for body in found:
            if participant.hidden:
                stealth.set_total(turn, body, participant.hidden, quietly=participant.monster is not None)
            _add(turn, fight, body, participant)
        bodies += found
    fight.note_who_sees_whom(turn)
    for combatant in (each for each in fight.combatants[before:] if each.initiative is not None):
        turn.notify(InitiativeGiven(character=combatant.character_id))
    if fight.heroes:
        # Nothing slow can be done anywhere while it lasts.
        turn.refresh(None, "actions")
    turn.push_last(Initiative(room=fight.scene.id, encounter=fight.row.id), fight.scene.id)
    turn.push_last(Review.of(fight), fight.scene.id)
    return bodies


def _present(turn: Turn, fight: Fight, participant: Participant) -> Occupant:
    body = presence.call_up(turn, participant.character or "")
    if body.scene is not fight.scene or body.dead:
        raise Refusal("not_here", f"{body.row.name} is not there to fight.")
    if fight.entry(body):
        raise refusals.malformed(f"{body.row.name} is in the fight already.")
    if participant.at:
        body.stand_on(turn, fight.scene.grid.nearest_free(participant.at, fight.scene.taken(but=body)) or body.at)
    return body


def _add(turn: Turn, fight: Fight, body: Occupant, participant: Participant) -> None:
    returning = next((each for each in fight.combatants if each.character_id == body.id), None)
    if returning:
        returning.standing = Combatant.Standing.FIGHTING
        save_in_view(turn, returning)
        return
    combatant = Combatant(
        encounter_id=fight.row.id,
        character=body.row,
        side=participant.side,
        controller=participant.controller or ("player" if body.row.playable else "gm"),
        source=participant.source,
        summoner=creatures.find(turn, participant.summoner).id if participant.summoner else "",
        outlives=participant.summoner is None if participant.outlives is None else participant.outlives,
        role=participant.role or "",
        morale=participant.morale or "",
        broken=participant.broken or "",
        initiative=participant.initiative,
        quickness=body.sheet.initiative,
        first_round=fight.row.round + (not body.row.playable),
    )
    fight.combatants.append(turn.save(combatant))
    if body.row.playable and not fight.row.party_side:
        fight.row.party_side = participant.side
        turn.save(fight.row)


def _spawn(turn: Turn, scene: Scene, participant: Participant, *, alone: bool) -> Occupant:
    library = library_of(turn)
    block = library.monster(participant.monster or "")
    kind, used = block.name, {each.row.name for each in scene.occupants}
    marked = (f"{mark} {kind}" for mark in _marks())
    name = next(each for each in chain([kind] if alone else [], marked) if each not in used)
    row = Character(name=name, unnamed=True, monster=block.slug)
    row.key, row.hp = row.id, creatures.derive_sheet(row, library).hp_max
    return presence.put(turn, turn.save(row), scene, participant.at or _across_the_room(scene))


def _marks() -> Iterator[str]:
    for length in (1, 2, 3):
        yield from map(" ".join, permutations(MARKS, length))


def _across_the_room(scene: Scene) -> Cell:
    """A few strides from the first hero, towards the middle of the room."""
    middle = scene.grid.edge("up")
    hero = next((each for each in scene.occupants if each.row.playable), None)
    if hero is None:
        return middle
    near = [cell for cell in scene.grid.within(hero.at, 20) if scene.grid.clear_line(hero.at, cell)]
    return max(near, key=lambda cell: (feet(hero.at, cell), -feet(middle, cell)), default=middle)
