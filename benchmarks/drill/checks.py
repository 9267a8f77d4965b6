"""What the drill proves, from plain records: what the clients sent and received, and what the database holds."""

from collections import Counter
from dataclasses import dataclass, field

import psycopg
from psycopg.rows import dict_row

# The DM gives these out one at a time, at a table where nothing else does.
XP = {"type": "award_xp", "target": "ash", "amount": 1}


@dataclass
class Sent:
    """One command, however many times it went. In the end it has either a `turn` or the code that `refused` it."""

    seat: str
    key: str
    command: dict
    tries: int = 0
    turn: str = ""
    refused: str = ""


@dataclass
class Records:
    sent: list[Sent] = field(default_factory=list)
    # By seat, every entry in the order that it came, with no repeat dropped.
    received: dict[str, list[dict]] = field(default_factory=dict)
    turns: list[dict] = field(default_factory=list)
    feeds: dict[str, list[dict]] = field(default_factory=dict)
    last_seqs: dict[str, int] = field(default_factory=dict)
    jobs: list[dict] = field(default_factory=list)
    xp: int = 0

    def read(self, url, quiet_campaign):
        with psycopg.connect(url, row_factory=dict_row) as database:
            database.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ

            def rows(sql, *values):
                return database.execute(sql, values).fetchall()

            assert rows("SHOW fsync") == [{"fsync": "on"}]
            self.turns = rows("SELECT key, seat_id, idempotency_key FROM campaigns_turnrecord WHERE seat_id <> ''")
            self.last_seqs = {row["id"]: row["last_seq"] for row in rows("SELECT id, last_seq FROM campaigns_seat")}
            feed = "SELECT seq, turn, type, text, data FROM campaigns_entry WHERE seat_id = %s ORDER BY seq"
            self.feeds = {seat: rows(feed, seat) for seat in self.last_seqs}
            self.jobs = rows("SELECT id, kind, status, attempts FROM campaigns_job")
            hero = "SELECT xp FROM characters_character WHERE campaign_id = %s AND key = %s"
            self.xp = rows(hero, quiet_campaign, XP["target"])[0]["xp"]


def _echoes(records):
    """For each acknowledged line of talk, how often its sender's feed has it. No two have the same words."""
    heard = Counter(
        (seat, entry["data"].get("words"))
        for seat, feed in records.feeds.items()
        for entry in feed
        if entry["type"] in ("ooc", "speech")
    )
    talk = (each for each in records.sent if each.turn and each.command["type"] in ("ooc", "say"))
    return {each.key: heard[each.seat, each.command["text"]] for each in talk}


def _awarded(records):
    return sum(each.command == XP for each in records.sent if each.turn)


def lost(records):
    stored = {(turn["seat_id"], turn["idempotency_key"], turn["key"]) for turn in records.turns}
    for each in records.sent:
        if each.turn and (each.seat, each.key, each.turn) not in stored:
            yield f"{each.key} was acknowledged as turn {each.turn}, which the log does not have"
        if not each.turn and not each.refused:
            yield f"{each.key} was never answered"
    yield from (f"the words of {key} are not in the feed" for key, count in _echoes(records).items() if not count)
    if records.xp < _awarded(records):
        yield f"{_awarded(records)} XP were awarded, and the hero has {records.xp}"


def doubled(records):
    acknowledged = {each.turn for each in records.sent}
    for turn in records.turns:
        # Setting a table up takes turns too, with no key.
        if turn["idempotency_key"] and turn["key"] not in acknowledged:
            yield f"turn {turn['key']} applied {turn['idempotency_key']}, and is not the one that was acknowledged"
    yield from (f"the words of {key} are there {count} times" for key, count in _echoes(records).items() if count > 1)
    if records.xp > _awarded(records):
        yield f"{_awarded(records)} XP were awarded, and the hero has {records.xp}"
    for feed in records.feeds.values():
        answers = Counter(entry["data"].get("question") for entry in feed if entry["type"] == "narration")
        yield from (f"{asked!r} was answered {count} times" for asked, count in answers.items() if asked and count > 1)


def gaps(records):
    for seat, last in records.last_seqs.items():
        if [entry["seq"] for entry in records.feeds[seat]] != list(range(1, last + 1)):
            yield f"the feed of seat {seat} does not run from 1 to {last}"


def misdelivered(records):
    for seat, entries in records.received.items():
        if entries != records.feeds[seat]:
            yield f"seat {seat} received {len(entries)} entries that are not the {len(records.feeds[seat])} of its feed"


def unfinished(records):
    for job in records.jobs:
        if job["status"] not in ("done", "cancelled"):
            yield f"the {job['kind']} job {job['id']} is {job['status']} after {job['attempts']} attempts"


CLAIMS = {
    "No acknowledged command is lost": lost,
    "Nothing is applied twice": doubled,
    "No feed has a gap": gaps,
    "Every client received exactly its feed": misdelivered,
    "Every job finished or fell back": unfinished,
}


def faults(records):
    return {claim: list(check(records)) for claim, check in CLAIMS.items()}
