"""The bounds on a manifest that neither a DM nor a pack wrote: monsters come from somewhere, and not too many."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from campaigns.fields import Key
from campaigns.refusals import Refusal
from characters.homebrew import library_having
from combat.encounters import estimates, prepared
from combat.fight import fight_in
from combat.manifest import Participant
from combat.models import PreparedEncounter
from rules import difficulty
from world import script
from world.models import Exit, Threat
from world.scene import Scene
from world.story import rows


class Origin(BaseModel, extra="forbid", frozen=True):
    """Where new monsters come from."""

    kind: Literal["encounter", "summons", "threat", "exit"]
    ref: Key = Field(description="The encounter's or threat's key, the summoner's id, or the exit's direction.")


def vet(
    scene: Scene, participants: Sequence[Participant], origin: Origin | None, most: difficulty.Budget = "high"
) -> list[Participant]:
    """Refuse a proposal, or give it back with its monsters placed where they come from and no invented treasure."""
    new = [each for each in participants if each.monster]
    if not new:
        return list(participants)
    if origin is None:
        raise Refusal(
            "no_origin", "Say where the new monsters come from: an encounter, a summons, a threat or an exit."
        )
    terms = {"items": (), "gp": None, "summoner": None} | _traced(scene, new, origin)
    if origin.kind != "encounter":
        check_the_budget(scene, new, most)
    return [each.model_copy(update=terms) if each.monster else each for each in participants]


def _traced(scene: Scene, new: Sequence[Participant], origin: Origin) -> dict[str, object]:
    viewer, ref = scene.viewer, origin.ref
    if origin.kind == "encounter":
        _check_the_encounter(scene, new, ref)
        return {}
    if origin.kind == "threat":
        threat = rows.by_key(viewer, Threat, ref)
        if threat is None or threat.status not in (Threat.Status.ACTIVE, Threat.Status.FULFILLED):
            raise Refusal("no_origin", f"No threat “{ref}” is under way.")
        return {}
    if origin.kind == "summons":
        summoner = next((each for each in scene.occupants if ref in (each.id, each.row.key) and each.can_act), None)
        if summoner is None or summoner.row.playable:
            raise Refusal("no_origin", f"“{ref}” is not an NPC who is there and able to summon anything.")
        return {"summoner": summoner.id, "at": summoner.at}
    door = next((each for each in scene.doors if ref in (each.row.id, each.direction)), None)
    if door is None or door.row.state == Exit.State.LOCKED:
        raise Refusal("no_origin", f"The room has no unlocked exit “{ref}”.")
    return {"at": door.at}


def _check_the_encounter(scene: Scene, new: Sequence[Participant], key: str) -> None:
    viewer = scene.viewer
    row = rows.by_key(viewer, PreparedEncounter, key)
    if row is None or row.room_id != scene.id:
        raise Refusal("no_origin", f"No encounter “{key}” is prepared in that room.")
    prepared.check_unfinished(row)
    if row.status != PreparedEncounter.Status.WAITING:
        raise Refusal("no_origin", f"The creatures of “{key}” have come already.")
    written = prepared.scaled(prepared.spec_of(row).participants, len(script.heroes(viewer)))
    asked, had = (
        Counter(
            library_having(viewer, e.monster).monster(e.monster).slug
            for e in listed
            if e.monster
            for _ in range(e.count)
        )
        for listed in (new, written)
    )
    if asked - had:
        raise Refusal("no_origin", f"The encounter “{key}” does not hold those monsters.")


def check_the_budget(scene: Scene, new: Sequence[Participant], most: difficulty.Budget = "high") -> None:
    """Foes who still stand count too, or wave upon wave would get round it. So do new allies, who could turn."""
    fight, heroes = fight_in(scene), scene.living_heroes
    standing = [body for each, body in fight.standing() if fight.hostile(fight.party_side, each.side)] if fight else []
    xp = sum(estimates.worth(scene.viewer, each) for each in new) + sum(each.sheet.xp_value for each in standing)
    if xp > (budget := difficulty.budget(estimates.levels(heroes), most)):
        raise Refusal("too_hard", f"That comes to {xp:,} XP, and the heroes there can face {budget:,}.")
