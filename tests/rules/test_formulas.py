import pytest
from pydantic import TypeAdapter, ValidationError

from rules.formulas import Formula, amount


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("(8 + up)d6", "10d6"),
        ("2d8 + mod - 1d4", "2d8-1d4+3"),
        ("1d(steps(monk, {1: 6, 5: 8, 11: 10}))", "1d8"),
        ("max(1, wizard // 2)", "1"),
        ("5 * monk", "25"),
        ("(9999)d9999", "200d1000"),
    ],
)
def test_a_formula_comes_to_dice_and_a_number(formula, value):
    assert str(amount(formula, {"up": 2, "mod": 3, "monk": 5})) == value


@pytest.mark.parametrize(
    "formula", ["", "luck + 1", "__import__('os')", "1d6 * 1d6", "1.5", "a\x00", "(" * 150, "1+" * 150]
)
def test_anything_else_is_refused(formula):
    with pytest.raises(ValidationError):
        TypeAdapter(Formula).validate_python(formula)
