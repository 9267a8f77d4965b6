"""The steps that a player would click through on the way to what they meant. They pass the same gates."""

from dataclasses import replace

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
from rules.challenges import Severity
from rules.grid import CELL_FEET, Cell, feet
from social import speech
from social.models.requests import Request
from social.talk import challenges, company
from social.talk.requests import PLEADING, MakeRequest
from social.talk.specs import Recruits, Summary
from world import stage, walking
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
    recruits: Recruits | None = None
    # What is asked for. Winning hands it over only if it is cheap and no part of the story.
    item: str = ""

    def run(self, turn: Turn) -> None:
        hero = stage.actor(turn)
        npc = company.partner(hero, self.target)
        written = company.shown_to(hero, Request, npc)
        same = (each for each in written if challenges.spec_of(each).objective.casefold() == self.objective.casefold())
        if (row := next(same, None)) is None:
            terms = self.model_dump(include={"objective", "severity", "recruits"})
            # A guise hides what is written of its wearer, but does not change their mind.
            theirs = map(challenges.spec_of, company.rows_of(Request, npc))
            terms["never"] = any(each.never and each.recruits == self.recruits for each in theirs if each.recruits)
            if thing := next((each for each in spare(npc, hero) if each.id == self.item and each.slug), None):
                if directions.was_played(turn, Played.Kind.GIFT, npc.id, within=directing.BETWEEN_GIFTS):
                    raise Refusal("challenge_closed", "They will part with nothing more today.")
                directions.note(turn, Played.Kind.GIFT, npc.id)
                terms |= {"grants": [{"give_item": {"item": thing.slug, "from": npc.row.key}}]}
            elif self.item:
                raise Refusal("hard_limit", "They will not part with that for the asking.")
            row = turn.save(challenges.unsaved(npc, **terms))
        MakeRequest(target=npc.id, request=row.id, skill=self.skill, text=self.text).run(turn)
