"""Using a social verb on someone: who perceives it, and the check that it calls for."""

from typing import TYPE_CHECKING, Literal
from zlib import crc32

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref, Words
from campaigns.gates import ACTION
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules import verbs
from rules.hearing import Volume
from rules.manners import Modifiers
from rules.trade import COPPER_PER_GOLD
from rules.verbs import Verb
from social import hearts, speech
from social.hearts import bearing
from social.talk import company, motives
from social.verbs import grievances, menu, party
from social.verbs.menu import VERBS
from social.verbs.outcomes import LandVerb
from world import belongings, knowledge, stage
from world.models import Knower
from world.scene import Occupant
from world.story import calls, facts
from world.story.calls import RollCalled

if TYPE_CHECKING:
    VerbName = str
else:
    VerbName = Literal[(*VERBS,)]


class Gestured(Event, frozen=True):
    """`wording` starts with a verb, and has `{them}` in it."""

    entry_type = "gesture"
    importance = 4
    actor: Who
    target: Who
    verb: str
    wording: str

    def tell(self, eye: Eye) -> Line:
        first, _, rest = self.wording.partition(" ")
        data = {"verb": self.verb, "actor": eye.id(self.actor), "target": eye.id(self.target)}
        return Line(f"{eye.does(self.actor, first)} {rest.format(them=eye.name(self.target))}.", data)


