import re
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
import yaml
from django.http import QueryDict

from campaigns.desk.controls import Page
from campaigns.refusals import Refusal
from characters.compendium.items import families
from characters.compendium.library import FORMS, KINDS, SRD
from characters.compendium.writing import written
from characters.models import Character, Homebrew, Item
from packs import reading
from packs.homebrew import entries
from packs.homebrew.forms import FORMS as DESK_FORMS
from packs.homebrew.forms import OUTLINE
from packs.homebrew.wording import EXAMPLES
from tests.cast import Table, pack
from tests.desk.test_pages import Form, desk
from tests.desk.test_rest import caller
from tests.site import ROOT

LURKER = {"name": "Bog Lurker", "ac": 13, "hp": 30, "attacks": [{"name": "Claw", "hit": 5, "damage": "1d6+3 slashing"}]}
CHARM = {"name": "Toad Charm", "worn": True, "power": {"traits": [{"bonus": {"to": "ac", "amount": 1}}]}}
LASH = {"name": "Rime Lash", "level": 1, "classes": ["wizard"]}
WIZARD = {"class": "wizard", "level": 1, "spells": ["rime-lash"]}


def brew(table, kind, data, **more):
    table.dm.send("create_homebrew", kind=kind, data=data, **more)


def refusal(table, type, **fields):
    with pytest.raises(Refusal) as caught:
        table.dm.send(type, **fields)
    return caught.value


def test_every_entry_of_the_srd_reads_back_the_same_from_its_written_form():
    for kind in KINDS:
        for slug in families() if kind == "item" else SRD.slugs(kind):
            content = SRD.find(kind, slug)
            assert FORMS[kind].model_validate(entries.checked(kind, slug, written(content))) == content, slug


def test_a_homebrew_monster_fights_and_is_an_npcs_stat_block(taproom):
    brew(taproom, "monster", LURKER)

    taproom.dm.send("edit_character", id="reeve", monster="Bog Lurker")
    assert "Bog Lurker" in str(taproom.dm.actions["start_encounter"])
    foe = taproom.fight(monster="bog-lurker")

    assert (taproom.row("reeve").hp, Character.objects.get(id=foe).hp) == (30, 30)
    assert taproom.dm.view("sheet", foe)["attacks"][0]["damage"] == "1d6+3"
    assert desk(taproom, "characters/").status_code == desk(taproom, "characters/reeve/").status_code == 200


def test_an_edit_reaches_the_sheets_that_use_it_and_a_rewind_undoes_it(taproom, frames):
    brew(taproom, "item", CHARM)
    taproom.dm.send("edit_character", id="brom", equipped=["toad-charm"])
    before, rows = taproom.brom.sheet["ac"], taproom.rows()

    better = CHARM | {"name": "Toad Idol", "power": {"traits": [{"bonus": {"to": "ac", "amount": 3}}]}}
    sent = frames(lambda: taproom.dm.send("edit_homebrew", id="toad-charm", data=better))

    assert (before, taproom.brom.sheet["ac"], taproom.brom.sheet["items"][0]["name"]) == (12, 14, "Toad Idol")
    assert "sheet" in sent[taproom.brom.seat_id][0]["stale"]
    taproom.dm.send("rewind", turn=taproom.dm.last["turn"])
    assert taproom.rows() == rows


def test_hit_points_follow_an_edit_of_the_stat_block(taproom):
    brew(taproom, "monster", LURKER)
    taproom.dm.send("create_character", name="Whole", monster="bog-lurker")
    taproom.dm.send("create_character", name="Hurt", monster="bog-lurker", hp=20)

    for most, expected in ((40, (40, 20)), (10, (10, 10))):
        taproom.dm.send("edit_homebrew", id="bog-lurker", data=LURKER | {"hp": most})
        assert (taproom.row("whole").hp, taproom.row("hurt").hp) == expected


