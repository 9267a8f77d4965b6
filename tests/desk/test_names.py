import pytest

from campaigns.refusals import Refusal
from packs import reading
from tests.cast import pack
from tests.desk.test_rest import caller


@pytest.mark.parametrize(("kind", "key", "taken"), [("characters", "reeve", " WREN "), ("rooms", "snug", " taproom")])
def test_a_name_is_1_to_100_characters_after_trimming_and_nobody_elses(taproom, kind, key, taken):
    dm, before = caller(taproom, "dee"), taproom.rows()

    for name, code in ((" \t ", "invalid"), ("x" * 101, "invalid"), (taken, "name_taken")):
        assert dm("post", kind, {"name": name}).json()["code"] == code
        assert dm("patch", f"{kind}/{key}", {"name": name}).json()["code"] == code
        with pytest.raises(Refusal, match="name"):
            reading.read(pack(**{key: {"name": name}}), "pack")

    assert taproom.rows() == before
    assert dm("post", kind, {"name": f" {'x' * 100} "}).json()["name"] == "x" * 100
