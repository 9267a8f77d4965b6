"""The steps that move a fight along: initiative, one turn after another, and the end."""

from collections.abc import Sequence
from typing import Self

from campaigns import clock, resolutions
from campaigns.steps import Answer, Pause, Question, Step
from campaigns.turn import Turn
from characters import rolls
from combat import auras, economy, rolling, tactics
from combat.casting.saves import Rolled
from combat.encounters import ambush, ending, hazards, objectives
from combat.events import (
    FIGHT,
    FieldCleared,
    FightEnded,
    FightEnding,
    InitiativeRolled,
    RoundBegan,
    TurnBegan,
    TurnEnding,
    TurnStarting,
)
from combat.fight import Fight, Outcome, fight_of, save_in_view, set_fight, still_on
from combat.models import Combatant, Encounter
from combat.tactics import seam
from rules.health import DEATH_SAVE_DC
from rules.time import ROUND_SECONDS
from world import effects, harm, stage
from world.scene import Occupant
from world.senses import traces


class Initiative(Pause, frozen=True):
    """Everyone who has no place in the order rolls for one."""

    encounter: str

    def _unrolled(self, turn: Turn) -> list[tuple[Fight, Combatant, Occupant]]:
        fight = still_on(turn, self.room, self.encounter)
        bodies = [(each, fight.body(each)) for each in fight.combatants if each.initiative is None] if fight else []
        return [(fight, each, body) for each, body in bodies if fight and body]

    def questions(self, turn: Turn) -> Sequence[Question]:
        return [
            question
            for fight, own, body in self._unrolled(turn)
            for question in rolling.ask_for(
                body, _call(own, body), ambush.initiative(fight, own, body).sides, forced=True
            )
        ]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        for fight, combatant, body in self._unrolled(turn):
            roll = ambush.initiative(fight, combatant, body).roll(rolling.dice_of(turn, body, answers))
            combatant.initiative = roll.total
            save_in_view(turn, combatant)
            fight.scene.emit(turn, InitiativeRolled(who=body.who, roll=roll), fight.scene.witnesses(body))


def _call(own: Combatant, body: Occupant) -> str:
    return f"Roll initiative for {body.row.name}{', who is surprised' * own.surprised}."


class InAFight(Step, frozen=True):
    room: str
    encounter: str

    @classmethod
    def of(cls, fight: Fight) -> Self:
        return cls(room=fight.scene.id, encounter=fight.row.id)

    def undecided(self, turn: Turn) -> Fight | None:
        """The fight, unless it is over. One that is found to be decided ends here."""
        fight = still_on(turn, self.room, self.encounter)
        if (
            fight
            and fight.row.waves_due
            and fight.outcome() == "victory"
            and not objectives.met(fight)
            and any(each.fighting for each in fight.heroes)
        ):
            turn.notify(FieldCleared(room=self.room, encounter=self.encounter))
        if fight and (outcome := fight.outcome()):
            finish(turn, fight, outcome)
            return None
        return fight


class EndIfDecided(InAFight, frozen=True):
    def run(self, turn: Turn) -> None:
        self.undecided(turn)


class Review(InAFight, frozen=True):
    """Pass the turn on if there is none yet, or if whoever has it can do no more with it."""

    def run(self, turn: Turn) -> None:
        if fight := self.undecided(turn):
            active = fight.scene.get(fight.row.active)
            if not active or not _takes_turns(fight, active) or fight.controller(active) == "gm":
                turn.push(NextTurn.of(fight))


class NextTurn(InAFight, frozen=True):
    def run(self, turn: Turn) -> None:
        if fight := self.undecided(turn):
            if any(each.character_id == fight.row.active for each in fight.combatants):
                turn.notify(TurnEnding(room=self.room, character=fight.row.active, moment=fight.moment))
            if any(each.initiative is None and fight.body(each) for each in fight.combatants):
                turn.push(Initiative(room=self.room, encounter=self.encounter))
            turn.push(BeginTurn.of(fight))


class BeginTurn(InAFight, frozen=True):
    def run(self, turn: Turn) -> None:
        fight = self.undecided(turn)
        if fight is None:
            return
        _advance(turn, fight)
        combatant = next((each for each in fight.combatants if each.character_id == fight.row.active), None)
        if combatant is None:
            if not fight.outcome():
                hazards.act(turn, fight)
            turn.push(NextTurn.of(fight))
            return
        body = fight.body(combatant)
        if combatant.initiative is None or combatant.first_round > fight.row.round or fight.outcome():
            turn.push(self)
            return
        if body and not body.dead:
            economy.renew(turn, combatant)
            fight.note_who_sees_whom(turn)
            if body.row.life == "dying" or (body.up and combatant.fighting):
                by_house = fight.controller(body) == "gm" and body.up and not seam.provider_for(turn, fight)
                event = TurnBegan(who=body.who, round=fight.row.round, by_house=by_house, again=fight.row.again)
                # Whose turn it is matters to people, and is no memory for a monster.
                played = (each for each in fight.scene.occupants if each.row.playable or turn.seat_of(each.id))
                fight.scene.emit(turn, event, [each for each in played if each.sees(body)])
        turn.notify(TurnStarting(room=self.room, character=combatant.character_id, moment=fight.moment))
        turn.push(TakeTurn.of(fight))


