"""Those in a dungeon who can be talked to."""

from collections.abc import Iterator
from typing import Any

from packs.dungeons import fights, rooms, tables
from packs.dungeons.fights import Fight
from packs.dungeons.rooms import SECRET, WAY
from packs.dungeons.site import Site
from packs.dungeons.tables import Person
from rules import dungeons
from rules.dungeons import CAMP, VAULT

Data = dict[str, Any]

PATRON, PERSON, RESIDENT, PEDLAR, VOLUNTEER = "patron", "person", "resident", "pedlar", "volunteer"
QUEST, DEMAND = "job", "demand"
POTIONS_FOR_SALE = 3
WARY = 35


def _someone(site: Site, key: str, room: str, person: Person | None = None) -> Data:
    name = site.words[key]
    written = {"key": key, "name": name, "monster": "commoner", "room": room, "at": site.spot(room)}
    return written | ({"seen_as": person.seen_as, "greeting": site.fill(person.says, self=name)} if person else {})


def characters(site: Site, battles: list[Fight]) -> Iterator[Data]:
    job, common = site.job, tables.common()
    open_job = [{"quest": QUEST}]
    yield _someone(site, PATRON, CAMP) | {
        "description": job.patron,
        "topics": [
            {"key": "the-job", "label": "The job", "ask": "Tell us again.", "answer": site.fill(job.ask)}
            | {"when": open_job},
            {"key": "doubts", "label": "Second thoughts", "ask": "What if we cannot do it?"}
            | {"answer": common.doubted, "open_from": "hostile", "when": open_job},
            {"key": "give-up", "label": "Give up the job for good", "ask": "We are giving it up."}
            | {"answer": common.given_up, "open_from": "hostile", "then": [{"fail_quest": QUEST}]}
            | {"when": [*open_job, {"asked": "doubts"}]},
        ],
    }
    yield _someone(site, PEDLAR, CAMP, site.in_turn(common.pedlars)) | {
        "tier": "merchant",
        "gp": site.gold(1),
        "items": [{"slug": rooms.potion(site), "count": POTIONS_FOR_SALE}, *common.wares],
    }
    yield _resident(site, battles)
    if job.kind == "parley":
        yield _master(site)
    elif job.person:
        yield _someone(site, PERSON, VAULT, job.person)


def facts(site: Site) -> list[Data]:
    way = f"There is a hidden way out of {site.within(site.layout.hidden[0].room)}: {site.theme.hidden}."
    secret = site.fill(site.job.secret) or site.theme.lure.fact
    return [
        {"key": key, "text": text, "known_by": [RESIDENT], "confidential": True}
        for key, text in ((SECRET, secret), (WAY, way))
    ]


def _resident(site: Site, battles: list[Fight]) -> Data:
    person, guards = site.chance.choice(site.theme.residents), battles[0]
    key = f"The key to {site.theme.door} is in {site.within(guards.room)}. So is the trouble: {guards.band.called}."
    told = [{"say": {"by": RESIDENT, "text": each["text"], "teaches": each["key"]}} for each in facts(site)]
    return _someone(site, RESIDENT, site.refuge, person) | {
        "topics": [{"key": "ahead", "label": "What lies ahead", "ask": "What is further in?", "answer": key}],
        "wants": [{"key": "kindness", "text": person.want, "argument": person.argument}],
        "requests": [
            {
                "key": "confide",
                "objective": "Tell us what else you have noticed",
                "severity": "information",
                "dc": min(site.dc("moderate"), 15),
                "decisive": ["kindness"],
                "grants": [*told, rooms.show_the_way(site)],
            }
        ],
    }


def _master(site: Site) -> Data:
    job = site.job
    return _someone(site, PERSON, VAULT, job.person) | {
        "monster": fights.master(site),
        "tier": "noble",
        "regard": WARY,
        "gp": site.gold(dungeons.FIND),
        "topics": [{"key": "why", "label": "Why they do it", "ask": "Why are you doing this?", "answer": job.stance}],
        "fears": [{"key": "exposure", "text": job.fear, "fact": SECRET, "known_by": [RESIDENT]}],
        "requests": [{"key": DEMAND, "objective": job.demand, "decisive": ["exposure"], "agreed": job.agreed}],
    }


def volunteer(site: Site) -> tuple[Data, Data]:
    """A character, and their offer. They rise to the hero's level on joining."""
    hireling = site.in_turn(tables.common().volunteers)
    body = {"monster": None, "build": {"class": hireling.class_}, "equipped": hireling.equipped}
    return _someone(site, VOLUNTEER, CAMP) | body, {"key": VOLUNTEER, "character": VOLUNTEER, "pitch": hireling.pitch}
