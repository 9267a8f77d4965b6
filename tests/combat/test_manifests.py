import pytest

from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from combat.encounters.proposals import Origin, vet
from combat.manifest import Participant
from tests.cast import pack
from tests.combat.field import WAR, Field, foe, hero, idle
from world import stage

FIRE = {"name": "Burning beams", "initiative": 10, "at": [1, 1], "then": [{"damage": {"amount": 3, "type": "fire"}}]}


@pytest.fixture
def field(db):
    return Field()


def test_a_faulty_manifest_is_refused_whole(field):
    before = field.rows()

    def refusal(*more, **fields):
        return field.dm.refused(
            "start_encounter", participants=[hero("wren"), foe(), *more], **{"relations": WAR} | fields
        )

    assert refusal(relations=[*WAR, ["foes", "party", "ally"]]) == "invalid"
    assert refusal(hero("wren")) == refusal(hero(field.wren.id)) == "invalid"
    assert refusal(secret_sides=["ghosts"]) == refusal(objectives=[{"kind": "defeat", "side": "ghosts"}]) == "invalid"
    assert (
        refusal(objectives=["survive"]) == refusal(objectives=[{"kind": "defeat", "character": "reeve"}]) == "invalid"
    )
    assert refusal(objectives=[{"kind": "protect", "character": "nobody"}]) == "not_here"
    assert (
        refusal(objectives=[{"kind": "reach", "at": [30, 3]}]) == refusal(hazards=[FIRE | {"at": [30, 3]}]) == "no_way"
    )
    assert refusal(foe(items=["vorpal-spoon"])) == "unknown_slug"
    assert field.dm.refused("reinforce", participants=[foe()]) == "no_fight"
    assert field.rows() == before


def test_reinforcements_need_a_known_side_or_a_relation(field):
    field.start(hero("wren"), idle())
    watch = [idle("guard", side="watch")]

    assert field.dm.refused("reinforce", participants=watch) == "invalid"
    assert field.dm.refused("reinforce", participants=[idle()], relations=[["party", "foes", "ally"]]) == "invalid"
    field.dm.send("reinforce", participants=[*watch, hero("ilsa", 10)], relations=[["watch", "foes", "hostile"]])

    assert [each.first_round for each in field.combatants] == [0, 1, 2, 2]


def test_a_secret_sides_name_is_only_for_the_dm_and_those_on_it(field):
    turncoat = {"character": "ilsa", "side": "traitors", "initiative": 1}
    field.start(hero("wren"), turncoat, idle(), secret_sides=["traitors"])

    def sides(player):
        return [each["side"] for each in player.view("encounter")["combatants"]]

    assert sides(field.wren) == ["party", "foes", "others"]
    assert sides(field.ilsa) == sides(field.dm) == ["party", "foes", "traitors"]


def test_a_hazard_acts_on_its_area_each_round_and_has_no_body_to_beat(field):
    (rat,) = field.start(hero("wren"), hero("ilsa", 19), idle(at=[11, 7]), hazards=[FIRE])
    (hazard,) = field.wren.view("encounter")["hazards"]
    assert (hazard["cells"], field.wren.refused("attack", target=hazard["id"])) == ([[1, 1]], "not_found")

    field.play_out_the_round()
    field.play_out_the_round()
    field.hurt(rat, 7)

    assert (field.row("wren").hp, field.row("ilsa").hp, field.fought.outcome) == (6, 12, "victory")


def test_surviving_outlasts_the_quiet_rounds_that_would_be_a_truce(field):
    field.start(
        hero("wren"), relations=[], hazards=[FIRE | {"at": [9, 7]}], objectives=[{"kind": "survive", "rounds": 12}]
    )
    for _ in range(11):
        field.wren.send("end_turn")
    (aim,) = field.wren.view("encounter")["objectives"]
    assert (aim["text"], aim["progress"]) == ("Survive for 12 rounds", "11 of 12 rounds")

    field.wren.send("end_turn")

    assert field.fought.summary == "The fight is won after 12 rounds."


def test_reaching_a_place_wins_and_pays_nothing_for_foes_left_standing(field):
    field.start(hero("wren"), idle(at=[11, 7]), objectives=[{"kind": "reach", "at": [5, 0], "secret": True}])
    assert (field.wren.view("encounter")["objectives"], len(field.dm.view("encounter")["objectives"])) == ([], 1)

    field.wren.send("move", to=[5, 0])

    assert (field.fought.outcome, field.xp) == ("victory", [0, 0, 0])


def test_holding_a_place_counts_rounds_in_a_row_with_no_foe_on_it(field):
    aim = {"kind": "hold", "at": [1, 1], "radius": 5, "rounds": 2}
    near, _ = field.start(hero("wren"), idle(), idle(at=[11, 7]), objectives=[aim])

    field.play_out_the_round()
    field.hurt(near, 7)
    field.play_out_the_round()
    assert field.fought.status == "active"
    field.play_out_the_round()

    assert (field.fought.outcome, field.xp) == ("victory", [25, 0, 0])


