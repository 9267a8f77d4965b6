"""The reinforcements that a prepared encounter holds back."""

from campaigns.happenings import Event, Line, reacts
from campaigns.perception import Eye
from campaigns.turn import Turn
from combat import muster
from combat.encounters import prepared, triggers
from combat.encounters.prepared import Wave
from combat.events import FieldCleared, RoundBegan
from combat.fight import Fight, fight_of, still_on
from combat.manifest import Participant
from combat.models import PreparedEncounter
from world import presence, script, stage
from world.companions import roster
from world.script import Occasion
from world.story import rows


class WaveCame(Event, frozen=True):
    entry_type = "scene"
    importance = 6
    text: str

    def tell(self, eye: Eye) -> Line:
        return Line(self.text, {"title": "Reinforcements", "body": self.text})


@reacts(RoundBegan, FieldCleared)
def call_up(turn: Turn, notice: RoundBegan | FieldCleared) -> None:
    fight = still_on(turn, notice.room, notice.encounter)
    if not fight or not fight.row.waves_due:
        return
    cleared = isinstance(notice, FieldCleared)
    for row in turn.fetch(PreparedEncounter.objects.filter(id=fight.row.prepared_id or "")):
        for index, wave in enumerate(prepared.spec_of(row).waves):
            if index not in row.waves_come and _is_due(turn, fight, wave, cleared=cleared):
                row.waves_come = [*row.waves_come, index]
                turn.save(row)
                _arrive(turn, fight, wave)
                if cleared and not fight.outcome():
                    return


def _is_due(turn: Turn, fight: Fight, wave: Wave, *, cleared: bool) -> bool:
    in_time = wave.cleared if cleared else fight.row.round >= wave.round if wave.round else not wave.cleared
    heroes = (each for each in fight.scene.occupants if each.row.playable)
    return in_time and any(script.hold(turn, wave.when, Occasion().about(hero)) for hero in heroes)


def _arrive(turn: Turn, fight: Fight, wave: Wave) -> None:
    scene, coming = fight.scene, prepared.scaled(wave.participants, len(script.heroes(turn)))
    coming = [each for each in coming if _is_free(turn, each)]
    if wave.text and coming:
        scene.emit(turn, WaveCame(text=wave.text), [each for each in scene.occupants if each.aware])
    for each in coming:
        _fetch(turn, fight, each)
    free = [each for each in coming if triggers.available(scene, each)]
    if fitting := muster.those_who_fit(scene, free, len(fight.combatants)):
        muster.join(turn, fight, fitting)


def _is_free(turn: Turn, participant: Participant) -> bool:
    who = rows.character(turn, participant.character)
    if who is None:
        return participant.character is None
    return who.up and not roster.in_party(who) and not fight_of(stage.occupant(turn, who.id))


def _fetch(turn: Turn, fight: Fight, participant: Participant) -> None:
    """A named NPC comes from wherever they are."""
    who = rows.character(turn, participant.character)
    if who and not fight.scene.get(who.id) and fight.scene.space_left():
        presence.enter(turn, who.row, fight.scene, participant.at, hidden=participant.hidden)
