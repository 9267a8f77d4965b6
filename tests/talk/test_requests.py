import pytest

from campaigns.refusals import Refusal
from packs import reading
from social.talk.wording import PHRASES
from tests.cast import pack
from tests.talk.court import LEND, ask, bystander, court, entry, facing, fact_id, purse, refused, regard

pytestmark = pytest.mark.django_db
KNEEL = {"key": "kneel", "objective": "Kneel", "severity": "submission"}
BARD = {"class": "bard", "level": 17, "abilities": dict.fromkeys(["str", "dex", "con", "int", "wis", "cha"], 20)}


def meter(data):
    return data["social_hp"], data["social_hp_max"], data["successes"], data["status"]


def test_a_god_is_talked_round_in_three_attempts():
    game = court(cast={"wren": {"build": BARD | {"skills": ["persuasion"]}}}, tier="god", requests=[KNEEL])
    bonus = game.wren.sheet["skills"]["persuasion"]

    first, *rest = [ask(game, total - bonus, request="kneel", text="Kneel, please.") for total in (22, 28, 30)]

    assert [meter(each) for each in (first, *rest)] == [
        (44, 45, 1, "RESISTING"),
        (42, 45, 3, "WAVERING"),
        (40, 45, 5, "AGREED"),
    ]
    assert first.items() >= {"npc_name": "a stooped man", "objective": "Kneel", "successes_needed": 5}.items()
    assert first.items() >= {"request_severity": "submission", "skill_used": "persuasion"}.items()
    assert (first["roll_result"], first["roll_dc"], first["social_hp_damage"]) == (22, 25, 1)
    assert len({each["resistance_shown"] for each in (first, *rest)}) == 3
    assert "Wren says to a stooped man: “Kneel, please.”" in game.ilsa.texts
    assert regard(game) == 50


def test_the_party_shares_one_count_and_each_asker_has_their_own_dc():
    game = court(cast={"brom": {"at": [11, 7]}}, regard={"ilsa": 70}, requests=[LEND | {"dc": 19, "wavering": "Hm."}])

    assert ask(game, 14)["roll_dc"] == 19
    second = ask(game, 17, by=game.ilsa, skill="intimidation")

    assert (second["roll_dc"], meter(second), second["resistance_shown"]) == (17, (13, 16, 3, "WAVERING"), "Hm.")
    assert [each["social_hp"] for each in game.wren.view("challenges")["challenges"]] == [13]
    assert game.brom.view("challenges") == {"challenges": []}
    assert facing(game.brom, game.reeve)["requests"][0]["challenge"] is None


def test_terms_can_be_accepted_or_pressed_down_and_what_is_won_comes_once():
    fair = {"text": "Your rope.", "then": [{"take_item": {"item": "rope", "to": "reeve"}}]}
    game = court(requests=[LEND | {"fair": fair}])
    terms = {"target": game.reeve, "request": "lend"}
    assert game.wren.refused("accept_terms", **terms) == "not_agreed"

    steep = [ask(game, face) for face in (16, 17, 17)][-1]
    assert (steep["social_hp"], steep["terms"]) == (11, {"level": "steep", "text": "400 gp."})
    assert game.wren.refused("accept_terms", **terms) == "terms_unmet"
    assert ask(game, 17)["terms"] == {"level": "fair", "text": "Your rope."}
    assert game.ilsa.refused("accept_terms", **terms) == "terms_unmet"
    game.wren.send("accept_terms", **terms)

    assert (purse(game.wren), [each["slug"] for each in game.wren.sheet["items"]].count("rope")) == (7, 0)
    assert game.wren.refused("accept_terms", **terms) == refused(game) == "challenge_closed"
    assert facing(game.wren, game.reeve)["requests"] == []


def test_default_terms_cost_coin_and_the_last_third_is_free():
    game = court(cast={"wren": {"gp": 20}}, tier="noble", requests=[LEND, LEND | {"key": "again"}])

    assert [ask(game, 17)["state"] for _ in range(3)] == ["open", "open", "agreed"]
    game.wren.send("accept_terms", target=game.reeve, request="lend")
    assert (purse(game.wren), game.row("reeve").purse_cp) == (7, 2000)

    assert [ask(game, 17, request="again")["state"] for _ in range(4)][-1] == "granted"
    assert purse(game.wren) == 14


def test_three_bad_misses_close_it_for_a_day():
    game = court()
    for face in 17, 11, 11:
        ask(game, face)
    assert regard(game) == 50

    assert ask(game, 1, by=game.ilsa)["state"] == "closed"
    game.dm.send("pass_time", minutes=24 * 60 - 1)
    assert (refused(game), regard(game), regard(game, "ilsa")) == ("challenge_closed", 50, 40)
    assert "request" not in game.wren.actions
    game.dm.send("pass_time", minutes=1)

    assert ask(game, 1).items() >= {"social_hp": 14, "misses": 1, "state": "open"}.items()


