"""Hidden things and hidden creatures."""

from campaigns.models import TurnRecord
from campaigns.views import VIEWS
from tests.cast import Table, pack
from tests.world.test_light import DARK, WIZARD, light

SCORES = {"str": 8, "dex": 16, "con": 14, "int": 12, "wis": 10, "cha": 10}
# Stealth +5.
ROGUE = {"class": "rogue", "level": 2, "species": "human", "abilities": SCORES, "skills": ["stealth"]}
SCREENED = {"size": None, "map": ["............"] * 3 + ["..O........."] * 3 + ["............"] * 2}


def everything(player):
    return str([player.feed, [player.view(name) for name in VIEWS]])


def cache(dc, at=(3, 3)):
    return {"items": [{"slug": "dagger", "name": "Zircon Knife", "at": list(at), "hidden": True, "dc": dc}]}


def test_a_hidden_item_is_like_none_until_it_is_found_or_shown(db):
    table = Table(pack(taproom=cache(18)))
    wren, ilsa = table.wren, table.ilsa
    (knife,) = (each["id"] for each in table.dm.view("room")["items"])
    assert "Zircon" not in everything(wren)
    assert wren.refused("take", item=knife) == wren.refused("show", thing=knife) == "not_found"

    table.load(19)
    wren.send("search")
    assert "You notice a hidden Zircon Knife." in wren.texts
    assert "Zircon" not in everything(ilsa)

    wren.send("show", thing=knife, to=ilsa.id)
    assert ilsa.last["text"] == "Wren shows you a hidden Zircon Knife."
    assert "Zircon" not in everything(table.brom)
    ilsa.send("take", item=knife)
    assert "Zircon Knife" in [each["name"] for each in ilsa.sheet["items"]]


def test_passive_perception_needs_light_and_is_five_worse_where_it_is_dim(db):
    table = Table(pack(taproom=DARK | cache(8, (8, 1)), wren={"items": ["torch"]}))
    light(table.wren)
    assert "Zircon" not in everything(table.wren)

    table.wren.send("move", to=[4, 2])

    for each in table.players:
        assert "You notice a hidden Zircon Knife." in each.texts


def test_someone_who_starts_hidden_leaves_no_sign_until_a_search_meets_their_total(db):
    table = Table(pack(reeve={"hidden": 16}))
    wren, ilsa = table.wren, table.ilsa
    assert "stooped" not in everything(wren)
    assert table.reeve not in everything(wren)
    assert wren.refused("attack", target=table.reeve) == "not_found"

    table.load(17 - wren.sheet["skills"]["perception"] - 1)
    wren.send("search")
    assert "You spot a stooped man, hiding." in wren.texts
    assert "a stooped man" not in ilsa.sees

    wren.send("show", thing=table.reeve)
    assert ilsa.sees["a stooped man"]["hidden"]


def test_hiding_takes_cover_and_a_15_and_lasts_through_a_whisper(db):
    table = Table(pack(taproom=SCREENED, reeve={"at": [6, 4]}))
    brom = table.brom

    def seen():
        return brom.id in [each["id"] for each in table.dm.view("room", table.reeve)["occupants"]]

    assert table.wren.refused("hide") == "in_plain_sight"
    bonus = brom.sheet["skills"]["stealth"]
    table.load(14 - bonus, 15 - bonus)
    brom.send("hide")
    assert (brom.last["text"], seen()) == ("You fail to hide.", True)

    brom.send("hide")
    assert (brom.last["text"], seen()) == ("You hide.", False)
    assert "Brom" in table.wren.sees
    assert [each for each in brom.feed if each["type"] == "roll"] == []
    assert [each["data"]["total"] for each in table.dm.feed if each["type"] == "roll"] == [14, 15]

    brom.say("Hush", volume="whisper")
    assert not seen()
    brom.say("Boo!")
    assert seen()


def test_glare_gives_disadvantage_on_hiding(db):
    table = Table(pack(taproom=SCREENED | {"atmospherics": ["BRIGHT"]}, reeve={"at": [6, 4]}))
    table.load(20, 2)

    table.brom.send("hide")

    assert table.brom.last["text"] == "You fail to hide."


def test_a_halfling_hides_behind_someone_larger(db):
    halfling = {"build": ROGUE | {"species": "halfling"}, "equipped": []}
    table = Table(pack(wren=halfling, reeve={"at": [6, 1]}))
    assert "hide" in table.wren.actions

    table.ilsa.send("move", to=[2, 4])

    assert table.wren.refused("hide") == "in_plain_sight"


