"""Making a request: one attempt, its roll and what it does to the count."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref, Words
from campaigns.gates import Cost
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules import challenges as rules
from rules.dice import Modifier
from rules.hearing import Volume
from rules.manners import Modifiers
from rules.regard import MANNERS
from social import hearts, tales
from social.talk import challenges, company, foes, motives, patience, wording
from social.talk.challenges import Challenge
from social.talk.motives import Leverage
from social.talk.specs import is_keyed
from world import script, stage
from world.scene import Occupant
from world.story import calls
from world.story.calls import Judged, RollCalled, Tested

# In a fight it is the Influence action.
PLEADING = Cost(character=True, voice=True, turn=True, action=True)
CLOSING = Cost(character=True, voice=True, turn=True)
PRICES = {"steep": "Steep terms", "fair": "Fair terms"}
# Each gives what bears on a hero's asking someone to join the party.
APPEALS: list[Callable[[Occupant], Iterable[Modifier]]] = []


class Attempted(Event, frozen=True):
    entry_type = "challenge"
    stale = ("challenges",)
    importance = 5
    npc: Who
    by: Who
    meter: dict[str, Any]
    resistance: str
    in_words: bool
    skill: str | None
    total: int | None
    dc: int | None
    damage: int

    def tell(self, eye: Eye) -> Line:
        meter = self.meter
        shown = f"{eye.does(self.npc, 'answer')}: “{self.resistance}”" if self.in_words else self.resistance
        count = f"{meter['successes']} of {meter['successes_needed']}, Social HP {meter['social_hp']}/"
        count = "" if meter["single"] else f", {count}{meter['social_hp_max']}"
        parts = [shown, f"{meter['objective'].rstrip('.')}: {meter['status'].lower()}{count}."]
        if meter["state"] == "agreed":
            parts.append(f"{PRICES[meter['terms']['level']]}: {meter['terms']['text']} Accept them, or press on.")
        elif meter["state"] == "closed":
            parts.append(f"{eye.does(self.by, 'have')} to wait until {meter['reopens']} to ask again.")
        attempt = {"skill_used": self.skill, "roll_result": self.total, "roll_dc": self.dc}
        npc = {"npc": eye.id(self.npc), "npc_name": eye.label(self.npc)}
        effect = {"resistance_shown": self.resistance, "social_hp_damage": self.damage}
        return Line(" ".join(parts), meter | npc | attempt | effect)


class Weigh(Judged, frozen=True):
    """With no DC there was no roll, and it is won outright."""

    hero: str
    request: str
    hearers: tuple[str, ...]
    skill: str | None = None
    dc: int | None = None

    def run(self, turn: Turn) -> None:
        challenge, hero = challenges.stored(turn, self.request), stage.occupant(turn, self.hero)
        npc = hero.scene.get(challenge.npc.id) if challenge and hero else None
        total = self.totals.get(self.hero)
        if not (challenge and hero and npc and npc.aware) or challenge.row.granted or (self.dc and total is None):
            return
        row, before = challenge.row, challenge.meter
        after = before.won() if total is None or self.dc is None else before.after(total, self.dc)
        row.dealt, row.misses, row.attempts = after.dealt, after.misses, row.attempts + 1
        if after.closes or (after.single and not after.terms):
            challenge.shut(turn, hero if after.single else None)
        if after.misses > before.misses or (after.single and not after.terms):
            patience.share(turn, challenge, hero, npc)
        hearers = [each for ref in self.hearers if (each := hero.scene.get(ref)) and each.aware]
        challenge.save(turn, [hero, *hearers])
        words, in_words = _answer(challenge, npc, before, after)
        event = Attempted(
            npc=npc.who,
            by=hero.who,
            meter=challenge.shown(hero.id) | ({"state": "granted"} if after.terms == "free" else {}),
            resistance=words,
            in_words=in_words,
            skill=self.skill,
            total=total,
            dc=self.dc,
            damage=after.dealt - before.dealt,
        )
        hero.scene.emit(turn, event, [hero, npc, *hearers])
        if self.skill and (mark := rules.remembered(self.skill, before, after)):
            hearts.mark(turn, npc, hero, mark, f"the request: {challenge.spec.objective}")
        if after.closes:
            cause = f"being badgered: {challenge.spec.objective}"
            hearts.shift(turn, npc, hero, rules.CLOSING_REGARD, cause)
        elif after.terms == "free":
            challenges.grant(turn, challenge, hero, npc, hearers)


def _answer(challenge: Challenge, npc: Occupant, before: rules.Meter, after: rules.Meter) -> tuple[str, bool]:
    """An author's line is for reaching a status. While it stays the same, they find other words."""
    at_once, attempts = after.terms == "free" and not before.dealt, challenge.row.attempts
    words, in_words = challenge.resistance(npc, "CLOSED" if after.closes else "GRANTED" if at_once else after.status)
    if not in_words or after.closes or attempts == 1 or before.status != after.status:
        return words, in_words
    haggling = "HOLDING" if after.terms == before.terms else "CONCEDING"
    return wording.line(haggling if before.terms else after.status, npc.id, attempts), True