def test_what_is_in_use_cannot_be_deleted_or_broken(taproom):
    brew(taproom, "spell", LASH)
    brew(taproom, "item", {"name": "Icicle", "casts": [{"spell": "rime-lash", "charges": 0}]})
    taproom.dm.send("edit_character", id="ilsa", build=WIZARD)
    taproom.dm.send("edit_character", id="wren", items=["icicle"])

    deleting = refusal(taproom, "delete_homebrew", id="rime-lash")

    assert (deleting.code, deleting.extra["used_by"]) == ("in_use", ["Wren", "Ilsa", "the item Icicle"])
    breaking = refusal(taproom, "edit_homebrew", id="rime-lash", data=LASH | {"level": 5})
    assert breaking.code == "in_use"
    assert "Ilsa" in breaking.detail
    taproom.dm.send("edit_character", id="wren", items=[])
    taproom.dm.send("delete_homebrew", id="icicle")
    assert [row.slug for row in Homebrew.objects.all()] == ["rime-lash"]


def test_a_homebrew_wand_casts_a_homebrew_spell_for_its_charges(taproom):
    zap = {"target": {"who": "others"}, "do": [{"damage": {"amount": "1d4 + up", "type": "cold"}}]}
    brew(taproom, "spell", LASH | {"range": 30, "activities": [zap]})
    casts = [{"spell": "rime-lash", "level": 2, "charges": 2}]
    brew(taproom, "item", {"name": "Icicle", "power": {"uses": {"max": 3}}, "casts": casts})
    taproom.dm.send("edit_character", id="wren", items=["icicle"])
    foe = taproom.fight()
    taproom.load(2)

    taproom.wren.send("cast", spell="rime-lash", targets=[foe])

    assert (Character.objects.get(id=foe).hp, Item.objects.get(slug="icicle").spent) == (7 - 3, 2)


def test_a_secret_spell_is_offered_to_no_player_until_it_is_shared(taproom):
    brew(taproom, "spell", LASH | {"classes": ["cleric"]})
    taproom.dm.send("edit_character", id="ilsa", build={"class": "cleric"})
    for key in ("wren", "brom"):
        taproom.dm.send("edit_character", id=key, room="snug")
    taproom.ilsa.send("rest", kind="long", wait=True)
    assert "Bless" in str(taproom.ilsa.view("preparable"))
    assert "Rime Lash" not in str(taproom.ilsa.view("preparable"))

    taproom.dm.send("edit_homebrew", id="rime-lash", shared=True)

    assert "Rime Lash" in str(taproom.ilsa.view("preparable"))


def test_a_slug_is_never_one_of_the_srds(taproom):
    for _ in range(2):
        brew(taproom, "monster", {"hp": 20}, like="wolf")

    assert [row.slug for row in Homebrew.objects.all()] == ["wolf-homebrew", "wolf-homebrew-2"]
    assert "SRD" in refusal(taproom, "create_homebrew", kind="item", key="fireball", data=CHARM).detail


def test_a_fault_is_named_with_its_place_and_nothing_is_stored(taproom):
    def repeated(inner):
        return {"each": list(range(60)), "do": [{"effect": {"activities": inner}}]}

    faults = [
        ("monster", LURKER | {"hp": 0}, "data.hp"),
        ("monster", LURKER | {"spells": ["firebal"]}, r"data.spells\[0\].spell: .*nearest are: fireball"),
        ("monster", LURKER | {"attacks": [{"name": "Claw", "hit": 1, "damage": "lots cold"}]}, "2d6.3 slashing"),
        ("spell", LASH | {"activities": [{"do": [{"damage": {"amount": "2d6 + luck"}}]}]}, r"do\[0\].damage.amount"),
        ("spell", LASH | {"activities": [{"do": ["explode"]}]}, "There is no “explode”"),
        ("spell", LASH | {"activities": [repeated([repeated([repeated([])])])]}, "at most 60,000"),
        ("item", CHARM | {"power": {"traits": [{"training": {"at": "a\x00"}}]}}, "NUL"),
        ("item", {"name": " "}, "data.name"),
    ]
    for kind, data, complaint in faults:
        refused = refusal(taproom, "create_homebrew", kind=kind, data=data)
        assert refused.status == 400
        assert re.search(complaint, refused.detail), refused.detail
    assert not Homebrew.objects.exists()


