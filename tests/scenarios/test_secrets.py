"""A unique word is planted in every secret, the game is played, and every outward channel is searched for it.

Views come from their registry, pages and routes from the URLconf, and `secret` fields from the models, so that a new
one is covered without being listed here.
"""

import json
import re
from collections import defaultdict
from contextlib import suppress

from django.apps import apps
from django.test import Client
from django.urls import URLResolver, get_resolver

from campaigns import engine, jobs, tokens, views
from campaigns.desk.finding import FINDERS
from campaigns.models import GameRow
from campaigns.refusals import Refusal
from llm.models import ModelCall, Role
from llm.voice.cues import cue
from tests.cast import Table, pack
from tests.group.people import change, spectator
from tests.llm import conftest
from wayside.mcp import catalogue
from wayside.mcp.tools import TOOLS

model, work = conftest.model, conftest.work

LURKERS = {
    "key": "lurkers",
    "room": "cellar",
    "opening": "PLANTEDopening",
    "participants": [{"monster": "wolf", "side": "PLANTEDside"}],
    "relations": [["party", "PLANTEDside", "hostile"]],
}
PACK = pack(
    extra=[
        {"key": "spy", "name": "PLANTEDspy", "description": "PLANTEDlooks", "monster": "spy", "room": "cellar"},
        {"key": "ghost", "name": "PLANTEDghost", "monster": "commoner", "at": [11, 0]},
    ],
    encounters=[LURKERS],
    taproom={"secret": "PLANTEDroom"},
    snug={"name": "PLANTEDsnug", "description": "PLANTEDcandle"},
    cellar={"name": "PLANTEDcellar"},
    wren={"secret": "PLANTEDhero"},
    reeve={"name": "PLANTEDname", "secret": "PLANTEDmotive", "at": [3, 2]},
)
PACK["rooms"][0] |= {"walls": [[10, 0], [10, 1], [11, 1]]}
HIDDEN_THINGS = {"room": "taproom", "dc": 30}
PACK["features"] = [
    {
        "key": "PLANTEDcaskkey",
        "name": "the cask",
        "room": "taproom",
        "at": [0, 0],
        "description": "PLANTEDhollow",
        "secret": "PLANTEDcask",
        "interactions": [
            {"key": "PLANTEDtapkey", "label": "Tap it", "success": [{"tell": "PLANTEDdregs"}]},
            {"key": "drain", "label": "PLANTEDdrain", "when": [{"flag": "PLANTEDflag"}]},
        ],
    },
    {"key": "niche", "name": "PLANTEDniche", "at": [0, 2], "hidden": True, **HIDDEN_THINGS},
]
PACK["traps"] = [
    {"key": "pit", "name": "PLANTEDpit", "cells": [[8, 6]], "then": [{"tell": "PLANTEDfall"}], **HIDDEN_THINGS}
]
PACK["facts"] = [
    {"key": "PLANTEDcluekey", "text": "PLANTEDclue", "subject": "spy", "secret": "PLANTEDlie", "known_by": ["ilsa"]},
    {"key": "untold", "text": "PLANTEDuntold", "known_by": ["spy"]},
]
PACK["quests"] = [
    {
        "key": "PLANTEDquestkey",
        "name": "Who did it?",
        "secret": "PLANTEDvillain",
        "stages": [
            {"key": "PLANTEDstagekey", "text": "Find out.", "until": [{"dead": "spy"}]},
            {"key": "later", "text": "PLANTEDlater"},
        ],
        "ending": "PLANTEDending",
    },
    {"key": "sequel", "name": "PLANTEDsequel", "automatic": False, "stages": [{"key": "one", "text": "PLANTEDone"}]},
]
PACK["moods"] = [
    {"key": "PLANTEDmoodkey", "character": "reeve", "emotion": "ashamed", "cause": "PLANTEDshame", "concealed": True},
    {"key": "worry", "character": "reeve", "emotion": "anxious", "cause": "PLANTEDworry"},
]
PACK["facts"] += [
    {"key": "kept", "text": "PLANTEDconfidence", "known_by": ["reeve"], "confidential": True},
    {"key": "uncued", "text": "PLANTEDuncued", "known_by": ["reeve"]},
]
PACK["topics"] = [{"key": "heir", "npc": "reeve", "label": "The heir", "answer": "PLANTEDheir", "open_from": "trusted"}]
PACK["requests"] = [
    {"key": "lend", "npc": "reeve", "objective": "Lend a hand", "secret": "PLANTEDreluctance", "agreed": "PLANTEDyes"}
]
PACK["lore"] = [
    {"key": "PLANTEDlorekey", "name": "The bridge", "text": "Old.", "secret": "PLANTEDtoll", "public": True},
    {"key": "letter", "name": "A letter", "text": "PLANTEDletter"},
    {"key": "unread", "name": "PLANTEDunread", "text": "PLANTEDpage", "known_by": ["spy"]},
]
PACK["pictures"] = [
    {"key": "PLANTEDpicturekey", "name": "PLANTEDpicture", "description": "PLANTEDalt", "character": "reeve"}
]
PACK["promises"] = [{"key": "debt", "by": "reeve", "to": "spy", "words": "PLANTEDdebt"}]
PACK["threats"] = [
    {
        "key": "plot",
        "name": "PLANTEDthreat",
        "goal": "PLANTEDgoal",
        "steps": [{"minutes": 0, "note": "PLANTEDnote", "signs": [{"text": "PLANTEDsign", "rooms": ["cellar"]}]}],
    }
]
MCP_ARGUMENTS = {
    "read_view": [{"view": name, **how} for name in views.VIEWS for how in ({}, {"as": "spy"}, {"room": "cellar"})],
    "list_rows": [{"kind": plural} for plural in FINDERS],
    "look_up": [{"q": "planted"}],
    "describe_command": [{"type": "attack"}],
}


