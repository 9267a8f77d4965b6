"""The campaign that `long_campaign` plays, and its report. It needs Django set up, and a database of its own."""

import random
import statistics
import time
from collections import Counter, defaultdict
from datetime import timedelta
from unittest import mock

from django.conf import settings
from django.db import connection
from django.utils import timezone

from benchmarks.shared import WORDS
from campaigns import delivery, jobs
from campaigns.models import Job
from llm.models import ModelCall, Outcome, Role
from tests.cast import Table, pack
from tests.model_server import Answer, ModelServer
from wayside import pruning

MOST_CALLS = 2
BUDGET = 16_000
PROMISE_AT = 10
PROMISE = "I will bring back your grandmother's astrolabe"
TALE_AT = 20
TALE = "My cousin breeds peregrines at Harrowgate."
# The jobs that answer a turn. Any other, such as a chapter's summary, is counted apart.
ANSWERING = ("referee", "hear", "voice", "narrate")
REEVE = {"at": [3, 2], "greeting": "Aldous. What is it?", "persona": "Dry and exact, and counts on his fingers."}
PACK = pack([{"key": "hob", "name": "Hob", "monster": "commoner", "at": [3, 4]}], reeve=REEVE) | {
    "facts": [{"key": word, "text": f"There is trouble with the {word}.", "known_by": ["reeve"]} for word in WORDS[:8]],
    "topics": [{"key": "toll", "npc": "reeve", "label": "The toll", "answer": "Twopence a wheel."}],
}


class Game:
    def __init__(self, model):
        self.model, self.random = model, random.Random(1)
        self.table = Table(PACK, dm=False, gm="ai")
        self.hob = self.table.row("hob").id

    def words(self, count):
        return " ".join(self.random.choices(WORDS, k=count)).capitalize() + "."

    def talk(self, player, text=None, to=None, **step):
        self.model.shaped("Hearing", {"steps": [{"do": "answer", **step}]})
        self.model.shaped("Utterance", {"line": self.words(30), "bearing": "shifts from foot to foot"})
        player.say(text or self.words(20), to=to or self.table.reeve)

    def talk_to_another(self, player):
        self.talk(player, to=self.hob)

    def stunt(self, player):
        step = {"do": "stunt", "how": "acrobatics", "level": "medium", "words": "juggle three mugs"}
        self.model.shaped("Reading", {"steps": [step]})
        player.send("do", text="I juggle three mugs")

    def two_deeds(self, player):
        steps = [{"do": "drop", "what": "rope"}, {"do": "emote", "words": "stretch"}]
        if "rope" not in [each["slug"] for each in self.table.wren.sheet["items"]]:
            steps[0]["do"] = "take"
        self.model.shaped("Reading", {"steps": steps})
        self.table.wren.send("do", text="I see to my rope and stretch")

    def step_out(self, player):
        self.table.brom.send("go", exit="north" if self.table.brom.view("room")["name"] == "Taproom" else "south")

    def topic(self, player):
        player.send("converse", target=self.table.reeve, topic="who")

    def play(self, number, last):
        """Returns the kind of turn that it was."""
        wren = self.table.wren
        if number == PROMISE_AT:
            self.talk(wren, f"{PROMISE}, I swear it.", do="promise", words=PROMISE)
        elif number in (TALE_AT, last):
            self.talk(wren, "Who was it that had the peregrines?" if number == last else TALE)
        else:
            kinds = (self.talk, self.stunt, self.talk, self.step_out, self.talk_to_another, self.two_deeds, self.topic)
            act = kinds[number % len(kinds)]
            act(self.table.players[number % 2])
            return act.__name__
        return "talk"


def work():
    """Run every job as a worker would, without waiting for a lull."""
    waiting = Job.objects.filter(status=Job.Status.OPEN).exclude(kind="deadline").order_by("ordinal")
    while job := waiting.first():
        waiting.filter(id=job.id).update(due_at=timezone.now())
        jobs.run(job.id)