@command("socialise", costs=ACTION)
class Socialise(Command):
    """Bow, flatter, console, bribe, lie, rally and so on. Some take a check, and none can be tried again at once."""

    target: Ref
    verb: VerbName
    text: Words | None = Field(None, description="Your own words for it. They are heard, but change no roll.")
    gp: int | None = Field(None, ge=1, le=1_000_000, title="Gold", description="For a bribe or a promise.")
    about: Ref | None = Field(None, description="Someone else here, to mediate with, vouch for or slander.")
    fact: Ref | None = Field(None, title="Deny", description="For a lie: something that you know, and deny.")
    volume: Volume = "talk"

    def run(self, turn: Turn) -> None:
        actor, verb = stage.actor(turn), VERBS[self.verb]
        seen = [each for each in actor.scene.occupants if actor.sees(each)]
        target = actor.scene.named(self.target, speech.addressable(actor) if verb.says else seen)
        if target == actor:
            raise Refusal("self_target", "Choose someone else.")
        if not actor.row.playable and verb.intent:
            raise Refusal("bad_target", "An NPC does that with `say`.")
        if refusal := menu.obstacle(verb, actor, target):
            raise refusal
        self._check_fields(verb, actor)
        about = self._third(verb, actor, target, seen)
        denied = motives.known_fact(actor, self.fact) if self.fact else None
        overture = menu.use_up(turn, self.verb, actor, target)
        audience = self._perform(turn, verb, actor, target, self._wording(actor, about, denied, overture.times))
        if verb.scruple:
            grievances.mind(turn, audience, actor, verb.scruple, target)
        if verb.intent or (verb.does and target not in audience):
            return
        if verb.informal and not target.row.playable and hearts.presume(turn, target, actor, verb.label.lower()):
            return
        settle = LandVerb(
            actor=actor.id,
            target=target.id,
            verb=self.verb,
            audience=tuple(each.id for each in audience),
            about=about.id if about else "",
            gp=self.gp or 0,
        )
        theirs = _their_version(turn, target, denied)
        if not verb.check:
            turn.push(settle.model_copy(update={"passed": (actor.id,)}))
        elif theirs and theirs.how != Knower.How.TOLD and facts.spec_of(theirs.fact).truth:
            turn.push(settle.model_copy(update={"failed": (actor.id,)}))
        else:
            calls.call_for(turn, self._roll(turn, verb, actor, target, heard_otherwise=bool(theirs)), settle)

    def _check_fields(self, verb: Verb, actor: Occupant) -> None:
        for field, given in (("gp", self.gp), ("about", self.about)):
            if (verb.takes == field) != (given is not None):
                raise refusals.malformed(f"“{verb.label}” {'takes no' if given else 'needs'} `{field}`.")
        if (self.fact and self.verb != "lie") or (self.text and not verb.says):
            raise refusals.malformed("Only a lie denies a fact, and only what is spoken has words.")
        if verb.success.special == "pay":
            belongings.check_own(actor)
        if verb.success.special == "pay" and (self.gp or 0) * COPPER_PER_GOLD > actor.row.purse_cp:
            raise Refusal("cannot_afford", "You do not have that much.")

    def _third(self, verb: Verb, actor: Occupant, target: Occupant, seen: list[Occupant]) -> Occupant | None:
        about = actor.scene.named(self.about, seen) if self.about else None
        if about in (actor, target):
            raise Refusal("bad_target", "That is about a third person.")
        if about and verb.success.special == "reconcile" and (about.row.playable or not about.aware):
            raise Refusal("bad_target", "Mediation is between two NPCs who can hear you out.")
        return about

    def _wording(self, actor: Occupant, about: Occupant | None, denied: Knower | None, nth: int) -> str:
        if denied:
            return self.text or f"Don't believe it if you hear this: {facts.as_known(denied)}"
        lines = VERBS[self.verb].says or VERBS[self.verb].does or ("",)
        line = lines[(crc32(f"{actor.id}{self.target}".encode()) + nth) % len(lines)]
        called = knowledge.called(actor.viewer, actor.id, about.who) if about else ""
        return self.text or line.format(them="{them}", about=called, gp=f"{self.gp or 0:,}")

    def _perform(self, turn: Turn, verb: Verb, actor: Occupant, target: Occupant, wording: str) -> list[Occupant]:
        """Returns the others who perceived it in full."""
        if verb.intent:
            return speech.say(turn, actor, wording, self.volume, to=target, intent=verb.intent)
        if verb.says:
            return company.address(turn, actor, target, wording, self.volume)
        if not verb.does:
            return []
        watching = actor.scene.witnesses(actor)
        actor.scene.emit(turn, Gestured(actor=actor.who, target=target.who, verb=self.verb, wording=wording), watching)
        return [each for each in watching if each != actor]

    def _roll(self, turn: Turn, verb: Verb, actor: Occupant, target: Occupant, *, heard_otherwise: bool) -> RollCalled:
        assert verb.check
        special, dc, felt = verb.success.special, verb.dc, Modifiers()
        if not target.row.playable:
            felt = hearts.social_modifiers(target, actor, verb.check, bribe=special == "pay")
            dc = verbs.dc(verb, target.row.tier, target.sheet.skills) + felt.dc_shift
        weight = verbs.sum_weighs(self.gp, target.row.tier) if self.gp else "fair"
        doubted = special == "owe" and hearts.outlook(target, actor).doubts_promises
        if doubted:
            bearing.behave(turn, target, actor, "remember", "being lied to by {them}")
        leads = verb.rousing and party.of(turn).leader_id == actor.id
        return RollCalled(
            room=actor.scene.id,
            rollers=(actor.id,),
            of=verb.check,
            dc=max(dc, 1),
            chosen=True,
            against=target.id,
            advantage=bool(felt.advantage) or weight == "handsome" or leads,
            disadvantage=bool(felt.disadvantage) or weight == "paltry" or doubted or heard_otherwise,
            modifiers=felt.roll,
        )

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        actor = stage.actor(viewer)
        if not (offered := menu.on_offer(actor)):
            return None
        people, names = actor.scene.labels(offered), {}
        for name in dict.fromkeys(name for theirs in offered.values() for name in theirs):
            fitted = [people[each.id] for each, theirs in offered.items() if name in theirs]
            names[name] = VERBS[name].label + (f" ({fitted[0]})" if len(fitted) == 1 < len(people) else "")
        third = people if any(VERBS[name].takes == "about" for name in names) else {}
        deniable = motives.facts_on_offer(actor) if "lie" in names else {}
        return {"target": people, "verb": names, "about": third, "fact": deniable}


def _their_version(turn: Turn, listener: Occupant, denied: Knower | None) -> Knower | None:
    knowers = facts.knowers(turn, denied.fact) if denied else []
    return next((each for each in knowers if each.character_id == listener.id), None)