def play(table):
    table.dm.send("hand_out", lore="letter", to=["ilsa"])
    table.ilsa.send("report", seq=table.ilsa.last["seq"], note="PLANTEDcomplaint")
    table.wren.send("examine", feature=table.wren.view("room")["features"][0]["id"])
    table.wren.say("PLANTEDwhisper", volume="whisper", to=table.ilsa.id)
    table.dm.send("create_relationship", npc="reeve", toward="wren", regard=45, honesty=-4, cause="PLANTEDgrudge")
    table.dm.say("Mind the step.", actor="reeve")
    table.dm.say("PLANTEDmutter", actor="spy")
    table.wren.send("ask", text="PLANTEDquestion")
    table.dm.answer(text="PLANTEDanswer")
    table.dm.send("rewind", turn=table.dm.send("narrate", text="PLANTEDundone", room="snug").turn)
    participants = [
        {"character": "brom", "side": "party", "initiative": 20},
        {"character": "reeve", "side": "town", "initiative": 10},
        {"character": "ghost", "side": "PLANTEDhaunt", "initiative": 5},
    ]
    table.dm.send("start_encounter", participants=participants, relations=[["party", "town", "hostile"]])
    table.load(19, 1, 19, 1)
    table.brom.send("attack", target=table.reeve)
    table.brom.send("end_turn")
    table.ilsa.send("ask", text="PLANTEDopen")


def routes(resolver):
    for pattern in resolver.url_patterns:
        endings = routes(pattern) if isinstance(pattern, URLResolver) else [""]
        yield from (f"{pattern.pattern}{ending}" for ending in endings)


def everything_served_to(player):
    """Every page and GET route of the campaign, and every view, as this person would get them."""
    seat = player.seat
    client = Client(headers={"Authorization": f"Bearer {tokens.issue(seat.user)}"})
    client.force_login(seat.user)
    paths = [re.sub(r"<(\w+:)?campaign_id>", seat.campaign_id, each) for each in routes(get_resolver())]
    paths = [re.sub(r"<(\w+:)?view>", name, path) for path in paths for name in views.VIEWS]
    answers = [client.get(f"/{path}") for path in sorted(set(paths)) if seat.campaign_id in path and "<" not in path]
    assert all(answer.status_code < 500 for answer in answers)
    return " ".join(answer.getvalue().decode(errors="replace") for answer in answers) + everything_told_over_mcp(seat)


