from campaigns import refusals
from campaigns.declarations import Command, command
from campaigns.events import Noted
from campaigns.fields import Ref
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import VIEWS
from characters import creatures
from world import presence, stage
from world.models import Room
from world.scene import Scene


@command("take_hero", listed=False)
class TakeHero(Command):
    """Take a ready-made hero that nobody plays. One who is waiting offstage arrives beside the others."""

    character: Ref

    def run(self, turn: Turn) -> None:
        assert turn.seat
        hero = creatures.lookup(turn, self.character, by_key=True)
        if hero is None or not hero.row.playable:
            raise refusals.not_found("hero")
        if turn.controls(hero.id):
            return
        if turn.seat_of(hero.id) or hero.dead:
            raise Refusal("hero_taken", f"{hero.row.name} has been taken. Choose another hero.")
        turn.seat.characters.append(hero.id)
        turn.seat.save(update_fields=["characters"])
        turn.announce(Noted(text=f"{turn.seat.user.get_username()} plays {hero.row.name}."))
        turn.outbox.refresh(turn.seat, VIEWS)
        turn.refresh(None, "party", "decisions")
        if placed := stage.occupant(turn, hero.id):
            presence.look_around(turn, placed, first_visit=True)
            return
        leader = next(filter(None, (stage.occupant(turn, each.id) for each in creatures.heroes(turn))), None)
        scene = leader.scene if leader else _first_room(turn)
        entrance = (scene.room.entrance[0], scene.room.entrance[1]) if scene.room.entrance else None
        presence.enter(turn, hero.row, scene, leader.at if leader else entrance)


def _first_room(viewer: Viewer) -> Scene:
    room = Room.objects.filter(campaign=viewer.campaign).first()
    if room is None:
        raise Refusal("no_room", "This campaign has no room yet.")
    return stage.any_room(viewer, room.id)


@command("begin", sender="server")
class Begin(Command):
    """Let the heroes of a new campaign take in where they stand."""

    def run(self, turn: Turn) -> None:
        for hero in creatures.heroes(turn):
            if placed := stage.occupant(turn, hero.id):
                presence.take_in(turn, placed)
