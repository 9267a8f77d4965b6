"""The world's moves: each is offered only within its bounds, and checked again when it is carried out."""

import pytest

from campaigns import engine
from llm.asking import Misfit
from llm.director import moves
from llm.director.moves import Move
from llm.referee.sheet import Sheet
from tests.cast import Table, pack
from world.models import Placement, Quest, Threat

pytestmark = pytest.mark.django_db

TIDE = {
    "key": "tide",
    "name": "The tide",
    "steps": [
        {"minutes": 60, "note": "The sluice gives.", "signs": [{"text": "Timber groans."}]},
        {"minutes": 60, "signs": [{"text": "The sea comes in."}]},
    ],
}
LEDGER = {"key": "ledger", "name": "the ledger", "room": "taproom", "at": [3, 3], "examined": [{"learn": "debt"}]}
FACTS = [
    {"key": "debt", "text": "The inn is in debt."},
    {"key": "ferry", "text": "The ferry is late.", "known_by": ["reeve"]},
    {"key": "bribe", "text": "The toll is skimmed.", "known_by": ["reeve"], "confidential": True},
]
COOK = {"key": "cook", "name": "Cook", "monster": "commoner", "room": "snug", "at": [1, 1]}
RATS = {
    "key": "rats",
    "room": "taproom",
    "on_entry": False,
    "participants": [{"monster": "giant-rat", "side": "rats", "at": [9, 6], "initiative": -5}],
    "relations": [["party", "rats", "hostile"]],
}


def inn(**more):
    reeve = {"secret": "He skims.", "gp": 100, "items": ["rope", "spyglass"]}
    data = pack([COOK], [RATS], reeve=reeve)
    return data | {"facts": FACTS, "features": [LEDGER], "threats": [TIDE]} | more


class Referee:
    def __init__(self, table):
        self.table = table

    def sheet(self, **how):
        sheet = Sheet.of_room(self.table.campaign, Placement.objects.get(character=self.table.wren.id).room_id)
        self.told = {each.tag: "\n".join(each.lines) for each in moves.sections(sheet, self.table.wren.id, **how)}
        return sheet

    def handle(self, tag, line=0):
        return self.told[tag].splitlines()[line].split(":")[0]

    def propose(self, *made, **how):
        return moves.proposals(self.sheet(**how), [Move(**each) for each in made], self.table.wren.id, **how)

    def send(self, proposed):
        body = {"type": "propose", "proposals": [each.model_dump() for each in proposed]}
        engine.execute_as_server(self.table.campaign.id, body)

    def play(self, *made, **how):
        self.send(self.propose(*made, **how))

    def misfit(self, *made, **how):
        with pytest.raises(Misfit) as caught:
            self.propose(*made, **how)
        return str(caught.value)


@pytest.fixture
def referee():
    return Referee(Table(inn()))


def test_an_npc_acts_within_bounds_and_a_hero_is_never_moved(referee):
    table, reeve = referee.table, {"who": "reeve_aldous"}
    referee.sheet()
    assert "He skims." in referee.told["npcs"]
    assert "ferry is late" in referee.told["facts"]
    assert "skimmed" not in referee.told["facts"]

    (line,) = referee.propose({"do": "speak", **reeve, "how": "warn"}, {"do": "tell", **reeve, "what": "fact_ferry"})
    assert (line.body["purpose"], len(line.body["facts"])) == ("warn", 1)
    assert "No fact" in referee.misfit({"do": "tell", **reeve, "what": "fact_bribe"})
    assert "only their player" in referee.misfit({"do": "approach", "who": "ilsa"})
    assert "5 gp" in referee.misfit({"do": "give", **reeve, "count": 6})
    assert "No item" in referee.misfit({"do": "give", **reeve, "what": "spyglass"})
    assert "must arrive" in referee.misfit({"do": "speak", "who": "cook"})

    before, twice = table.row("wren").purse_cp, referee.propose({"do": "give", **reeve, "count": 5})
    referee.send(twice + twice)
    assert table.row("wren").purse_cp == before + 500
    assert "nothing today" in referee.misfit({"do": "give", **reeve, "count": 1})

    referee.play({"do": "arrive", "who": "cook"}, {"do": "feel", **reeve, "how": "anxious"})
    assert "Cook" in table.wren.sees
    referee.play({"do": "leave", **reeve, "what": "north"})
    assert Placement.objects.get(character=table.reeve).room.key == "snug"


def test_a_check_has_a_dc_and_stakes_that_the_rules_set(referee):
    table, check = referee.table, {"do": "check", "what": "acrobatics", "how": "medium", "risk": "trip"}
    assert "needs a skill" in referee.misfit(check | {"what": "luck"})
    table.load(2)

    referee.play(check | {"risk": "hurt", "count": 99}, check)

    assert (table.row("wren").conditions, table.row("wren").hp) == (["prone"], 12)


