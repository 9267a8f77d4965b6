import random

import pytest

from characters import building
from characters.compendium.classes import class_slugs
from characters.sheets import hero_sheet
from rules.builds import Build
from rules.errors import RuleError

ARRAY = {"str": 8, "dex": 13, "con": 14, "int": 15, "wis": 12, "cha": 10}


def finished(class_="wizard", level=4, **fields):
    start = building.fresh(class_, level).but(**{"species": "dwarf"} | fields)
    return building.choose_for_me(start, None, random.Random(1))


def asked(build):
    return {question.id: question for question in building.questions(build)}


def breaches(build):
    return [(each.where, each.rule, each.detail) for each in building.problems(build) if each.rule != "unfinished"]


def test_a_fresh_build_lists_what_is_left_by_step_and_still_has_a_sheet():
    build = building.fresh("wizard")
    problems = building.problems(build)

    assert {each.rule for each in problems} == {"unfinished"}
    assert [each.where for each in problems][:4] == ["background", "species", "abilities", "skills"]
    assert hero_sheet(build).summary == "Level 1 wizard"


def test_every_question_has_a_label_and_enough_plain_options():
    for class_ in class_slugs():
        questions = building.questions(finished(class_, 20, species="human"))
        assert len({question.id for question in questions}) == len(questions)
        for question in questions:
            text = [question.label, question.help, *(each.label + each.hint for each in question.options)]
            assert question.label, question.id
            assert len(question.options) * question.most >= question.count == len(question.chosen), question.id
            assert not set("".join(text)) & set("[]{}@&<>\n"), question.id


@pytest.mark.parametrize(
    ("class_", "question", "values", "rule", "detail"),
    [
        ("wizard", "skills", ["stealth"], "skill-list", "Stealth is not on this list: Arcana,"),
        ("wizard", "skills", ["arcana"], "duplicate", "They have Arcana already"),
        ("wizard", "skills", ["nature", "nature"], "duplicate", "Nature can be chosen only once"),
        ("wizard", "skills", ["nature", "insight", "religion"], "too-many", "choose 2, not 3"),
        ("wizard", "wizard.scholar", ["medicine"], "expertise", "Expertise needs proficiency"),
        ("wizard", "wizard.book", ["cure-wounds"], "spell-list", "Cure Wounds is not on the Wizard spell list"),
        ("wizard", "wizard.book", ["fireball"], "spell-level", "level 3 spell, and this takes spells of level 1 to 2"),
        ("wizard", "wizard.cantrips", ["alarm"], "spell-level", "this takes cantrips"),
        ("wizard", "wizard.prepared", ["knock"], "spell-known", "Knock is not in their spellbook"),
        ("wizard", "wizard.evocation-savant", ["knock"], "spell-kind", "not of the school of evocation"),
        ("wizard", "background.scores", ["str"], "score-list", "raises only Constitution, Intelligence, Wisdom"),
        ("wizard", "background.scores", ["int"] * 3, "duplicate", "Intelligence can be chosen only twice"),
        ("wizard", "wizard.feat-4", ["grappler"], "feat-prerequisite", "Grappler needs Strength or Dexterity 13"),
        ("wizard", "wizard.feat-4", ["archery"], "feat-prerequisite", "Archery needs Fighting Style"),
        ("wizard", "wizard.feat-4", ["boon-of-fate"], "feat-prerequisite", "Boon of Fate needs level 19"),
        ("wizard", "wizard.feat-4", ["magic-initiate-wizard"], "duplicate", "cannot be taken twice"),
        ("fighter", "fighter.fighting-style", ["alert"], "feat-category", "Alert is not the kind of feat"),
        ("druid", "druid.wild-shape", ["owl"], "option-level", "Owl needs level 8"),
        ("warlock", "warlock.eldritch-invocations", ["witch-sight"], "option-prerequisite", "level 15 as a Warlock"),
    ],
)
def test_an_illegal_answer_says_which_rule_it_breaks_and_the_rest_is_kept(class_, question, values, rule, detail):
    before = finished(class_, abilities=ARRAY | {"dex": 12, "wis": 13})
    after = building.answer(before, question, values)

    assert [each for each in breaches(after) if each[:2] == (question, rule) and detail in each[2]], breaches(after)
    assert asked(after)[question].chosen == tuple(values)
    others = {id: chosen for id, chosen in before.choices.items() if not id.startswith(question)}
    assert others.items() <= after.choices.items()


