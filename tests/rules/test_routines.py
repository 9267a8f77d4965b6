from rules.routines import following

MEDUSA = [("claw", "claw", "hair"), ("ray", "ray", "ray")]
WEREWOLF = [("scratch|bow|bite", "scratch|bow")]


def test_the_first_attack_settles_which_routine_it_is():
    assert following(MEDUSA, ["claw"]) == ["claw", "hair"]
    assert following(MEDUSA, ["ray", "ray"]) == ["ray"]
    assert following(MEDUSA, ["claw", "hair", "claw"]) == []


def test_a_replacement_can_be_made_once_and_at_any_point():
    assert following(WEREWOLF, ["scratch"]) == ["scratch", "bow", "bite"]
    assert following(WEREWOLF, ["bite"]) == ["scratch", "bow"]