def test_what_cannot_be_asked_is_refused_with_no_roll_and_no_trace():
    requests = [LEND, KNEEL | {"never": True}, LEND | {"key": "later", "when": [{"flag": "ready"}]}]
    game = court(cast={"brom": {"at": [11, 7]}}, extra=[bystander("cook", room="snug")], requests=requests)
    game.load(20)
    before = game.rows()

    assert refused(game, request="kneel") == "hard_limit"
    assert refused(game, game.brom) == refused(game, game.brom, request="kneel") == "out_of_earshot"
    assert refused(game, target=game.row("cook").id) == "not_found"
    assert refused(game, request="later") == refused(game, request="nothing") == "not_found"
    assert refused(game, target=game.ilsa.id) == "not_an_npc"
    assert refused(game, target=game.wren.id) == "self_target"
    assert refused(game, skill="athletics") == "bad_skill"
    assert refused(game, dc=1) == refused(game, severity="information") == "invalid"
    assert game.wren.refused("open_request", target=game.reeve, objective="Go", severity="favor") == "forbidden"
    assert game.wren.refused("grant_request", request="lend", to=game.wren.id) == "forbidden"
    assert (game.rows(), game.wren.seat.campaign.loaded_dice) == (before, [20])


def test_a_merchant_takes_one_check_each_or_none():
    free = LEND | {"key": "free", "freely_when": [{"carries": "rope"}]}
    game = court(tier="merchant", requests=[LEND, free])

    assert ask(game, 15)["social_hp_damage"] == 0
    assert refused(game) == "challenge_closed"
    assert ask(game, 16, by=game.ilsa).items() >= {"status": "AGREED", "state": "granted", "single": True}.items()
    assert ask(game, 1, request="free").items() >= {"roll_result": None, "state": "granted"}.items()
    assert (purse(game.ilsa), purse(game.wren), regard(game)) == (7, 7, 50)


def test_typed_dice_are_waited_for_and_the_dc_stands_meanwhile():
    game = court(dice="physical")
    game.wren.send("request", target=game.reeve, request="lend", skill="persuasion")
    assert refused(game, game.ilsa) == "waiting"
    game.dm.send("create_relationship", npc="reeve", toward="brom", regard=0)

    assert entry(game.wren.answer(faces=[17]), "challenge").items() >= {"roll_dc": 17, "social_hp": 14}.items()


def test_the_dm_opens_a_request_on_the_spot_and_can_rule_it_won():
    game = court(requests=[])
    opening = {"target": "reeve", "objective": "Name the buyer", "severity": "information", "dc": 14}
    game.dm.send("open_request", **opening)
    (request,) = facing(game.wren, game.reeve)["requests"]

    assert ask(game, 14, request=request["id"]).items() >= {"roll_dc": 14, "social_hp": 6}.items()
    assert game.dm.refused("open_request", **opening) == "no_change"
    assert game.dm.refused("open_request", **opening | {"target": "wren"}) == "not_an_npc"
    game.dm.send("grant_request", request=request["id"], to="wren")
    assert game.wren.view("challenges")["challenges"][0]["state"] == "granted"


def test_wants_and_fears_are_found_out_and_give_advantage_once_each():
    wants = [{"key": "coin", "text": "a new roof", "gp": 5}, {"key": "rope", "text": "rope", "item": "rope"}]
    fears = [{"key": "audit", "text": "the audit", "argument": "The auditors come on Friday."}]
    game = court(cast={"wren": {"gp": 6}}, wants=wants, fears=fears)
    hidden = [each["id"] for each in facing(game.dm, game.reeve)["motives"]]
    assert refused(game, leverage=hidden[0]) == refused(game, leverage="coin") == "not_found"
    assert ask(game, 12, 20, text="The auditors come on Friday. Here is 5 gp.")["roll_result"] == 12

    game.load(20, 1)
    game.wren.send("size_up", target=game.reeve)
    game.brom.send("size_up", target=game.reeve)
    assert game.wren.refused("size_up", target=game.reeve) == "tried_already"
    assert [each["id"] for each in facing(game.wren, game.reeve)["requests"][0]["leverage"]] == hidden[:1]
    assert facing(game.brom, game.reeve)["motives"] == facing(game.ilsa, game.reeve)["motives"] == []

    game.wren.send("retell", what=hidden[0])
    assert [each["text"] for each in facing(game.ilsa, game.reeve)["motives"]] == ["a new roof"]
    assert refused(game, game.ilsa, leverage=hidden[0]) == "no_leverage"
    assert ask(game, 2, 18, leverage=hidden[0])["roll_result"] == 18
    assert (purse(game.wren), regard(game), refused(game, leverage=hidden[0])) == (1, 50, "leverage_spent")
    assert ask(game, 2, 17, by=game.dm, actor="wren", leverage="audit")["roll_result"] == 17