@pytest.mark.parametrize(
    ("changes", "rule", "detail"),
    [
        ({"abilities": ARRAY | {"str": 15}}, "standard-array", "standard array once: 15, 14, 13, 12, 10, 8"),
        ({"method": "points", "abilities": ARRAY | {"str": 10}}, "point-buy", "27 points, and these scores cost 29"),
        ({"method": "points", "abilities": ARRAY | {"str": 7}}, "point-buy", "keeps Strength from 8 to 15"),
        ({"method": "rolled"}, "rolled-scores", "Roll the six scores first"),
        ({"method": "rolled", "rolled": [9] * 6}, "rolled-scores", "rolls once: 9, 9"),
        ({"method": "rolled", "abilities": ARRAY | {"int": 18}}, "score-cap", "cannot raise Intelligence above 20"),
        ({"level": 5, "multiclass": ["paladin"]}, "multiclass-prerequisite", "Paladin takes Strength and Charisma 13"),
        ({"level": 2}, "subclass-level", "comes with the third level"),
        ({"spells": ["wish"]}, "extra-spell", "can prepare Wish"),
        ({"feats": ["alert"]}, "extra-feat", "gives them Alert"),
        ({"choices": {"wizard.cantrip": "light"}}, "not-asked", "nearest are: wizard.cantrips"),
        ({"choices": {"class": ["bard", "monk"]}}, "not-asked", "is a field of the build"),
        ({"choices": {"wizard.cantrips": "firebolt"}}, "unknown-slug", "nearest are: fire-bolt"),
        ({"class_": "wizzard"}, "unknown-slug", "nearest are: wizard"),
        ({"background": "sailor"}, "unknown-slug", "no background “sailor”"),
    ],
)
def test_an_illegal_build_says_which_rule_it_breaks(changes, rule, detail):
    found = breaches(finished().but(**changes))

    assert [each for each in found if each[1] == rule and detail in each[2]], found


def test_an_answer_that_names_nothing_is_refused_with_the_nearest():
    with pytest.raises(RuleError, match="nearest are: fire-bolt"):
        building.answer(finished(), "wizard.cantrips", ["firebolt"])
    with pytest.raises(RuleError, match=r"nearest are: wizard\.cantrips"):
        building.answer(finished(), "wizard.cantrip", ["light"])


def test_an_invocation_may_need_another():
    def with_invocations(*slugs):
        return breaches(building.answer(finished("warlock", 5), "warlock.eldritch-invocations", slugs))

    assert [each[2] for each in with_invocations("thirsting-blade")] == ["Thirsting Blade needs Pact of the Blade."]
    assert with_invocations("thirsting-blade", "pact-of-the-blade") == []


def test_choosing_one_step_leaves_the_others_and_keeps_what_was_chosen():
    start = building.answer(building.fresh("cleric"), "cleric.cantrips", ["mending"])
    build = building.choose_for_me(start, "spells", random.Random(1))

    assert build.choices["cleric.cantrips"] == ("mending", "sacred-flame", "guidance")
    assert "spells" not in {each.step for each in building.problems(build)}
    assert (build.species, build.abilities, build.skills) == ("", {}, ())


def test_choosing_replaces_an_illegal_choice_unless_it_is_waived():
    illegal = building.answer(finished("cleric", 1), "cleric.prepared", ["fireball"])

    def prepared(**more):
        return building.choose_for_me(illegal, None, random.Random(1), **more).choices["cleric.prepared"]

    assert ("fireball" in prepared(), "fireball" in prepared(waived=["spell-list"])) == (False, True)


def test_a_change_of_class_drops_only_the_old_classs_answers():
    build = building.answer(finished(), "class", ["rogue"])

    assert (build.class_, build.subclass, build.background) == ("rogue", "", "sage")
    assert {id.partition(".")[0] for id in build.choices} == {"background", "origin"}


def test_a_hero_grows_from_1_to_20_keeping_their_choices():
    build = finished("barbarian", 1)
    for _ in range(19):
        before = build
        build = building.choose_for_me(building.level_up(build), None, random.Random(1))
        assert building.problems(build) == []
        assert all(build.choices[id][: len(values)] == values for id, values in before.choices.items())

    assert [part.value for part in hero_sheet(build).workings["score:str"]] == [15, 2, 2, 1, 4]
    with pytest.raises(RuleError, match="Level 20 is the highest"):
        building.level_up(build)


def test_a_packs_hero_levels_up_from_their_final_scores():
    start = Build.model_validate({"class": "wizard", "level": 7, "abilities": ARRAY, "spells": ["sleep"]})
    grown = building.level_up(start)

    assert "wizard.feat-8" in [each.where for each in building.problems(grown)]
    assert asked(grown)["wizard.prepared"].chosen == ("sleep",)
    chosen = building.choose_for_me(grown, None, random.Random(1))
    assert sum(hero_sheet(chosen).abilities.values()) == sum(ARRAY.values()) + 2


def test_a_level_can_be_taken_in_another_class():
    build = building.level_up(building.level_up(finished(), "rogue"), "wizard")
    build = building.choose_for_me(build, None, random.Random(1))

    assert (hero_sheet(build).summary, building.problems(build)) == ("Level 6 dwarf wizard 5 / rogue 1", [])
    assert asked(build)["rogue.skill"].count == 1


def test_starting_gear_is_the_classs_and_the_backgrounds():
    build = building.answer(finished("paladin", 1), "background.tools", ["dragonchess"])
    equipped, carried, gp = building.starting_gear(build)

    assert (equipped, gp) == (["chain-mail", "shield", "longsword", "javelin"], 23)
    assert (carried.count("javelin"), carried.count("dragonchess")) == (5, 1)
    assert building.starting_gear(building.answer(build, "paladin.equipment", ["b"]))[::2] == ([], 164)
