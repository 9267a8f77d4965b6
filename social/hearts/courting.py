"""Courtship, at a table that has opted in, between adults."""

from pydantic import Field

from campaigns.declarations import Choices, Command, command
from campaigns.events import Noted
from campaigns.fields import Ref
from campaigns.gates import SPEECH, Cost
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules import regard, romance
from rules.time import DAY
from social import feelings
from social.hearts import bearing, emotions, history
from social.models import Relationship
from world import knowledge, stage, walking
from world.scene import Occupant

WITHIN_FEET = 10
ANSWERS = {
    "interested": ("hold", "the gaze of {them} a moment longer than courtesy asks"),
    "enamoured": ("brighten", "at every word from {them}, and cannot hide it"),
    "partners": ("take", "{them} by the hand, and the promise is made"),
}
FOND = ("spend", "a quiet moment with {them}, and the rest can wait")
DECLINED = ("thank", "{them} kindly, and the talk turns to other things")
PARTED = ("hear", "{them} out, and it is over between them")


def _spoken_for(turn: Turn, npc: Occupant, feeling: Relationship) -> bool:
    return any(each is not feeling for each in turn.fetch(Relationship.objects.filter(npc=npc.id, romance="partners")))


def court(turn: Turn, npc: Occupant, hero: Occupant) -> bool:
    """One step a day, as far as regard allows. Says whether it was welcome. Where it may not be, nothing happens."""
    if npc.row.playable or not bearing.may_love(npc, hero) or bearing.presume(turn, npc, hero, "courtship"):
        return False
    feeling = feelings.held(npc, hero)
    reached = romance.advanced(feeling.romance, feelings.regard_of(npc, hero))
    moves = reached != feeling.romance and not _spoken_for(turn, npc, feeling)
    if moves and feelings.is_fresh(turn, feeling, "courted", DAY):
        feelings.acquaint(turn, npc, hero, seen=True)
        feeling.romance, feeling.dealings = reached, True
        feelings.reach(turn, feeling, "romance", "courtship", known=True)
        history.note(turn, feeling, reached, "courtship")
        bearing.behave(turn, npc, hero, *ANSWERS[reached])
    else:
        bearing.behave(turn, npc, hero, *(FOND if feeling.romance else DECLINED))
    stir_rivals(turn, npc, hero)
    return bool(feeling.romance)


def stir_rivals(turn: Turn, npc: Occupant, hero: Occupant) -> None:
    """A rival cares for either of the two. To the hero's own partner it is a betrayal."""
    others = (each for each in npc.scene.occupants if not each.row.playable and each != npc)
    watching = [each for each in others if each.sees(npc) and each.sees(hero)]
    feelings.preload(turn, (each.id for each in watching), [npc.id, hero.id])
    for rival in watching:
        own = bearing.romance_of(rival, hero)
        if not (own or bearing.romance_of(rival, npc)):
            continue
        cause = f"courting {knowledge.called(turn, rival.id, npc.who)}"
        if feelings.is_fresh(turn, feelings.held(rival, hero), f"courted {npc.id}", DAY):
            emotions.feel(turn, rival, "jealous", cause, toward=hero)
            if own:
                feelings.shift(turn, rival, npc, romance.JEALOUSY, f"being courted by {hero.row.name}")
            if own == "partners":
                history.betray(turn, rival, hero, cause)
            else:
                feelings.shift(turn, rival, hero, romance.JEALOUSY, cause)


def _check_opted_in(viewer: Viewer) -> None:
    if not viewer.campaign.romance:
        raise Refusal("romance_off", "This table plays without romance. It can be turned on in the settings.")


def _company(hero: Occupant) -> list[Occupant]:
    return [each for each in hero.others_in_sight() if not each.dead]


@command("court", costs=SPEECH)
class Court(Command):
    """Let an NPC know that you care for them, or that it is over. The table must have opted in to romance."""

    target: Ref
    end: bool = Field(False, description="End the romance.")

    def run(self, turn: Turn) -> None:
        _check_opted_in(turn)
        hero = stage.actor(turn)
        npc = hero.scene.named(self.target, [hero, *_company(hero)])
        if npc == hero:
            raise Refusal("self_target", "Choose someone else.")
        if npc.row.playable or not bearing.may_love(npc, hero):
            raise Refusal("no_romance", "Romance is with an NPC, and only when both are known to be adults.")
        if walking.fight_is_on(hero.scene):
            raise Refusal("fight_in_progress", "This is no time for that.")
        if hero.feet_to(npc) > WITHIN_FEET or not npc.can_act or not npc.sees(hero):
            raise Refusal("out_of_reach", f"Come within {WITHIN_FEET} ft, where they can see you and answer.")
        if self.end:
            self._part(turn, npc, hero)
        else:
            court(turn, npc, hero)

    def _part(self, turn: Turn, npc: Occupant, hero: Occupant) -> None:
        feeling = feelings.held(npc, hero)
        if not feeling.romance:
            raise Refusal("no_romance", "There is nothing between you to end.")
        feeling.romance = ""
        history.note(turn, feeling, "parted", "being left")
        bearing.behave(turn, npc, hero, *PARTED)
        feelings.shift(turn, npc, hero, romance.JILTED, "being left")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        hero = stage.actor(viewer)
        if not viewer.campaign.romance or walking.fight_is_on(hero.scene):
            return None
        near = (each for each in _company(hero) if not each.row.playable and hero.feet_to(each) <= WITHIN_FEET)
        free = [each for each in near if bearing.may_love(each, hero)]
        feelings.preload(viewer, (each.id for each in free), [hero.id])
        fond = [each for each in free if bearing.romance_of(each, hero) or regard.likes(feelings.regard_of(each, hero))]
        return {"target": hero.scene.labels(fond)} if fond else None


@command("allow_romance", label="My hero is an adult, and open to romance", costs=Cost(character=True))
class AllowRomance(Command):
    """State that your hero is an adult, who may take part in romance; or take that back."""

    adult: bool = True

    def run(self, turn: Turn) -> None:
        _check_opted_in(turn)
        hero = stage.actor(turn)
        if hero.row.adult is False or not bearing.is_person(hero):
            raise Refusal("no_romance", "This character takes no part in romance.")
        hero.row.adult = self.adult or None
        hero.save(turn)
        turn.refresh([hero.id], "people")
        text = (
            f"{hero.row.name} is an adult, and open to romance." if self.adult else f"{hero.row.name} is not courting."
        )
        turn.announce(Noted(text=text), [turn.seat.id] if turn.seat else [])

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        hero = stage.actor(viewer)
        return {} if viewer.campaign.romance and hero.row.playable and hero.row.adult is None else None
