import re
from html import unescape
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.template.loader import render_to_string
from django.test import Client
from django.utils.html import strip_tags

from campaigns import tokens
from characters.reference import catalogue
from characters.reference.articles import KINDS
from tests.site import ROOT

MARKUP = re.compile(r"\[\[|\]\]|@\w+|&\w+[\[;]|[{}<>]|Compendium\.|Foundry|\b(phb|dmg|mm)[A-Z]\w+|\*\*|\$|EACH")
SECRET = {"name": "Zzyzx Stone", "text": "<b>Hums</b> at night."}


def reader(name):
    user = User.objects.get_or_create(username=name)[0]
    client = Client(headers={"Authorization": f"Bearer {tokens.issue(user)}"})
    client.force_login(user)
    return client


@pytest.fixture
def olga(db):
    return reader("olga")


def shown(response):
    return " ".join(unescape(strip_tags(response.text)).split())


def test_every_entry_is_drawn_with_its_mark_and_no_raw_markup():
    faults = []
    for kind in KINDS:
        assert catalogue.listed(kind)
        for article in catalogue.listed(kind):
            html = render_to_string("compendium/entry.html", {"article": article, "kind": kind})
            text = unescape(re.sub(r"<[^>]*>", "", html.partition("<article")[2].partition(">")[2]))
            faults += [(article.slug, found[0]) for found in MARKUP.finditer(text)]
            assert re.search("runs by itself|partly|goes to a ruling", text)

    assert faults == []


def test_every_link_in_an_entry_leads_to_one():
    chapters = [chapter for kind in KINDS for article in catalogue.listed(kind) for chapter in article.chapters]

    for kind, slug in {(each.kind, each.slug) for chapter in chapters for each in chapter.mentions}:
        assert catalogue.article(kind, slug).slug == slug


def test_it_needs_an_account_and_a_campaigns_needs_a_seat(client, taproom, olga):
    assert client.get("/compendium/").status_code == 302
    assert client.get("/api/v1/compendium/").status_code == 401
    assert "Creative Commons Attribution 4.0" in olga.get("/compendium/").text
    for prefix in ("", "/api/v1"):
        assert olga.get(f"{prefix}/campaigns/{taproom.campaign.id}/compendium/").status_code == 404


def test_a_stat_block_and_a_spell_show_their_numbers(olga):
    wolf, fireball = shown(olga.get("/compendium/monster/wolf/")), shown(olga.get("/compendium/spell/fireball/"))

    for words in ("11 (2d8 + 2)", "Pack Tactics", "Hit: 5 (1d6 + 2) Piercing", "1/4 (50 XP"):
        assert words in wolf
    for words in ("Level 3 evocation", "150 ft", "Sorcerer, Wizard"):
        assert words in fireball


def test_a_search_puts_names_before_text_and_can_be_narrowed(olga):
    def found(query):
        return [each["slug"] for each in olga.get(f"/api/v1/compendium/?{query}").json()["results"]]

    assert found("q=FIREBALL&kind=")[0] == "fireball"
    assert {"wand-of-fireballs", "mage"} < set(found("q=fireball"))
    assert found("kind=spell&level=0&class=cleric&school=evocation") == ["light", "sacred-flame"]
    assert "weapon-1-2-or-3" in found("q=longsword %2B1")
    assert olga.get("/api/v1/compendium/?kind=sword").status_code == 400
    page = olga.get("/compendium/?kind=monster&type=undead&cr=1/4&size=nonsense&page=x")
    assert [each.slug for each in page.context["found"]] == ["skeleton", "zombie"]
    assert "Nothing matches" in olga.get("/compendium/?q=%00%3Cb%3E").text


def test_an_unknown_slug_is_not_found_and_names_the_nearest(olga):
    page, answer = olga.get("/compendium/spell/firebal/"), olga.get("/api/v1/compendium/spell/firebal/")

    assert (page.status_code, answer.status_code, answer.json()["nearest"][0]) == (404, 404, "fireball")
    assert 'href="/compendium/spell/fireball/"' in page.text
    assert olga.get("/compendium/sword/x/").status_code == 404


def test_any_powers_slug_leads_to_its_entry(olga):
    for kind, slug in (("feat", "alert"), ("item", "wand-of-web"), ("spell", "bless")):
        assert olga.get(f"/compendium/feature/{slug}/").url == f"/compendium/{kind}/{slug}/"


def test_a_player_sees_only_the_homebrew_that_they_have_or_that_is_shared(taproom):
    def sees(name):
        root, client = f"/campaigns/{taproom.campaign.id}/compendium/", reader(name)
        paths = ("?q=hums", "?kind=item", "item/zzyzx-ston/", "feature/zzyzx-stone/", "item/zzyzx-stone/")
        pages = [client.get(root), *(client.get(root + path, follow=True) for path in paths)]
        pages += [client.get(f"/api/v1{root}{path}") for path in ("?q=hums", "item/zzyzx-stone/")]
        assert not any("<b>Hums" in page.text for page in pages[:-2])
        (seen,) = {"Zzyzx Stone" in page.text for page in pages}
        assert seen == ("zzyzx-stone" in client.get(f"/api/v1{root}item/zzyzx-ston/").text)
        return seen

    taproom.dm.send("create_homebrew", kind="item", data=SECRET)
    assert (sees("dee"), sees("ana")) == (True, False)

    taproom.dm.send("edit_character", id="wren", items=["zzyzx-stone"])
    assert (sees("ana"), sees("ben")) == (True, False)

    taproom.dm.send("edit_homebrew", id="zzyzx-stone", shared=True)
    assert sees("ben")
    assert reader("dee").get("/compendium/item/zzyzx-stone/").status_code == 404


def test_the_table_of_what_runs_by_itself_is_current():
    output = StringIO()
    call_command("automation_table", stdout=output)

    assert (ROOT / "docs/automation.md").read_text() == output.getvalue(), "Run automation_table again."