def open_to(hero: Occupant, npc: Occupant) -> dict[str, Challenge]:
    """What a hero would think of asking. They know of a closed door only if they heard it shut."""
    every = {ref: Challenge(each, npc) for ref, each in challenges.askable(hero, npc).items()}
    return {ref: each for ref, each in every.items() if not each.row.granted}


def _choices(hero: Occupant, offered: dict[Occupant, dict[str, Challenge]]) -> Choices | None:
    labels = hero.scene.labels(npc for npc, theirs in offered.items() if theirs)
    requests = {
        ref: each.spec.objective + (f" ({labels[npc.id]})" if len(labels) > 1 and ref == each.row.id else "")
        for npc, theirs in offered.items()
        for ref, each in theirs.items()
    }
    return {"target": labels, "request": requests} if requests else None


@command("request", costs=PLEADING)
class MakeRequest(Command):
    """Ask someone for something. It is one attempt, with one check; the great take several to talk round."""

    target: Ref
    request: str = Field(max_length=201, description="Its id or its key.")
    skill: Annotated[Tested, BeforeValidator(lambda given: given.lower() if isinstance(given, str) else given)]
    text: Words | None = Field(None, description="What you say. It is heard, but only `leverage` counts.")
    leverage: Ref | None = Field(None, description="A want or fear that you have found out, or a fact that you know.")
    volume: Volume = "talk"

    def run(self, turn: Turn) -> None:
        hero = stage.actor(turn)
        npc = company.partner(hero, self.target)
        challenge = challenges.named(hero, npc, self.request)
        row, spec = challenge.row, challenge.spec
        if self.skill not in challenge.skills:
            raise Refusal("bad_skill", f"That is no way to ask. Use one of: {', '.join(challenge.skills)}.")
        lever = motives.leverage(hero, npc, self.leverage, row.spent) if self.leverage else None
        heard = company.address(turn, hero, npc, self._words(hero, challenge, lever), self.volume)
        challenge.check_open(hero)
        row.of_a_foe = foes.at_odds(hero, npc)
        challenge.save(turn, [hero, *heard])
        if lever:
            _bring_to_bear(turn, lever, challenge, hero, npc, heard)
        touched = lever.touches if lever else ()
        decisive = any(is_keyed(each, npc.row.key, key) for each in touched for key in spec.decisive)
        weigh = Weigh(hero=hero.id, request=row.id, hearers=tuple(each.id for each in heard))
        if decisive or (spec.freely_when and script.hold(turn, spec.freely_when, company.occasion(hero, npc))):
            turn.push(weigh)
            return
        dc = rules.dc(npc.row.tier, challenge.severity, company.regard_for(npc, hero), spec.dc)
        felt = hearts.social_modifiers(npc, hero, self.skill)
        roll = RollCalled(
            room=hero.scene.id,
            rollers=(hero.id,),
            of=self.skill,
            dc=dc,
            chosen=True,
            against=npc.id,
            advantage=bool(touched or felt.advantage),
            disadvantage=bool(felt.disadvantage),
            modifiers=(*_on_the_roll(felt), *(each for appeal in APPEALS if spec.recruits for each in appeal(hero))),
        )
        calls.call_for(turn, roll, weigh.model_copy(update={"skill": self.skill, "dc": dc}))

    def _words(self, hero: Occupant, challenge: Challenge, lever: Leverage | None) -> str:
        kind = f"ask-{self.skill if self.skill in rules.SKILLS else 'other'}"
        asking = self.text or wording.line(kind, hero.id, challenge.row.attempts, challenge.spec.objective.rstrip("."))
        return f"{lever.words} {asking}" if lever else asking

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        hero = stage.actor(viewer)
        offered = {
            npc: {ref: each for ref, each in open_to(hero, npc).items() if not _seen_shut(each, hero)}
            for npc in company.npcs_around(hero)
            if hero.row.playable
        }
        if not (choices := _choices(hero, offered)):
            return None
        pairs = [(npc, each) for npc, theirs in offered.items() for each in theirs.values()]
        skills = {skill: skill.replace("-", " ").capitalize() for _, each in pairs for skill in each.skills}
        levers = {ref: text for npc, each in pairs for ref, text in motives.on_offer(hero, npc, each.row.spent).items()}
        return choices | {"skill": skills, "leverage": levers | motives.facts_on_offer(hero)}


