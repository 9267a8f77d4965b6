import pytest

from combat.models import PreparedEncounter
from tests.cast import pack
from tests.combat.field import WAR, Field, foe, hero, idle

pytestmark = pytest.mark.django_db


def den(*participants, **more):
    members = list(participants) or [idle(at=[0, 0])]
    return {"key": "den", "room": "snug", "participants": members, "relations": WAR, **more}


def status(table):
    return PreparedEncounter.objects.get(campaign=table.campaign).status


def test_it_scales_pays_once_and_plays_its_consequences():
    members = idle(per_hero=0.5, at=[0, 0]), idle("ogre", min_heroes=4, at=[0, 0])
    table = Field(pack(encounters=[den(*members, on_victory=[{"give_gp": 7}], on_defeat=[{"give_gp": 1}])]))
    table.wren.send("go", exit="north")
    assert len(table.monsters) == 2

    for rat in table.monsters:
        table.hurt(rat, 7)
    fought = table.fought
    table.ilsa.send("go", exit="north")

    assert (status(table), table.xp, table.row("wren").purse_cp) == ("won", [50, 0, 0], 700)
    assert (table.fought, table.dm.refused("start_prepared", encounter="den")) == (fought, "encounter_finished")
    again = table.dm.send("allow", command={"type": "start_prepared", "encounter": "den"}, rules=["encounter_finished"])
    assert (status(table), table.fought.status) == ("active", "active")
    table.dm.send("rewind", turn=again.turn)
    table.start(hero("wren"), idle(at=[0, 3]))
    assert table.fought.status == "active"


def test_waves_come_once_by_round_by_condition_and_when_the_field_is_clear():
    waves = [
        {"round": 2, "participants": [idle("wolf", at=[9, 5])], "text": "A howl."},
        {"when": [{"dead": "reeve"}], "participants": [idle("guard", None, at=[9, 5])]},
        {"cleared": True, "participants": [idle("bandit", at=[9, 5])]},
        {"round": 2, "participants": [idle("ogre", min_heroes=4)], "text": "Nobody comes."},
    ]
    table = Field(pack(encounters=[den(idle(), room="taproom", on_entry=False, waves=waves)]))
    assert "start_prepared" in table.dm.actions
    table.dm.send("start_prepared", encounter="den")

    def kinds():
        return [each.character.monster for each in table.combatants if each.source == "monster"]

    table.play_out_the_round()
    assert (kinds(), table.combatants[-1].first_round) == (["giant-rat", "wolf"], 3)
    table.hurt("reeve", 50)
    table.play_out_the_round()
    table.play_out_the_round()
    assert kinds() == ["giant-rat", "wolf", "guard"]
    for each in table.monsters:
        table.hurt(each, 50)
    assert (kinds()[3:], table.fought.status) == (["bandit"], "active")
    table.hurt(table.monsters[-1], 50)

    assert (table.fought.outcome, table.xp, table.wren.texts.count("A howl.")) == ("victory", [41, 41, 41], 1)
    assert "Nobody comes." not in table.wren.texts


def test_it_starts_as_soon_as_its_conditions_hold():
    table = Field(pack(encounters=[den(room="taproom", when=[{"dead": "reeve"}])]))
    assert table.fought is None

    table.hurt("reeve", 50)

    assert (status(table), len(table.combatants)) == ("active", 4)


def test_one_that_was_not_won_is_met_again_with_those_who_were_left():
    table = Field(pack(encounters=[den(idle(count=2, at=[0, 0], initiative=-9))]))
    table.wren.send("go", exit="north")
    dead, left = table.monsters
    table.hurt(dead, 7)
    table.wren.send("go", exit="south")
    assert (table.fought.outcome, status(table), table.xp) == ("escape", "met", [0, 0, 0])

    table.ilsa.send("go", exit="north")
    assert [each.character_id for each in table.combatants] == [table.ilsa.id, left]
    table.hurt(left, 7)

    assert (status(table), table.xp) == ("won", [0, 50, 0])


def lose(**more):
    """At a table with no DM, Wren walks in on a bandit, who strikes first and fells her."""
    bandit = foe("bandit", 30, at=[2, 2])
    table = Field(pack(encounters=[den(bandit, **more)], wren={"gp": 5, "overrides": {"hp_max": 3}}), dm=False)
    assert "try_again" not in table.wren.actions
    before = table.rows()
    table.campaign.loaded_dice = [1, 19, 3]
    table.campaign.save(update_fields=["loaded_dice"])
    table.wren.send("go", exit="north")
    assert (table.fought.outcome, status(table)) == ("defeat", "met")
    assert {"try_again", "go_on_as_captives"} <= table.wren.actions.keys()
    return table, before


def test_after_a_defeat_a_player_can_rewind_with_no_dm():
    table, before = lose()
    assert table.ilsa.refused("try_again") == "no_defeat"

    table.wren.send("try_again")

    assert table.rows() == before
    assert table.wren.refused("try_again") == "no_defeat"


def test_after_a_defeat_the_heroes_can_go_on_as_captives_and_still_win():
    table, _ = lose(on_capture=[{"tell": "The door is barred."}], on_victory=[{"set_flag": "free"}])
    (bandit,) = table.monsters

    table.wren.send("go_on_as_captives")

    wren = table.wren.sheet
    assert (wren["life"], wren["hp"], wren["purse_cp"], table.row(bandit).purse_cp) == ("up", 1, 0, 750)
    assert "The door is barred." in table.wren.texts
    assert table.wren.refused("go_on_as_captives") == table.wren.refused("try_again") == "no_defeat"

    (sword,) = table.wren.view("room")["items"]
    table.wren.send("take", item=sword["id"])
    table.wren.send("equip", item=sword["id"])
    table.campaign.loaded_dice = [20, 8, 8]
    table.campaign.save(update_fields=["loaded_dice"])
    table.wren.send("attack", target=bandit, approach=True)
    assert (status(table), table.xp, len(table.rows()["Flag"])) == ("won", [25, 0, 0], 1)


def test_the_dm_writes_one_at_the_desk_and_is_told_how_hard_it_is(client):
    table = Field()
    assert table.dm.refused("create_encounter", **den(hero("wren") | {"side": "foes"})) == "invalid"
    table.dm.send("create_encounter", **den(idle("ogre", at=[0, 0])))
    client.force_login(table.dm.seat.user)
    row = PreparedEncounter.objects.get()

    page = client.get(f"/campaigns/{table.campaign.id}/desk/encounters/{row.id}/")

    assert "Deadly: 450 XP against 3 heroes of level 1" in page.text
    table.wren.send("go", exit="north")
    assert table.dm.refused("delete_encounter", id="den") == "fight_in_progress"


def test_a_script_can_end_a_hazard_and_call_off_an_encounter():
    gas = {
        "name": "Gas",
        "initiative": -50,
        "then": [{"damage": 1}, {"end_hazard": "gas"}, {"call_off_encounter": "den"}],
    }
    table = Field(pack(encounters=[den()]))
    table.start(hero("wren"), idle(), hazards=[gas])

    table.play_out_the_round()
    table.play_out_the_round()

    assert (table.row("wren").hp, table.wren.view("encounter")["hazards"], status(table)) == (11, [], "called off")
