from markdown_it import MarkdownIt

from campaigns.viewers import Viewer
from packs.export import story
from tests.cast import Table, fighter, pack
from tests.export.test_round_trip import browser_of
from tests.scenarios import test_secrets

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def story_of(player, character=None):
    return story.told(Viewer.at(player.seat, character))[1]


def passages(player):
    return [entry for entry in player.feed if "passage" in entry["data"]]


def reword(table, entry, text):
    same = [each for each in passages(table.dm) if each["data"]["passage"] == entry["data"]["passage"]]
    table.dm.send("edit_passage", seq=same[-1]["seq"], text=text)


def test_a_story_has_days_speech_and_the_last_telling_of_its_prose(taproom):
    taproom.ilsa.say("Good evening.")
    taproom.dm.send("pass_time", minutes=24 * 60)
    taproom.wren.send("go", exit="north")
    first_telling = passages(taproom.wren)[-1]
    reword(taproom, first_telling, "First told.")
    reword(taproom, first_telling, "The candle gutters.")
    taproom.dm.send("rewind", turn=taproom.wren.say("Never said.").turn)

    told = story_of(taproom.wren)

    places = [told.index(each) for each in ("# The story of Wren", "## Day 1", "> Ilsa", "## Day 2", "candle gutters")]
    assert places == sorted(places)
    assert "First told" not in told
    assert "Never said" not in told
    assert "gutters" not in story_of(taproom.ilsa)


def test_a_story_holds_only_what_that_hero_perceived_whoever_asks(db):
    table = Table(test_secrets.PACK)
    test_secrets.play(table)

    for player, key, known in [(table.brom, "brom", set()), (table.ilsa, "ilsa", {"whisper", "open", "letter"})]:
        assert story_of(table.dm, key) == story_of(player)
        assert test_secrets.planted(story_of(player)) == known


def test_prose_about_one_of_a_players_heroes_is_not_in_the_story_of_the_other(db):
    table = Table(pack([fighter("tam", [9, 1])]))
    table.wren.send("take_hero", character="tam")
    table.wren.send("go", exit="north")
    # A stock phrase could by chance be the one that opened the game.
    reword(table, passages(table.wren)[-1], "The candle gutters.")

    assert "gutters" in story_of(table.wren)
    assert "gutters" not in story_of(table.wren, table.row("tam").id)


def test_what_players_type_stays_text(taproom):
    typed = "<script>x</script> **a** [b](//c) ![d](e) `f` ~~g~~ &amp; \\*\n# h\n===\n---\n1. i\n    j\n| k |\n|-|\n> l"
    taproom.wren.say(typed)
    taproom.dm.send("narrate", text=typed)

    tokens = MARKDOWN.parse(story_of(taproom.ilsa).split("## Day 1")[1])

    inline = [child for each in tokens for child in each.children or ()]
    assert {each.type for each in inline} == {"text", "hardbreak"}
    assert {each.tag for each in tokens} <= {"", "p", "blockquote", "ul", "li"}
    read = "\n".join(each.content for each in inline)
    assert all(read.count(line.strip()) >= 2 for line in typed.splitlines())


def test_a_player_downloads_their_own_story_and_nobody_elses(taproom):
    wren, dm, here = browser_of(taproom.wren), browser_of(taproom.dm), f"/campaigns/{taproom.campaign.id}"

    download = wren.get(f"{here}/story.md")

    assert download["Content-Disposition"] == 'attachment; filename="test-wren.md"'
    assert download.text == wren.get(f"/api/v1{here}/story/").text == dm.get(f"/api/v1{here}/story/?as=wren").text
    assert f"{here}/story.md" in wren.get(f"{here}/").text
    assert wren.get(f"/api/v1{here}/story/?as={taproom.ilsa.id}").status_code in (403, 404)
    assert dm.get(f"/api/v1{here}/story/").json()["code"] == "invalid"
