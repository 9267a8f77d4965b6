"""The transitions as consequences. Each is passed over when it has happened already, or cannot."""

from pydantic import Field

from campaigns.authoring.parts import CharacterKey
from campaigns.fields import Name
from campaigns.turn import Turn
from combat.fight import Outcome, fight_in
from combat.manifest import Stance
from combat.sides import allegiance, charms, transitions
from world.companions.membership import PlayedBy
from world.scene import Occupant
from world.script import Consequence, Occasion, consequence
from world.story import rows


class OfSomeone(Consequence, frozen=True):
    character: CharacterKey | None = Field(None, description="By default the NPC who is dealt with, else the actor.")

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if who := rows.on_stage(turn, self.character or occasion.npc or occasion.actor):
            self.befall(turn, who, occasion)

    def befall(self, turn: Turn, who: Occupant, occasion: Occasion) -> None:
        raise NotImplementedError


@consequence("surrender")
class LayDownArms(OfSomeone, frozen=True):
    """Someone in a fight surrenders."""

    def befall(self, turn: Turn, who: Occupant, occasion: Occasion) -> None:
        transitions.surrender(turn, who)


@consequence("escape")
class GetAway(OfSomeone, frozen=True):
    """Someone in a fight escapes at once, by the nearest exit or off the map."""

    def befall(self, turn: Turn, who: Occupant, occasion: Occasion) -> None:
        transitions.escape(turn, who)


@consequence("change_side")
class GoOver(OfSomeone, frozen=True):
    """Someone takes a side of the fight in their room."""

    side: Name

    def befall(self, turn: Turn, who: Occupant, occasion: Occasion) -> None:
        if (fight := fight_in(who.scene)) and self.side in transitions.sides_of(fight):
            allegiance.take_side(turn, fight, who, self.side)


@consequence("betray")
class TurnCoat(OfSomeone, frozen=True):
    """An NPC turns on the party. A companion leaves it, and outside a fight this starts one."""

    side: Name | None = Field(None, description="By default the party's first enemy, or a side of their own.")

    def befall(self, turn: Turn, who: Occupant, occasion: Occasion) -> None:
        allegiance.betray(turn, who, self.side)


@consequence("recruit")
class WinOver(OfSomeone, frozen=True):
    """An NPC who is with the heroes takes their side. A companion follows the actor, or else the first hero there."""

    for_good: bool = Field(True, description="They become a companion. Otherwise it is for the fight under way.")
    fights: bool = Field(True, description="As a companion they join the party's fights.")
    played_by: PlayedBy = Field("house", description="As a companion: house tactics, or their hero's player.")

    def befall(self, turn: Turn, who: Occupant, occasion: Occasion) -> None:
        heroes = who.scene.living_heroes
        if hero := max(heroes, key=lambda each: each.id == occasion.actor, default=None):
            fights = self.fights or not self.for_good
            allegiance.recruit(turn, who, hero, for_good=self.for_good, fights=fights, played_by=self.played_by)


@consequence("charm")
class Enchant(Consequence, frozen=True):
    """Someone is charmed by a character in their room, with no save."""

    by: CharacterKey
    character: CharacterKey | None = Field(None, description="By default the actor.")
    rounds: int | None = Field(None, ge=1, le=1_000_000, description="By default until it is ended.")
    dominate: bool = Field(False, description="They also fight for the charmer.")

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        who, by = rows.on_stage(turn, self.character or occasion.actor), rows.on_stage(turn, self.by)
        if who and by and who.scene is by.scene:
            charms.charm(turn, who, by, rounds=self.rounds, dominate=self.dominate)


@consequence("end_charm")
class Disenchant(OfSomeone, frozen=True):
    """Every charm on someone ends."""

    def befall(self, turn: Turn, who: Occupant, occasion: Occasion) -> None:
        charms.release(turn, who)


@consequence("set_relation")
class Realign(Consequence, frozen=True):
    """Two sides of the fight in this room stand otherwise to each other."""

    side: Name
    other: Name
    stance: Stance

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if (fight := fight_in(occasion.where(turn))) and {self.side, self.other} <= set(transitions.sides_of(fight)):
            transitions.set_stance(turn, fight, self.side, self.other, self.stance)


@consequence("end_encounter")
class CallOff(Consequence, frozen=True):
    """The fight in this room ends."""

    outcome: Outcome = "truce"

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if fight := fight_in(occasion.where(turn)):
            allegiance.decree(turn, fight, self.outcome)
