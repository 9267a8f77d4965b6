from campaigns.models import Job
from tests.llm.test_directing import refereed


def test_by_post_the_game_master_moves_things_along_in_half_the_turns(db, model, work):
    table = refereed(dm=False, pace="post")

    for player in [table.wren, table.brom] * 3:
        assert not Job.objects.filter(kind="direct").exists()
        player.say("What now?", to=table.ilsa.id, volume="shout")

    assert Job.objects.filter(kind="direct").count() == 1