def test_a_fact_is_leverage_only_if_it_touches_them_and_a_decisive_one_wins_outright():
    facts = [{"key": key, "text": f"{key}.", "known_by": ["wren"]} for key in ("weather", "ledger", "warrant")]
    fears = [{"key": key, "text": key, "fact": key} for key in ("ledger", "warrant")]
    requests = [LEND | {"decisive": ["warrant"]}, KNEEL | {"never": True, "decisive": ["warrant"]}]
    game = court(story={"facts": facts}, fears=fears, requests=requests)
    weather, ledger, warrant = (fact_id(game.wren, each["text"]) for each in facts)
    assert refused(game, game.ilsa, leverage=warrant) == "not_found"

    assert [ask(game, 12, 13, leverage=each)["roll_result"] for each in (weather, ledger, ledger)] == [12, 13, 12]
    assert refused(game, request="kneel", leverage=warrant) == "hard_limit"
    assert ask(game, 1, leverage=warrant).items() >= {"roll_result": None, "social_hp": 0, "state": "granted"}.items()
    assert (purse(game.wren), len(game.ilsa.view("journal")["facts"])) == (7, 3)


def test_a_foe_is_recruited_in_a_fight_by_submission_one_action_at_a_time():
    game = court(cast={"wren": {"build": BARD | {"skills": ["persuasion"]}}})
    bandit = game.fight(monster="bandit")
    plea = {"target": bandit, "request": "join-fight"}

    first = ask(game, 20, **plea)
    assert (first["request_severity"], first["roll_dc"], first["social_hp"]) == ("submission", 21, 4)
    assert refused(game, **plea) == "no_action"
    for _ in range(2):
        game.load(1, 1)
        game.wren.send("end_turn")
        last = ask(game, 20, **plea)

    assert last["state"] == "granted"
    assert {each["side"] for each in game.dm.view("encounter")["combatants"]} == {"party"}


def test_someone_at_peace_is_recruited_as_a_favour():
    game = court(tier="commoner", requests=[{"key": "join", "objective": "Come with us", "recruits": "good"}])

    assert ask(game, 16, request="join")["request_severity"] == "favor"
    game.wren.send("open", exit="north")
    game.wren.send("go", exit="north")
    assert game.reeve in [each["id"] for each in game.wren.view("room")["occupants"]]


def test_two_npcs_may_use_one_key_and_the_desk_edits_requests():
    game = court(extra=[bystander("cook", requests=[LEND | {"objective": "Lend a ladle"}])])

    assert ask(game, 1, target=game.row("cook").id)["objective"] == "Lend a ladle"
    game.dm.send("edit_request", id="lend", dc=20)
    assert ask(game, 1)["roll_dc"] == 20
    assert game.dm.refused("create_request", npc="wren", objective="Obey") == "not_an_npc"
    game.dm.send("delete_character", id="cook")
    assert [each["objective"] for each in game.wren.view("challenges")["challenges"]] == ["Lend the tower key"]


@pytest.mark.parametrize(
    ("mind", "where"),
    [
        ({"wants": [{"key": "a", "text": "a"}]}, "characters[3].wants[0]"),
        ({"fears": [{"key": "a", "text": "a", "fact": "none"}]}, "characters[3].fears[0].fact"),
        ({"requests": [LEND | {"npc": "wren"}]}, "characters[3].requests[0].npc"),
        ({"requests": [LEND | {"decisive": ["theirs"]}]}, "characters[3].requests[0].decisive[0]"),
    ],
)
def test_a_packs_faults_are_reported_where_they_were_written(mind, where):
    cook = bystander("cook", wants=[{"key": "theirs", "text": "a rest", "gp": 1}])
    with pytest.raises(Refusal) as caught:
        reading.read(pack([cook], reeve=mind), "pack")

    assert [each["where"] for each in caught.value.extra["problems"]] == [where]


def test_an_authors_line_is_said_once_and_haggling_has_words_of_its_own():
    game = court(requests=[LEND | {"resisting": "Never.", "agreed": "Take it."}])

    said = [ask(game, face)["resistance_shown"] for face in (2, 14, 20, 20, 2, 20)]

    assert (said[0], said[3]) == ("Never.", "Take it.")
    assert all(said[place] in PHRASES[kind] for place, kind in {1: "RESISTING", 4: "HOLDING", 5: "CONCEDING"}.items())


def test_a_threat_or_a_lie_that_settles_a_request_is_remembered():
    game = court(tier="commoner")

    ask(game, 2, skill="deception")
    ask(game, 20, by=game.ilsa, skill="intimidation")

    marks = [game.dm.view("people", each)["people"][0]["marks"] for each in ("wren", "ilsa", "brom")]
    assert (marks, regard(game), regard(game, "ilsa")) == ([["caught lying"], ["threatened"], []], 50, 50)
