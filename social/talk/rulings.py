"""The DM's hand in requests: opening one on the spot, and ruling one won."""

from pydantic import Field

from campaigns.authoring.parts import Dc
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.challenges import Severity
from social.models.requests import Request
from social.talk import challenges, company
from social.talk.challenges import Challenge
from social.talk.specs import A_HEROS_MIND, Recruits, RequestSpec, Summary
from world import stage
from world.story import rows


@command("open_request", sender="dm")
class OpenRequest(Command):
    """Put what the heroes are asking of an NPC to the dice: say what it is, and what it would cost them."""

    target: Ref
    objective: Summary
    severity: Severity
    dc: Dc | None = Field(None, title="DC")
    never: bool = False
    recruits: Recruits | None = None

    def run(self, turn: Turn) -> None:
        npc = stage.anyone(turn, self.target)
        if npc.row.playable:
            raise Refusal("not_an_npc", A_HEROS_MIND)
        for each in map(challenges.spec_of, (each for each in company.rows_of(Request, npc) if not each.granted)):
            if each.objective.casefold() == self.objective.casefold():
                raise Refusal("no_change", "That can be asked of them already, and goes on from where it stands.")
        row = turn.save(challenges.unsaved(npc, **self.model_dump(include=set(RequestSpec.model_fields))))
        turn.announce(Opened(request=row.id, npc=npc.who, objective=self.objective), [])
        turn.refresh([each.id for each in npc.scene.witnesses(npc)], "conversation")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        npcs = {each.id: each.row.name for each in stage.in_sight(viewer) if not each.row.playable and not each.dead}
        return {"target": npcs} if npcs else None


class Opened(Event, frozen=True):
    entry_type = "request"
    request: str
    npc: Who
    objective: str

    def tell(self, eye: Eye) -> Line:
        data = {"request": self.request, "npc": self.npc.id, "state": "opened"}
        return Line(f"{self.npc.name} can now be asked: {self.objective}", data)


@command("grant_request", sender="dm")
class GrantRequest(Command):
    """Rule that what a hero has said or done is decisive, and wins a request outright."""

    request: Ref
    to: Ref

    def run(self, turn: Turn) -> None:
        row, hero = rows.named(turn, Request, self.request), stage.anyone(turn, self.to)
        npc = hero.scene.get(row.npc_id)
        if npc is None or npc.dead or npc == hero:
            raise Refusal("not_here", "The one who is asked is not there with them.")
        challenge = Challenge(row, npc)
        if row.granted:
            raise Refusal("challenge_closed", "They have granted that already.")
        challenges.win(turn, challenge, hero, npc, hero.scene.witnesses(npc))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        here = [each for each in stage.in_sight(viewer) if not each.dead]
        heroes = {each.id: each.row.name for each in here if each.row.playable}
        requests = {
            row.id: f"{challenges.spec_of(row).objective} ({npc.row.name})"
            for npc in here
            for row in company.rows_of(Request, npc)
            if not row.granted
        }
        return {"request": requests, "to": heroes} if requests and heroes else None
