"""The steps that a player would click through on the way to what they meant. They pass the same gates."""

from dataclasses import replace
from typing import Any

from campaigns import gates
from campaigns.declarations import Command, command
from campaigns.fields import Ref, Words
from campaigns.gates import DEED
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from combat.fight import fight_of
from combat.tactics import checking
from llm.director import directions
from llm.director.errands import spare
from llm.models.directing import Played
from rules import directing
from rules.challenges import Severity, cost_of_joining
from rules.grid import CELL_FEET, Cell, feet
from social import speech
from social.goods import shops
from social.models.requests import Request
from social.talk import challenges, company, patience
from social.talk.requests import PLEADING, MakeRequest
from social.talk.specs import Summary
from social.town import factions
from world import stage, walking
from world.companions import roster
from world.scene import Occupant
from world.story.calls import Tested


@command("draw_near", sender="server", costs=replace(DEED, turn=False))
class DrawNear(Command):
    """Walk until within some feet of a cell. In a fight it is as far as they get, with a dash if they `hurry`."""

    to: Cell
    within: int = CELL_FEET
    hurry: bool = False

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        if feet(who.at, self.to) <= self.within:
            return
        gates.check(turn, DEED)
        goals, fight = list(who.scene.grid.within(self.to, self.within)), fight_of(who)
        if fight and (path := walking.route(who, goals)):
            if self.hurry and fight.feet_for(path, who) > fight.feet_left(who):
                checking.send(turn, who, {"type": "dash"})
            taken = who.sees_taken()
            stops = (path[:length] for length in range(len(path), 0, -1) if path[length - 1] not in taken)
            goals = next((way[-1:] for way in stops if fight.feet_for(way, who) <= fight.feet_left(who)), goals)
        walking.set_off(turn, who, goals)


@command("as_said", sender="server")
class AsSaid(Command):
    """The speaker's next command is what their last line amounted to, so they do not say it again."""

    speaker: str
    heard_by: list[str]

    def run(self, turn: Turn) -> None:
        turn.once(speech.already_said)[self.speaker] = self.heard_by


@command("new_request", sender="server", costs=PLEADING)
class NewRequest(Command):
    """Open a request that nobody wrote, unless it is open already, and make the first attempt."""

    target: Ref
    objective: Summary
    severity: Severity
    skill: Tested
    text: Words | None = None
    # What is asked for. Winning hands it over only if it is cheap and no part of the story.
    item: str = ""

    def run(self, turn: Turn) -> None:
        hero = stage.actor(turn)
        npc = company.partner(hero, self.target)
        written = company.shown_to(hero, Request, npc)
        same = (each for each in written if challenges.spec_of(each).objective.casefold() == self.objective.casefold())
        if (row := next(same, None)) is None:
            grants = self._grants(turn, hero, npc)
            row = challenges.unsaved(npc, objective=self.objective, severity=self.severity, grants=grants)
            patience.improvise(hero, npc, row)
        MakeRequest(target=npc.id, request=turn.save(row).id, skill=self.skill, text=self.text).run(turn)

    def _grants(self, turn: Turn, hero: Occupant, npc: Occupant) -> list[dict[str, Any]]:
        if not self.item:
            return []
        thing = next((each for each in spare(npc, hero) if each.id == self.item and each.slug), None)
        if thing is None:
            raise Refusal("hard_limit", "They will not part with that for the asking.")
        if directions.was_played(turn, Played.Kind.GIFT, npc.id, within=directing.BETWEEN_GIFTS):
            raise Refusal("challenge_closed", "They will part with nothing more today.")
        directions.note(turn, Played.Kind.GIFT, npc.id)
        return [{"give_item": {"item": thing.slug, "from": npc.row.key}}]


def _has_a_duty(npc: Occupant, hero: Occupant) -> bool:
    served = (each.spec for each in factions.of(npc) if not each.spec.hidden)
    return shops.keeps_shop(npc, hero) or any(npc.row.key in (each.leader, *each.guards) for each in served)


@command("ask_along", sender="server", costs=PLEADING)
class AskAlong(Command):
    """Ask someone to join the party. Where nobody wrote what that takes, their rank, might and duty decide."""

    target: Ref
    skill: Tested

    def run(self, turn: Turn) -> None:
        hero = stage.actor(turn)
        npc = company.partner(hero, self.target)
        if roster.in_party(npc):
            raise Refusal("no_change", "They are with you already.")
        written = (each for each in company.shown_to(hero, Request, npc) if challenges.spec_of(each).recruits)
        if (row := next(written, None)) is None:
            cost = cost_of_joining(npc.row.tier, challenges.mightier_by(npc, hero), has_a_duty=_has_a_duty(npc, hero))
            never = challenges.would_never_join(hero, npc, "good")
            row = challenges.unsaved(npc, objective="Join the party", recruits="good", severity=cost, never=never)
        MakeRequest(target=npc.id, request=turn.save(row).id, skill=self.skill).run(turn)
