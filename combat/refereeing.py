"""The DM's calls: for a roll, on what comes of an attempt, and on who goes when."""

from collections.abc import Sequence
from typing import Self

from pydantic import Field, model_validator

from campaigns import decisions, refusals, resolutions
from campaigns.authoring import walking
from campaigns.authoring.parts import Dc
from campaigns.declarations import Choices, Command, command
from campaigns.events import Narrated, Overridden
from campaigns.fields import Prose, Ref
from campaigns.happenings import Line
from campaigns.perception import Eye
from campaigns.refusals import Refusal
from campaigns.steps import Answer, Question
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.homebrew import library_of
from characters.models import Item
from combat.casting.saves import Saves
from combat.casting.use import Use, present
from combat.fight import fight_in, fight_of, save_in_view
from combat.script import AbilityCheck, SavingThrow
from rules.abilities import ABILITIES, ABILITY_NAMES, SKILLS
from rules.activities import Save
from world import presence, rolled, script, stage
from world.commands.rulings import CHECKED, RULED, Ruling
from world.script import Consequence, Consequences, Occasion
from world.story.calls import Tested

TESTS = {each: each.replace("-", " ").capitalize() for each in SKILLS} | {str(k): v for k, v in ABILITY_NAMES.items()}


def _check_a_save(of: str | None, save: bool) -> None:
    if save and of not in ABILITIES:
        raise ValueError("A saving throw is of an ability, such as Dexterity")


class TestedInSecret(rolled.Tested, frozen=True):
    def tell(self, eye: Eye) -> Line:
        line = super().tell(eye)
        return Line(line.text, line.data | {"hidden": True})


class SecretRolls(Saves, frozen=True):
    """Nobody is asked, no reroll is offered and no boon is used up, since any of those would give it away."""

    def questions(self, turn: Turn) -> Sequence[Question]:
        return []

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        dc = None if self.open else self.use.number(self.save.dc)
        for who in present(turn, self.targets):
            roll = self._test(turn, who)[0].roll(turn.dice)
            passed = None if dc is None else roll.total >= dc and not self._helpless(who)
            turn.emit(TestedInSecret(who=who.who, roll=roll, dc=dc, passed=passed), [])


@command("call_check", label="Call for a roll", sender="dm")
class CallCheck(Command):
    """Have several people roll a check or a saving throw. A secret one is rolled for them, and only you see it."""

    of: Tested = Field(title="Roll")
    targets: list[Ref] = Field(min_length=1, max_length=60, title="Who")
    dc: Dc | None = Field(None, title="DC")
    save: bool = Field(False, title="As a saving throw")
    secret: bool = Field(False, title="In secret")

    @model_validator(mode="after")
    def saves_are_of_abilities(self) -> Self:
        _check_a_save(self.of, self.save)
        return self

    def run(self, turn: Turn) -> None:
        rollers = list(dict.fromkeys(presence.call_up(turn, each) for each in self.targets))
        if dead := next((each for each in rollers if each.dead), None):
            raise Refusal("dead", f"{dead.row.name} is dead.")
        check = None if self.save else self.of if self.of in SKILLS else ""
        save = {"kind": "save", "ability": SKILLS.get(self.of, self.of), "dc": self.dc or 0, "check": check}
        kind = SecretRolls if self.secret else Saves
        # Each has a stack of their own, so that nobody's result waits for another's press.
        for each in rollers:
            use = Use(user="", room=each.scene.id, power="", name="")
            rolls = kind(use=use, save=Save.model_validate(save), targets=(each.id,), open=self.dc is None)
            turn.push_last(rolls, each.id)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        heroes = {each.id: each.row.name for each in viewer.once(script.heroes)}
        return {"of": TESTS, "targets": heroes} if heroes else None