def test_a_rogue_hides_as_a_bonus_action_and_shoots_with_advantage_which_gives_her_away(db):
    table = Table(pack(taproom=SCREENED, brom={"build": ROGUE, "equipped": ["shortbow"]}))
    ogre, brom = table.fight(["brom"], "ogre", at=[8, 4]), table.brom
    table.load(15, 2, 3)

    brom.send("hide")
    brom.send("attack", target=ogre)

    (shot,) = (each for each in brom.feed if each["type"] == "roll" and "outcome" in each["data"])
    assert shot["data"]["faces"] == [2, 3]
    assert "You are no longer hidden." in brom.texts


def test_in_a_fight_searching_is_an_action_that_finds_creatures(db):
    table = Table()
    rat, wren = table.fight(at=[8, 6]), table.wren
    table.dm.send("set_hidden", target=rat, stealth=17)
    assert wren.refused("search") == "fight_in_progress"
    assert wren.refused("attack", target=rat) == "not_found"

    table.load(19)
    wren.send("look_for")

    assert rat in [each["id"] for each in wren.view("room")["occupants"]]
    assert wren.refused("look_for") == "no_action"


def test_cover_raises_armour_class_and_is_named_with_the_roll(db):
    table = Table(pack(taproom={"size": None, "map": ["......o....."] * 8}))
    ogre, brom = table.fight(["brom"], "ogre", at=[7, 4]), table.brom
    table.load(12 - brom.sheet["attacks"][0]["to_hit"], 20)

    brom.send("attack", target=ogre)

    (shot,) = (each for each in brom.feed if each["type"] == "roll" and "outcome" in each["data"])
    assert (shot["data"]["total"], shot["data"]["outcome"]) == (12, "miss")
    assert "half cover" in shot["text"]


def test_cover_counts_for_a_dexterity_save(db):
    table = Table(pack(taproom={"size": None, "map": ["..o........."] * 8}, brom=WIZARD, reeve={"at": [3, 4]}))
    table.load(10, 1, 1, 1)

    table.brom.send("cast", spell="burning-hands", at=[3, 4])

    assert any("Dexterity save" in text and "+ 2 half cover" in text for text in table.dm.texts)


def test_a_spell_cast_aloud_ends_hiding(db):
    table = Table(pack(brom=WIZARD))
    table.dm.send("set_hidden", target="brom", stealth=20)

    table.brom.send("cast", spell="mage-armor", targets=[table.brom.id])

    assert "Brom is no longer hidden." in table.memories("reeve")


def test_a_hidden_creature_moves_without_a_frame_until_keen_eyes_come_upon_it(db):
    walled = {"size": None, "map": ["............"] * 5 + ["########...."] + ["............"] * 2}
    table = Table(pack(taproom=walled, reeve={"at": [0, 7], "hidden": 9}))

    moved = table.dm.send("move", actor="reeve", to=[2, 7])
    assert TurnRecord.objects.get(key=moved.turn).reached == [table.dm.seat_id]

    table.wren.send("move", to=[9, 7])
    assert "You spot a stooped man, hiding." in table.wren.texts
    assert "a stooped man" not in table.ilsa.sees


def test_blindsight_and_tremorsense_need_no_light(db):
    beasts = [{"key": key, "name": key.title(), "monster": key, "at": [x, 6]} for key, x in [("bat", 3), ("ankheg", 6)]]
    table = Table(pack(beasts, taproom=DARK))
    table.dm.send("set_condition", target="bat", condition="blinded")
    table.dm.send("set_condition", target="ankheg", condition="blinded")

    bat, ankheg = (table.dm.view("room", key) for key in ("bat", "ankheg"))

    assert "Wren" in [each["label"] for each in bat["occupants"]]
    assert [each["label"] for each in ankheg["occupants"]] == ["Ankheg"]
    assert [1, 1] in ankheg["felt"]
    assert [3, 6] not in ankheg["felt"]


def test_a_monster_searches_for_a_hidden_hero_and_does_not_strike_at_her(db):
    table = Table()
    table.fight()
    table.dm.send("set_hidden", target="wren", stealth=30)
    table.load(10)

    table.wren.send("end_turn")

    assert any("searches the room" in text for text in table.wren.texts)
    assert not any("attacks" in text for text in table.wren.texts)
