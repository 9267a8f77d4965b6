"""The model's hand on a fight: starting one, adding to it, and having someone give up, run or turn traitor."""

from typing import Literal

from pydantic import BaseModel, Field

from campaigns.declarations import command
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters.homebrew import library_of
from combat import aggression
from combat.encounters import prepared, proposals
from combat.encounters.commands import Reinforce, StartEncounter
from combat.encounters.proposals import Origin
from combat.encounters.triggers import OPEN, StartPreparedEncounter
from combat.fight import fight_in, fight_of
from combat.manifest import MAX_COMBATANTS, PARTY, Participant, Relation
from combat.models import PreparedEncounter
from combat.sides import transitions
from combat.sides.commands import Betray, SetStanding
from combat.tactics.outlook import policy_of
from llm.director import directions
from llm.director.directions import Direction, able_npc, check_calm, heroes_in, out_of_bounds
from llm.models.directing import Played
from rules import directing, regard
from social.talk import company
from world import script, stage
from world.companions import roster
from world.scene import Occupant, Scene
from world.script import Occasion
from world.story import rows

FOES = "foes"


def is_ready(row: PreparedEncounter, scene: Scene) -> bool:
    when = prepared.spec_of(row).when
    due = any(script.hold(scene.viewer, when, Occasion().about(each)) for each in heroes_in(scene))
    return row.status in OPEN and row.room_id == scene.id and due


def _least_regard(npc: Occupant) -> int:
    return min((company.regard_for(npc, each) for each in heroes_in(npc.scene)), default=regard.BANDS_FROM["neutral"])


@command("direct_prepared", sender="server")
class Spring(Direction):
    room: str
    encounter: str

    def vet(self, viewer: Viewer) -> str:
        row, scene = rows.named(viewer, PreparedEncounter, self.encounter), stage.any_room(viewer, self.room)
        prepared.check_unfinished(row)
        check_calm(scene)
        if not is_ready(row, scene):
            raise out_of_bounds(f"What the encounter “{row}” waits for has not happened.")
        return f"The encounter “{row}” begins."

    def play(self, turn: Turn) -> None:
        StartPreparedEncounter(encounter=self.encounter).run(turn)


class Band(BaseModel, frozen=True):
    monster: str = Field(max_length=100)
    count: int = Field(ge=1, le=MAX_COMBATANTS)
    origin: Origin | None


@command("direct_attack", sender="server")
class Muster(Direction):
    """A manifest: NPCs who are there and new monsters set upon the party, in a new fight or the one that is on."""

    room: str
    npcs: list[str] = []
    bands: list[Band] = []

    def _side(self, scene: Scene) -> str:
        """That of the party's first enemy, if it has one."""
        fight = fight_in(scene)
        if fight is None:
            return FOES
        enemies = (each for each in transitions.sides_of(fight) if fight.hostile(fight.party_side, each))
        return next(enemies, None) or aggression.lone_side(heroes_in(scene)[0])

    def _attackers(self, scene: Scene) -> list[Occupant]:
        found = [able_npc(scene.viewer, each) for each in dict.fromkeys(self.npcs)]
        for npc in found:
            if npc.scene is not scene or fight_of(npc):
                raise out_of_bounds(f"{npc.row.name} is not standing by here.")
            if roster.in_party(npc) or _least_regard(npc) >= regard.BANDS_FROM["friendly"]:
                raise out_of_bounds(f"{npc.row.name} is the heroes' friend, and could only betray them.")
        return found

    def _foes(self, scene: Scene) -> list[Participant]:
        """All of them count towards one budget. So does an NPC, unless the heroes have earned their hatred."""
        side, attackers, foes = self._side(scene), self._attackers(scene), []
        for band in self.bands:
            slug = library_of(scene.viewer).monster(band.monster).slug
            foes += proposals.vet(scene, [Participant(monster=slug, count=band.count, side=side)], band.origin)
        unprovoked = (each for each in attackers if _least_regard(each) >= regard.BANDS_FROM["cold"])
        if counted := [*foes, *(Participant(character=each.id, side=side) for each in unprovoked)]:
            proposals.check_the_budget(scene, counted)
        return [*(Participant(character=each.id, side=side) for each in attackers), *foes]

    def vet(self, viewer: Viewer) -> str:
        scene = stage.any_room(viewer, self.room)
        directions.check_free(scene)
        if not heroes_in(scene):
            raise Refusal("not_here", "There is no hero there to fight.")
        foes = self._foes(scene)
        lately = directions.was_played(viewer, Played.Kind.MONSTERS, scene.id, within=directing.BETWEEN_MONSTERS)
        if self.bands and lately:
            raise out_of_bounds("New monsters have come here within the hour. Let the heroes draw breath.")
        names = (
            f"{e.count} × {e.monster}" if e.monster else stage.anyone(viewer, e.character or "").row.name for e in foes
        )
        return f"{'These join the fight against' if fight_in(scene) else 'These attack'} the party: {', '.join(names)}."

    def play(self, turn: Turn) -> None:
        scene = stage.any_room(turn, self.room)
        fight, foes = fight_in(scene), self._foes(scene)
        relations: list[Relation] = [(fight.party_side if fight else PARTY, self._side(scene), "hostile")]
        if self.bands:
            directions.note(turn, Played.Kind.MONSTERS, scene.id)
        if fight:
            Reinforce(room=scene.id, participants=foes, relations=relations).run(turn)
        else:
            party = [aggression.as_participant(turn, each, PARTY) for each in scene.living_heroes]
            StartEncounter(room=scene.id, participants=[*party, *foes], relations=relations).run(turn)


def may_give_up(who: Occupant) -> bool:
    """A foe who gives up pays XP, so fine words alone are never enough: it must be hurt, or its side half gone."""
    fight = fight_of(who)
    own = fight.entry(who) if fight else None
    if not fight or not own or not own.fighting or policy_of(fight, who).morale == "fearless":
        return False
    standing = [each for each, _ in fight.standing()]
    side = [each in standing for each in fight.combatants if each.side == own.side]
    return directing.is_shaken(side, bloodied=who.bloodied)


@command("direct_giving_up", sender="server")
class GiveUp(Direction):
    npc: str
    standing: Literal["surrendered", "fled"]

    def vet(self, viewer: Viewer) -> str:
        npc = able_npc(viewer, self.npc)
        if not may_give_up(npc):
            raise out_of_bounds(f"{npc.row.name} is not fighting, or has no cause yet to give up.")
        return f"{npc.row.name} {'flees' if self.standing == 'fled' else 'surrenders'}."

    def play(self, turn: Turn) -> None:
        SetStanding(target=self.npc, standing=self.standing).run(turn)


def may_betray(npc: Occupant) -> bool:
    """It takes a place on the party's side, and a secret or a grudge."""
    fight = fight_of(npc)
    own = fight.entry(npc) if fight else None
    trusted = own.allegiance == fight.party_side if fight and own else roster.in_party(npc)
    return (
        trusted
        and not roster.summons(npc)
        and (bool(npc.row.secret) or _least_regard(npc) < regard.BANDS_FROM["neutral"])
    )


@command("direct_betrayal", sender="server")
class TurnTraitor(Direction):
    npc: str

    def vet(self, viewer: Viewer) -> str:
        npc = able_npc(viewer, self.npc)
        if not may_betray(npc):
            raise out_of_bounds(f"{npc.row.name} is not with the party, or has no secret or grudge to betray it for.")
        return f"{npc.row.name} betrays the party."

    def play(self, turn: Turn) -> None:
        Betray(target=self.npc, side=None).run(turn)
