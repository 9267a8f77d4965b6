"""Free text, read as commands: the prompt, and what is made of the answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from campaigns.fields import MAX_NAME
from campaigns.models import Campaign
from campaigns.proposals import Proposal
from llm import prompting
from llm.asking import Misfit
from llm.author.commissions import NEW, RECENT_PROSE, Kind, commission
from llm.calls import Prompt
from llm.narrator.briefs import earlier_passages
from llm.prompting import Section
from llm.referee import gists, matching, shapes
from llm.referee.acts import Gist
from llm.referee.deeds import TRANSLATORS
from llm.referee.hero import Hero
from llm.referee.plans import FOUND, Plan
from llm.referee.shapes import Deed, Reading
from llm.referee.sheet import Thing
from llm.referee.world import World
from social.talk import company
from social.verbs.menu import VERBS


@dataclass(frozen=True)
class Understood:
    plans: list[Plan]
    proposals: list[Proposal]


class Reader:
    def __init__(self, campaign: Campaign, character: str, text: str) -> None:
        self.hero, self.text = Hero(campaign, character), text
        self.world = World(self.hero)
        self.shape: type[Reading | Gist] = Gist if prompting.is_small() else Reading
        self.prompt = gists.prompt(self.hero, text) if prompting.is_small() else self._prompt(campaign)

    def _prompt(self, campaign: Campaign) -> Prompt:
        hero, sheet = self.hero, self.hero.sheet
        people = sheet.people()
        scene = [sheet.place(), sheet.exits(), sheet.furniture(), people, hero.goods(), hero.dealings()]
        story = Section("story", earlier_passages([hero.seat])[-RECENT_PROSE:], worth=3, oldest_first=True)
        own = [hero.own(), hero.menu(), story, sheet.recent(hero.id), Section("player", [self.text], worth=10, keep=1)]
        more = [hero.knowledge(company.talkers_around(hero.body)), *self.world.sections()]
        sections = [prompting.table(campaign), *scene, *more, *own]
        return prompting.compose("reading.txt", sections, Reading, verbs=list(VERBS))

    def understand(self, answer: Reading | Gist) -> Understood:
        reading = answer if isinstance(answer, Reading) else matching.reading(self.hero, answer)
        plans = self._plans(reading.steps)
        if reading.unsure and len(plans) > 1:
            candidates = [{"words": each.wording, "proposals": self._chained([each])} for each in plans if each.wording]
            return Understood(plans, [self._own("offer_readings", candidates=candidates)])
        wordings = [each.wording for each in plans if each.wording]
        shown = [self._own("show_reading", steps=wordings)] if wordings else []
        refused = any(each.step.do in shapes.REFUSALS for each in plans)
        moves = [] if refused else self.world.proposals(reading.world)
        return Understood(plans, [*shown, *self._chained(plans), *moves])

    def _plans(self, steps: Sequence[Deed]) -> list[Plan]:
        plans, found = [], None
        for each in steps:
            step = Deed(do="not_here") if any(map(self.world.is_unseen, (each.who, each.what))) else each
            plans.append(plan := Plan(self.hero, step, self.text, found))
            if step.do == "find":
                found = _to_be_found(plan)
            else:
                TRANSLATORS[step.do](plan)
            if step.do in shapes.REFUSALS:
                break
        return plans

    def _chained(self, plans: Sequence[Plan]) -> list[Proposal]:
        """What follows a `find` waits for the author to make the thing."""
        if not plans:
            return []
        first, rest = plans[0], self._chained(plans[1:])
        if first.step.do == "find":
            kind = next(each for each in get_args(Kind) if each == first.step.how)
            return [commission(kind, first.span()[:MAX_NAME], "", self.hero.id, rest)]
        if first.step.do == "surrender" and self.shape is Gist and self.hero.sheet.fighting:
            # A small model takes any talk of giving something up, or of getting out, for this.
            return [self.hero.confirmation(first.wording, "take you out of the fight"), *first.proposals, *rest]
        ask = [self.hero.confirmation(first.wording)]
        return [*ask * first.starts_a_fight, *first.proposals, *rest]

    def _own(self, type: str, **fields: object) -> Proposal:
        return Proposal(body={"type": type, "actor": self.hero.id, **fields}, seat=self.hero.seat)


def _to_be_found(plan: Plan) -> Thing:
    if plan.found:
        raise Misfit("Only one step can be a 'find'.")
    if plan.step.how not in get_args(Kind):
        raise Misfit(f"A find's 'how' is one of: {', '.join(get_args(Kind))}.")
    label = plan.span()[:MAX_NAME]
    plan.wording = f"look for “{label}”"
    return Thing(next(each for each in get_args(Kind) if each == plan.step.how), NEW, FOUND, FOUND)
