"""Against the real launcher, with its own Postgres, Redis and worker."""

import os
import re
import shutil
import signal
import subprocess
import sys
import threading

import pytest

from tests.api.callers import Caller, ooc
from tests.cast import TAPROOM
from tests.model_server import Answer, ModelServer
from tests.site import ROOT, Site
from wayside.launcher.processes import wait_until


@pytest.fixture(scope="module")
def model():
    with ModelServer() as started:
        yield started


@pytest.fixture(scope="module")
def site(model):
    with Site(env=model.env) as started:
        yield started


@pytest.fixture(scope="module")
def token(site):
    return site.token("ana")


def test_a_command_resent_during_its_narration_is_narrated_and_paid_for_once(site, token, model):
    ana = Caller(site.port, token)
    ana.campaign = ana.post("/api/v1/campaigns/", {"name": "Sleep", "pack": TAPROOM, "dm": False}).body["id"]
    ana.command({"type": "take_hero", "character": "wren"})
    assert wait_until(lambda: not ana.get("views/status/").body["thinking"], 60)
    start, calls = ana.get("feed/").body["last"], len(model.requests)
    go, gate = {"type": "go", "exit": "north"}, threading.Event()
    model.script(Answer("The candle leans away from the door.", gate=gate))

    with ana.socket(f"?after={start}") as awake:
        answer = awake.command(go, "go")
        assert wait_until(lambda: len(model.requests) > calls, 60)
    with ana.socket(f"?after={start}") as woken:
        assert woken.command(go, "go") == answer
        gate.set()
        while woken.entries[-1]["type"] != "narration":
            woken.next("entries")

    assert woken.entries == ana.get(f"feed/?after={start}").body["entries"]
    assert [entry["data"]["source"] for entry in woken.entries if entry["type"] == "narration"] == ["model"]
    assert len(model.requests) == calls + 1


def test_the_example_plays_a_fight_to_its_end(site, token):
    command = [sys.executable, "-I", "-S", ROOT / "examples/fight.py", site.url]
    played = subprocess.run(command, env={"WAYSIDE_TOKEN": token}, capture_output=True, text=True, timeout=180)

    assert played.returncode == 0, played.stderr
    ana = Caller(site.port, token)
    ana.campaign = ana.get("/api/v1/campaigns/").body["results"][-1]["id"]
    fight = ana.get("views/encounter/").body
    assert fight["status"] == "ended"
    assert "attack" in played.stdout
    assert played.stdout.splitlines()[-1] == f"Outcome: {fight['outcome']}"


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_guides_commands_run_as_they_are_written(site):
    _, *blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/integrating.md").read_text(), re.DOTALL)
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    env = {"WAYSIDE_TOKEN": site.token("gil"), "SITE": site.url, "PATH": path}
    script = ["bash", "-eo", "pipefail", "-c", "".join(blocks)]
    ran = subprocess.run(script, env=env, cwd=ROOT, capture_output=True, text=True, timeout=180)

    assert ran.returncode == 0, ran.stdout[-500:] + ran.stderr
    for printed in ("Good evening.", "/join/", "cursor=", "She cut the rope.", "A fine evening", "Refused: not_found"):
        assert printed in ran.stdout


def test_the_example_bot_joins_answers_and_fights(site, token):
    dm = Caller(site.port, token)
    new = {"name": "With a bot", "pack": TAPROOM, "rehearsal": True, "settings": {"dice": "auto"}}
    dm.campaign = dm.post("/api/v1/campaigns/", new).body["id"]
    command = [sys.executable, "-I", "-S", ROOT / "examples/bot.py", dm.post("invites/").body["url"]]
    rat = {"monster": "giant-rat", "side": "rats", "initiative": 5, "at": [1, 2]}
    fight = {"participants": [{"character": "wren", "side": "party", "initiative": 20}, rat]}

    with subprocess.Popen(command, env={"WAYSIDE_TOKEN": site.token("robin")}, stdout=subprocess.PIPE) as bot:
        try:
            assert wait_until(lambda: dm.get("seats/").body["results"][-1]["heroes"], 60)
            dm.command({"type": "say", "actor": "ilsa", "text": "Ready?"})
            assert wait_until(lambda: "Ready when you are." in str(dm.get("feed/").body), 60)
            dm.command({"type": "load_dice", "faces": [15, 8]})
            dm.command({"type": "start_encounter", **fight, "relations": [["party", "rats", "hostile"]]})
            assert wait_until(lambda: dm.get("views/encounter/").body["outcome"] == "victory", 60)
            dm.command(ooc("Bot, go home"))
            assert bot.wait(60) == 0
        finally:
            bot.kill()


def test_play_goes_on_through_a_redis_restart_and_pushes_resume(site, token):
    ana = Caller(site.port, token)
    made = ana.post("/api/v1/campaigns/", {"name": "Outage", "adventure": "low-water"}).body
    ana.campaign, start = made["id"], made["seat"]["last"]

    with ana.socket(f"?after={start}") as before:
        before.next()
        os.kill(site.pid("redis"), signal.SIGKILL)
        assert ana.command(ooc("Into the void")).status == 200
        with ana.socket(f"?after={start}") as during:
            assert "turn" in during.command(ooc("Still playing"))
            assert wait_until(site.healthy, 60)

            def both_get_a_push():
                seq = ana.command(ooc("Back?")).body["entries"][0]["seq"]
                assert before.read_to(seq) == during.read_to(seq) == list(range(start + 1, seq + 1))
                # Entries that had to be read from Postgres mark every view stale.
                return "sheet" not in before.frames[-1]["stale"] + during.frames[-1]["stale"]

            assert wait_until(both_get_a_push, 90)
