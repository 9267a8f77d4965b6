"""Prepared encounters in play: what sets one off, and what is left of it afterwards."""

from collections.abc import Iterable, Iterator

from pydantic import Field

from campaigns import waivers
from campaigns.authoring.parts import EncounterKey
from campaigns.declarations import Choices, command
from campaigns.fields import Ref
from campaigns.happenings import reacts
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import aggression, muster
from combat.encounters import ending, estimates, hazards, objectives, prepared
from combat.encounters.prepared import Status, spec_of
from combat.events import FightEnding
from combat.fight import Fight, fight_in, still_on
from combat.manifest import PARTY, Participant
from combat.models import Combatant, Encounter, PreparedEncounter
from rules.time import HOUR
from world import presence, script, stage
from world.companions import roster
from world.events import Arrived
from world.scene import Occupant, Scene
from world.script import Condition, Consequence, Occasion, condition, consequence
from world.story import cues, rows

OPEN = (Status.WAITING, Status.MET)
# Some encounter waits for its conditions.
WATCHING = "encounters"
# Those who were left hurt are whole again after this long.
MENDING = 8 * HOUR


def set_off(turn: Turn, scene: Scene, row: PreparedEncounter) -> bool:
    """Begin it around the heroes there, if anything of it is left, and say whether it began."""
    spec, able = spec_of(row), [each for each in scene.occupants if each.row.playable and each.up]
    if not able or fight_in(scene):
        return False
    party = [aggression.as_participant(turn, each, PARTY) for each in able[0].scene.living_heroes]
    size, first = len(script.heroes(turn)), row.status == Status.WAITING
    theirs = prepared.scaled(spec.participants, size) if first else _survivors(turn, scene, row)
    theirs = muster.those_who_fit(scene, [each for each in theirs if available(scene, each)], len(party))
    if not theirs and not spec.hazards:
        return False
    aims = [each for each in spec.objectives if not each.character or objectives.subject(scene, each)]
    encounter = Encounter(
        prepared_id=row.id,
        opening=spec.opening if first else "",
        relations=[list(each) for each in spec.stances],
        secret_sides=list(spec.secret_sides),
        objectives=objectives.stored(scene, aims),
        hazards=hazards.stored(scene, spec.hazards),
        owed_xp=row.owed_xp,
        waves_due=len(row.waves_come) < len(spec.waves),
    )
    row.status, row.armed = Status.ACTIVE, False
    turn.save(row)
    turn.refresh([], "actions")
    muster.begin(turn, scene, encounter, [*party, *theirs])
    return True


def available(scene: Scene, participant: Participant) -> bool:
    """An encounter goes ahead without those of its characters who are down, elsewhere or with the party now."""
    needed = participant.character or participant.summoner
    named = (each for each in scene.occupants if needed in (each.id, each.row.key))
    return needed is None or any(each.up and not roster.in_party(each) for each in named)


def _survivors(turn: Turn, scene: Scene, row: PreparedEncounter) -> list[Participant]:
    left = [Participant.model_validate(each) for each in row.survivors]
    for each in left:
        who = rows.character(turn, each.character)
        if not who or not who.up:
            continue
        if not each.outlives and not stage.occupant(turn, who.id) and scene.space_left():
            presence.put(turn, who.row, scene)
        if turn.clock.seconds - row.met_at >= MENDING:
            who.row.hp = who.sheet.hp_max
            who.save(turn)
    return left


def _holds(turn: Turn, row: PreparedEncounter, hero: Occupant) -> bool:
    return script.hold(turn, spec_of(row).when, Occasion().about(hero))


@reacts(Arrived)
def walk_into_trouble(turn: Turn, arrived: Arrived) -> None:
    hero = stage.occupant(turn, arrived.mover.id)
    if not hero or not hero.row.playable or not hero.up or fight_in(hero.scene):
        return
    for row in turn.fetch(PreparedEncounter.objects.filter(room=arrived.room, status__in=OPEN)):
        spec = spec_of(row)
        due = row.armed or row.status == Status.MET or (_holds(turn, row, hero) if spec.when else spec.on_entry)
        if due and set_off(turn, hero.scene, row):
            return


def _watching(viewer: Viewer) -> list[PreparedEncounter]:
    return viewer.fetch(PreparedEncounter.objects.filter(status=Status.WAITING, spec__has_key="when"))


def _waiting_for(viewer: Viewer) -> Iterator[str]:
    for row in _watching(viewer):
        yield from (WATCHING, cues.FIGHT, *script.cues_of(spec_of(row).when))


cues.WAITING.append(_waiting_for)


class SpringEncounters(Step, frozen=True):
    def run(self, turn: Turn) -> None:
        watching = _watching(turn)
        for hero in script.heroes(turn) if watching else ():
            for row in (each for each in watching if each.room_id == hero.scene.id and each.status == Status.WAITING):
                if hero.up and _holds(turn, row, hero) and set_off(turn, hero.scene, row):
                    cues.reindex(turn)


@reacts(cues.Stirred)
def look_again(turn: Turn, stirred: cues.Stirred) -> None:
    if cues.awaited(turn, WATCHING):
        turn.push_last(SpringEncounters(), cues.OFFSTAGE)


