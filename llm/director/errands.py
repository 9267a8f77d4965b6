"""What an NPC does of their own accord outside a fight: walks over, leaves, comes in, gives, and feels."""

from pydantic import Field

from campaigns.declarations import command
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import gear, stacks
from characters.models import Item
from combat.fight import fight_in
from llm.director import directions
from llm.director.directions import Direction, able_npc, check_calm, hero_in, out_of_bounds
from llm.models.directing import Played
from rules import directing, regard, trade
from rules.emotions import NATURES, Kind
from social.goods.commands import HandOver
from social.hearts import emotions
from social.talk import company
from social.town import schedules
from world import belongings, stage, walking
from world.belongings import Lot
from world.doors import Door
from world.models import Exit
from world.scene import Occupant, Scene
from world.ways import journeys

# Those that spread can turn a whole fight, so only the rules and an author bring them on.
FEELINGS = tuple(kind for kind, nature in NATURES.items() if not nature.spreads)


def ways_out(scene: Scene) -> list[Door]:
    """Those by which someone can step next door without giving a secret away."""
    plain = (each for each in scene.doors if each.beyond and not each.row.hidden and not each.row.minutes)
    return [each for each in plain if each.row.state != Exit.State.LOCKED]


def next_door(scene: Scene) -> dict[Occupant, Door]:
    """Those who could come in, each with the exit that they would come by. Nobody is taken from other heroes."""
    found: dict[Occupant, Door] = {}
    for door in ways_out(scene):
        beyond = stage.scene(scene.viewer, door.beyond)
        if beyond and not any(each.row.playable for each in beyond.occupants) and not fight_in(beyond):
            named = (each for each in beyond.occupants if not each.row.unnamed and each.placement.stealth is None)
            found = dict.fromkeys(filter(schedules.is_own_master, named), door) | found
    return found


def spare(npc: Occupant, hero: Occupant) -> list[Item]:
    """What they could part with on a whim. A thing with a key is part of the story, and has to be won."""
    most = directing.gift_cp(hero.sheet.level)
    loose = (each for each in belongings.spare(npc) if not each.key and not each.equipped)
    return [stack[0] for stack in stacks.of(each for each in loose if gear.worth(npc.viewer, each) <= most)]


def is_generous(npc: Occupant, hero: Occupant) -> bool:
    lately = directions.was_played(npc.viewer, Played.Kind.GIFT, npc.id, within=directing.BETWEEN_GIFTS)
    return not lately and company.regard_for(npc, hero) >= regard.BANDS_FROM["neutral"]


@command("direct_walk", sender="server")
class WalkOver(Direction):
    npc: str
    to: str

    def vet(self, viewer: Viewer) -> str:
        npc = able_npc(viewer, self.npc)
        check_calm(npc.scene)
        walking.check_mobile(npc)
        other = npc.scene.get(self.to)
        if not other or other == npc or not npc.sees(other):
            raise out_of_bounds(f"{npc.row.name} can walk over only to someone else whom they see.")
        return f"{npc.row.name} walks over to {other.row.name}."

    def play(self, turn: Turn) -> None:
        belongings.approach(turn, stage.anyone(turn, self.npc), stage.anyone(turn, self.to))


@command("direct_leaving", sender="server")
class Leave(Direction):
    npc: str
    exit: str

    def _door(self, npc: Occupant) -> Door:
        if door := next((each for each in ways_out(npc.scene) if each.row.id == self.exit), None):
            return door
        raise out_of_bounds("Nobody can step next door by that way.")

    def vet(self, viewer: Viewer) -> str:
        npc = able_npc(viewer, self.npc)
        check_calm(npc.scene)
        if not schedules.is_own_master(npc):
            raise out_of_bounds(f"{npc.row.name} goes where the party goes.")
        return f"{npc.row.name} leaves by {self._door(npc).called}."

    def play(self, turn: Turn) -> None:
        npc = stage.anyone(turn, self.npc)
        journeys.set_out(turn, npc, [self._door(npc)])


@command("direct_entrance", sender="server")
class ComeIn(Direction):
    npc: str
    room: str

    def vet(self, viewer: Viewer) -> str:
        npc, scene = able_npc(viewer, self.npc), stage.any_room(viewer, self.room)
        if npc not in next_door(scene):
            raise out_of_bounds(f"{npc.row.name} is not next door and free to come.")
        return f"{npc.row.name} comes in from {npc.scene.room.name}."

    def play(self, turn: Turn) -> None:
        npc = stage.anyone(turn, self.npc)
        journeys.set_out(turn, npc, [next_door(stage.any_room(turn, self.room))[npc].far_side])


@command("direct_gift", sender="server")
class Bestow(Direction):
    npc: str
    hero: str
    item: str = ""
    cp: int = Field(0, ge=0)

    def _lot(self, npc: Occupant, hero: Occupant) -> Lot:
        if self.item:
            if items := [each for each in spare(npc, hero) if each.id == self.item]:
                return Lot.of(items)
            raise out_of_bounds(f"{npc.row.name} cannot spare that.")
        most = min(npc.row.purse_cp, directing.gift_cp(hero.sheet.level))
        if not 0 < self.cp <= most:
            raise out_of_bounds(f"{npc.row.name} can spare {trade.coins(most) if most else 'no coin'}, and no more.")
        return Lot.of([], self.cp)

    def vet(self, viewer: Viewer) -> str:
        npc = able_npc(viewer, self.npc)
        hero = hero_in(npc.scene, self.hero)
        check_calm(npc.scene)
        if not is_generous(npc, hero) or not npc.sees(hero):
            raise out_of_bounds(f"{npc.row.name} will give {hero.row.name} nothing today without being won over.")
        return f"{npc.row.name} gives {hero.row.name} {self._lot(npc, hero).words}."

    def play(self, turn: Turn) -> None:
        npc, hero = stage.anyone(turn, self.npc), stage.anyone(turn, self.hero)
        directions.note(turn, Played.Kind.GIFT, npc.id)
        belongings.approach(turn, npc, hero)
        turn.push(HandOver(giver=npc.id, taker=hero.id, lot=self._lot(npc, hero)))


@command("direct_feeling", sender="server")
class Stir(Direction):
    npc: str
    emotion: Kind

    def vet(self, viewer: Viewer) -> str:
        if self.emotion not in FEELINGS:
            raise out_of_bounds(f"The feelings are: {', '.join(FEELINGS)}.")
        return f"{able_npc(viewer, self.npc).row.name} feels {self.emotion}."

    def play(self, turn: Turn) -> None:
        emotions.feel(turn, stage.anyone(turn, self.npc), self.emotion, "the referee's reading of the scene")
