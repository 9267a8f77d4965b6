from typing import Annotated

from pydantic import Field

from campaigns.declarations import Choices, Command, command
from campaigns.events import Noted
from campaigns.gates import Cost
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import ANY, view
from characters import building
from characters.compendium import source
from characters.creatures import Creature
from characters.secrecy import readable
from rules import resting
from rules.builds import Build
from rules.wording import listed
from world import rests, stage


def _classes(who: Creature) -> list[str]:
    """Those whose spells can be changed now."""
    row = who.row
    rested = rests.just_after(who, row.long_rest_at) or rests.just_after(who, row.short_rest_at)
    return row.may_prepare if row.build and rested else []


def _changes(who: Creature, class_: str) -> int:
    """A short rest allows one, if it allows any."""
    return resting.SPELLS_CHANGED[class_] if who.row.short_rest_at is None else 1


def _questions(who: Creature) -> dict[str, building.Question]:
    classes = _classes(who)
    asked = building.questions(Build.model_validate(who.row.build), readable(who.viewer)) if classes else ()
    return {each: question for question in asked for each in classes if question.id == f"{each}.prepared"}


@command("prepare", label="Prepare spells", costs=Cost(character=True, turn=True, minutes=1))
class Prepare(Command):
    """Change your prepared spells, just after a rest that allows it."""

    spells: list[Annotated[str, Field(max_length=100)]] = Field(max_length=100, description="The whole new list.")
    class_: str | None = Field(None, alias="class", title="Class", description="By default the first that can.")

    def run(self, turn: Turn) -> None:
        who, library = stage.actor(turn), readable(turn)
        asked = _questions(who)
        if not asked:
            detail = "Clerics, druids, wizards, paladins and rangers change their spells just after a long rest."
            raise Refusal("not_now", f"{detail} Other classes change them on gaining a level.")
        class_ = source.known("class that can prepare now", self.class_ or next(iter(asked)), asked)
        question, before = asked[class_], Build.model_validate(who.row.build)
        names = {option.value: option.label for option in question.options}
        spells = [source.known("spell that you can prepare", each, {*names, *question.chosen}) for each in self.spells]
        new, most = [each for each in spells if each not in question.chosen], _changes(who, class_)
        if set(spells) == set(question.chosen):
            raise Refusal("no_change", "Those are the spells that you have prepared.")
        if len(new) > most:
            raise Refusal("illegal_choice", f"A {class_} changes {most} prepared spell after this rest.")
        after = building.answer(before, question.id, spells, library)
        # What the DM has waived stays waived.
        known = building.problems(before, library)
        for problem in building.problems(after, library):
            if problem not in known:
                broken = {"where": problem.where, "rule": problem.rule, "detail": problem.detail}
                raise Refusal("illegal_choice", problem.detail, problems=[broken])
        who.row.build = after.stored()
        if most != resting.ANY_NUMBER:
            who.row.may_prepare = [each for each in who.row.may_prepare if each != class_]
        who.save(turn)
        gained = listed([names[each] for each in new]) or "fewer spells"
        who.scene.emit(turn, Noted(text=f"{who.row.name} prepares {gained}."), [who])

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        classes = _classes(stage.actor(viewer))
        return {"class": {each: each.capitalize() for each in classes}} if classes else None


@view("preparable", follows=ANY)
def preparable(viewer: Viewer) -> dict[str, object]:
    """For each class whose prepared spells the viewer's character can change now, the spells to choose among."""
    who = stage.occupant(viewer, viewer.character_id)
    if who is None:
        return {"classes": []}
    return {
        "classes": [
            {
                "class": class_,
                "count": question.count,
                "changes": min(question.count, _changes(who, class_)),
                "spells": [
                    {
                        "slug": each.value,
                        "name": each.label,
                        "hint": each.hint,
                        "prepared": each.value in question.chosen,
                    }
                    for each in question.options
                ],
            }
            for class_, question in _questions(who).items()
        ]
    }
