"""The `homebrew` section of a pack."""

from collections.abc import Iterator

from characters.compendium.library import KINDS, SRD
from characters.homebrew import shelved
from characters.models import Homebrew
from packs.homebrew import entries
from packs.problems import Path, Problem
from packs.schema import Pack, PackEntry


def rows(pack: Pack) -> list[Homebrew]:
    """For a pack that has no `problems`."""
    return [found for _, found in _read(pack) if isinstance(found, Homebrew)]


def problems(pack: Pack) -> Iterator[Problem]:
    read = list(_read(pack))
    library = shelved(found for _, found in read if isinstance(found, Homebrew))
    for path, found in read:
        faults = found if isinstance(found, list) else entries.loose_ends(library.find(found.kind, found.slug), library)
        yield from (Problem((*path, *each.path), each.detail) for each in faults)


def _read(pack: Pack) -> Iterator[tuple[Path, Homebrew | list[Problem]]]:
    taken: set[str] = set()
    for kind in KINDS:
        for index, entry in enumerate(getattr(pack.homebrew, f"{kind}s")):
            try:
                yield ("homebrew", f"{kind}s", index), _row(kind, entry, taken)
            except entries.Faulty as faulty:
                yield ("homebrew", f"{kind}s", index), faulty.problems


def _row(kind: str, entry: PackEntry, taken: set[str]) -> Homebrew:
    data = entries.starting_from(kind, entry.like, SRD) | (entry.model_extra or {})
    slug = entries.slug_for(entry.key, data.get("name"), taken)
    taken.add(slug)
    data = entries.checked(kind, slug, data)
    return Homebrew(kind=kind, slug=slug, name=data["name"], data=data, shared=entry.shared)
