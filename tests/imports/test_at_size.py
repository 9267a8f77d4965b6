"""What keeps a large import quick, and a table playing meanwhile."""

import json
from dataclasses import replace

import pytest
from django.db import connection

from campaigns import batch, engine, journal
from campaigns.models import Perception, TurnRecord
from campaigns.refusals import Refusal
from characters.models import Character, Item
from packs.imports.kinds import IMPORTERS
from social.editing import RELATIONSHIPS
from tests.imports.files import bring, problems
from world.models import Placement

SHEET = "name,room\nOdo,taproom"
DUNGEON = json.dumps({"title": "Pit", "rects": [{"x": 0, "y": 0, "w": 4, "h": 4}], "doors": []})
RAT = json.dumps(
    {"name": "Bog Rat", "size": "Small", "type": "beast", "armor_class": 10, "hit_points": 3, "challenge_rating": "0"}
    | dict.fromkeys(("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"), 10)
    | {"speed": {"walk": 30}}
)


def sql(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)
        return cursor.fetchall() if cursor.description else None


def amid(patch, table, acts, kind, content, **how):
    """Import a file, with the next of `acts` done after each fitting. Gives the haul, and the order of things."""
    importer, lock, acts, order = IMPORTERS[kind], engine.lock, iter(acts), []

    def read(upload):
        def fit(viewer):
            haul = importer.read(upload)(viewer)
            with patch.context() as inner:
                inner.setitem(IMPORTERS, kind, importer)
                inner.setattr(engine, "lock", lock)
                next(acts, id)(haul)
            order.append("fit")
            return haul

        return fit

    with patch.context() as outer:
        outer.setitem(IMPORTERS, kind, replace(importer, read=read))
        outer.setattr(engine, "lock", lambda campaign: order.append("lock") or lock(campaign))
        return bring(table, kind, content, **how), order


def cell(haul):
    return next(list(each.at) for each in haul.rows if isinstance(each, Placement))


def test_an_import_is_fitted_without_the_lock_and_again_only_if_play_gets_in_its_way(taproom, monkeypatch):
    def play(_):
        taproom.wren.say("Anyone in?")
        taproom.wren.send("move", to=[1, 2])
        taproom.dm.send("damage", target="wren", parts=[{"amount": 1, "type": "fire"}])

    def take_the_cell(haul):
        taproom.wren.send("move", to=cell(haul))

    def rewind(_):
        taproom.dm.send("rewind", turn=TurnRecord.objects.filter(lasting=False, undone=False).latest("id").key)

    assert amid(monkeypatch, taproom, [play], "npcs", SHEET)[1] == ["fit", "lock"]

    haul, order = amid(monkeypatch, taproom, [take_the_cell], "npcs", SHEET.replace("Odo", "Una"))
    assert (order, cell(haul) == taproom.wren.at) == (["fit", "lock"] * 2, False)

    haul, _ = amid(monkeypatch, taproom, [rewind], "npcs", "name\nUna\nIvo")
    assert [each.name for each in haul.created] == ["Una", "Ivo"]

    with pytest.raises(Refusal) as refused:
        amid(monkeypatch, taproom, [take_the_cell] * 3, "npcs", SHEET.replace("Odo", "Pim"))
    assert (refused.value.code, Character.objects.filter(name="Pim").exists()) == ("busy", False)

    haul, _ = amid(monkeypatch, taproom, [lambda _: taproom.fight()], "npcs", SHEET.replace("Odo", "Pim"))
    assert "is in a fight" in problems(haul)["line 2 (Pim)"]


def test_a_file_that_is_imported_twice_at_once_gives_what_it_would_in_turn(taproom, monkeypatch):
    def second(kind, content):
        haul, _ = amid(monkeypatch, taproom, [lambda _: bring(taproom, kind, content)], kind, content)
        return [each.key for each in haul.created], len(haul.problems)

    assert second("npcs", "name\nOdo") == ([], 1)
    assert second("lore", "# Eels\nThey bite.") == ([], 1)
    assert second("dungeon", DUNGEON) == (["pit-1-2"], 0)
    assert second("monsters", RAT) == (["bog-rat-homebrew"], 0)


def test_the_journal_costs_a_row_no_caught_error_and_an_unjournalled_row_nothing(taproom):
    def triggers():
        [[[plan]]] = sql("EXPLAIN (ANALYZE, FORMAT JSON) UPDATE characters_character SET xp = xp + 1")
        return [each["Calls"] for each in plan["Triggers"] if "journal" in each["Trigger Name"]]

    sql("RESET pgtrigger.ignore")
    journal.record_under(taproom.campaign.id, "some-turn")

    assert sql("SELECT current_setting('pgtrigger.ignore')::text[]") == [([],)]
    assert triggers() == [4]
    with journal.unjournalled():
        assert triggers() == []


def test_many_rows_are_not_checked_by_a_plan_that_was_made_for_a_few(taproom, monkeypatch):
    def scans_to_store(count):
        scans = "SELECT pg_stat_get_xact_numscans('characters_character'::regclass)"
        [[before]] = sql(scans)
        with journal.unjournalled():
            batch.write(Item(campaign=taproom.campaign, name="Egg", holder_id=taproom.wren.id) for _ in range(count))
        connection.check_constraints()
        return sql(scans)[0][0] - before

    monkeypatch.setattr(batch, "ROWS_AT_ONCE", 300)
    connection.check_constraints()
    sql("DISCARD PLANS; SET LOCAL enable_indexscan = off; SET LOCAL enable_bitmapscan = off")
    assert scans_to_store(10) == 10
    sql("SET LOCAL enable_indexscan = on; SET LOCAL enable_seqscan = off")
    assert scans_to_store(10) == 10

    assert scans_to_store(batch.MANY) == 0
    assert Item.objects.filter(name="Egg").count() == 20 + batch.MANY


def test_what_every_page_asks_for_is_found_without_reading_a_whole_campaign(taproom):
    own, cast = {"campaign": taproom.campaign, "kind": "Spoke"}, Character.objects.filter(campaign=taproom.campaign)
    with journal.unjournalled():
        batch.write(Character(campaign=taproom.campaign, key=f"n{n}", hp=1) for n in range(300))
        batch.write(Perception(**own, importance=1, at=0) for _ in range(300))
    sql("ANALYZE characters_character, campaigns_perception; SET LOCAL enable_seqscan = off")

    assert "heroes" in cast.filter(playable=True).explain()
    assert "characters_with_effects" in cast.exclude(effects=[]).explain()
    assert Perception._meta.indexes[1].name in Perception.objects.filter(**own | {"kind": "SignSeen"}).explain()
    assert "JOIN" not in str(RELATIONSHIPS.rows().values("id").query)


def test_no_key_is_indexed_a_second_time_for_like(db):
    with connection.cursor() as cursor:
        cursor.execute("SELECT indexdef FROM pg_indexes WHERE tablename = 'characters_item'")
        indexes = [definition for (definition,) in cursor.fetchall()]

    assert any("(holder_id)" in each for each in indexes)
    assert not any("pattern_ops" in each for each in indexes)
