"""A dungeon as a pack, with its quest."""

from collections.abc import Iterator
from typing import Any

from packs.dungeons import fights, people, rooms, tables
from packs.dungeons.fights import LAST_FIGHT, LURED, Fight
from packs.dungeons.people import DEMAND, PATRON, PERSON, QUEST
from packs.dungeons.rooms import PRIZE, SECRET
from packs.dungeons.site import Site
from packs.schema import FORMAT
from rules import dungeons
from rules.dungeons import CAMP, VAULT

Data = dict[str, Any]

GOAL, LURE = "goal", "lure"
# For each kind of job: what achieves it, and what happens on coming back.
GOALS: dict[str, tuple[Data, list[Data]]] = {
    "fetch": ({"carries": PRIZE}, [{"take_item": {"item": PRIZE, "to": PATRON}}]),
    "rescue": ({"used": GOAL}, [{"dismiss": PERSON}, {"move": {"to": CAMP, "character": PERSON}}]),
    "stop": ({"used": GOAL}, []),
    "slay": ({"won": LAST_FIGHT}, []),
    "parley": ({"any": [{"granted": DEMAND}, {"dead": PERSON}]}, []),
}


def pack(site: Site) -> Data:
    battles = fights.choose(site)
    site.words["quarry"] = battles[-1].leader
    cast, offers = list(people.characters(site, battles)), []
    if site.size == 1:
        character, offer = people.volunteer(site)
        cast, offers = [*cast, character], [offer]
    return {
        "format": FORMAT,
        "title": site.job.site,
        "premise": site.job.hook,
        "rooms": rooms.rooms(site),
        "characters": cast,
        "volunteers": offers,
        "facts": people.facts(site),
        "traps": list(rooms.traps(site)),
        "features": [*rooms.features(site), *_workings(site, battles[-1])],
        "encounters": list(fights.encounters(site, battles)),
        "quests": [_quest(site, battles)],
    }


def _workings(site: Site, last: Fight) -> Iterator[Data]:
    """The goal, where that is a thing to work at, and the lure. Drawing a fight off pays as winning it would."""
    job = site.job
    if job.goal and job.kind == "stop":
        undone = [{"not": {"used": GOAL}}]
        yield rooms.feature(site, GOAL, VAULT, job.goal, [], repeat="always", when=undone)
    elif job.goal and job.kind == "rescue":
        yield rooms.feature(site, GOAL, VAULT, job.goal, [{"recruit": {"character": PERSON, "fights": False}}])
    if job.kind == "parley":
        return
    won: list[Data] = [{"call_off_encounter": LAST_FIGHT}, {"xp": {"xp": last.xp // site.size, "who": "heroes"}}]
    if job.kind == "slay":
        won = [{"set_flag": LURED}, {"tell": "Not everything has gone. The one that you came for stays."}]
    when = [{"knows": SECRET}, {"not": {"won": LAST_FIGHT}}]
    yield rooms.feature(site, LURE, site.layout.locked.room, site.theme.lure, won, when=when)


def _quest(site: Site, battles: list[Fight]) -> Data:
    job, home, fill = site.job, site.theme.home, site.fill
    achieved, on_return = GOALS[job.kind]
    way_home = {"room": VAULT, "direction": home.direction}
    back = [{"in_room": CAMP}, *[achieved] * (job.kind == "fetch")]
    stages: list[Data] = [
        {
            "key": "meet",
            "text": fill(f"Take {site.theme.road} from $origin to $site, and ask for $patron."),
            "until": [{"in_room": CAMP}],
        },
        {
            "key": "task",
            "text": fill(f"$patron is {job.patron[0].lower()}{job.patron[1:]} “{job.ask}” {job.task}"),
            "until": [achieved],
            "then": [{"reveal_exit": way_home}, {"open": way_home}, {"tell": {"text": home.text, "who": "party"}}],
        },
        {"key": "back", "text": fill(job.after), "until": back, "then": on_return},
        {"key": "paid", "text": fill(job.ending), "ends": "done"},
    ]
    if job.bloody:
        stages[2]["branches"] = [{"when": [*back, {"dead": PERSON}], "to": "bloody"}]
        stages.append({"key": "bloody", "text": fill(job.bloody), "ends": "done"})
    earned = sum(each.xp // site.size for each in battles if each.room in (site.lairs[0], VAULT))
    needed = [PATRON, *[PERSON] * (job.kind == "rescue")]
    return {
        "key": QUEST,
        "name": job.quest,
        "main": True,
        "summary": job.hook,
        "stages": stages,
        "fails_when": [{"any": [{"dead": each} for each in needed]}],
        "failure": tables.common().failure,
        "reward": {"xp": dungeons.quest_xp(site.level, earned), "gp": site.gold(dungeons.FEE)},
    }
