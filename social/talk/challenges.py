"""The challenge that a request opens: where it stands, how it is shown, and how it ends."""

from dataclasses import dataclass
from typing import Any

from campaigns import refusals
from campaigns.happenings import Event, Line
from campaigns.ids import new_id
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from rules import challenges
from rules.challenges import Meter, Severity
from rules.progression import might
from rules.time import HOUR
from rules.trade import COPPER_PER_GOLD
from social.models.requests import Request
from social.talk import company, foes, wording
from social.talk.specs import Price, Recruits, RequestSpec, is_keyed
from world import knowledge, script
from world.scene import Occupant
from world.script import Consequence, consequence
from world.story import cues, rows
from world.story.conditions import held
from world.story.gifts import TakeGold, TakeItem

# The cue that some challenge is closed, so that time has something to reopen.
REOPENING = "reopening"
# What any foe can be asked in a fight, unless the author has written it for them.
STANDING: dict[str, tuple[Recruits, str]] = {
    "join-fight": ("fight", "Fight on our side"),
    "join-party": ("good", "Join us for good"),
}


def spec_of(request: Request) -> RequestSpec:
    return rows.written(RequestSpec, request)


def unsaved(npc: Creature, **written: Any) -> Request:
    spec = RequestSpec(key=new_id(), npc=npc.row.key, **written)
    stored = spec.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return Request(key=spec.key, npc=npc.row, spec=stored, face=npc.guise.id if npc.guise else "")


def mightier_by(npc: Occupant, hero: Occupant) -> int:
    return might(npc.sheet.level, npc.sheet.xp_value) - might(hero.sheet.level, hero.sheet.xp_value)


def would_never_join(hero: Occupant, npc: Occupant, recruits: Recruits) -> bool:
    """Where the hero knows of no request for it. A guise hides what is written of its wearer, but not their mind."""
    theirs = [each for each in map(spec_of, company.rows_of(Request, npc)) if each.recruits == recruits]
    unwritten = challenges.would_never_join(npc.row.tier, mightier_by(npc, hero), for_good=recruits == "good")
    return any(each.never for each in theirs) if theirs else unwritten


def askable(hero: Occupant, npc: Occupant) -> dict[str, Request]:
    """By what a command calls them. Those granted already are among them."""
    written, occasion = company.shown_to(hero, Request, npc), company.occasion(hero, npc)
    requests = {each.id: each for each in written if script.hold(hero.viewer, spec_of(each).when, occasion)}
    for ref, (recruits, objective) in STANDING.items() if foes.at_odds(hero, npc) else ():
        if all(spec_of(each).recruits != recruits for each in written):
            never = would_never_join(hero, npc, recruits)
            requests[ref] = unsaved(npc, objective=objective, recruits=recruits, never=never)
    return requests


def named(hero: Occupant, npc: Occupant, ref: str) -> "Challenge":
    requests = askable(hero, npc)
    found = [each for name, each in requests.items() if name == ref or is_keyed(each, npc.row.key, ref)]
    found += [each for each in requests.values() if ref in STANDING and spec_of(each).recruits == STANDING[ref][0]]
    if not found:
        raise refusals.not_found("request")
    return Challenge(found[0], npc)


def stored(turn: Turn, request_id: str) -> "Challenge | None":
    found = turn.fetch(Request.objects.filter(id=request_id))
    return Challenge(found[0], creatures.find(turn, found[0].npc_id)) if found else None


