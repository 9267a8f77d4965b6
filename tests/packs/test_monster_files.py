"""Monster files: how they are read, and that what comes of them can fight."""

import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from characters import creatures
from characters.models import Character, Homebrew
from characters.reference import catalogue
from characters.reference.monsters import passages
from characters.secrecy import readable
from packs.homebrew import entries
from packs.imports import storing
from packs.imports.kinds import Upload
from packs.imports.monsters import files
from rules.statblocks import StatBlock
from tests.packs import monster_files

SCORES = {"strength": 16, "dexterity": 12, "constitution": 14, "intelligence": 6, "wisdom": 10, "charisma": 5}
SWING = "Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 6 (1d6 + 3) slashing damage"
CLAW = {"name": "Claw", "desc": f"{SWING}.", "attack_bonus": 9, "damage_dice": "9d9"}
SPIT = {"name": "Spit", "desc": "Ranged Attack Roll: +3, range 20/60 ft. 3 (1d4 + 1) Acid damage."}
GAS = "The lurker belches a 15-foot cone. Each creature in that area must make a DC 12 Constitution saving throw, "
GAS += "taking 7 (2d6) poison damage on a failed save, or half as much damage on a successful one."
WARD = "bludgeoning, piercing, and slashing from nonmagical attacks"
COMMON = {"name": "Bog Lurker", "hit_points": 30, "hit_dice": "4d10+8", "alignment": "unaligned"}
V1 = COMMON | SCORES
V1 |= {
    "size": "Large",
    "type": "Plant",
    "armor_class": 13,
    "challenge_rating": "1/2",
    "speed": {"walk": 20, "swim": 30},
    "constitution_save": 4,
    "wisdom_save": None,
    "skills": {"stealth": 3},
    "senses": "darkvision 60 ft., passive Perception 10",
    "languages": "Sylvan",
    "damage_resistances": f"cold; {WARD}",
    "damage_immunities": "",
    "condition_immunities": "prone",
    "actions": [CLAW, {"name": "Marsh Gas (Recharge 5–6)", "desc": GAS}],
    "reactions": "",
    "legendary_actions": None,
}
V2 = COMMON | {
    "size": {"key": "large", "name": "Large"},
    "type": {"key": "plant", "name": "Plant"},
    "armor_class": 13,
    "challenge_rating": "0.500",
    "speed": {"unit": "feet", "walk": 20.0, "swim": 30},
    "ability_scores": SCORES,
    "saving_throws": {"constitution": 4},
    "skill_bonuses": {"stealth": 3},
    "darkvision_range": 60,
    "truesight_range": None,
    "normal_sight_range": 10560,
    "languages": {"as_string": "Sylvan"},
    "resistances_and_immunities": {
        "damage_resistances": [{"key": each} for each in ("cold", "bludgeoning", "piercing", "slashing")],
        "damage_resistances_display": f"cold; {WARD}",
        "condition_immunities": [{"key": "prone", "name": "Prone"}],
    },
    "actions": [
        CLAW | {"action_type": "ACTION"},
        {"name": "Marsh Gas", "desc": GAS, "usage_limits": {"type": "RECHARGE_ON_ROLL", "param": 5}},
    ],
}
DATABASE = COMMON | SCORES
DATABASE |= {
    "size": "Large",
    "type": "plant",
    "armor_class": [{"type": "natural", "value": 13}],
    "challenge_rating": 0.5,
    "speed": {"walk": "20 ft.", "swim": "30 ft."},
    "proficiencies": [
        {"value": 4, "proficiency": {"name": "Saving Throw: CON"}},
        {"value": 3, "proficiency": {"name": "Skill: Stealth"}},
    ],
    "senses": {"darkvision": "60 ft.", "passive_perception": 10},
    "languages": "Sylvan",
    "damage_resistances": ["cold", WARD],
    "condition_immunities": [{"index": "prone", "name": "Prone"}],
    "actions": [CLAW, {"name": "Marsh Gas", "desc": GAS, "usage": {"type": "recharge on roll", "min_value": 5}}],
}


