"""Starting a fight from a manifest, reconciled with who is really there, and adding to one."""

from collections.abc import Sequence

from campaigns import refusals
from campaigns.ids import next_ordinal
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from characters import creatures
from combat.encounters import ambush, spawning
from combat.events import FightBegan, InitiativeGiven, Joined
from combat.fight import Fight, fight_in, save_in_view, set_fight
from combat.manifest import MAX_COMBATANTS, Participant
from combat.models import Combatant, Encounter
from combat.rounds import Initiative, Review
from rules import d20
from world import presence
from world.scene import Occupant, Scene


def begin(turn: Turn, scene: Scene, encounter: Encounter, participants: Sequence[Participant]) -> Fight:
    if fight_in(scene):
        raise Refusal("fight_in_progress", "There is a fight in that room already.")
    encounter.room_id, encounter.status, encounter.started = scene.id, Encounter.Status.ACTIVE, next_ordinal()
    encounter.first_turn = turn.key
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
    before, had_heroes = len(fight.combatants), bool(fight.heroes)
    joining: dict[Occupant, Participant] = {}
    # The hidden are placed last, so that nobody in the open stands aside for one.
    for participant in sorted(participants, key=lambda each: each.lurks and each.monster is not None):
        if participant.at and not fight.scene.grid.holds(participant.at):
            raise Refusal("no_way", f"{list(participant.at)} is a wall, or outside the room.")
        for _ in range(participant.count):
            if participant.monster is None:
                body = _present(turn, fight, participant)
            else:
                body = spawning.spawn(turn, fight.scene, participant, participants)
            _add(turn, fight, body, participant)
            joining[body] = participant
    ambush.lie_in_wait(turn, fight, joining)
    for body, participant in joining.items():
        caught = (
            not before and ambush.caught_out(fight, body) if participant.surprised is None else participant.surprised
        )
        if caught and (own := fight.entry(body)):
            own.surprised = True
            turn.save(own)
    fight.note_who_sees_whom(turn)
    for combatant in (each for each in fight.combatants[before:] if each.initiative is not None):
        turn.notify(InitiativeGiven(character=combatant.character_id))
    turn.refresh([], "encounter")
    if fight.heroes and not had_heroes:
        # Nothing slow can be done anywhere while it lasts.
        turn.refresh(None, "actions")
    turn.push_last(Initiative(room=fight.scene.id, encounter=fight.row.id), fight.scene.id)
    turn.push_last(Review.of(fight), fight.scene.id)
    return list(joining)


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
        second_turn=d20.rule_value(body.sheet.traits, "second-turn"),
        first_round=fight.row.round + (not body.row.playable),
    )
    fight.combatants.append(turn.save(combatant))
    if body.row.playable and not fight.row.party_side:
        fight.row.party_side = participant.side
        turn.save(fight.row)


def those_who_fit(scene: Scene, participants: Sequence[Participant], fighting: int) -> list[Participant]:
    """As many as the room and the order have space for, since what an author prepared never refuses."""
    places, cells, kept = MAX_COMBATANTS - fighting, scene.space_left(), []
    for each in participants:
        if (count := min(each.count, places, cells if each.monster else 1)) > 0:
            kept.append(each.model_copy(update={"count": count}))
            places, cells = places - count, cells - count * bool(each.monster)
    return kept
