import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import SeededDice, typed
from rules.errors import RuleError
from rules.notation import MAX_DICE, parse

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


@pytest.mark.parametrize(
    ("text", "formula", "label"),
    [
        ("d20", "1d20", ""),
        ("  2D6 + 3 ", "2d6+3", ""),
        ("2 d 6", "2d6", ""),
        ("2d20kh1+5 to climb", "2d20kh1+5", "to climb"),
        ("2d20KL", "2d20kl1", ""),
        ("4d6dl1", "4d6kh3", ""),
        ("4d6 k3", "4d6kh3", ""),
        ("4d6dh1", "4d6kl3", ""),
        ("d%", "1d100", ""),
        ("1d20 adv", "2d20kh1", ""),
        ("2d20 dis + 2", "2d20kl1+2", ""),
        ("d20+5 with advantage", "2d20kh1+5", ""),
        ("d20+5 Stealth with disadvantage", "2d20kl1+5", "Stealth"),
        ("d20 stealth (adv)", "2d20kh1", "stealth"),
        ("adv d20+1", "2d20kh1+1", ""),
        ("d20 adv dis", "1d20", ""),
        ("d20 disarm the trap", "1d20", "disarm the trap"),
        ("d20 to press the advantage", "1d20", "to press the advantage"),
        ("1d20 − 1", "1d20-1", ""),
        ("d20 + -1", "1d20-1", ""),
        ("２ｄ６＋１", "2d6+1", ""),
        ("d20+d4-1", "1d20+1d4-1", ""),
        ("5+d8", "5+1d8", ""),
        ("/roll 2d6 damage", "2d6", "damage"),
        ("d20+3 # Perception", "1d20+3", "Perception"),
        ("d8+4 # my +1 sword", "1d8+4", "my +1 sword"),
        ("d20 up the 10-foot wall", "1d20", "up the 10-foot wall"),
        ("d20 - knock", "1d20", "knock"),
        ("d20 say <b>hi</b>", "1d20", "say <b>hi</b>"),
    ],
)
def test_dice_are_read_as_people_type_them(text, formula, label):
    expression = parse(text)
    assert (str(expression), expression.label) == (formula, label)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "starts with dice"),
        ("climb", "starts with dice"),
        ("20", "starts with dice"),
        ("d", "starts with dice"),
        ("(" * 150, "starts with dice"),
        ("0d6", "at least one die"),
        ("d0", "1 to 1000 sides"),
        ("d1001", "1 to 1000 sides"),
        ("101d6", "at most 100 dice"),
        ("60d6+60d6", "at most 100 dice"),
        ("9" * 100 + "d6", "at most 100 dice"),
        ("d6" + "+1" * 20, "at most 20 terms"),
        ("d6+10001", "at most 10000"),
        ("d6 " + "a" * 200, "at most 200 characters"),
        ("2d6kh3", "no more than it rolls"),
        ("2d6dl2", "at least one die"),
        ("2d6 fire + 1d4 cold", "before the words"),
        ("2d6 adv", "need a d20"),
        *[(text, "cannot be read") for text in ("d20+", "d20 -", "2d6*2", "2d6 x2", "d6!", "d6+1.5", "d20+STR")],
        *[(text, "cannot be read") for text in ("d20 d4", "d20, 2d6", "4d6r1", "d20 5", "d20 >= 15")],
    ],
)
def test_bad_dice_are_refused_with_the_reason(text, says):
    with pytest.raises(RuleError, match=says) as refusal:
        parse(text)
    assert refusal.value.code == "bad_dice"


def test_dropped_and_subtracted_dice_are_recorded():
    expression = parse("4d6dl1-d4+2 for luck")
    roll = expression.roll(typed([3, 1, 6, 4, 2], expression.sides))

    assert (roll.faces, roll.total, roll.label) == ([3, 1, 6, 4, 2], 13, "for luck")
    assert roll.arithmetic == "3 + 6 + 4 − 2 + 2 = 13 (dropped 1)"


@seeded
@given(st.text(max_size=30) | st.text("0123456789dDkhl%+-− adv", max_size=14))
def test_any_text_is_either_refused_or_read_back_the_same(text):
    try:
        expression = parse(text)
    except RuleError:
        return
    assert parse(str(expression)).terms == expression.terms
    assert 1 <= len(expression.roll(SeededDice(0)).faces) <= MAX_DICE


@seeded
@given(st.integers(1, 12), st.integers(1, 100), st.integers(-20, 20), st.booleans(), st.data())
def test_the_total_is_the_kept_faces_and_the_bonus(count, sides, bonus, highest, data):
    keep = data.draw(st.integers(1, count))
    faces = data.draw(st.lists(st.integers(1, sides), min_size=count, max_size=count))
    expression = parse(f"{count}d{sides}k{'h' if highest else 'l'}{keep}{bonus:+d}")

    assert expression.roll(typed(faces, expression.sides)).total == sum(sorted(faces, reverse=highest)[:keep]) + bonus
