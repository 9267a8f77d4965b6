"""What all the world's moves share. Each is judged twice: when the model answers, and again when it is carried out."""

from campaigns.declarations import COMMANDS, Command
from campaigns.proposals import Proposal
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat.fight import fight_in
from llm.models.directing import Played
from world import stage
from world.scene import Occupant, Scene


class Direction(Command):
    def vet(self, viewer: Viewer) -> str:
        """What it would do, in words for the DM. It raises a `Refusal` if it is out of bounds."""
        raise NotImplementedError

    def play(self, turn: Turn) -> None:
        raise NotImplementedError

    def run(self, turn: Turn) -> None:
        self.vet(turn)
        self.play(turn)

    def proposed(self, viewer: Viewer) -> Proposal:
        name = next(each.name for each in COMMANDS.values() if each.model is type(self))
        body = {"type": name, **self.model_dump(mode="json", exclude_defaults=True)}
        return Proposal(body=body, says=self.vet(viewer))

    def is_allowed(self, viewer: Viewer) -> bool:
        try:
            self.vet(viewer)
        except Refusal:
            return False
        return True


def out_of_bounds(why: str) -> Refusal:
    return Refusal("out_of_bounds", why)


def able_npc(viewer: Viewer, ref: str) -> Occupant:
    who = stage.occupant(viewer, ref)
    if who and who.row.playable:
        raise Refusal("not_an_npc", f"{who.row.name} is a hero, and only their player moves them.")
    if not who or not who.can_act:
        raise Refusal("not_here", "They are gone, or in no state to act.")
    return who


def hero_in(scene: Scene, ref: str) -> Occupant:
    who = scene.get(ref)
    if not who or not who.row.playable or not who.aware:
        raise Refusal("not_here", "That takes a hero who is here and awake.")
    return who


def heroes_in(scene: Scene) -> list[Occupant]:
    return [each for each in scene.occupants if each.row.playable and each.aware]


def check_free(scene: Scene) -> None:
    """Only when it is carried out, since the decision may be the very one that the model is answering."""
    if isinstance(scene.viewer, Turn) and scene.viewer.is_held(scene.id):
        raise Refusal("waiting", "Play in that room is waiting for a decision.")


def check_calm(scene: Scene) -> None:
    if fight_in(scene):
        raise Refusal("fight_in_progress", "That must wait until the fight is over.")
    check_free(scene)


def _all_played(viewer: Viewer) -> dict[tuple[str, str], Played]:
    return {(each.kind, each.subject): each for each in viewer.fetch(Played.objects.all())}


def was_played(viewer: Viewer, kind: Played.Kind, subject: str, *, within: int | None = None) -> bool:
    row = viewer.once(_all_played).get((kind, subject))
    return row is not None and (within is None or viewer.clock.seconds - row.at < within)


def note(turn: Turn, kind: Played.Kind, subject: str) -> None:
    row = turn.once(_all_played).setdefault((kind, subject), Played(kind=kind, subject=subject))
    row.at = turn.clock.seconds
    turn.save(row)
