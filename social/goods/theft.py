"""Stealing, and who sees it done."""

from collections.abc import Sequence

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import HANDIWORK
from campaigns.happenings import reacts
from campaigns.ids import could_name_a_row
from campaigns.models import Campaign
from campaigns.refusals import Refusal
from campaigns.steps import Answer, Pause, Question
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import gear, rolls, stacks
from characters.models import Item
from rules import theft
from rules.dice import LoadedDice
from social import speech
from social.goods import heat, shops
from social.goods.events import RolledToSteal, TheftTried
from social.talk import company
from social.town import deeds
from world import belongings, effects, stage
from world.belongings import COIN, Looted, Lot
from world.scene import Occupant

SKILL = "sleight-of-hand"


def _liftable(victim: Occupant, item: Item) -> bool:
    return not (item.equipped and gear.good_of(victim.viewer, item).armour)


def _on_show(victim: Occupant, thief: Occupant) -> list[Item]:
    wares = shops.stock(victim) if shops.keeps_shop(victim, thief) else []
    return [item for item in victim.items if item.equipped] + wares


def marks(thief: Occupant) -> dict[Occupant, list[Item]]:
    """Whom someone could steal from, with what each has on show that could be lifted."""
    others = (each for each in thief.others_in_sight() if not belongings.helpless(each))
    allowed = (each for each in others if not belongings.needs_consent(thief, each))
    return {each: [item for item in _on_show(each, thief) if _liftable(each, item)] for each in allowed}


def _bystanders(thief: Occupant, victim: Occupant) -> list[Occupant]:
    return [each for each in thief.scene.witnesses(thief) if each not in (thief, victim) and each.sees(victim)]


def _not_taken_back(thief: Occupant, items: Sequence[Item]) -> list[Item]:
    return [item for item in items if thief.id not in item.stolen_from]


class Lift(Pause, frozen=True):
    thief: str
    victim: str
    # An item's id, `COIN`, or nothing for whatever is in their pockets.
    wanted: str

    def questions(self, turn: Turn) -> Sequence[Question]:
        pair = belongings.within_reach(turn, self.thief, self.victim)
        if not pair or turn.campaign.dice != Campaign.Dice.PHYSICAL or not turn.seat_of(self.thief):
            return []
        sides = rolls.check(pair[0], SKILL, other=pair[1]).sides
        return [Question("roll", "Roll Sleight of Hand.", {"roll": "Roll for me"}, "roll", self.thief, sides)]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        pair = belongings.within_reach(turn, self.thief, self.victim)
        if not pair:
            return
        thief, victim = pair
        test = rolls.check(thief, SKILL, other=victim)
        roll = test.roll(LoadedDice([f for each in answers for f in each.faces], turn.dice))
        effects.lapse(turn, thief, "check", test.counted)
        thief.scene.emit(turn, RolledToSteal(by=thief.who, roll=roll), [thief])
        caught = victim.aware and theft.notices(victim.sheet.passive_perception, roll.total)
        witnesses = [e for e in _bystanders(thief, victim) if theft.notices(e.sheet.passive_perception, roll.total)]
        items, cp = ([], 0) if caught else self._haul(turn, thief, victim)
        seen_by, stolen = frozenset(each.id for each in witnesses), _not_taken_back(thief, items)
        if items or cp:
            belongings.move(turn, victim, thief, items, cp)
        if (stolen or cp) and not victim.dead:
            heat.mark(turn, victim, stolen, seen_by)
        worth = cp + sum(gear.worth(turn, item) for item in items)
        event = TheftTried(
            thief=thief.who, victim=victim.who, lot=Lot.of(items, cp), worth_cp=worth, caught=caught, witnesses=seen_by
        )
        thief.scene.emit(turn, event, [thief, *witnesses, *[victim] * caught])
        if caught and not victim.row.playable and company.can_talk(victim):
            speech.say(turn, victim, company.phrase("robbed", victim))
        if not victim.dead:
            deeds.did(turn, "theft", thief, victim, [*witnesses, *[victim] * caught])

    def _haul(self, turn: Turn, thief: Occupant, victim: Occupant) -> tuple[list[Item], int]:
        if self.wanted not in ("", COIN):
            return [item for item in victim.items if item.id == self.wanted and _liftable(victim, item)], 0
        shown = _on_show(victim, thief)
        pockets = [] if self.wanted else [item for item in victim.items if item not in shown]
        if not pockets:
            return [], theft.handful(victim.row.purse_cp)
        return [pockets[turn.dice.face(len(pockets)) - 1 if len(pockets) > 1 else 0]], 0


@command("steal", costs=HANDIWORK)
class Steal(Command):
    """Walk up to someone and try to lift something from them unnoticed."""

    target: Ref
    item: Ref | None = Field(None, description="An item, or `coin`. With neither, whatever is in their pockets.")

    def run(self, turn: Turn) -> None:
        thief = stage.actor(turn)
        victim = belongings.other_party(thief, self.target)
        belongings.check_consent(thief, victim)
        wanted = (self.item or "") if self.item in (None, COIN) else self._item(turn, thief, victim, self.item or "")
        belongings.approach(turn, thief, victim)
        turn.push(Lift(thief=thief.id, victim=victim.id, wanted=wanted))

    def _item(self, turn: Turn, thief: Occupant, victim: Occupant, ref: str) -> str:
        """A thief may feel for anything whose id they have. Only trying tells them whether the victim has it."""
        if item := stacks.find(turn, victim.items if turn.is_dm else _on_show(victim, thief), ref):
            if not _liftable(victim, item):
                raise Refusal("not_now", f"You cannot lift {item.called}, which is strapped on.")
            return item.id
        if not could_name_a_row(ref) or not turn.fetch(Item.objects.filter(id=ref)):
            raise refusals.not_found("item")
        return ref

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        thief = stage.actor(viewer)
        on_show = marks(thief)
        labels, items = thief.scene.labels(on_show), {COIN: "Coin"}
        for mark, shown in on_show.items():
            items |= {ref: f"{name} ({labels[mark.id]})" for ref, name in stacks.choices(shown).items()}
        return {"target": labels, "item": items} if on_show else None


@reacts(Looted)
def robbing_the_helpless_is_theft(turn: Turn, looted: Looted) -> None:
    """It is done openly, so all who see it are witnesses. Companions and nameless foes are not robbed."""
    thief, victim = stage.occupant(turn, looted.by.id), stage.occupant(turn, looted.body.id)
    if not thief or not victim or victim.dead or victim.row.unnamed or (thief.row.playable and victim.row.playable):
        return
    items = [item for item in thief.items if item.id in looted.lot.items and item.id not in looted.reclaimed]
    if items or looted.lot.cp:
        witnesses = _bystanders(thief, victim)
        heat.mark(turn, victim, items, [each.id for each in witnesses])
        deeds.did(turn, "theft", thief, victim, [*witnesses, *[victim] * victim.aware])
