"""Those who join the party part of the way: heroes who arrive in a fight, and a lone hero's companion."""

from typing import Any

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import DEED
from campaigns.happenings import reacts
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import catching_up, creatures, levelling
from combat import economy
from combat.fight import fight_in, fight_of
from combat.levelling import LevelGained
from combat.models import PreparedEncounter
from rules import regard
from rules.grid import Cell, feet
from social import feelings
from world import knowledge, newcomers, stage
from world.companions import membership, roster, volunteers
from world.companions.membership import PlayedBy
from world.companions.volunteers import VolunteerSpec
from world.events import JoinedParty
from world.hints import showing
from world.models import Volunteer
from world.scene import Occupant, Scene
from world.story import cues, rows

# How far from the party a newcomer may be put, to keep them clear of its foes.
SHELTER_FEET = 20
PLAYERS = {"house": "They fight by themself", "player": "You play them"}


def _dangerous(scene: Scene) -> bool:
    unfinished = PreparedEncounter.objects.filter(room=scene.id, status=PreparedEncounter.Status.MET)
    return bool(fight_in(scene) or scene.viewer.fetch(unfinished))


def _shelter(leader: Occupant) -> Cell | None:
    """Only the foes that are in the open count, or the choice would show where the others are."""
    fight, scene = fight_of(leader), leader.scene
    foes = [each for each in fight.foes(leader) if each.up and not each.hidden_from(leader)] if fight else []
    cells = [each for each in scene.grid.reachable(leader.at, SHELTER_FEET) if each not in scene.taken()]
    return max(cells, key=lambda cell: min(feet(cell, foe.at) for foe in foes)) if foes and cells else None


newcomers.DANGERS.append(_dangerous)
newcomers.SHELTERS.append(_shelter)


@reacts(JoinedParty)
def arrive_on_guard(turn: Turn, joined: JoinedParty) -> None:
    """They are dodging until their first turn."""
    hero = stage.occupant(turn, joined.character)
    if hero and fight_of(hero) and turn.seat_of(hero.id):
        economy.gain(turn, hero, "dodge")


@reacts(LevelGained)
def keep_pace_with_the_party(turn: Turn, gained: LevelGained) -> None:
    for companion in [creatures.find(turn, each) for each in roster.companions(turn)]:
        if not companion.dead and catching_up.raise_to(turn, companion, levelling.party_level(turn)):
            turn.refresh(None, "party")


def _willing(viewer: Viewer) -> dict[Occupant, Volunteer]:
    """Those in sight who would go along with the viewer's hero, if that hero is the whole party."""
    hero = stage.occupant(viewer, viewer.character_id) if cues.awaited(viewer, volunteers.CUE) else None
    if hero is None or not hero.up or fight_in(hero.scene) or newcomers.party(viewer) != [hero]:
        return {}
    if any(row.fights and not creatures.find(viewer, each).dead for each, row in roster.companions(viewer).items()):
        return {}
    here = viewer.fetch(Volunteer.objects.filter(character__in=[each.id for each in hero.scene.occupants]))
    return {
        who: row
        for row in here
        if (who := hero.scene.get(row.character_id))
        and who.can_act
        and hero.sees(who)
        and not (roster.in_party(who) or who.fools(hero.id))
        and regard.band(feelings.regard_of(who, hero)) != "hostile"
    }


def on_offer(viewer: Viewer) -> dict[str, Any] | None:
    done = viewer.seat.hints_done if viewer.seat else []
    who, row = min(_willing(viewer).items(), key=lambda each: each[1].id in done, default=(None, None))
    if who is None or row is None:
        return None
    label, pitch = knowledge.label(viewer, who.who), rows.written(VolunteerSpec, row).pitch
    return {"id": row.id, "character": who.id, "label": label, "pitch": pitch, "dismissed": row.id in done}


@command("take_companion", label="Take along", costs=DEED)
class TakeCompanion(Command):
    """Have someone who offers go with you, while you are the only hero. You can part with them at any time."""

    target: Ref
    played_by: PlayedBy = Field("house", title="In a fight")

    def run(self, turn: Turn) -> None:
        hero = stage.actor(turn)
        who = hero.scene.named(self.target, stage.in_sight(turn))
        row = _willing(turn).get(who)
        if row is None:
            raise Refusal("not_offered", "They do not offer to come. Only a hero who is alone gets such an offer.")
        if turn.seat is None:
            raise refusals.forbidden("That is for the player to choose.")
        catching_up.raise_to(turn, who, levelling.party_level(turn))
        membership.join(turn, who, hero, played_by=self.played_by)
        showing.mark(turn, turn.seat, [row.id])

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        found = {each.id: knowledge.label(viewer, each.who) for each in _willing(viewer)}
        return {"target": found, "played_by": PLAYERS} if found else None
