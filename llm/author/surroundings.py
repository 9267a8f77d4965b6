"""What the author may know of a running game: nothing that is hidden or secret."""

from campaigns.viewers import Viewer
from characters.compendium.library import SRD
from characters.models import Character
from llm.prompting import Section
from rules import introductions
from rules.goods import Good
from world.scene import Scene
from world.story import features

SLUGS_A_LINE = 12


def place(scene: Scene) -> Section:
    room = scene.room
    people = [each.who for each in scene.occupants if each.placement.stealth is None and not each.row.playable]
    evident = [each for each in features.features_in(scene) if not features.is_concealed(each)]
    listed = {
        "People": [each.seen_as or each.name for each in people if not each.guise],
        "Things": [features.spec_of(each).name for each in evident],
        "Ways out": [door.label for door in scene.doors if not door.row.hidden],
    }
    lines = [f"{name}: {'; '.join(parts)}" for name, parts in listed.items() if parts]
    return Section("place", [f"{room.name} ({room.biome}). {room.description}", *lines], worth=8, keep=1)


def names_of_people(viewer: Viewer) -> list[str]:
    """For code to keep a new name unique. They are not for a prompt."""
    return list(Character.objects.filter(campaign=viewer.campaign, unnamed=False).values_list("name", flat=True))


def mundane(dearest: int) -> dict[str, Good]:
    goods = map(SRD.item, SRD.slugs("item"))
    return {good.slug: good for good in goods if introductions.is_mundane(good, dearest)}


def menu(tag: str, slugs: list[str], worth: int = 3) -> Section:
    lines = [" ".join(slugs[start : start + SLUGS_A_LINE]) for start in range(0, len(slugs), SLUGS_A_LINE)]
    return Section(tag, lines, worth=worth)