def _on_the_roll(felt: Modifiers) -> tuple[Modifier, ...]:
    """Only regard moves a challenge's DC, so whatever else would move one is taken from the roll."""
    rest = (each for each in felt.dc if each.label not in MANNERS)
    return (*felt.roll, *(Modifier(label=each.label, value=-each.value) for each in rest))


def _seen_shut(challenge: Challenge, hero: Occupant) -> bool:
    return challenge.is_begun_for(hero.id) and challenge.reopens(hero.id) is not None


def _bring_to_bear(
    turn: Turn, lever: Leverage, challenge: Challenge, hero: Occupant, npc: Occupant, heard: list[Occupant]
) -> None:
    challenge.row.spent = [*challenge.row.spent, *(each.id for each in lever.touches)]
    turn.save(challenge.row)
    if lever.fact:
        tales.tell(turn, hero, lever.fact, heard)
    if lever.handed_over:
        lever.handed_over.happen(turn, company.occasion(hero, npc))
    for motive in lever.touches:
        motives.reveal(turn, motive, [hero])


@command("accept_terms", costs=CLOSING)
class AcceptTerms(Command):
    """Pay the price that was named, and have what you asked for."""

    target: Ref
    request: str = Field(max_length=201, description="Its id or its key.")
    volume: Volume = "talk"

    def run(self, turn: Turn) -> None:
        hero = stage.actor(turn)
        npc = company.partner(hero, self.target)
        challenge = challenges.named(hero, npc, self.request)
        heard = company.address(turn, hero, npc, company.phrase("accept", hero), self.volume)
        challenge.check_open(hero)
        if not challenge.meter.terms:
            raise Refusal("not_agreed", "They have not agreed to it yet.")
        if (price := challenge.price) and not challenges.can_meet(price, hero, npc):
            raise Refusal("terms_unmet", f"You cannot meet their terms: {price.text}")
        challenges.grant(turn, challenge, hero, npc, heard)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        hero = stage.actor(viewer)

        def agreed(each: Challenge) -> bool:
            return each.is_begun_for(hero.id) and bool(each.meter.terms) and not each.reopens(hero.id)

        npcs = company.npcs_around(hero) if hero.row.playable else []
        return _choices(hero, {npc: {r: c for r, c in open_to(hero, npc).items() if agreed(c)} for npc in npcs})