@pytest.mark.parametrize(("kind", "side", "outcome"), [("protect", "town", "defeat"), ("defeat", "foes", "victory")])
def test_one_characters_fall_can_decide_it(field, kind, side, outcome):
    reeve = {"character": "reeve", "side": side, "initiative": 1}
    field.start(hero("wren"), reeve, idle(), objectives=[{"kind": kind, "character": "reeve"}])
    assert field.wren.view("encounter")["objectives"][0]["text"] == f"{kind.title()} a stooped man"

    field.hurt("reeve", 50)

    assert field.fought.outcome == outcome


def test_getting_out_is_a_victory_when_that_was_the_objective(field):
    field.start(hero("wren"), idle(at=[11, 7]), objectives=["escape"])

    field.wren.send("move", to=[3, 0])
    field.wren.send("go", exit="north")

    assert field.fought.outcome == "victory"


def test_four_sides_fight_on_until_the_partys_own_foes_are_beaten(field):
    feuds = [*WAR, ["party", "cult", "hostile"], ["cult", "watch", "hostile"], ["foes", "watch", "hostile"]]
    rat, cultist, _ = field.start(
        hero("wren"), idle(), idle("cultist", side="cult"), idle("guard", side="watch"), relations=feuds
    )

    field.hurt(rat, 50)
    assert field.fought.status == "active"
    field.hurt(cultist, 50)

    assert (field.fought.outcome, field.xp) == ("victory", [50, 0, 0])


def test_an_ambush_surprises_those_who_see_no_foe(field):
    field.load(19, 17, 2, 3, 4)

    field.start(hero("wren", None), idle("goblin-warrior", None, hidden=True, at=[9, 5]))

    assert [(each.surprised, each.initiative) for each in field.combatants] == [(True, 2 + 1), (False, 4 + 2)]
    fight = field.wren.view("encounter")
    assert (fight["active"], len(fight["combatants"])) == (None, 1)


def test_the_slain_can_be_looted_and_a_summons_leaves_nothing(field):
    extras = idle("wolf", summoner="reeve", at=[5, 5]), idle("rat", side="strays", outlives=False, at=[7, 5])
    bandit, wolf, _ = field.start(hero("wren"), idle("bandit", gp=3, items=["torch"]), *extras)
    field.hurt(bandit, 50)
    field.hurt(wolf, 50)

    field.wren.send("take", target=bandit)

    sheet = field.wren.sheet
    assert {"scimitar", "light-crossbow", "torch"} <= {each["slug"] for each in sheet["items"]}
    assert (sheet["purse_cp"], sheet["xp"]) == (300, 25)
    assert {"Wolf", "Rat"}.isdisjoint(field.wren.sees)


def test_a_milestone_table_is_paid_no_xp(db):
    table = Field(levelling="milestone")

    table.hurt(*table.start(hero("wren"), idle()), 7)

    assert (table.fought.outcome, table.xp) == ("victory", [0, 0, 0])


def test_only_the_dm_is_told_how_hard_it_is(field):
    manifest = [hero("wren"), hero("ilsa", 19), idle("wolf", count=3), idle("ogre", side="bystanders")]
    before = field.rows()

    (entry,) = field.dm.send("estimate_encounter", participants=manifest, relations=WAR).entries
    assert entry["text"] == "Moderate: 150 XP against 2 heroes of level 1 (low 100, moderate 150, high 200)."
    assert field.rows() == before

    field.start(*manifest)
    assert (field.dm.view("encounter")["difficulty"], field.wren.view("encounter")["difficulty"]) == (
        entry["data"],
        None,
    )


def test_a_proposal_must_say_where_monsters_come_from_and_keep_within_the_budget(db):
    den = {"key": "den", "room": "taproom", "on_entry": False, "participants": [idle("ogre")], "relations": WAR}
    threats = [{"key": "war", "name": "War", "automatic": False, "steps": [{"minutes": 5}]}]
    table = Field(pack(encounters=[den]) | {"threats": threats})

    def judged(monster, count=1, **origin):
        scene = stage.any_room(Viewer(table.campaign, None), "taproom")
        try:
            proposed = [Participant(monster=monster, side="foes", count=count, gp=999)]
            (vetted,) = vet(scene, proposed, Origin(**origin) if origin else None)
        except Refusal as refusal:
            return refusal.code
        return vetted.at, vetted.source, vetted.gp

    assert judged("wolf", 6, kind="exit", ref="north") == ((4, 0), "monster", None)
    assert judged("wolf", 7, kind="exit", ref="north") == "too_hard"
    assert judged("wolf", kind="summons", ref="reeve") == ((5, 2), "summon", None)
    assert judged("ogre", kind="encounter", ref="den") == (None, "monster", None)
    assert (
        judged("wolf")
        == judged("wolf", kind="exit", ref="west")
        == judged("wolf", kind="threat", ref="war")
        == "no_origin"
    )
    assert judged("ogre", 2, kind="encounter", ref="den") == judged("wolf", kind="summons", ref="wren") == "no_origin"

    table.dm.send("start_prepared", encounter="den")
    assert judged("wolf", kind="exit", ref="north") == "too_hard"
    table.hurt(*table.monsters, 100)
    assert judged("ogre", kind="encounter", ref="den") == "encounter_finished"
    assert judged("wolf", kind="exit", ref="north")[1] == "monster"
