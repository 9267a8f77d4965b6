"""Talking a foe out of a fight."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import ACTION
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import economy
from combat.actions import base
from combat.casting.events import Befell
from combat.checks import OwnCheck
from combat.fight import fight_of
from combat.sides import demands, transitions
from rules import conditions, parley, surrender
from rules.dice import Roll
from rules.parley import Demand
from world import stage
from world.rolled import Tested
from world.scene import Occupant

Skill = Literal["persuasion", "intimidation", "deception", "animal-handling"]
_WORDS: dict[Demand, tuple[str, str]] = {"surrender": ("demand", "the surrender of"), "truce": ("offer", "a truce to")}


def _wordless(who: Occupant) -> bool:
    return who.sheet.abilities["int"] < surrender.LEAST_WITS


def _dc(who: Occupant, foe: Occupant, demand: Demand, skill: Skill) -> int | None:
    """None if it will not hear of it. A beast that knows no words can still be calmed."""
    calmed = skill == "animal-handling"
    understood = foe.sheet.creature_type in ("beast", "monstrosity") if calmed else not _wordless(foe)
    if not understood or not foe.can_act or not (calmed or conditions.can_hear(foe.conditions)):
        return None
    truce = parley.truce_dc(foe.sheet.abilities["int"], bloodied=foe.bloodied, asker_bloodied=who.bloodied)
    return demands.dc(who, foe) if demand == "surrender" else truce


def _rebuff(turn: Turn, foe: Occupant, words: str) -> None:
    foe.show(turn, Befell(who=foe.who, verb="fight", rest=f"on{words}"))


class Plea(OwnCheck, frozen=True):
    demand: Demand

    def settle(self, turn: Turn, who: Occupant, roll: Roll) -> None:
        fight, foe = fight_of(who), who.scene.get(self.other)
        own, theirs = economy.place_of(who), economy.place_of(foe) if foe else None
        if not fight or not foe or not own or not theirs:
            return
        tested = Tested(who=who.who, roll=roll, dc=self.dc, passed=self.passes(roll))
        who.show(turn, tested)
        if not tested.passed:
            # A truce is refused for the whole side, or each of them could be asked in turn.
            for each in (e for e in fight.combatants if e.side == theirs.side) if self.demand == "truce" else [theirs]:
                each.rebuffed = [*each.rebuffed, self.demand]
                economy.save(turn, each)
            _rebuff(turn, foe, "")
        elif self.demand == "surrender":
            transitions.surrender(turn, foe)
        else:
            transitions.set_stance(turn, fight, own.side, theirs.side, "neutral")


def _askable(who: Occupant) -> list[Occupant]:
    fight = fight_of(who)
    return [each for each in fight.foes(who) if who.sees(each) and not each.row.playable] if fight else []


@command("influence", costs=replace(ACTION, voice=True))
class Influence(Command):
    """Use your action to call on a foe to surrender, or on their side to stop fighting. A no is final.

    Only one who is bloodied or outnumbered will hear of surrender.
    """

    target: Ref
    demand: Demand = "surrender"
    skill: Skill | None = Field(None, description="By default your best, or Animal Handling for a beast.")

    def run(self, turn: Turn) -> None:
        who, _ = base.fighter(turn)
        foe = base.other_than(who, self.target, who.others_in_sight())
        if foe not in _askable(who) or not (theirs := economy.place_of(foe)):
            raise Refusal("bad_target", "That is for a foe who is still fighting, and is no player's hero.")
        if self.demand in theirs.rebuffed:
            raise Refusal("rebuffed", "They have refused that already.")
        spoken: tuple[Skill, ...] = ("persuasion", "intimidation", "deception")
        skill = self.skill or ("animal-handling" if _wordless(foe) else max(spoken, key=who.sheet.skills.__getitem__))
        base.tell(turn, who, *_WORDS[self.demand], foe)
        if (dc := _dc(who, foe, self.demand, skill)) is None:
            _rebuff(turn, foe, ", in no mind to listen")
        else:
            turn.push(Plea(room=who.scene.id, character=who.id, of=skill, dc=dc, other=foe.id, demand=self.demand))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        who = stage.actor(viewer)
        labels = who.scene.labels(_askable(who))
        return {"target": labels} if labels else None
