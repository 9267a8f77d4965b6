from campaigns.events import PassingTime
from campaigns.happenings import reacts
from campaigns.turn import Turn
from characters import creatures
from characters.models import Character
from combat.events import TurnStarting
from combat.fight import fight_of
from world import harm, rests, stage


@reacts(PassingTime)
def come_round(turn: Turn, passing: PassingTime) -> None:
    """It runs after the dying have saved, so that those who have just become stable are among them."""
    for creature in creatures.wrap(turn, turn.fetch(Character.objects.filter(life="stable"))):
        body = stage.occupant(turn, creature.id)
        if body and not fight_of(body) and rests.until_awake(turn, body) <= passing.seconds:
            rested = body.health.knocked_out
            harm.rouse(turn, body)
            if rested:
                turn.push(rests.Recover(character=body.id, long=False), rests.AfterRest(character=body.id, long=False))


@reacts(TurnStarting)
def the_rest_is_over(turn: Turn, notice: TurnStarting) -> None:
    """A fight ends the time in which a rest's hit dice can be spent and its spells changed."""
    scene = stage.scene(turn, notice.room)
    for row in (each.row for each in scene.occupants) if scene else ():
        if row.short_rest_at is not None or row.may_prepare:
            row.short_rest_at, row.may_prepare = None, []
            turn.save(row)
