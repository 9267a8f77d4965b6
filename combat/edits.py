"""How fights go on when the DM edits or deletes someone in them."""

from campaigns.happenings import reacts
from campaigns.turn import Turn
from combat.fight import Place, fight_of, still_on
from combat.models import Combatant, Encounter
from combat.reactions import review
from combat.rounds import NextTurn, finish
from world import stage
from world.events import Altered, Erasing


@reacts(Altered)
def take_stock(turn: Turn, altered: Altered) -> None:
    if fight := fight_of(stage.occupant(turn, altered.character)):
        review(turn, fight)


@reacts(Erasing)
def strike_off(turn: Turn, erasing: Erasing) -> None:
    """The fight goes on as if they had never been in it, so they are worth no XP."""
    places = Combatant.objects.filter(character=erasing.character, encounter__status=Encounter.Status.ACTIVE)
    for combatant in turn.fetch(places.select_related("encounter", "character")):
        fight = still_on(turn, combatant.encounter.room_id, combatant.encounter_id)
        assert fight
        turns = fight.places()
        fight.combatants.remove(combatant)
        if combatant.character.playable and not fight.heroes:
            finish(turn, fight, "truce")
        elif fight.row.active == erasing.character:
            # The turn is wound back one place, and passes on from there.
            earlier = [each for each in turns[: turns.index(fight.place)] if each.id != erasing.character]
            fight.row.active, fight.row.again = earlier[-1] if earlier else Place("")
            fight.row.round -= not earlier
            turn.save(fight.row)
            turn.push_last(NextTurn.of(fight), fight.scene.id)
        else:
            review(turn, fight)