def upload(data, encoding="utf-8"):
    return Upload(json.dumps(data, ensure_ascii=False).encode(encoding), "bog.json")


def block(row=V1, **changes):
    (read,) = files.rows_of(upload(row | changes))
    assert read.data, read.fault
    return StatBlock.model_validate(read.data)


def power(monster, slug):
    return next(each for each in monster.powers if each.slug == slug)


def bring(table, data, **options):
    return storing.bring(table.dm.seat, "monsters", upload(data), **options)


def test_three_formats_give_one_stat_block_and_the_text_outranks_the_fields():
    lurker = block()

    assert lurker == block(V2) == block(DATABASE)
    assert (lurker.ac, lurker.hp, lurker.cr, lurker.size, lurker.type) == (13, 30, 0.5, "large", "plant")
    assert (lurker.speeds, lurker.senses) == ({"walk": 20, "swim": 30}, {"darkvision": 60})
    assert (lurker.saves, lurker.skills, lurker.abilities["str"]) == ({"con": 4}, {"stealth": 3}, 16)
    (claw,), gas = lurker.attacks, power(lurker, "marsh-gas")
    assert (claw.hit, claw.reach, claw.damage[0].amount, claw.damage[0].type) == (5, 10, "1d6+3", "slashing")
    target, (save,) = gas.activities[0].target, gas.activities[0].do
    assert (gas.uses.recharge, target.area, target.size, save.dc, save.half) == (5, "cone", "15", "12", True)


