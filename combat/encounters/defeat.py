"""What the players can do about a lost fight. Neither choice is a decision, so nothing hurries them."""

from collections.abc import Iterator

from campaigns import clock, gates
from campaigns.declarations import Choices, Command, command
from campaigns.events import Noted
from campaigns.happenings import Event, Line, reacts
from campaigns.perception import Eye
from campaigns.refusals import Refusal
from campaigns.rewind import Rewind
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.homebrew import library_with
from combat.encounters import prepared
from combat.events import FightBegan, FightEnding
from combat.fight import stance, still_on
from combat.models import Combatant, Encounter, PreparedEncounter
from rules.time import HOUR
from world import belongings, harm, script, stage
from world.companions import roster
from world.models import LooseItem
from world.scene import Occupant
from world.script import Occasion
from world.story import cues

# Some lost fight waits for the players' choice. As a cue, this spares every other table the query.
LOST = "lost"
CAPTIVITY = HOUR


class Captured(Event, frozen=True):
    entry_type = "scene"
    stale = ("room", "sheet", "party")
    importance = 8
    robbed: bool

    def tell(self, eye: Eye) -> Line:
        who, whose = ("The heroes", "Their") if eye.omniscient else ("You", "Your")
        body = f"An hour passes. {who} are alive, and not much more."
        if self.robbed:
            body = (
                f"An hour passes. {who} are alive, and captive. {whose} coin is taken, and the weapons lie in a heap."
            )
        return Line(body, {"title": "Captives" if self.robbed else "Left for dead", "body": body})


def _open(viewer: Viewer) -> list[Encounter]:
    return viewer.fetch(Encounter.objects.filter(choice_open=True))


def _waiting_for(viewer: Viewer) -> Iterator[str]:
    return (LOST for _ in _open(viewer))


cues.WAITING.append(_waiting_for)


def _set(turn: Turn, row: Encounter, *, to: bool) -> None:
    row.choice_open = to
    turn.save(row)
    cues.reindex(turn)
    turn.refresh(None, "actions")


@reacts(FightEnding)
def offer_the_choice(turn: Turn, notice: FightEnding) -> None:
    fight = still_on(turn, notice.room, notice.encounter)
    if fight and fight.heroes and notice.outcome in ("defeat", "surrender"):
        _set(turn, fight.row, to=True)


@reacts(FightBegan)
def life_goes_on(turn: Turn, began: FightBegan) -> None:
    fighters = (stage.occupant(turn, who.id) for who in began.fighters)
    if cues.awaited(turn, LOST) and any(each and each.row.playable for each in fighters):
        for row in _open(turn):
            _set(turn, row, to=False)


class Loss:
    def __init__(self, viewer: Viewer, row: Encounter) -> None:
        self.row = row
        fought = viewer.fetch(Combatant.objects.filter(encounter=row).select_related("character"))
        ours = [each for each in fought if each.character.playable and each.allegiance == row.party_side]
        bodies = {each: body for each in fought if (body := stage.occupant(viewer, each.character_id))}
        self.yours = viewer.is_dm or any(viewer.controls(each.character_id) for each in ours)
        here = {each: body for each, body in bodies.items() if body.scene.id == row.room_id}
        self.living = [body for each, body in here.items() if each in ours and not body.dead]
        foes = (body for each, body in here.items() if stance(row, row.party_side, each.allegiance) == "hostile")
        self.captor = next((each for each in foes if each.up), None)
        self.helpless = not any(viewer.adopt(each.character).life == "up" for each in ours)
        # A party that is on its feet has moved on once the clock has.
        self.fresh = self.helpless or viewer.clock.seconds == row.ended_at

    @property
    def can_be_taken(self) -> bool:
        return bool(self.living) and (self.helpless or self.row.outcome == "surrender")


def _loss(viewer: Viewer) -> Loss | None:
    losses = (Loss(viewer, row) for row in _open(viewer)) if cues.awaited(viewer, LOST) else ()
    return next((each for each in losses if each.yours and each.fresh), None)


@command("go_on_as_captives", label="Go on from here")
class GoOnAsCaptives(Command):
    """After a lost fight: the living come round an hour later. Captors take their weapons and coin."""

    def run(self, turn: Turn) -> None:
        gates.check_playing(turn)
        loss = _loss(turn)
        if loss is None or not loss.can_be_taken:
            raise Refusal("no_defeat", "No lost fight has left your party at anyone's mercy.")
        _set(turn, loss.row, to=False)
        scene = loss.living[0].scene
        companions = (each for each in scene.occupants if roster.is_companion(turn, each.id))
        for fallen in [each for each in (*loss.living, *companions) if not each.up and not each.dead]:
            harm.rouse(turn, fallen)
        for hero in loss.living:
            if loss.captor:
                _rob(turn, hero, loss.captor)
        scene.refresh(turn, "room")
        clock.advance(turn, CAPTIVITY)
        scene.emit(turn, Captured(robbed=loss.captor is not None), loss.living)
        for row in turn.fetch(PreparedEncounter.objects.filter(id=loss.row.prepared_id or "")):
            script.play(turn, prepared.spec_of(row).on_capture, Occasion().about(loss.living[0]))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {} if (loss := _loss(viewer)) and loss.can_be_taken else None


def _rob(turn: Turn, hero: Occupant, captor: Occupant) -> None:
    for item in [each for each in hero.items if each.slug and library_with(turn).item(each.slug).weapon]:
        creatures.hand_over(turn, item, None)
        turn.save(LooseItem(item=item, room_id=captor.scene.id, x=captor.at[0], y=captor.at[1]))
    belongings.move(turn, hero, captor, cp=hero.row.purse_cp)


@command("try_again", label="Rewind to before the fight", lasting=True)
class TryAgain(Command):
    """After a lost fight: undo it, and everything since it began, for the whole table and for good."""

    def run(self, turn: Turn) -> None:
        loss = _loss(turn)
        if loss is None:
            raise Refusal("no_defeat", "Your party has not just lost a fight.")
        Rewind(turn=loss.row.first_turn).run(turn)
        assert turn.seat
        turn.announce(Noted(text=f"{turn.seat.user.get_username()} takes the story back to before the fight."))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {} if _loss(viewer) else None
