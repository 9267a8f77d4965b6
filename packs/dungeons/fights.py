"""Who lives in a dungeon."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from characters.compendium.library import SRD
from packs.dungeons import tables
from packs.dungeons.site import Site
from packs.dungeons.tables import Band
from rules import difficulty, dungeons
from rules.difficulty import Budget
from rules.dungeons import VAULT
from rules.progression import XP_BY_CHALLENGE

Data = dict[str, Any]

FOES = "foes"
LAST_FIGHT = "last-fight"
LURED = "lured"


@dataclass(frozen=True)
class Fight:
    room: str
    band: Band
    # By slug, the leader first.
    counts: dict[str, int]

    @property
    def xp(self) -> int:
        return sum(worth(slug) * count for slug, count in self.counts.items())

    @property
    def leader(self) -> str:
        name = SRD.monster(next(iter(self.counts))).name.lower()
        return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


def worth(slug: str) -> int:
    return XP_BY_CHALLENGE[SRD.monster(slug).cr]


def choose(site: Site) -> list[Fight]:
    """The last is in the vault, unless the job is a parley. Each is of another band, while there is one that suits."""
    wanted = [(room, dungeons.ON_THE_WAY) for room in site.lairs]
    wanted += [(VAULT, dungeons.LAST)] * (site.job.kind != "parley")
    fights: list[Fight] = []
    for room, budget in reversed(wanted):
        fights.insert(0, next(_candidates(site, room, budget, [each.band for each in fights])))
    return fights


def _candidates(site: Site, room: str, budget: Budget, used: list[Band]) -> Iterator[Fight]:
    bands, chance = tables.common().bands, site.chance
    own = sorted((bands[each] for each in chance.sample(site.theme.bands, len(site.theme.bands))), key=used.count)
    hunted = [bands[each] for each in site.job.bands if room == VAULT]
    for band in (*hunted, *own, *bands.values()):
        found = list(dungeons.line_ups({each: worth(each) for each in band.members}, site.level, site.size, budget))
        # A quarry is best as one creature, with hangers-on for the lure to draw off.
        led = [each for each in found if hunted and len(each) > 1]
        if found:
            yield Fight(room, band, chance.choice(led or found))


def master(site: Site) -> str:
    """Someone to be talked round is a fair fight too, should it come to that."""
    budget = difficulty.budget([site.level] * site.size, dungeons.LAST)
    most = min(budget, XP_BY_CHALLENGE[site.level + 1])
    return max((each for each in tables.common().masters if worth(each) <= most), key=worth)


def encounters(site: Site, fights: list[Fight]) -> Iterator[Data]:
    said: list[str] = []
    for fight in fights:
        said.append(min(site.chance.sample(fight.band.openings, len(fight.band.openings)), key=said.count))
        leader, *rest = ({"monster": slug, "count": count, "side": FOES} for slug, count in fight.counts.items())
        written = {
            "key": LAST_FIGHT if fight.room == VAULT else f"fight-{fight.room}",
            "room": fight.room,
            "opening": said[-1],
            "participants": [leader, *rest],
            "relations": [["party", FOES, "hostile"]],
        }
        if fight.room == VAULT and site.job.kind == "slay" and rest:
            wave = {"round": 2, "cleared": True, "when": [{"not": {"flag": LURED}}], "participants": rest}
            written |= {"participants": [leader], "waves": [wave | {"text": "The noise has brought company."}]}
        yield written
