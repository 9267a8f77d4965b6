from collections.abc import Container
from typing import Any

from campaigns.models import Seat
from campaigns.viewers import Viewer
from campaigns.views import view
from characters import creatures
from characters.creatures import Creature
from combat import economy
from combat.casting import routines
from combat.encounters import estimates, hazards, objectives
from combat.fight import Fight, fight_in, fight_of, order, side_label, stance, still_on
from combat.models import Combatant, Encounter
from rules.grid import Cell
from world import knowledge, stage
from world.companions import roster
from world.models import Placement
from world.ways import following

NO_ENCOUNTER: dict[str, Any] = {"status": "none", "outcome": None, "round": 0, "active": None, "combatants": []}


@view("encounter", follows="party")
def encounter(viewer: Viewer) -> dict[str, Any]:
    """The fight in the viewer's room, or else their last one. It lists only those they know to be in it."""
    row, combatants = _current_or_last(viewer)
    seen = {each.id for each in stage.in_sight(viewer)}
    me = viewer.character_id
    own = next((each for each in combatants if each.character_id == me), None)
    known = [each for each in order(combatants) if _knows_of(viewer, each, seen if row and not row.outcome else ())]
    if row is None or not known:
        return {**NO_ENCOUNTER, "summary": "", "left": None, "hazards": [], "objectives": [], "difficulty": None}
    fighters = creatures.wrap(viewer, (each.character for each in known))
    if row.outcome and not viewer.omniscient:
        fighters = [knowledge.recalled(who, each.face, me or "") for who, each in zip(fighters, known, strict=True)]
    knowledge.preload(viewer, (each.id for each in fighters if each.row.seen_as))
    labels = _unique([knowledge.label(viewer, each.who) for each in fighters])
    side = (own or next((each for each in known if each.character.playable), known[0])).side
    in_view = seen if not viewer.omniscient else {each.id for each in fighters}
    in_view |= {each.id for each in fighters if each.row.playable}
    return {
        "status": row.status,
        "outcome": row.outcome or None,
        "summary": row.summary,
        "round": row.round,
        "active": row.active if row.active in in_view else None,
        "left": _left(viewer, row, own),
        "hazards": _hazards(viewer, row),
        "objectives": _objectives(viewer, row, dict(zip((each.id for each in fighters), labels, strict=True))),
        "difficulty": estimates.of_fight(viewer, fight) if viewer.omniscient and (fight := _on(viewer, row)) else None,
        "combatants": [
            {
                "id": fighter.id,
                "label": label,
                "side": each.side if viewer.omniscient else side_label(row, each.side, own.allegiance if own else None),
                "source": each.source,
                "stance": stance(row, side, each.side),
                "initiative": each.initiative,
                "fled": each.fled,
                "standing": each.standing,
                "life": fighter.row.life if fighter.id in in_view else None,
            }
            for each, fighter, label in zip(known, fighters, labels, strict=True)
        ],
    }


def _current_or_last(viewer: Viewer) -> tuple[Encounter | None, list[Combatant]]:
    scene = stage.focus(viewer)
    if scene and (fight := fight_in(scene)):
        return fight.row, fight.combatants
    rows = Encounter.objects.filter(campaign=viewer.campaign)
    if not viewer.omniscient:
        rows = rows.filter(combatants__character=viewer.character_id or "")
    # "active" sorts before "ended".
    row = rows.order_by("status", "-started").first()
    return row, viewer.fetch(Combatant.objects.filter(encounter=row).select_related("character")) if row else []


def _on(viewer: Viewer, row: Encounter) -> Fight | None:
    return None if row.outcome else still_on(viewer, row.room_id, row.id)


def _hazards(viewer: Viewer, row: Encounter) -> list[dict[str, Any]]:
    fight = _on(viewer, row) if row.hazards else None
    if fight is None:
        return []
    placed = (each for each in map(hazards.Placed.model_validate, row.hazards) if not each.over)
    return [
        {"id": each.id, "label": each.name, "initiative": each.initiative, "cells": _area(fight, each.at, each.radius)}
        for each in placed
    ]


