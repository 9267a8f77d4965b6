from contextlib import contextmanager

from django.db import transaction

from campaigns import journal
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from characters import rolls
from characters.models import Character
from rules.conditions import CONDITIONS
from world import stage

# Wren's attack, an attack on her from 5 ft, her Athletics, her Dexterity save, her initiative, a step, and a word.
# A roll is at advantage (+), disadvantage (-) or neither (=), and x is refused or failed outright.
EFFECTS = {
    "blinded": "- + = = = ok ok",
    "charmed": "= = = = = ok ok",
    "deafened": "= = = = = ok ok",
    "exhaustion": "= = = = = ok ok",
    "frightened": "- = - = - ok ok",
    "grappled": "= = = = = x ok",
    "incapacitated": "x = = = - x x",
    "invisible": "+ - = = + ok ok",
    "paralyzed": "x + = x - x x",
    "petrified": "x + = x - x x",
    "poisoned": "- = - = - ok ok",
    "prone": "- + = = = ok ok",
    "restrained": "- + = - = x ok",
    "stunned": "x + = x - x x",
    "unconscious": "x + = x - x x",
}
SIGNS = {"advantage": "+", "disadvantage": "-", "normal": "="}


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def tried(deed):
    with undone():
        try:
            return deed()
        except Refusal:
            return "x"


def effects_of(table, condition):
    def edge(result):
        roll = table.rolls(result)[0]
        return "=" if len(roll["faces"]) == 1 else "+" if roll["dice"][1]["kept"] else "-"

    def attacked():
        if table.active == table.wren.id:
            table.wren.send("end_turn")
        return edge(table.thug_does("attack", target="wren"))

    table.afflict("wren", condition)
    wren = stage.occupant(Viewer.at(table.dm.seat), table.wren.id)
    return " ".join(
        [
            tried(lambda: edge(table.wren.send("attack", target=table.thug))),
            tried(attacked),
            SIGNS[rolls.check(wren, "athletics").edge],
            "x" if rolls.fails_outright(wren, "dex") else SIGNS[rolls.save(wren, "dex").edge],
            SIGNS[rolls.check(wren, "initiative").edge],
            tried(lambda: table.wren.send("move", to=[0, 1]) and "ok"),
            tried(lambda: table.wren.say("Help!") and "ok"),
        ]
    )


def test_each_condition_does_what_its_text_says(brawl):
    table, found = brawl(), {}
    table.load(2, 3)
    for condition in CONDITIONS:
        with undone():
            found[condition] = effects_of(table, condition)

    assert found == EFFECTS


def lay_on(table, condition):
    effect = {"kind": "effect", "conditions": [condition]}
    with journal.unjournalled():
        held = [{"id": "e", "name": "Hex", "power": "hex", "source": table.thug, "effect": effect}]
        Character.objects.filter(id=table.wren.id).update(effects=held)


def test_the_frightened_go_no_nearer_and_shake_only_while_their_fear_is_in_sight(brawl):
    table = brawl(thug={"at": [5, 5]}, taproom={"walls": [[1, 2], [2, 2], [1, 3]]}, wren={"at": [3, 1]})
    lay_on(table, "frightened")

    def dice():
        return len(table.rolls(table.wren.send("check", of="history"))[0]["faces"])

    assert (table.wren.refused("move", to=[4, 3]), dice()) == ("frightened", 2)
    table.wren.send("move", to=[1, 1])
    assert dice() == 1


def test_the_charmed_do_not_harm_their_charmer(brawl):
    table = brawl()
    lay_on(table, "charmed")

    assert [table.wren.refused(deed, target=table.thug) for deed in ("attack", "shove")] == ["charmed", "charmed"]
    table.wren.send("end_turn")
    table.thug_does("move", to=[1, 6])
    assert table.wren.view("decisions")["decisions"] == []


def test_dropping_prone_is_free_crawling_costs_double_and_standing_half(brawl):
    table = brawl()
    table.wren.send("drop_prone")
    table.wren.send("crawl", to=[0, 1])
    assert (table.conditions("wren"), table.wren.view("encounter")["left"]["feet"]) == (["prone"], 20)

    table.wren.send("move", to=[1, 1])

    assert (table.conditions("wren"), table.wren.view("encounter")["left"]["feet"]) == ([], 0)


def test_someone_who_wakes_in_a_fight_is_still_on_the_ground(brawl):
    table = brawl()
    table.afflict("ilsa", "unconscious")

    table.dm.send("set_condition", target="ilsa", condition="unconscious", on=False)

    assert table.conditions("ilsa") == ["prone"]


def test_a_hit_from_beside_the_dying_is_critical_and_costs_two_failures(brawl):
    table = brawl()
    table.dm.send("damage", target="ilsa", parts=[{"amount": 12, "type": "fire"}])
    table.wren.send("end_turn")
    table.load(17, 17, 1, 1)

    table.thug_does("attack", target="ilsa")

    assert (table.row("ilsa").life, table.row("ilsa").death_failures) == ("dying", 2)


def test_someone_knocked_down_on_the_way_crawls_only_as_far_as_their_movement_lasts(brawl):
    table = brawl(thug={"monster": "wolf", "at": [0, 2]}, ilsa={"at": [0, 7]})
    table.dm.send("set_switch", actor="thug", power="opportunity-attack", to="always")
    table.load(19, 1)

    table.wren.send("move", to=[7, 1])

    assert table.conditions("wren") == ["prone"]
    assert (table.cell_of("wren")[0], table.wren.view("encounter")["left"]["feet"]) == (4, 5)


def test_a_hero_who_rallies_on_a_death_save_is_still_on_the_ground(brawl):
    table = brawl()
    table.wren.send("end_turn")
    table.dm.send("damage", target="ilsa", parts=[{"amount": 12, "type": "fire"}])
    table.load(20)

    table.thug_does("end_turn")

    assert (table.row("ilsa").hp, table.conditions("ilsa")) == (1, ["prone"])
