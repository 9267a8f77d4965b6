import pytest

from rules import deeds, reputation
from rules.rumours import Mill, Telling
from rules.time import recurring


@pytest.mark.parametrize(
    ("kind", "liking", "tie", "change"),
    [
        ("theft", "neutral", None, -20),
        ("theft", "trusted", None, -40),
        ("theft", "cold", "fellow", 0),
        ("theft", "neutral", "fellow", -30),
        ("theft", "neutral", "rival", 0),
        ("slaying", "neutral", None, 0),
        ("slaying", "friendly", None, -30),
    ],
)
def test_a_deed_matters_as_much_as_its_victim_does(kind, liking, tie, change):
    assert deeds.to_onlooker(kind, -20, liking, tie) == change


def test_a_faction_knows_what_its_leader_or_half_of_it_knows_and_minds_most_for_its_own():
    assert [reputation.is_known(leader_knows=False, knowing=n, members=5) for n in (2, 3)] == [False, True]
    assert reputation.is_known(leader_knows=True, knowing=1, members=500)
    judged = [
        reputation.judged("theft", -15, tie, has_victim=True, redeemed=False) for tie in ("fellow", None, "rival")
    ]
    assert judged == [-15, -7, 0]


def test_a_recurring_time_falls_in_exactly_one_of_two_stretches_that_meet():
    assert list(recurring(30, 60, 0, 90)) == [30, 90]
    assert list(recurring(30, 60, 90, 149)) == []


@pytest.mark.parametrize(("regard", "least", "most"), [(10, 0, 0), (30, 25, 75), (50, 160, 240), (70, 400, 400)])
def test_news_goes_more_readily_to_friends(regard, least, most):
    def told(hour):
        mill = Mill({("ann", "bob"): regard}, {"news": 0})
        mill.teach("ann", "news", tells=True)
        return len(mill.turn(hour * 3600, [["ann", "bob"]]))

    assert least <= sum(map(told, range(400))) <= most


def test_the_weightiest_news_is_told_first_and_not_to_the_absent_or_the_unwilling():
    friends = {("ann", each): 70 for each in ("bob", "cy", "dot")}
    mill = Mill(friends | {("cy", "ann"): 30}, {"small": 0, "great": 1, "secret": 2})
    for fact in mill.interest:
        mill.teach("ann", fact, tells=fact != "secret")

    hours = [mill.turn(hour, [["ann", "bob", "cy"], ["dot"]]) for hour in range(3)]

    assert hours == [[Telling("ann", "bob", "great")], [Telling("ann", "bob", "small")], []]
