"""A ruling on a spell or feature that the rules cannot run: it works or not, within the bounds of a stunt."""

from campaigns.declarations import Command, command
from campaigns.fields import Ref, Words
from campaigns.models import Campaign
from campaigns.proposals import Proposal
from campaigns.turn import Turn
from combat.casting.outcomes import RuleOnPower
from llm import prompting
from llm.prompting import Section
from llm.referee import stunts
from llm.referee.hero import Hero
from llm.referee.shapes import Verdict
from rules.abilities import Ability
from rules.stunts import DCS, Effect
from world import stage
from world.story import calls
from world.story.calls import Judged, RollCalled


class Judge:
    def __init__(self, campaign: Campaign, ruling: RuleOnPower) -> None:
        self.hero, self.ruling = Hero(campaign, ruling.character), ruling
        sheet, own = self.hero.sheet, self.hero.sheet.view("sheet")
        self.dc: int = max((each["dc"] for each in own["casting"]), default=DCS["easy"])
        known = next((each for each in self.hero.body.sheet.powers if each.power.slug == ruling.use.power), None)
        sections = [
            prompting.table(campaign),
            sheet.place(),
            sheet.people(),
            sheet.recent(self.hero.id),
            Section("rule", [known.power.text] if known else [], worth=9, keep=1),
            Section("used", [f"{own['name']}: {ruling.words}"], worth=10, keep=1),
        ]
        self.prompt = prompting.compose("verdict.txt", sections, Verdict)

    def proposals(self, verdict: Verdict) -> list[Proposal]:
        """None if it fails. Whatever would harm or hinder allows a save."""
        if not verdict.works:
            return []
        body = {"type": "take_effect", "actor": self.hero.id, "words": self.ruling.words, "dc": self.dc}
        says = f"{self.hero.body.row.name}'s {self.ruling.words} works."
        asked = []
        if verdict.effect != "none":
            target = self.hero.sheet.get(verdict.who, "person")
            body |= {"target": target.id, "effect": verdict.effect, "save": verdict.save or "wis"}
            says += f" It may {verdict.effect} {target.label}."
            if target not in self.hero.sheet.foes():
                asked = [self.hero.confirmation(f"use {self.ruling.words} to {verdict.effect} {target.label}")]
        return [*asked, Proposal(body=body, seat=self.hero.seat, says=says)]


class Resisted(Judged, frozen=True):
    effect: Effect
    level: int

    def run(self, turn: Turn) -> None:
        for victim in filter(None, (stage.occupant(turn, each) for each in self.failed)):
            stunts.befall(turn, victim, self.effect, self.level)


@command("take_effect", sender="server")
class TakeEffect(Command):
    words: Words
    dc: int
    target: Ref | None = None
    effect: Effect = "none"
    save: Ability = "wis"

    def run(self, turn: Turn) -> None:
        user = stage.actor(turn)
        stunts.show(turn, user, self.words)
        living = (each for each in user.scene.occupants if user.sees(each) and not each.dead)
        target = user.scene.named(self.target, living) if self.target else None
        if target and stunts.set_upon(turn, user, target):
            roll = RollCalled(room=user.scene.id, rollers=(target.id,), of=self.save, dc=self.dc, save=True)
            calls.call_for(turn, roll, Resisted(effect=self.effect, level=user.sheet.level))