def test_only_the_dm_writes_homebrew_over_rest(taproom):
    dm, new = caller(taproom, "dee"), {"kind": "spell", "like": "fireball", "data": {"name": "Frostball"}}

    made = dm("post", "homebrew", new)

    assert (made.status_code, made.json()["key"], made.json()["data"]["level"]) == (201, "frostball", 3)
    assert dm("patch", "homebrew/frostball", {"shared": True}).json()["shared"]
    assert dm("get", "homebrew").json()["results"][0]["data"] == made.json()["data"]
    assert caller(taproom, "ana")("get", "homebrew").status_code == 403
    assert taproom.wren.refused("create_homebrew", **new) == "forbidden"
    assert dm("delete", "homebrew/frostball").status_code == 204


def opened(table, path):
    form = Form(desk(table, f"homebrew/{path}"))
    form.url = f"/campaigns/{table.campaign.id}/desk/homebrew/{path}"
    return form


def test_the_desk_copies_an_entry_exactly_and_saves_no_change_untouched(taproom):
    copies = {"monster": "giant-shark adult-red-dragon", "item": "dagger-of-venom plate-armor shield", "spell": "hex"}
    for kind, slugs in copies.items():
        for slug in slugs.split():
            assert opened(taproom, f"add/?kind={kind}&like={slug}").save(name=f"My {slug}").status_code == 302
            expected = entries.starting_from(kind, slug, SRD) | {"name": f"My {slug}"}
            assert Homebrew.objects.get(slug=f"my-{slug}").data == entries.checked(kind, f"my-{slug}", expected)
            told = taproom.dm.texts
            assert opened(taproom, f"my-{slug}/").save().status_code == 302
            assert taproom.dm.texts == told


def posted(node):
    """What a browser would send of a control, untouched."""
    name, widget = node["name"], node["widget"]
    if widget == "group":
        yield from (pair for each in node["fields"] for pair in posted(each))
    elif widget == "rows":
        for row in node["rows"]:
            yield name, row["token"]
            yield from [(f"{name}.{row['token']}", row["kind"])] if "kind" in row else []
            yield from posted(row["body"])
    elif widget == "ticks":
        yield from ((name, value) for value, _, ticked in node["options"] if ticked)
    elif widget == "pair":
        yield from ((f"{name}.{index}", value) for index, (_, value) in enumerate(node["halves"]))
    elif widget == "select":
        yield name, node["value"] if node["value"] in dict(node["options"]) else node["options"][0][0]
    elif widget != "checkbox" or node["value"]:
        yield name, node["value"]


def shapes(value, within=()):
    """Each field with the one that holds it, and the type of its value."""
    yield within[-2:], type(value), bool(value)
    for name, each in value.items() if isinstance(value, dict) else ():
        yield from shapes(each, (*within, name))
    for each in value if isinstance(value, list) else ():
        yield from shapes(each, within)


def test_the_desks_controls_hold_all_that_any_entry_of_the_srd_does():
    """An entry is passed over when the ones before it had fields of all its shapes."""
    tried = set()
    names = SimpleNamespace(options=lambda noun: [], is_listed=lambda noun: False)
    for kind in KINDS:
        control, flat = OUTLINE.fields[kind], DESK_FORMS[kind].flat()
        for slug in families() if kind == "item" else SRD.slugs(kind):
            data = written(SRD.find(kind, slug))
            if tried >= set(shapes(data)):
                continue
            tried |= set(shapes(data))
            typed = control.read(QueryDict(urlencode(list(posted(control.draw(Page(names), kind, data))))), kind)
            rest = {name: value for name, value in data.items() if name in flat}
            assert entries.checked(kind, slug, rest | typed) == entries.checked(kind, slug, data), slug


def add(form, path, kind=""):
    """Press Add under a list, and return the new row's name."""
    row = form.client.get(form.url.partition("?")[0], {"list": path, "kind": kind})
    before = set(form.data.get(path, ()))
    form.feed(row.text)
    (token,) = set(form.data[path]) - before
    return f"{path}.{token}"