def sizes():
    """Each table's bytes on disk with its indexes, once packed."""
    with connection.cursor() as cursor:
        cursor.execute(f"VACUUM FULL {', '.join(connection.introspection.table_names())}")
        cursor.execute("SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables")
        return Counter(dict(cursor.fetchall()))


def report_growth(before, turns):
    grown = sizes() - before
    print("Bytes a turn:", ", ".join(f"{table} {size // turns:,}" for table, size in grown.most_common()))
    settings.KEEP_PROMPTS_DAYS = settings.KEEP_UNDO_DAYS = settings.KEEP_UNDO_TURNS = 0
    long_ago = timezone.now() - timedelta(days=2)
    Job.objects.update(due_at=long_ago, status=Job.Status.DONE)
    ModelCall.objects.update(at=long_ago)
    pruning.prune()
    kept = sizes() - before
    print("Once pruned:", ", ".join(f"{table} {size // turns:,}" for table, size in kept.most_common()))


def main(turns):
    with ModelServer() as model, mock.patch.object(delivery, "wake"):
        model.serve(settings)
        game, played = Game(model), []
        model.shaped("WorldMoves", *[{"moves": []}] * len(game.table.players))
        work()
        before = sizes()
        for number in range(1, turns + 1):
            seen = ModelCall.objects.order_by("-id").values_list("id", flat=True).first() or 0
            model.by_shape.clear()
            model.default = Answer(game.words(50))
            model.shaped("WorldMoves", *[{"moves": []}] * len(game.table.players))
            model.shaped("Summary", *[{"title": "More of it", "summary": game.words(120)}] * len(game.table.players))
            started = time.perf_counter()
            kind = game.play(number, turns)
            work()
            seconds = time.perf_counter() - started
            played.append(
                (kind, seconds, list(ModelCall.objects.filter(id__gt=seen).values_list("job__kind", flat=True)))
            )
        failed = report(played, model.bodies)
        report_growth(before, turns)
        return failed


def report(played, bodies):
    by_kind, part = defaultdict(list), len(played) // 4
    for number, (kind, seconds, calls) in enumerate(played):
        by_kind[kind].append((number, seconds, sum(each in ANSWERING for each in calls)))
    print(f"{'':16}{'turns':>6}{'most calls':>12}{'first quarter':>15}{'last quarter':>14}")
    for kind, rows in by_kind.items():
        early = statistics.median(seconds for number, seconds, _ in rows if number < part)
        late = statistics.median(seconds for number, seconds, _ in rows if number >= len(played) - part)
        most = max(calls for _, _, calls in rows)
        print(f"{kind.replace('_', ' '):16}{len(rows):6}{most:12}{early * 1000:12.0f} ms{late * 1000:11.0f} ms")
    every = Counter(each for _, _, calls in played for each in calls)
    print("Calls by job:", ", ".join(f"{kind} {count}" for kind, count in every.most_common()))
    print(f"{every.total() / len(played):.2f} calls a turn in all")
    print(f"{max(map(len, bodies)):,} characters in the largest request")
    last = ModelCall.objects.filter(role=Role.VOICE).latest("id").prompt
    checks = {
        f"No turn is answered with more than {MOST_CALLS} calls": all(
            calls <= MOST_CALLS for rows in by_kind.values() for _, _, calls in rows
        ),
        f"Every request is under {BUDGET:,} characters": max(map(len, bodies)) < BUDGET,
        f"The promise of turn {PROMISE_AT} is in the last prompt": PROMISE in last.partition("</promises>")[0]
        and "<promises>" in last,
        f"What was said at turn {TALE_AT} is recalled when asked for": TALE in last,
        "Every answer was used": not ModelCall.objects.exclude(outcome=Outcome.ANSWERED).exists(),
        "No job failed": not Job.objects.filter(status=Job.Status.FAILED).exists(),
    }
    for claim, holds in checks.items():
        print("ok    " if holds else "FAILED", claim)
    for kind, problem in set(ModelCall.objects.exclude(outcome=Outcome.ANSWERED).values_list("job__kind", "problem")):
        print(f"       {kind}: {problem}")
    return not all(checks.values())
