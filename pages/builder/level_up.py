"""The page that asks a new level's questions. It stores nothing: its form holds the answers until they are sent."""

from random import SystemRandom
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page

from campaigns import engine, refusals
from campaigns.ids import new_id
from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from characters import creatures
from characters.advancement import UNFINISHED, Advance
from characters.compendium.classes import class_slugs, hero_class
from characters.creatures import Creature
from characters.drafts import reading
from characters.homebrew import library_of
from characters.sheets import Held, hero_sheet
from combat import levelling
from pages.access import seated
from pages.builder import questions
from rules.builds import Build
from rules.errors import RuleError
from rules.sheet import Overrides
from rules.statblocks import slug_of

type Data = dict[str, Any]

COMPARED = {"hp_max": "Hit points", "ac": "Armour class", "proficiency": "Proficiency bonus", "speed": "Speed"}


@never_cache
@gzip_page
@seated
def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    viewer = Viewer.at(seat, request.GET.get("as") or None)
    hero = creatures.lookup(viewer, viewer.character_id or "")
    if hero is None or hero.row.build is None:
        raise refusals.not_found("hero")
    sent = request.POST
    context: Data = {"seat": seat, "campaign": seat.campaign, "name": hero.row.name, "key": sent.get("key") or new_id()}
    if hindrance := levelling.hindrance(viewer, hero):
        if sent.get("act") == "finish" and hindrance.code != "fight_in_progress":
            # The second half of a double click.
            return redirect("table", seat.campaign_id)
        return render(request, "builder/level_up.html", context | {"hindrance": hindrance.detail})
    if sent.get("from", str(hero.sheet.level)) != str(hero.sheet.level):
        return redirect(request.get_full_path())
    classes = _classes(Build.model_validate(hero.row.build))
    class_ = sent.get("class", "") if sent.get("class") in classes else next(iter(classes))
    advance = levelling.advance_of(viewer, hero, class_)
    try:
        advance.answer(questions.answers(sent) | questions.foregone(advance.questions), adding=False)
        if sent.get("act") == "choose":
            advance.complete(SystemRandom())
        if sent.get("act") == "finish":
            engine.execute(seat, _command(hero, class_, advance, waiving="waive" in sent), context["key"])
            return redirect("table", seat.campaign_id)
    except (Refusal, RuleError) as refused:
        messages.error(request, refused.detail)
    context |= {"class": class_, "classes": list(classes.items())}
    return render(request, "builder/level_up.html", context | _preview(viewer, hero, advance))


def _classes(build: Build) -> dict[str, str]:
    """Those that the level can go to, beginning with the class of the last."""
    if build.written.classes:
        return {slug_of(each.name): each.name for each in reversed(build.written.classes)}
    return {hero_class(slug).slug: hero_class(slug).name for slug in (*reversed(build.levels), *class_slugs())}


def _command(hero: Creature, class_: str, advance: Advance, *, waiving: bool) -> Data:
    choices = {question.id: list(question.understood) for question in advance.questions}
    waive = sorted({problem.rule for problem in advance.problems} - {UNFINISHED}) if waiving else []
    return {"type": "level_up", "actor": hero.id, "class": class_, "choices": choices, "waive": waive}


def _preview(viewer: Viewer, hero: Creature, advance: Advance) -> Data:
    held = [Held(item.id, item.slug, item.equipped, item.attuned) for item in hero.items]
    overrides, library = Overrides.model_validate(hero.row.overrides), library_of(viewer)
    before = reading.numbers(hero_sheet(advance.before, held, overrides, library, forgiving=True))
    after = reading.numbers(hero_sheet(advance.build, held, advance.carried_on(overrides), library, forgiving=True))
    changes = [(label, before[name], after[name]) for name, label in COMPARED.items()]
    changes += [
        (name.upper(), before["abilities"][name]["score"], each["score"]) for name, each in after["abilities"].items()
    ]
    changes += [
        (f"Level {level} slots", before["slots"].get(level, {"max": 0})["max"], each["max"])
        for level, each in after["slots"].items()
    ]
    had = {feature["slug"] for feature in before["features"]}
    problems = [reading.problem(each) for each in advance.problems]
    asked = [questions.drawn(reading.question(each, advance.library), problems) for each in advance.questions]
    broken = [each for each in problems if each["rule"] != UNFINISHED]
    return {
        "level": before["level"],
        "sheet": after,
        "changes": [change for change in changes if change[1] != change[2]],
        "gained": [feature for feature in after["features"] if feature["slug"] not in had],
        "questions": asked,
        "loose": [each for each in broken if each["where"] not in {question["id"] for question in asked}],
        "broken": bool(broken),
    }
