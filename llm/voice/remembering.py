"""Keeping what a voice may draw on. No code can tell whether words hold a secret, so it goes by who else heard them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from campaigns import perception
from campaigns.events import Closing
from campaigns.happenings import Aside, Beat, Event, reacts
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from llm.models.voices import Recollection
from llm.ndl import forms, scripts
from llm.ndl.syntax import Handles, Phrase
from social.events import Spoke
from world import stage
from world.scene import Occupant

# Of the NPCs who only look on, the nearest.
MOST_ONLOOKERS = 6
LONGEST_TEXT = 600
# Nobody's id. Every guise fools it, and no event has a private wording for it.
BYSTANDER = "bystander"


@dataclass
class Own(Handles):
    """Handles in which the one who remembers is `$you`."""

    npc: str = ""

    def of(self, eye: Eye, who: Who) -> Phrase:
        return Phrase("$you") if who.id == self.npc else super().of(eye, who)


class Plainly(forms.Telling):
    """With nobody's bearing, which would cost a query, and is given afresh with each call."""

    def body(self, who: Who) -> None:
        return None


def face(npc: Occupant) -> str:
    return guise.id if (guise := npc.guise) else npc.id


@reacts(Closing)
def remember(turn: Turn, _: Closing) -> None:
    if not turn.model_plays:
        return
    happened: list[Beat | Aside] = [*turn.beats, *(each for each in turn.asides if scripts.worth_telling(each.event))]
    for each in sorted(happened, key=lambda each: each.order):
        _keep(turn, each.event, each.place, [eye for eye in each.eyes if eye.how == "full"])


def _keep(turn: Turn, event: Event, place: str, eyes: Sequence[Eye]) -> None:
    scene = next((each for each in stage.loaded(turn) if each.id == place), None)
    present = {body: eye for eye in eyes if scene and (body := scene.get(eye.character))}
    heroes = [each for each in present if each.row.playable]
    if not heroes:
        return
    cast = {who.id for who in event.cast}
    npcs = [each for each in present if not each.row.playable]
    onlookers = [each for each in npcs if each.id not in cast and not each.row.unnamed]
    centre = next((each for each in present if each.id in cast), heroes[0])
    for npc in [*(each for each in npcs if each.id in cast), *sorted(onlookers, key=centre.feet_to)[:MOST_ONLOOKERS]]:
        common = perception.shared([present[each] for each in (npc, *heroes)])
        masked = {who.id for who in event.cast if who.guise}
        eye = replace(common, character=BYSTANDER, strangers=common.strangers | masked)
        row = Recollection(
            npc=face(npc),
            heroes=[each.id_to(npc.id) for each in heroes],
            ndl=forms.render(Plainly(turn, event, eye, (), Own(npc=npc.id))).spelt(LONGEST_TEXT),
            importance=event.importance,
            at=turn.clock.seconds,
        )
        if isinstance(event, Spoke):
            row.speaker, row.words = event.speaker.to(npc.id).id, event.words
            row.hushed = event.discreet or event.volume == "whisper"
        turn.save(row)
