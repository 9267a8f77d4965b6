from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import ACTION
from campaigns.ids import new_id
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import economy, situations, swings
from combat.actions import base
from combat.casting.use import now
from combat.fight import fight_of
from rules.abilities import SKILLS
from rules.activities import Effect
from rules.grid import CELL_FEET
from rules.powers import Active
from rules.time import ROUND_SECONDS
from rules.traits import Edge
from rules.workings import PROFICIENCY, has
from world import effects, stage
from world.scene import Occupant

ADVICE_FEET = 30
# Outside a fight, help lasts long enough for a search or a lock.
ADVICE_SECONDS = 15 * 60


def _skills(who: Occupant) -> tuple[str, ...]:
    return tuple(skill for skill in SKILLS if has(who.sheet.workings.get(f"skill:{skill}", ()), PROFICIENCY))


def _obstacle(who: Occupant, other: Occupant) -> Refusal | None:
    fight = fight_of(who)
    if fight and other in fight.foes(who):
        near = swings.gap(who, other) <= CELL_FEET
        return None if near else Refusal("out_of_reach", "You must be within 5 ft of a foe to distract them.")
    if not situations.friends(who, other) or not other.can_act:
        return Refusal("bad_target", "Help a friend who can act with a check, or distract a foe beside you.")
    if not _skills(who):
        return Refusal("not_now", "You can help only with a skill that you are proficient in, and you have none.")
    return None if who.feet_to(other) <= ADVICE_FEET else Refusal("out_of_reach", "They are too far away to help.")


@command("help", costs=ACTION)
class Help(Command):
    """Distract a foe beside you, so that an ally's next attack on them has advantage.

    Or give a friend advantage on their next check with a skill that you are proficient in.
    """

    target: Ref

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        other = base.other_than(who, self.target, who.others_in_sight())
        if refusal := _obstacle(who, other):
            raise refusal
        fighting = fight_of(who) is not None
        if situations.friends(who, other):
            verb, name, edge = "help", "Help", Edge(kind="advantage", to="check", any=_skills(who))
        else:
            verb, name, edge = (
                "distract",
                "Distraction",
                Edge(kind="advantage", to="attacked", when=(situations.HELPED,)),
            )
        effect = Effect(kind="effect", traits=(edge,), ends_on=("used",), until="user-start" if fighting else None)
        given = Active(
            id=new_id(),
            name=name,
            power=situations.HELP,
            effect=effect,
            source=who.id,
            expires=now(who.scene) + (ROUND_SECONDS if fighting else ADVICE_SECONDS),
            began=economy.moment(who),
        )
        base.tell(turn, who, verb, "", other)
        effects.give(turn, other, given)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        who = stage.actor(viewer)
        labels = who.scene.labels(each for each in who.others_in_sight() if not _obstacle(who, each))
        return {"target": labels} if labels else None
