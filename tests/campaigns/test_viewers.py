from campaigns.viewers import Viewer
from characters.models import Character


def test_a_row_is_sought_by_its_key_once_until_the_viewer_forgets(taproom, django_assert_num_queries):
    viewer = Viewer.at(taproom.dm.seat)
    with django_assert_num_queries(1):
        reeve = viewer.keyed(Character, "reeve")
        assert viewer.keyed(Character, "reeve") is reeve
    assert reeve.id == taproom.reeve

    taproom.dm.send("delete_character", id="reeve")
    viewer.forget()

    assert viewer.keyed(Character, "reeve") is None