@command("rule", label="Make a ruling", sender="dm", listed=False)
class Rule(Command):
    """Say what happens, after a check if you like. It can answer a `do`, a spell that needs a ruling, or an appeal."""

    decision: Ref | None = None
    target: Ref | None = Field(None, description="Who rolls, and is the effects' actor. By default whoever asked.")
    text: Prose = Field("", description="What those who see it read, before any roll.")
    of: Tested | None = Field(None, description="A skill or an ability to roll.")
    save: bool = False
    dc: Dc | None = None
    success: Consequences = Field((), description="What happens on a success, or with no check.")
    failure: Consequences = ()
    room: Ref | None = Field(None, description="Where it happens, if it is about nobody. By default the heroes' room.")

    @model_validator(mode="after")
    def hangs_together(self) -> Self:
        _check_a_save(self.of, self.save)
        if (self.of is None) != (self.dc is None):
            raise ValueError("A check needs both something to roll and a DC")
        if self.failure and self.of is None:
            raise ValueError("Nothing can fail without a check")
        if not (self.decision or self.text or self.of or self.success):
            raise ValueError("A ruling needs a line of text, a check or an effect")
        return self

    def run(self, turn: Turn) -> None:
        for each in (*self.success, *self.failure):
            _check_names(turn, each)
        asker = self._answer(turn) if self.decision else None
        about = presence.call_up(turn, self.target) if self.target else stage.occupant(turn, asker)
        if about is None and (self.of or any(map(_needs_an_actor, self.success))):
            raise refusals.malformed("Say whom the ruling is about.")
        scene = about.scene if about else stage.room_or_focus(turn, self.room)
        if self.text and not self.decision:
            told = scene.witnesses(about) if about else [each for each in scene.occupants if each.aware]
            scene.emit(turn, Narrated(text=self.text, source="dm"), told)
        script.play(turn, self._script(), Occasion(actor=about.id if about else "", room=scene.id))

    def _answer(self, turn: Turn) -> str:
        decision = decisions.find(turn, self.decision or "")
        ruling = resolutions.waiting_step(turn, decision.id)
        if not isinstance(ruling, Ruling):
            raise refusals.not_found("open ruling")
        resolutions.settle(turn, decision, Answer(character="", choice=CHECKED if self.of else RULED, text=self.text))
        return ruling.character

    def _script(self) -> Sequence[Consequence]:
        if self.of is None:
            return self.success
        branches = {"dc": self.dc, "success": self.success, "failure": self.failure}
        if self.save:
            return [SavingThrow.model_validate({"ability": self.of, **branches})]
        return [AbilityCheck.model_validate({"skill": self.of, **branches})]


def _needs_an_actor(effect: Consequence) -> bool:
    if effect.clause == "move":
        return getattr(effect, "character", None) is None
    return getattr(effect, "who", None) == "actor" or effect.clause in ("give_item", "take_item")


def _check_names(turn: Turn, effect: Consequence) -> None:
    """A script passes over what is not there, but a DM who mistypes should hear of it."""
    for _, noun, key in walking.references(effect):
        if noun == "character":
            creatures.find(turn, key)
        elif noun == "room":
            stage.any_room(turn, key)
        elif noun == "item" and not turn.fetch(Item.objects.filter(key=key)):
            slug = library_of(turn).item(key).slug
            if slug != key:
                raise refusals.malformed(f"That item is written “{slug}”.")
    for _, room, cell in walking.cells(effect):
        if not stage.any_room(turn, room).grid.holds(cell):
            raise Refusal("no_way", f"{list(cell)} is a wall, or outside the room.")


@command("set_initiative", label="Change initiative", sender="dm")
class SetInitiative(Command):
    """Move someone in the turn order. Whoever has the turn keeps it, and play goes on down the new order."""

    target: Ref = Field(title="Who")
    initiative: int = Field(ge=-100, le=1000)

    def run(self, turn: Turn) -> None:
        who = stage.anyone(turn, self.target)
        fight = fight_of(who)
        if not fight or not (own := fight.entry(who)):
            raise Refusal("no_fight", f"{who.row.name} is not in a fight.")
        own.initiative = self.initiative
        save_in_view(turn, own)
        turn.announce(Overridden(text=f"You set {who.row.name}'s initiative to {self.initiative}."), [])

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        fight = fight_in(stage.focus(viewer))
        bodies = filter(None, map(fight.body, fight.combatants)) if fight else ()
        return {"target": names} if (names := {each.id: each.row.name for each in bodies if not each.dead}) else None
