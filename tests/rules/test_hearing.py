import pytest

from rules.dice import LoadedDice
from rules.errors import RuleError
from rules.hearing import Listener, Speech, carries, hear, listener_modifier

VOLUMES = ("whisper", "talk", "shout")


def heard(speech, *listeners, faces=()):
    """Fails unless exactly the given faces are rolled."""
    left = list(faces)
    hearing = hear(speech, listeners, LoadedDice(left, then=None))
    assert not left
    return hearing.heard


@pytest.mark.parametrize(
    ("acoustics", "ranges", "in_silence", "modifier"),
    [
        ("loud", [0, 10, 30], [0, 5, 15], -5),
        ("ordinary", [5, 30, 100], [0, 15, 50], 0),
        ("quiet", [10, 60, 300], [5, 30, 150], 2),
        ("echoing", [15, 80, 400], [5, 40, 200], 2),
        ("open", [15, 100, 500], [5, 50, 250], 0),
    ],
)
def test_the_room_sets_the_range(acoustics, ranges, in_silence, modifier):
    assert [carries(acoustics, volume, False) for volume in VOLUMES] == ranges
    assert [carries(acoustics, volume, True) for volume in VOLUMES] == in_silence
    assert listener_modifier(acoustics) == modifier


def test_a_shout_fills_its_room_except_in_silence():
    assert heard(Speech("shout", acoustics="loud"), Listener("far", 200)) == {"far": "full"}
    assert heard(Speech("shout", acoustics="loud", silence=True), Listener("far", 20)) == {"far": "seen"}


def test_a_whisper_in_a_loud_room_reaches_only_the_neighbour_addressed():
    listeners = Listener("ilsa", 5, addressed=True), Listener("brom", 5)
    assert heard(Speech("whisper", acoustics="loud"), *listeners, faces=[1]) == {"ilsa": "full", "brom": "seen"}


def test_addressing_someone_out_of_earshot_is_refused_before_any_roll():
    with pytest.raises(RuleError) as refusal:
        heard(Speech("whisper"), Listener("ilsa", 10, addressed=True))
    assert refusal.value.code == "out_of_earshot"


def test_open_speech_is_heard_in_range_seen_beyond_it_and_otherwise_missed():
    listeners = Listener("near", 30, sees_speaker=False), Listener("far", 35), Listener("out", 35, sees_speaker=False)
    assert heard(Speech("talk"), *listeners) == {"near": "full", "far": "seen"}


def test_bystanders_roll_nearest_first_then_oldest_first_and_win_ties():
    listeners = Listener("far", 20), Listener("old", 10), Listener("young", 10, sees_speaker=False)
    speech = Speech("talk", discreet=True, stealth=2)

    assert heard(speech, *listeners, faces=[10, 12, 11, 3]) == {"old": "overheard", "far": "seen"}


def test_the_room_and_the_listener_both_modify_the_roll():
    speech = Speech("talk", discreet=True, acoustics="loud")
    hearing = hear(speech, [Listener("brom", 5, perception=3)], LoadedDice([10, 11], then=None))

    assert (hearing.stealth.total, hearing.perception["brom"].total, hearing.heard) == (10, 9, {"brom": "seen"})


def test_a_shout_is_never_private():
    assert heard(Speech("shout", discreet=True), Listener("brom", 50)) == {"brom": "full"}


def test_only_a_shout_in_range_leaves_the_room_and_a_shut_door_muffles_it():
    next_door = (
        Listener("open", 10, through="open"),
        Listener("shut", 100, through="shut"),
        Listener("far", 105, through="open"),
    )
    assert heard(Speech("shout"), *next_door) == {"open": "full", "shut": "muffled"}
    assert heard(Speech("talk"), *next_door) == {}


def test_the_deafened_only_see_and_the_unconscious_get_nothing():
    deafened = Listener("deaf", 5, addressed=True, can_hear=False)
    unconscious = Listener("out", 5, can_hear=False, sees_speaker=False)

    assert heard(Speech("whisper"), deafened, unconscious, faces=[1]) == {"deaf": "seen"}