class TakeTurn(InAFight, frozen=True):
    """Play stops here if the turn is a person's to take."""

    def run(self, turn: Turn) -> None:
        fight = self.undecided(turn)
        if fight is None:
            return
        body = fight.scene.get(fight.row.active)
        if body and fight.entry(body) and body.row.life == "dying":
            turn.push(DeathSave(room=self.room, character=body.id))
        elif body and _takes_turns(fight, body):
            if fight.controller(body) != "gm":
                return
            turn.push(tactics.HouseTurn(character=body.id))
        turn.push(NextTurn.of(fight))


def _takes_turns(fight: Fight, body: Occupant) -> bool:
    own = fight.entry(body)
    return own is not None and own.fighting and body.can_act


def _advance(turn: Turn, fight: Fight) -> None:
    """A round's end may meet an objective, and then there is no next round."""
    row, scene, places = fight.row, fight.scene, fight.places()
    place = (places.index(fight.place) + 1) % len(places) if fight.place in places else 0
    if place == 0 and row.round:
        objectives.close_round(fight)
        if objectives.met(fight):
            return
    passing = [body for each in (row.active, places[place].id) if (body := scene.get(each))]
    row.round += place == 0
    row.active, row.again = places[place]
    turn.save(row)
    # A turn that passes from one unseen creature to another changes nothing for those who see neither.
    turn.refresh([each.id for each in (scene.witnesses(*passing) if place else scene.occupants)], "encounter")
    if any(each.row.playable for each in passing):
        turn.refresh(None, "party")
    if place == 0 and not fight.petered_out:
        turn.notify(RoundBegan(room=scene.id, encounter=row.id))


class DeathSave(Pause, frozen=True):
    character: str

    def questions(self, turn: Turn) -> Sequence[Question]:
        body = stage.occupant(turn, self.character)
        if not body or not fight_of(body):
            return []
        prompt = f"{body.row.name} is dying. Roll a death save."
        return rolling.ask_for(body, prompt, rolls.death_save(body).sides, forced=True)

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        body = stage.occupant(turn, self.character)
        if body and body.row.life == "dying":
            test = auras.shielded(body, rolls.death_save(body))
            turn.push(JudgeDeathSave(roller=body.id, roll=test.roll(rolling.dice_of(turn, body, answers))))
            effects.lapse(turn, body, "save", test.counted)


class JudgeDeathSave(Rolled, frozen=True):
    def run(self, turn: Turn) -> None:
        body = stage.occupant(turn, self.roller)
        if not body or body.row.life != "dying":
            return
        if self.roll.total >= DEATH_SAVE_DC or not self.second_chance(turn, ["save", "death-save"]):
            harm.settle_death_save(turn, body, self.roll)


def finish(turn: Turn, fight: Fight, outcome: Outcome) -> None:
    row, scene = fight.row, fight.scene
    fight.note_who_sees_whom(turn)
    turn.notify(FightEnding(room=scene.id, encounter=row.id, outcome=outcome))
    if fight.petered_out:
        row.round -= 1
    rounds = max(row.round, 1)
    row.status, row.outcome, row.active = Encounter.Status.ENDED, outcome, ""
    row.summary, row.ended_at = ending.summary(turn, fight, outcome), turn.clock.seconds + rounds * ROUND_SECONDS
    turn.save(row)
    xp, rewarded = ending.reward(turn, fight) if outcome == "victory" else (0, frozenset())
    set_fight(scene, None)
    resolutions.abandon(turn, scene.id)
    turn.refresh(None, *FIGHT)
    fighters = filter(None, (stage.occupant(turn, each.character_id) for each in fight.combatants))
    told = [*(each for each in scene.occupants if each.aware), *(each for each in fighters if each.row.playable)]
    scene.emit(
        turn, FightEnded(outcome=outcome, summary=row.summary, xp=xp, rewarded=rewarded, watched=not fight.heroes), told
    )
    ending.clear_the_field(turn, fight)
    if outcome != "truce":
        traces.add(turn, scene, "There are signs of a recent fight.")
    clock.advance(turn, rounds * ROUND_SECONDS, played=[each.character_id for each in fight.combatants])