def test_a_monster_with_multiattack_a_breath_and_a_rider_is_written_in_fields(taproom):
    form = opened(taproom, "add/?kind=monster")
    bite = add(form, "monster.attacks")
    breath = add(form, "monster.powers", "A breath or blast, with a save")
    venom = add(form, "monster.powers", "Something more on a hit")
    add(form, f"{bite}.more", "weapon")
    typed = {f"{bite}.name": "Long Bite", f"{bite}.hit": "high", f"{bite}.damage": "1d4 piercing, 1d6 cold"}
    typed |= {f"{breath}.name": "Steam", f"{breath}.activities.0.do.0.save.dc": "13", f"{bite}.weapon": "on"}
    typed |= {f"{venom}.name": "Venom", f"{venom}.activities.0.when": "with:Long Bite"}
    typed |= {"name": "Eel", "ac": 12, "hp": 0, "skill_stealth": 4, "monster.multiattack": "long bite, Long Bite"}

    page = form.save(**typed)

    assert set(page.context["form"].errors) == {"hp"}
    assert re.search(r'attacks.0.hit_error"[^>]*><li>This should be a whole number', page.text)
    again = Form(page)
    again.url = form.url
    assert again.save(hp=9, **{"monster.attacks.0.hit": 4}).status_code == 302
    eel = FORMS["monster"].model_validate(Homebrew.objects.get().data)
    (attack,), (steam, rider) = eel.attacks, eel.powers
    assert (eel.multiattack, eel.skills, attack.weapon) == (("long-bite",) * 2, {"stealth": 4}, True)
    assert [(each.amount, each.type) for each in attack.damage] == [("1d4", "piercing"), ("1d6", "cold")]
    (blast,) = steam.activities
    assert (steam.uses.recharge, blast.spends.amount, blast.target.area, blast.do[0].dc) == (5, "1", "cone", "13")
    assert rider.activities[0].when == ("with:long-bite",)
    assert "The nearest are: wolf" in desk(taproom, "homebrew/add/?kind=monster&like=wolff").text


def test_each_example_that_a_new_part_starts_as_can_be_saved_as_it_is(taproom):
    lists = {"monster.powers": "powers", "spell.activities": "activities", "item.power.activities": "activities"}
    for path, examples in lists.items():
        kind = path.partition(".")[0]
        form = opened(taproom, f"add/?kind={kind}")
        rows = [add(form, path, each) for each in EXAMPLES[examples] if each != "Something else"]
        names = {f"{row}.name": f"Part {number}" for number, row in enumerate(rows)}

        assert form.save(name=f"My {kind}", ac=10, hp=5, **names).status_code == 302

        data = Homebrew.objects.get(kind=kind).data
        assert len(data.get("power", data)[examples]) == len(rows)
    for nowhere in ({"list": "monster.nothing"}, {"list": "monster.powers"}, {"list": "monster.multiattack"}):
        assert form.client.get(form.url.partition("?")[0], nowhere).status_code == 404


def test_the_manuals_examples_make_a_pack_whose_homebrew_is_used(db):
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/compendium.md").read_text(), re.DOTALL)[1]
    fight = {"key": "bog", "room": "snug", "participants": [{"monster": "bog-lurker", "side": "foes"}]}
    fight["relations"] = [["party", "foes", "hostile"]]
    data = pack(encounters=[fight], wren={"equipped": ["gravebane"]}, ilsa={"build": WIZARD})

    table = Table(f"{yaml.safe_dump(data)}{example}".encode())

    assert (table.wren.sheet["attacks"][0]["name"], table.wren.sheet["attacks"][0]["to_hit"]) == ("Gravebane", 6)
    assert refusal(table, "delete_homebrew", id="bog-lurker").extra["used_by"] == ["the prepared fight “bog”"]


def test_a_packs_faulty_homebrew_is_refused_with_its_line():
    text = b"format: 1\nhomebrew:\n  spells:\n    - name: Zap\n      level: 12\n"

    with pytest.raises(Refusal, match=r"homebrew.spells\[0\].level \(line 5\)"):
        reading.read(text, "pack")