def everything_told_over_mcp(seat):
    """The list of tools, and what each that reads answers. One that needs arguments fails until it has some."""
    access = tokens.Access(seat.user, seat.campaign_id)
    told = [catalogue.offered(access)]
    for name, tool in TOOLS.items():
        for arguments in () if tool.writes else MCP_ARGUMENTS.get(name, [{}]):
            with suppress(Refusal):
                told.append(tool(**arguments).run(access))
    assert len(told) > len(views.VIEWS)
    return str(told)


def planted(text):
    return set(re.findall(r"planted([a-z]+)", text.lower()))


def test_no_secret_reaches_anyone_but_those_who_should_have_it(db, model, frames):
    table = Table(PACK)
    watcher = spectator(table)
    sent = frames(lambda: (play(table), [jobs.run(job.id) for job in jobs.due()]))

    def learnt(player):
        return planted(everything_served_to(player) + json.dumps(sent[player.seat_id]))

    assert learnt(table.brom) == learnt(watcher) == set()
    assert any("Longbow" in text for text in watcher.texts)
    assert learnt(table.ilsa) == {"whisper", "open", "clue", "letter"}
    assert learnt(table.wren) == {"whisper", "question", "answer", "hollow"}
    assert planted(str(table.memories("reeve"))) == set()
    assert any("Longbow" in body for body in model.bodies)
    assert planted(" ".join(model.bodies)) == set()
    # The rightful viewer has them all, so the search would have found them.
    dm_only = planted(json.dumps(PACK))
    assert learnt(table.dm) == dm_only | {
        "whisper",
        "mutter",
        "question",
        "answer",
        "undone",
        "haunt",
        "open",
        "grudge",
        "complaint",
    }
    assert planted(json.dumps(table.dm.view("people", "wren"))) == {"grudge", "shame", "worry"}
    change(table.dm, table.brom, is_dm=True)
    table.brom.say("PLANTEDlater", actor="spy")
    assert planted(everything_served_to(table.dm)) == set()


def test_a_call_that_writes_for_players_is_told_only_what_all_of_them_know(db, model, work):
    table = Table(PACK, gm="ai")
    table.dm.say("PLANTEDplot", actor="reeve", volume="whisper", to="ilsa")
    table.wren.say("PLANTEDpassword", volume="whisper", to=table.ilsa.id)
    table.ilsa.say("PLANTEDreply", volume="whisper", to=table.reeve)
    table.load(1, 1)
    table.brom.send("request", target=table.reeve, request="lend", skill="persuasion")
    for player in table.players:
        proposal = cue(table.reeve, player.id).model_dump()
        engine.execute_as_server(table.campaign.id, {"type": "propose", "proposals": [proposal]})
    work()
    for player in table.players:
        player.send("ask", text="What do I know?")
    table.wren.send("examine", feature=table.wren.view("room")["features"][0]["id"])
    table.brom.send("search")
    table.wren.send("go", exit="north")
    work()

    known = {
        each.seat_id: planted(json.dumps([each.feed, each.view("journal"), each.view("room")]))
        for each in table.players
    }
    told = defaultdict(set)
    for call in ModelCall.objects.exclude(role__in=[Role.REFEREE, Role.AUTHOR]):
        audience = [known[seat] for seat in call.seats if seat in known] or known.values()
        told[call.role] |= (words := planted(call.system + call.prompt))
        assert words <= set.intersection(*audience), call.prompt
    assert told[Role.VOICE] == {"plot", "reply"}
    assert "candle" in told[Role.NARRATOR]


def test_every_secret_field_has_a_word_planted_in_it(db):
    table = Table(PACK)
    models = [model for model in apps.get_models() if issubclass(model, GameRow) and hasattr(model, "secret")]

    assert models
    for model in models:
        assert model.objects.filter(campaign=table.campaign, secret__startswith="PLANTED").exists(), model
