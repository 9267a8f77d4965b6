"""What each character has learnt. It is loaded by subject, since a scene has few and a hero comes to know many."""

from collections.abc import Iterable

from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature, Recalled
from characters.models import Character
from world.models import Knowledge

Kind = Knowledge.Kind


class Known:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.subjects: set[str] = set()
        self.facts: set[tuple[str, str, str]] = set()

    def load(self, subjects: Iterable[str]) -> None:
        if missing := set(subjects) - self.subjects:
            rows = self.viewer.fetch(Knowledge.objects.filter(subject__in=missing))
            self.facts.update((row.character_id, row.kind, row.subject) for row in rows)
            self.subjects |= missing


def preload(viewer: Viewer, subjects: Iterable[str]) -> None:
    viewer.once(Known).load(subjects)


def knows(viewer: Viewer, character_id: str, kind: Kind, subject: str) -> bool:
    known = viewer.once(Known)
    known.load([subject])
    return (character_id, kind, subject) in known.facts


def learn(turn: Turn, character_id: str, kind: Kind, subject: str) -> bool:
    """Returns whether it was news."""
    if knows(turn, character_id, kind, subject):
        return False
    turn.once(Known).facts.add((character_id, kind, subject))
    turn.save(Knowledge(character_id=character_id, kind=kind, subject=subject))
    return True


def subjects(viewer: Viewer, character_id: str, kind: Kind) -> list[str]:
    return [row.subject for row in viewer.fetch(Knowledge.objects.filter(character_id=character_id, kind=kind))]


def is_stranger(viewer: Viewer, observer_id: str, who: Who) -> bool:
    who = who.to(observer_id)
    return bool(who.seen_as) and who.id != observer_id and not knows(viewer, observer_id, Kind.NAME, who.id)


def called(viewer: Viewer, observer_id: str, who: Who) -> str:
    """What one character calls another within a sentence."""
    return Eye(observer_id, strangers=frozenset([who.id] * is_stranger(viewer, observer_id, who))).name(who)


def label(viewer: Viewer, who: Who) -> str:
    """What the viewer calls someone whom they can see."""
    if viewer.omniscient:
        return who.name
    who = who.to(viewer.character_id)
    return who.seen_as if is_stranger(viewer, viewer.character_id or "", who) else who.name


def _named(viewer: Viewer, ids: frozenset[str]) -> list[Character]:
    return viewer.fetch(Character.objects.filter(id__in=ids, unnamed=False))


def acquaintances(viewer: Viewer, character_id: str, seen: Iterable[Creature]) -> list[Creature]:
    """The named people whom someone has met or now sees. To one whom it fools, a guise is a person of its own."""
    taken = (each.id if viewer.omniscient else each.id_to(character_id) for each in seen)
    rows = viewer.current(_named, frozenset([*viewer.current(subjects, character_id, Kind.MET), *taken]))
    preload(viewer, (row.id for row in rows if row.seen_as))
    return [Recalled(viewer, row) for row in rows]


def knows_whose(wearer: Creature, face: str, observer_id: str) -> bool:
    return any(each["id"] == face and observer_id in each["known_to"] for each in wearer.row.guises)


def recalled(who: Creature, face: str, observer_id: str) -> Creature:
    """Someone as an observer remembers them from a time when they wore this face, or none."""
    fooled = face not in ("", who.id) and observer_id != who.id and not knows_whose(who, face, observer_id)
    return Recalled(who.viewer, ((creatures.lookup(who.viewer, face) if fooled else None) or who).row)


def has_met(observer: Creature, other: Creature) -> bool:
    taken = other.id_to(observer.id)
    return any(knows(observer.viewer, observer.id, kind, taken) for kind in (Kind.MET, Kind.NAME))
