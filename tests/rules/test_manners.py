import pytest

from rules import d20, emotions, manners, regard, romance
from rules.manners import Outlook, modifiers


def shifts(skill, **held):
    return {each.label: each.value for each in modifiers(Outlook(**held), skill).dc}


def test_each_band_moves_a_dc():
    assert [modifiers(Outlook(regard=n), "persuasion").dc_shift for n in (19, 20, 59, 60, 80)] == [5, 2, 0, -2, -5]


@pytest.mark.parametrize(
    ("skill", "held", "expected"),
    [
        ("persuasion", {"honesty": -2, "generosity": 2, "aggression": 2}, {}),
        ("persuasion", {"honesty": -3}, {"a known liar": 2}),
        ("persuasion", {"honesty": 3, "generosity": 3}, {"known for honesty": -1, "known for generosity": -1}),
        ("persuasion", {"aggression": 3, "marks": ["threatened"]}, {"known for violence": 2, "a remembered threat": 2}),
        ("intimidation", {"aggression": 3, "standing": "deferential"}, {"known for violence": -2, "your rank": -2}),
        ("persuasion", {"standing": "lofty", "romance": "enamoured"}, {"enamoured": -2}),
        ("persuasion", {"emotions": {"angry": True, "grieving": False}}, {"angry": 2, "their mood": 1}),
    ],
)
def test_what_an_npc_holds_is_labelled(skill, held, expected):
    assert shifts(skill, **held) == expected


def test_a_caught_lie_costs_two_on_deception_alone():
    held = Outlook(marks=["caught lying"], emotions={"suspicious": True})
    lie, plea = (modifiers(held, skill).applied(d20.Test(skill, ())) for skill in ("deception", "persuasion"))

    assert ([each.value for each in lie.modifiers], lie.disadvantage) == ([-2], True)
    assert (plea.modifiers, plea.disadvantage) == ((), False)


def test_only_a_bribe_is_easier_with_the_corruptible():
    held = Outlook(marks=["corruptible"])

    assert [modifiers(held, "persuasion", bribe=bribe).dc_shift for bribe in (False, True)] == [0, -5]


def test_rank_tells_from_two_tiers_apart():
    stands = [manners.standing("noble", other) for other in manners.RANKS]

    assert stands == ["lofty", "equal", "equal", "equal", "deferential", "deferential"]


def test_betrayal_caps_regard():
    assert regard.shift(30, 50, 0, capped=False, betrayed=True) == 9


def test_a_romance_rises_a_step_at_a_time_and_sinks_with_regard():
    assert [romance.advanced("", n) for n in (59, 100)] == ["", "interested"]
    assert [romance.sustained("partners", n) for n in (70, 69, 54, 39)] == ["partners", "enamoured", "interested", ""]


def test_an_emotion_is_passed_on_twice_and_no_further():
    assert emotions.spread(0, range(5), lambda one, giver: abs(one - giver) == 1) == {1: (0, 1), 2: (1, 2)}