@reacts(FightEnding)
def settle(turn: Turn, notice: FightEnding) -> None:
    """Beating all who were left of an encounter wins it, even in a fight that began some other way."""
    fight = still_on(turn, notice.room, notice.encounter)
    assert fight
    won, beaten = notice.outcome == "victory", {each.character_id for each in ending.beaten(turn, fight)}
    for row in turn.fetch(PreparedEncounter.objects.filter(status__in=(Status.ACTIVE, Status.MET))):
        left = {each["character"] for each in row.survivors} if won and row.status == Status.MET else set()
        if row.id != fight.row.prepared_id:
            if not left & beaten or any(who and who.up for who in (rows.character(turn, e) for e in left - beaten)):
                continue
            fight.row.owed_xp += row.owed_xp
        if won:
            row.status, row.survivors, row.owed_xp = Status.WON, [], 0
        else:
            _keep(turn, fight, row)
        turn.save(row)
        heroes = sorted(fight.heroes, key=lambda each: not ending.creature(turn, each).up)
        occasion = Occasion(actor=heroes[0].character_id if heroes else "", room=notice.room)
        script.play(turn, getattr(spec_of(row), f"on_{notice.outcome}"), occasion)


def _keep(turn: Turn, fight: Fight, row: PreparedEncounter) -> None:
    """The dead stay dead, and are paid for when the encounter is won at last."""
    real = [
        each for each, body in fight.standing() if each.source != Combatant.Source.SUMMON and not roster.in_party(body)
    ]
    row.status, row.met_at = Status.MET, turn.clock.seconds
    row.owed_xp += ending.claim_xp(turn, fight)
    row.survivors = [
        {"character": each.character_id, "side": each.allegiance, "outlives": each.outlives}
        | {"controller": each.home_controller or each.controller}
        | {name: getattr(each, name) for name in ("role", "morale", "broken") if getattr(each, name)}
        for each in real
    ]


@command("start_prepared", label="Start a prepared encounter", sender="dm")
class StartPreparedEncounter(waivers.Tool):
    """It begins at once in its room, whatever it was waiting for."""

    encounter: Ref = Field(title="Encounter")

    def run(self, turn: Turn) -> None:
        row = rows.named(turn, PreparedEncounter, self.encounter)
        if row.finished:
            waivers.refuse(turn, "encounter_finished", f"That encounter has been {row.status}, and is over.")
            row.status, row.survivors, row.waves_come, row.owed_xp = Status.WAITING, [], [], 0
        scene = stage.any_room(turn, row.room_id)
        if fight_in(scene):
            raise Refusal("fight_in_progress", "There is a fight in that room already.")
        if not set_off(turn, scene, row):
            raise Refusal("not_here", f"That takes a hero on their feet in {scene.room.name}, and someone to fight.")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        scene = stage.focus(viewer)
        if scene is None or fight_in(scene) or not any(each.row.playable and each.up for each in scene.occupants):
            return None
        waiting = viewer.fetch(PreparedEncounter.objects.filter(room=scene.id, status__in=OPEN))
        return {"encounter": {each.id: _with_difficulty(scene, each) for each in waiting}} if waiting else None


def _with_difficulty(scene: Scene, row: PreparedEncounter) -> str:
    """For the heroes who are there to meet it."""
    if row.status != Status.WAITING:
        return f"{row} (those who are left)"
    spec, viewer = spec_of(row), scene.viewer
    party = [Participant(character=each.id, side=PARTY) for each in scene.occupants if each.row.playable]
    foes = prepared.scaled(spec.participants, len(script.heroes(viewer)))
    estimate = estimates.of_manifest(viewer, [*party, *foes], spec.stances)
    return f"{row} ({estimate['band']}, {estimate['xp']:,} XP)"


@consequence("start_encounter")
class StartPrepared(Consequence, frozen=True):
    """Start a prepared encounter. If no hero is there, or a fight is on, it waits for the next to walk in."""

    encounter: EncounterKey

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        row = rows.by_key(turn, PreparedEncounter, self.encounter)
        if row is None or row.status not in OPEN:
            return
        # One that has been met waits for a hero to come back, or its own ending could start it for ever.
        if row.status == Status.MET or not set_off(turn, stage.any_room(turn, row.room_id), row):
            row.armed = True
            turn.save(row)


@consequence("call_off_encounter")
class CallOff(Consequence, frozen=True):
    """Finish a prepared encounter that is not being fought, with no victory and no reward."""

    encounter: EncounterKey

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if (row := rows.by_key(turn, PreparedEncounter, self.encounter)) and row.status in OPEN:
            row.status = Status.CALLED_OFF
            turn.save(row)
            turn.refresh([], "actions")


@condition("won")
class Won(Condition, frozen=True):
    """The heroes have won a prepared encounter."""

    encounter: EncounterKey

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        row = rows.by_key(viewer, PreparedEncounter, self.encounter)
        return row is not None and row.status == Status.WON

    def cues(self) -> Iterable[str]:
        return [cues.FIGHT]
