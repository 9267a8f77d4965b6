"""Whether a fight's objectives are met. Each is stored with its character's id and a `count` of rounds."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from campaigns import refusals
from combat.manifest import Objective
from combat.models import Encounter
from rules.grid import feet
from rules.wording import counted
from world.scene import Occupant, Scene

if TYPE_CHECKING:
    from combat.fight import Fight


class Aim(Objective, frozen=True):
    count: int = 0

    def covers(self, body: Occupant) -> bool:
        return self.at is not None and feet(self.at, body.at) <= self.radius

    def wording(self, whom: str) -> str:
        long = f" for {counted(self.rounds, 'round')}" if self.rounds else ""
        usual = {
            "defeat": f"Defeat {whom or 'every foe'}",
            "survive": f"Survive{long}",
            "escape": "Get everyone out",
            "protect": f"Protect {whom}{long}",
            "reach": f"Get {whom} to the marked place" if whom else "Reach the marked place",
            "hold": f"Hold the marked place{long}",
        }
        return self.text or usual[self.kind]


def of(row: Encounter) -> list[Aim]:
    return [Aim.model_validate(each) for each in row.objectives]


def subject(scene: Scene, objective: Objective) -> Occupant | None:
    return next((each for each in scene.occupants if objective.character in (each.id, each.row.key) and each.up), None)


def stored(scene: Scene, objectives: Iterable[Objective]) -> list[dict[str, Any]]:
    kept = []
    for objective in objectives:
        body = subject(scene, objective)
        if objective.character and body is None:
            raise refusals.Refusal("not_here", f"The objective's “{objective.character}” is not there, or is down.")
        if objective.at and not scene.grid.holds(objective.at):
            raise refusals.Refusal("no_way", f"{list(objective.at)} is a wall, or outside the room.")
        kept.append(objective.model_dump(mode="json") | {"character": body.id if body else None})
    return kept


def failed(fight: "Fight") -> bool:
    wards = (fight.scene.get(each.character) for each in of(fight.row) if each.kind == "protect")
    return any(ward and not ward.up for ward in wards)


def met(fight: "Fight") -> bool:
    return any(_met(fight, each) for each in of(fight.row))


def _met(fight: "Fight", aim: Aim) -> bool:
    if aim.rounds:
        return aim.count >= aim.rounds
    if aim.kind == "reach":
        bodies = (each for each in fight.scene.occupants if each.up and aim.covers(each))
        return any(each.id == aim.character if aim.character else each.row.playable for each in bodies)
    if aim.kind != "defeat":
        return False
    marked = [e for e in fight.combatants if e.character_id == aim.character or e.allegiance == aim.side]
    return bool(marked) and not any(each in marked for each, _ in fight.standing())


def is_to_escape(fight: "Fight") -> bool:
    return any(each.kind == "escape" for each in of(fight.row))


def runs_by_the_round(fight: "Fight") -> bool:
    """Whether one is on its way to being met by waiting, so that quiet rounds are no truce."""
    return any(each.rounds and (each.kind != "hold" or each.count) for each in of(fight.row))


def close_round(fight: "Fight") -> None:
    fight.row.objectives = [
        aim.model_dump(mode="json") | {"count": aim.count + 1 if aim.kind != "hold" or _held(fight, aim) else 0}
        for aim in of(fight.row)
    ]


def _held(fight: "Fight", aim: Aim) -> bool:
    """A foe who hides there does not contest it, or the count would give that one away."""
    party, there = fight.party_side, [(each.side, body) for each, body in fight.standing() if aim.covers(body)]
    contested = any(fight.hostile(party, side) and body.placement.stealth is None for side, body in there)
    return not contested and any(side == party for side, _ in there)