def test_a_newcomer_is_asked_for_in_words_that_are_not_the_referees(referee):
    (asked,) = referee.propose({"do": "introduce", "what": "pedlar"})

    assert asked.body["granted"]["words"] == "a pedlar"
    assert "one of these" in referee.misfit({"do": "introduce", "what": "a witness to the skimming"})


def test_a_clue_that_takes_a_roll_is_given_away_only_once_play_has_stalled(referee):
    wren = referee.table.wren
    referee.sheet()
    assert "hidden way" not in referee.told["clues"]
    referee.play({"do": "clue", "what": referee.handle("clues")})
    assert wren.last["text"] == "You learn: The inn is in debt."

    sheet = referee.sheet(stalled=True)
    way = Move(do="clue", what=referee.handle("clues"))
    with pytest.raises(Misfit, match="without a roll"):
        moves.proposals(sheet, [way], wren.id)
    referee.send(moves.proposals(sheet, [way], wren.id, stalled=True))
    assert wren.last["text"] == "You notice a hidden way down."


def test_a_threats_step_comes_early_but_its_end_keeps_its_hour(referee):
    table = referee.table
    referee.play({"do": "threat", "what": "threat_tide"})
    assert table.wren.last["text"] == "Timber groans."
    assert "wait for its hour" in referee.misfit({"do": "threat", "what": "threat_tide"})
    table.dm.send("pass_time", minutes=119)
    assert Threat.objects.get().taken == 1
    table.dm.send("pass_time", minutes=1)
    assert Threat.objects.get().taken == 2


def test_the_model_moves_only_a_stage_that_was_left_to_judgement():
    stages = [{"key": "cheer", "text": "Cheer him up."}, {"key": "open", "text": "Open the safe."}]
    locked = {"key": "crack", "label": "Crack it", "skill": "dex", "dc": 20, "success": [{"advance_quest": "heist"}]}
    quests = [
        {"key": "kind", "name": "Kindness", "stages": [stages[0], stages[1] | {"until": [{"in_room": "cellar"}]}]},
        {"key": "heist", "name": "Heist", "stages": stages},
    ]
    referee = Referee(Table(inn(quests=quests, features=[LEDGER | {"interactions": [locked]}])))

    twice = referee.propose({"do": "quest", "what": "quest_kind"})
    referee.send(twice + twice)

    assert Quest.objects.get(key="kind").reached == ["cheer", "open"]
    for quest in "quest_kind", "quest_heist":
        assert "its own conditions" in referee.misfit({"do": "quest", "what": quest})


def test_a_fight_that_was_already_won_is_refused_and_a_declared_new_wave_works(referee):
    table, rats = referee.table, {"do": "monsters", "what": "giant-rat", "count": 2}
    late = referee.propose({"do": "encounter", "what": "encounter_rats"})
    referee.send(late)
    table.dm.send("end_encounter", outcome="victory")
    xp = table.row("wren").xp

    referee.send(late)
    assert table.wren.view("encounter")["status"] != "active"
    assert table.row("wren").xp == xp
    assert table.dm.last["data"]["code"] == "encounter_finished"
    assert "has been won" in referee.misfit({"do": "encounter", "what": "encounter_rats"})
    assert "has been won" in referee.misfit(rats | {"who": "encounter_rats"})
    assert "come from" in referee.misfit(rats)
    assert "can face 300" in referee.misfit(rats | {"who": "north", "count": 7}, rats | {"who": "north", "count": 6})
    assert "can face 300" in referee.misfit({"do": "monsters", "what": "troll", "who": "north"})

    table.load(20, 20, 20, 1, 1, 1)
    referee.play(rats | {"who": "north"})
    assert len(table.dm.view("encounter")["combatants"]) == 5
    assert "draw breath" in referee.misfit(rats | {"who": "north"})
    referee.play({"do": "attack", "who": "reeve_aldous"})
    assert [each["side"] for each in table.dm.view("encounter")["combatants"]].count("foes") == 3


def test_a_foe_gives_up_only_with_cause_and_only_a_friend_can_betray(referee):
    table, reeve = referee.table, {"who": "reeve_aldous"}
    assert "not with the party" in referee.misfit({"do": "betray", **reeve})
    table.dm.send("recruit", target="reeve", for_good=True)
    assert "could only betray" in referee.misfit({"do": "attack", **reeve})
    table.load(20, 20, 20, 1)
    referee.play({"do": "betray", **reeve})
    assert "no cause yet" in referee.misfit({"do": "surrender", **reeve})

    table.dm.send("damage", target="reeve", parts=[{"amount": 5, "type": "force"}])
    referee.play({"do": "surrender", **reeve})

    assert table.wren.view("encounter")["outcome"] == "victory"
