"""What comes of a social verb, once its check is known."""

from campaigns.turn import Turn
from rules import trade
from rules.trade import COPPER_PER_GOLD
from rules.verbs import Effects
from social import hearts
from social.events import VerbLanded
from social.hearts import bearing, courting, emotions
from social.promises import ledger
from social.verbs import grievances, party
from social.verbs.menu import VERBS
from world import belongings, knowledge, stage
from world.models import Knower
from world.scene import Occupant
from world.story import facts
from world.story.calls import Judged
from world.story.consequences import Told
from world.story.gifts import Gained

# These are felt about the actor, and so bear on nobody else's dealings.
PERSONAL = ("angry", "suspicious")
RECONCILED = 5


class LandVerb(Judged, frozen=True):
    actor: str
    target: str
    verb: str
    audience: tuple[str, ...]
    about: str
    gp: int

    def run(self, turn: Turn) -> None:
        actor, verb = stage.occupant(turn, self.actor), VERBS[self.verb]
        target = actor.scene.get(self.target) if actor else None
        if not actor or not target or not target.aware or not (self.passed or self.failed):
            return
        effects = verb.success if self.passed else verb.failure
        if effects.special == "pay" and actor.row.purse_cp < self.gp * COPPER_PER_GOLD:
            effects = verb.failure
        if verb.check == "insight" and not self.passed:
            actor.scene.emit(turn, Told(text="They give nothing away."), [actor])
        if effects.shows and not target.row.playable:
            _show(turn, target, actor, effects.shows)
        listening = (actor.scene.get(each) for each in self.audience) if verb.crowd else ()
        moved = [target, *(each for each in listening if each and each != target and _is_an_audience(each))]
        hearts.preload_pairs(turn, ((each.id, hearts.whom(each, actor).id) for each in moved))
        emotions.preload(turn, (each.id for each in moved))
        for each in moved:
            self._move(turn, effects, actor, each)
        self._special(turn, effects, actor, target)
        turn.notify(VerbLanded(actor=actor.id, target=target.id, verb=self.verb, passed=effects is verb.success))

    @property
    def _cause(self) -> str:
        return f"“{VERBS[self.verb].label}”" + ("" if self.passed else ", which went badly")

    def _move(self, turn: Turn, effects: Effects, actor: Occupant, who: Occupant) -> None:
        cause = self._cause
        if effects.calm:
            hearts.calm(turn, who, *effects.calm)
        if effects.mark:
            hearts.mark(turn, who, actor, effects.mark, cause)
        for quality, change in effects.rate.items():
            hearts.rate(turn, who, actor, quality, change, cause)
        hearts.shift(turn, who, actor, effects.regard, cause, by_talk=True)
        if effects.regard_about and (about := actor.scene.get(self.about)):
            hearts.shift(turn, who, about, effects.regard_about, f"{cause}, by {actor.row.name}", by_talk=True)
        if effects.feel:
            toward = actor if effects.feel in PERSONAL else None
            hearts.feel(turn, who, effects.feel, f"{cause}, by {actor.row.name}", toward=toward)

    def _special(self, turn: Turn, effects: Effects, actor: Occupant, target: Occupant) -> None:
        copper = self.gp * COPPER_PER_GOLD
        match effects.special:
            case "pay":
                belongings.move(turn, actor, target, cp=copper)
                actor.scene.emit(turn, Gained(who=actor.who, verb="pay", what=trade.coins(copper)), [actor, target])
            case "owe":
                words = f"I will pay you {self.gp:,} gp."
                ledger.make(turn, actor, target, words, self.gp, VERBS[self.verb].hours)
            case "reconcile" if self.about in self.audience and (other := actor.scene.get(self.about)):
                for one, two in ((target, other), (other, target)):
                    hearts.calm(turn, one, "angry", "jealous")
                    hearts.shift(turn, one, two, RECONCILED, f"mediation by {actor.row.name}", by_talk=True)
            case "stir_rivals":
                courting.stir_rivals(turn, target, actor)
            case "court":
                courting.court(turn, target, actor)
            case "read_mood":
                felt = " and ".join(hearts.read_mood(turn, target, actor)) or "at ease, and hiding no feeling"
                _realise(turn, actor, target, f"is {felt}.")
            case "find_lies":
                lies = " ".join(f"“{each}”" for each in _lies(turn, actor, target))
                _realise(turn, actor, target, f"lied to you: {lies}" if lies else "believes all that they told you.")
            case "rally":
                party.rallied(turn, actor, target)
            case "make_peace":
                grievances.make_peace(turn, target, actor)


def _is_an_audience(who: Occupant) -> bool:
    return not who.row.playable and bearing.is_person(who)


def _show(turn: Turn, npc: Occupant, actor: Occupant, shows: str) -> None:
    first, _, rest = shows.partition(" ")
    bearing.behave(turn, npc, actor, first, rest)


def _realise(turn: Turn, actor: Occupant, target: Occupant, what: str) -> None:
    called = knowledge.called(turn, actor.id, target.who)
    actor.scene.emit(turn, Told(text=f"You can tell that {called} {what}"), [actor])


def _lies(turn: Turn, hero: Occupant, npc: Occupant) -> list[str]:
    """Untruths that began with the teller. One who passes on a false rumour in good faith has not lied."""
    own = {each.fact_id for each in facts.known_by(turn, npc.id) if each.how != Knower.How.TOLD}
    told = (each for each in facts.known_by(turn, hero.id) if each.source == npc.id and each.fact_id in own)
    return [facts.as_known(each) for each in told if not facts.spec_of(each.fact).truth]