@pytest.mark.parametrize(
    "said", [f"cold; {WARD}", ["cold", "bludgeoning", "piercing", "and slashing from nonmagical attacks"]]
)
def test_a_resistance_with_a_condition_stays_text(said):
    lurker = block(damage_resistances=said)

    kept = power(lurker, "conditional-resistances")
    assert (lurker.resistances, kept.text.lower(), kept.automation) == (("cold",), WARD, "ruling")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    typed = V1 | {"armor_class": "13 (natural armor)", "hit_points": " 30", "strength": "16", "challenge_rating": "½"}
    typed |= {"speed": "20 ft., swim 30 ft.", "constitution_save": "+4"}
    typed["actions"] = [CLAW, {"name": "Marsh Gas (Recharge 5–6)", "desc": GAS.replace("DC 12 ", "DC 12\r\n")}]

    (row,) = files.rows_of(upload({"count": 1, "results": [typed]}, encoding))

    assert StatBlock.model_validate(row.data) == block()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": " "}, "name: This is required."),
        ({"hit_points": None}, "hit_points: This is required."),
        ({"hit_points": 12.5}, "is not a whole number"),
        ({"hit_points": "1,200"}, "is not a whole number"),
        ({"armor_class": True}, "is not a whole number"),
        ({"wisdom": ""}, "wisdom: This is required."),
        ({"challenge_rating": "1/3"}, "is not 0, 1/8"),
        ({"type": "teapot"}, "is none of"),
        ({"speed": {"walk": "9 m"}}, "speed.walk"),
        ({"actions": "Claw"}, "actions: This should be a list"),
        ({"actions": [{"desc": "It bites."}]}, "actions[0].name"),
        ({"actions": [CLAW | {"action_type": "SOMETIMES"}]}, "actions[0].action_type"),
        ({"actions": [CLAW | {"usage": {"type": "per moon"}}]}, "not a known limit"),
    ],
)
def test_a_bad_row_is_named_with_its_cause(change, cause):
    good, bad = files.rows_of(upload([V1, V1 | change]))

    assert good.data
    assert (bad.data, bad.where[:9]) == (None, "monster 2")
    assert cause in bad.fault


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'[{"name": "Bog', "not valid JSON"),
        (b"[" * 200_000, "nested too deeply"),
        (b'{"results": []}', "lists no monsters"),
        (b'[{"name": "Fireball", "level": 3}]', "not a file of monsters"),
        (b'{"results": [{"index": "ape", "name": "Ape", "url": "/ape"}]}', "only names monsters"),
        (b'{"armor_class": 9, "hit_points": 1, "hit_points": 2}', "written twice"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_of_another_shape_is_refused(content, cause):
    with pytest.raises(Refusal, match=cause) as caught:
        files.rows_of(Upload(content, "bog.json"))

    assert caught.value.code == "bad_file"


def test_only_damage_that_every_hit_deals_is_the_attacks():
    def claw(more):
        monster = block(actions=[{"name": "Claw", "desc": SWING + more}])
        return [part.amount for part in monster.attacks[0].damage], passages(monster)["Actions"][0].automation

    assert claw(" plus 2 (1d4) fire damage.") == (["1d6+3", "1d4"], "runs")
    assert claw(" plus 2 (1d4) fire damage if the target is wet.") == (["1d6+3"], "partly")
    assert claw(", or 7 (1d8 + 3) slashing damage if used with two hands, plus 2 (1d4) fire damage.") == (
        ["1d6+3", "1d4"],
        "partly",
    )


def test_what_is_not_understood_is_never_played():
    stare = "Each creature within 10 feet that is asleep must succeed on a DC 9 Wisdom saving throw or be stunned."
    dreams = ". If it is night, the target must succeed on a DC 9 Wisdom saving throw or be stunned."
    monster = block(
        actions=[{"name": "Claw", "desc": SWING + dreams}, {"name": "Stare", "desc": stare}],
        special_abilities=[{"name": "Pack Tactics", "desc": "It <b>likes</b> **company** &amp; _song_."}],
    )

    assert {power(monster, slug).automation for slug in ("claw-hit", "stare", "pack-tactics")} == {"ruling"}
    assert "If it is night" in power(monster, "claw-hit").leaves
    assert power(monster, "pack-tactics").text == "It likes company & song."
    assert block(actions=None).attacks == ()


@pytest.mark.parametrize(
    ("words", "usual", "others", "automation"),
    [
        ("makes three attacks: one with its spit and two with its claws.", "spit claw claw", [], "runs"),
        ("makes two melee attacks or two ranged attacks.", "claw claw", ["spit spit"], "runs"),
        ("makes two attacks.", "claw claw", ["claw|spit claw|spit"], "runs"),
        (
            "makes two Claw attacks. It can replace one attack with a Spit attack.",
            "claw claw",
            ["claw|spit claw"],
            "runs",
        ),
        ("makes three attacks: two with its claws and one with its horn.", "claw claw", [], "partly"),
        ("makes 1d4 claw attacks.", "", [], "ruling"),
    ],
)
def test_multiattack(words, usual, others, automation):
    monster = block(actions=[{"name": "Multiattack", "desc": f"The lurker {words}"}, CLAW, SPIT])

    assert (" ".join(monster.multiattack), [" ".join(each) for each in monster.routines]) == (usual, others)
    assert power(monster, "multiattack").automation == automation


def test_spells_share_their_slots_and_an_unknown_one_is_named():
    text = "Its spellcasting ability is Wisdom (spell save DC 13, +5 to hit with spell attacks).\n"
    text += "* Cantrips (at will): _fire bolt_\n* 1st level (2 slots): bless, bog song, sleep\n3/day each: blur"
    monster = block(special_abilities=[{"name": "Spellcasting", "desc": text}])

    assert [(each.spell, each.uses, each.spends) for each in monster.spells] == [
        ("fire-bolt", None, ""),
        ("bless", None, "spellcasting-1"),
        ("sleep", None, "spellcasting-1"),
        ("blur", 3, ""),
    ]
    assert (monster.casting, monster.spell_dc, monster.spell_hit) == ("wis", 13, 5)
    assert power(monster, "spellcasting-1").uses.max == "2"
    assert "bog song" in power(monster, "spellcasting").leaves


def test_a_legendary_action_has_its_cost():
    rake = {"name": "Rake (Costs 2 Actions)", "desc": "The lurker makes one claw attack."}
    monster = block(legendary_actions=[rake], legendary_desc="It can take 2 legendary actions.")

    (activity,) = power(monster, "legendary-rake").activities
    assert (activity.legendary, activity.spends.amount, activity.do[0].using) == (True, "2", "claw")
    assert power(monster, "legendary-actions").uses.max == "2"


def test_an_imported_monster_fights(taproom):
    venom = ", and the target must succeed on a DC 14 Constitution saving throw or be poisoned for 1 minute."
    rows = [V1 | {"name": "Wolf", "actions": [{"name": "Claw", "desc": SWING + venom}]}, V1 | {"hit_points": "many"}]

    assert bring(taproom, rows, dry_run=True).created
    assert not Homebrew.objects.exists()
    first, second = bring(taproom, rows), bring(taproom, rows)
    assert [each.key for each in first.created + second.created] == ["wolf-homebrew", "wolf-homebrew-2"]
    assert [each["where"] for each in first.problems] == ["monster 2 (Bog Lurker)"]

    foe = taproom.fight(monster="wolf-homebrew-2", controller="dm")
    taproom.wren.send("end_turn")
    taproom.load(13, 2, 3)
    taproom.dm.send("attack", actor=foe, target=taproom.wren.id)

    assert (taproom.wren.sheet["hp"], taproom.wren.sheet["conditions"]) == (12 - 5, ["poisoned"])


def test_play_reads_only_the_monsters_in_use_and_the_compendium_lists_all(taproom, monkeypatch):
    monkeypatch.setattr(entries, "MAX_ENTRIES", 121)
    bring(taproom, [V1 | {"name": f"Lurker {number}", "hit_points": number} for number in range(1, 121)])
    assert "at most 121" in bring(taproom, [V1, V1]).problems[0]["detail"]
    foes = [{"monster": f"lurker-{number}", "side": "foes"} for number in (7, 8)]
    taproom.dm.send("start_encounter", participants=[{"character": "wren", "side": "party"}, *foes])

    viewer = Viewer.at(taproom.dm.seat)
    met = creatures.wrap(viewer, Character.objects.filter(monster__startswith="lurker").order_by("monster"))
    with CaptureQueriesContext(connection) as queries:
        assert [each.sheet.hp_max for each in met] == [7, 8]

    assert len(queries) == 1
    assert {row.slug for row in Homebrew.objects.all() if viewer.loaded(Homebrew, row.id)} == {"lurker-7", "lurker-8"}
    assert len(catalogue.search("lurker", "monster", {"type": "plant"}, readable(viewer))) == 121
    assert readable(Viewer.at(taproom.wren.seat)).own == ()


@pytest.mark.skipif(not monster_files.FOLDER, reason="WAYSIDE_MONSTER_FILES does not name a folder of monster files")
def test_published_files_are_read_as_printed():
    for each in monster_files.samples(monster_files.FOLDER):
        assert refused(each) == 0


@pytest.mark.skipif(not monster_files.OPEN5E, reason="WAYSIDE_OPEN5E does not name a folder of Open5e's SRD 5.2 files")
def test_the_wording_of_2024_is_read_as_printed():
    # Its Octopus has scores below 1.
    assert refused(monster_files.of_2024(monster_files.OPEN5E)) == 1


def refused(file):
    """`pytest -s` prints the figures of docs/monster-files.md."""
    counts, differing = monster_files.measure(file)
    print(file.name, dict(sorted(counts.items())), *differing, sep="\n  ")

    assert min(counts["bonus"], counts["damage"]) >= 0.97 * counts["attacks"] > 0
    return counts["rows"] - counts["imported"]