@dataclass(frozen=True)
class Challenge:
    row: Request
    npc: Creature

    @property
    def spec(self) -> RequestSpec:
        return spec_of(self.row)

    @property
    def severity(self) -> Severity:
        if not self.spec.recruits:
            return self.spec.severity
        return "submission" if self.row.of_a_foe or self.spec.severity == "submission" else "favor"

    @property
    def skills(self) -> list[str]:
        return list(dict.fromkeys([*challenges.SKILLS, *self.spec.skills]))

    @property
    def meter(self) -> Meter:
        return Meter.of(self.npc.row.tier, self.severity, self.row.dealt, self.row.misses)

    def reopens(self, hero_id: str) -> int | None:
        """When this hero can ask again, if not now."""
        until = max(self.row.closed_until, self.row.refused.get(hero_id, 0))
        return until if until > self.npc.viewer.clock.seconds else None

    def check_open(self, hero: Occupant, *, today: bool = True) -> None:
        """Without `today`, that they have tired of the subject does not count."""
        if self.row.granted:
            raise Refusal("challenge_closed", "They have granted that already.")
        if self.spec.never:
            hero.refuse("hard_limit", "Nothing that you could say would ever bring them to that.")
        if today and (until := self.reopens(hero.id)):
            hero.refuse("challenge_closed", f"They will not hear of it again until {rows.time_of(until)}.")

    @property
    def price(self) -> Price | None:
        """Of the terms that it stands at."""
        terms = self.meter.terms
        if terms is None or terms == "free":
            return None
        gp = challenges.price(self.npc.row.tier, self.severity, terms)
        usual = Price(text=f"{gp:,} gp.", then=(TakeGold(gp=gp, to=self.npc.row.key),))
        return (self.spec.steep if terms == "steep" else self.spec.fair) or usual

    def shown(self, hero_id: str) -> dict[str, Any]:
        """All but who the NPC is, which depends on who looks."""
        row, meter, price, until = self.row, self.meter, self.price, self.reopens(hero_id)
        return {
            "id": row.id,
            "objective": self.spec.objective,
            "request_severity": self.severity,
            "social_hp": meter.hp,
            "social_hp_max": meter.hp_max,
            "successes": meter.successes,
            "successes_needed": meter.needed,
            "status": meter.status,
            "single": meter.single,
            "misses": challenges.MOST_MISSES if row.closed_until > self.npc.viewer.clock.seconds else meter.misses,
            "state": "granted" if row.granted else "closed" if until else "agreed" if meter.terms else "open",
            "reopens": rows.time_of(until) if until and not row.granted else None,
            "terms": meter.terms and {"level": meter.terms, "text": price.text if price else "Nothing."},
        }

    def _face_to(self, hero: Occupant) -> str:
        body = hero.scene.get(self.npc.id)
        placed = (body and hero.sees(body)) or knowledge.has_met(hero, self.npc)
        return self.npc.id_to(hero.id) if placed else ""

    def asked_of(self, hero_id: str) -> Creature | None:
        """Whom a hero heard it asked of, if they did and could tell."""
        face = self.row.heard_as.get(hero_id)
        return knowledge.recalled(self.npc, face, hero_id) if face else None

    def is_begun_for(self, hero_id: str) -> bool:
        """Whether a hero knows it to be under way with the one whom they now take the NPC for."""
        asked = self.asked_of(hero_id)
        return asked is not None and asked.id == self.npc.id_to(hero_id)

    def save(self, turn: Turn, hearers: list[Occupant]) -> None:
        heroes = {each.id: self._face_to(each) for each in hearers if each.row.playable}
        self.row.heard_by = list(dict.fromkeys([*self.row.heard_by, *heroes]))
        self.row.heard_as = self.row.heard_as | heroes
        turn.save(self.row)
        turn.refresh(self.row.heard_by, "challenges")

    def shut(self, turn: Turn, hero: Occupant | None = None) -> None:
        """For a day, to one hero or to all."""
        until = turn.clock.seconds + challenges.CLOSED_HOURS * HOUR
        if hero:
            self.row.refused = self.row.refused | {hero.id: until}
        else:
            self.row.closed_until, self.row.misses = until, 0
        turn.save(self.row)
        cues.reindex(turn)

    def resistance(self, npc: Occupant, kind: str) -> tuple[str, bool]:
        """What they say or show, and whether it is in words. `kind` is a status, `GRANTED` or `CLOSED`."""
        if not company.can_talk(npc) or npc.viewer.model_plays:
            return wording.line(f"mute-{kind}", npc.id, self.row.attempts), False
        return self.written(kind) or wording.line(kind, npc.id, self.row.attempts), True

    def written(self, kind: str) -> str:
        """What the author has them say, if anything. A model that plays gives it in its own words, afterwards."""
        return getattr(self.spec, "agreed" if kind == "GRANTED" else kind.lower(), None) or ""


class Granted(Event, frozen=True):
    entry_type = "request"
    stale = ("conversation",)
    importance = 7
    npc: Who
    to: Who
    request: str
    objective: str
    terms: str

    def tell(self, eye: Eye) -> Line:
        data = {"request": self.request, "npc": eye.id(self.npc), "state": "granted", "terms": self.terms}
        return Line(f"{eye.does(self.npc, 'give')} way to {eye.name(self.to)}: {self.objective}.", data)


def can_meet(price: Price, hero: Occupant, npc: Occupant) -> bool:
    gp = sum(each.gp for each in price.then if isinstance(each, TakeGold))
    has_items = all(held(hero, each.item) for each in price.then if isinstance(each, TakeItem))
    has_coin = hero.row.purse_cp >= gp * COPPER_PER_GOLD
    return has_items and has_coin and script.hold(hero.viewer, price.needs, company.occasion(hero, npc))


def grant(turn: Turn, challenge: Challenge, hero: Occupant, npc: Occupant, hearers: list[Occupant]) -> None:
    """On the terms that it stands at."""
    row, spec, price = challenge.row, challenge.spec, challenge.price
    row.granted = True
    challenge.save(turn, [hero, *hearers])
    terms = challenge.meter.terms or "free"
    event = Granted(npc=npc.who, to=hero.who, request=row.id, objective=spec.objective.rstrip("."), terms=terms)
    hero.scene.emit(turn, event, [hero, *filter(lambda each: each.scene is hero.scene, [npc, *hearers])])
    joining: list[Consequence] = [_recruit(spec.recruits)] if spec.recruits else []
    occasion = company.occasion(hero, npc, spec.objective)
    script.play(turn, [*(price.then if price else ()), *spec.grants, *joining], occasion)
    npc.scene.refresh(turn, "conversation")
    cues.stir(turn, f"request:{row.key}")


def win(turn: Turn, challenge: Challenge, hero: Occupant, npc: Occupant, hearers: list[Occupant]) -> None:
    """Outright, and for nothing."""
    challenge.row.dealt = challenge.meter.hp_max
    grant(turn, challenge, hero, npc, hearers)


def _recruit(how_long: Recruits) -> Consequence:
    """Recruiting belongs to a higher app, and is reached by its name in the language."""
    clause = consequence.read({"recruit": {"for_good": how_long == "good"}})
    assert isinstance(clause, Consequence)
    return clause


def begun(viewer: Viewer) -> list[Challenge]:
    """Those that the viewer's character has heard of, latest first."""
    heard = {"heard_by__len__gt": 0} if viewer.omniscient else {"heard_by__contains": [viewer.character_id or ""]}
    requests = viewer.fetch(Request.objects.filter(**heard).select_related("npc"))[::-1]
    npcs = creatures.wrap(viewer, (viewer.adopt(each.npc) for each in requests))
    return [Challenge(row, npc) for row, npc in zip(requests, npcs, strict=True)]
