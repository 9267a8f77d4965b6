import pytest

from tests.pages.visitors import Host, at_once, hero_ids

pytestmark = pytest.mark.django_db


def test_a_taken_hero_is_offered_to_nobody_else(host):
    ana = host.friend("ana")
    first, *rest = hero_ids(ana.form)
    ana.submit(hero=first)

    assert hero_ids(host.friend("ben").form) == rest


@pytest.mark.django_db(transaction=True)
def test_whoever_loses_the_race_for_a_hero_is_told_and_offered_the_rest(host):
    friends = [host.friend("ana"), host.friend("ben")]
    wanted, *rest = hero_ids(friends[0].form)

    pages = at_once(lambda friend: friend.submit(hero=wanted), friends)

    (lost,) = [page for page in pages if page.path != host.table]
    assert "Someone took that hero a moment before you" in lost.text
    assert hero_ids(lost) == rest


def test_a_double_click_takes_a_hero_without_complaint(host):
    ana = host.friend("ana")
    form, hero = ana.form, hero_ids(ana.form)[0]

    assert [ana.submit(on=form, hero=hero).path for _ in range(2)] == [host.table] * 2
    assert ana.user.seats.get().characters == [hero]


def test_a_player_may_take_every_hero_and_the_next_can_still_watch(host):
    ana = host.friend("ana")
    heroes = hero_ids(ana.form)
    for hero in heroes:
        ana.open(f"{host.table}heroes/")
        ana.submit(hero=hero)
    assert ana.user.seats.get().characters == heroes

    ben = host.friend("ben")

    page = ben.open(f"{host.table}heroes/").text
    assert "No hero is free" in page
    assert f'href="{host.table}?watch=1"' in page
    assert ben.open(f"{host.table}?watch=1").path == host.table


@pytest.mark.parametrize("hero", ["", "nobody", "\x00", "x" * 5000])
def test_a_hero_who_does_not_exist_leaves_the_picker_as_it_was(host, hero):
    ana = host.friend("ana")
    offered = hero_ids(ana.form)

    assert hero_ids(ana.submit(hero=hero)) == offered


def test_a_host_who_plays_goes_from_their_hero_to_the_invite_link():
    host = Host("dee", role="play")

    assert host.submit(hero=hero_ids(host.form)[0]).path == f"{host.table}invites/"