def _area(fight: Fight, at: Cell | None, radius: int) -> list[list[int]]:
    return [list(cell) for cell in fight.scene.grid.within(at, radius)] if at else []


def _objectives(viewer: Viewer, row: Encounter, labels: dict[str, str]) -> list[dict[str, Any]]:
    fight = _on(viewer, row) if row.objectives else None
    if fight is None:
        return []
    names = fight.scene.labels(stage.in_sight(viewer)) | labels

    def called(aim: objectives.Aim) -> str:
        if aim.side:
            return aim.side if viewer.omniscient else fight.side_label(aim.side, viewer.character_id)
        return names.get(aim.character, "someone") if aim.character else ""

    return [
        {
            "kind": aim.kind,
            "text": aim.wording(called(aim)),
            "progress": f"{aim.count} of {aim.rounds} rounds" if aim.rounds else "",
            "cells": _area(fight, aim.at, aim.radius),
        }
        | ({"secret": aim.secret} if viewer.omniscient else {})
        for aim in objectives.of(row)
        if viewer.omniscient or not aim.secret
    ]


def _knows_of(viewer: Viewer, combatant: Combatant, seen: Container[str]) -> bool:
    return viewer.omniscient or combatant.character_id in seen or viewer.character_id in combatant.seen_by


def _unique(labels: list[str]) -> list[str]:
    """Two strangers may look alike; in a list, they are told apart by number."""
    return [
        f"{label} ({labels[: place + 1].count(label)})" if labels.count(label) > 1 else label
        for place, label in enumerate(labels)
    ]


def _left(viewer: Viewer, row: Encounter, own: Combatant | None) -> dict[str, Any] | None:
    actor = stage.occupant(viewer, viewer.character_id)
    fight = fight_of(actor)
    if not own or not actor or not fight or row.active != actor.id:
        return None
    return {
        "action": not economy.obstacle(actor, "attack"),
        "attacks": own.attacks_left,
        "bonus": not economy.obstacle(actor, "bonus"),
        "routine": routines.left(actor),
        "feet": fight.feet_left(actor),
    }


@view("party")
def party(viewer: Viewer) -> dict[str, Any]:
    """The heroes in play and the people at the table. Players share this much, wherever their heroes are."""
    here = stage.focus(viewer)
    placed = viewer.fetch(Placement.objects.filter(character__playable=True).select_related("character"))
    rooms = {each.character_id: each.room_id for each in placed}
    heroes = sorted(creatures.wrap(viewer, (each.character for each in placed)), key=lambda hero: hero.row.ordinal)
    active = {each.active for each in viewer.fetch(Encounter.objects.filter(status=Encounter.Status.ACTIVE))}
    seats = Seat.objects.filter(campaign=viewer.campaign).select_related("user").order_by("joined_at")
    return {
        "party": [
            _member(viewer, hero)
            | {"here": here is not None and rooms[hero.id] == here.id, "active": hero.id in active}
            for hero in heroes
        ],
        "companions": roster.members(viewer),
        "seats": [
            {"id": seat.id, "name": seat.user.get_username(), "is_dm": seat.is_dm, "you": seat == viewer.seat}
            | {"is_spectator": seat.is_spectator, "is_away": seat.is_away}
            for seat in seats
        ],
    }


def _member(viewer: Viewer, hero: Creature) -> dict[str, Any]:
    seat, sheet = viewer.seat_of(hero.id), hero.sheet
    return {
        "id": hero.id,
        "name": hero.row.name,
        "summary": sheet.summary,
        "hp": hero.row.hp,
        "hp_max": sheet.hp_max,
        "temp_hp": hero.row.temp_hp,
        "life": hero.row.life,
        "conditions": list(hero.conditions),
        "follows": following.leader_id(viewer, hero.id),
        "you": viewer.controls(hero.id),
        "seat": seat.id if seat else None,
    }
