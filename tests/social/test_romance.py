import pytest
from django.urls import reverse

from campaigns.models import Campaign
from tests.social.inn import Inn, npc

pytestmark = pytest.mark.django_db
OPTED_IN = {"romance": True}


def adult(key, at, **more):
    return npc(key, at, adult=True, **{"regard": 95} | more)


def test_romance_is_off_until_the_table_opts_in():
    inn = Inn([adult("tam", [1, 2])], wren={"adult": True}, scripts={"woo": [{"court": "tam"}]})

    inn.ring("woo")

    assert inn.truth("tam")["romance"] is None
    assert inn.wren.refused("court", target=inn.row("tam").id) == "romance_off"
    assert inn.dm.refused("edit_relationship", id="tam:wren", romance="partners") == "no_romance"
    assert inn.wren.actions.keys().isdisjoint({"court", "allow_romance"})


def test_both_must_be_people_who_are_known_to_be_adults():
    others = [adult("tam", [1, 2]), npc("unsaid", [0, 1], regard=95), adult("hound", [0, 2], monster="wolf")]
    inn = Inn([*others, npc("young", [0, 0], adult=False, regard=95)], ilsa={"adult": False}, settings=OPTED_IN)
    tam = inn.row("tam").id
    assert inn.wren.refused("court", target=tam) == "no_romance"
    assert inn.ilsa.refused("allow_romance") == "no_romance"

    inn.wren.send("allow_romance")

    assert {inn.wren.refused("court", target=inn.row(key).id) for key in ("unsaid", "hound", "young", "ilsa")} == {
        "no_romance"
    }
    assert "court" in inn.wren.actions
    inn.wren.send("court", target=tam)
    assert inn.seen("tam")["romance"] == "interested"


def test_courtship_goes_a_step_a_day_as_regard_allows_and_a_rival_who_sees_it_is_jealous():
    rival = {"romance": {"wren": "interested"}, "regard": 70}
    folk = [
        adult("tam", [1, 2], regard=80),
        adult("rival", [4, 4], **rival),
        adult("away", [1, 1], room="snug", **rival),
    ]
    inn = Inn(folk, wren={"adult": True}, settings=OPTED_IN)
    tam, stages = inn.row("tam").id, []

    for _ in range(2):
        inn.wren.send("court", target=tam)
    assert [inn.regard("rival"), inn.regard("rival", "tam"), inn.regard("away")] == [60, 40, 70]
    assert inn.seen("rival")["seems"] == ["jealous"]
    for regard in (80, 80, 90):
        stages.append(inn.seen("tam")["romance"])
        inn.dm.send("edit_relationship", id="tam:wren", regard=regard)
        inn.dm.send("pass_time", minutes=24 * 60)
        inn.wren.send("court", target=tam)

    assert [*stages, inn.seen("tam")["romance"]] == ["interested", "enamoured", "enamoured", "partners"]
    Campaign.objects.update(romance=False)
    assert inn.seen("tam")["romance"] is None
    Campaign.objects.update(romance=True)
    inn.wren.send("court", target=tam, end=True)
    assert (inn.seen("tam")["romance"], inn.regard("tam")) == (None, 70)


def test_the_table_opts_in_on_its_settings_page(client):
    inn = Inn()
    client.force_login(inn.dm.seat.user)
    url = reverse("campaign_settings", args=[inn.campaign.id])
    initial = client.get(url).context["form"].initial
    shown = {name: value for name, value in initial.items() if name != "romance" and value is not None}

    client.post(url, shown | {f"initial-{name}": value for name, value in shown.items()} | {"romance": "on"})

    assert inn.wren.last["text"].endswith("Romance is now part of the game.")
    assert "allow_romance" in inn.wren.actions
