"""The commands for features. Each walks there first."""

from collections.abc import Iterable
from contextlib import suppress
from math import ceil

from pydantic import Field

from campaigns import clock, gates, refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import ACTION, DEED, Cost
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.grid import CELL_FEET, Cell, feet
from rules.time import MINUTE
from rules.wording import sentence
from world import script, stage, walking
from world.models import Feature
from world.scene import Occupant
from world.script import Consequences, Occasion
from world.story import calls, features, traps
from world.story.calls import Judged, RollCalled, SpellCalled
from world.story.consequences import Told
from world.story.features import Interaction


class Examined(Event, frozen=True):
    """Onlookers see it done. What it shows is for the one who looked."""

    entry_type = "feature"
    importance = 4
    by: Who
    name: str
    description: str

    def tell(self, eye: Eye) -> Line:
        found = self.description if eye.omniscient or eye.character == self.by.id else ""
        return Line(f"{eye.does(self.by, 'examine')} {self.name}. {found}".strip(), {"id": eye.id(self.by)})


class Handled(Event, frozen=True):
    entry_type = "feature"
    by: Who
    verb: str
    name: str
    # The button's words, which may rest on what only the actor knows.
    label: str = ""

    def tell(self, eye: Eye) -> Line:
        label = f": {self.label}" if self.label and (eye.omniscient or eye.character == self.by.id) else ""
        return Line(f"{eye.does(self.by, self.verb)} {self.name}{label}.", {"id": eye.id(self.by)})


def approach(turn: Turn, actor: Occupant, cells: Iterable[Cell], *, beside: bool = False) -> None:
    cells, grid = list(cells), actor.scene.grid
    near = [each for cell in cells for each in grid.within(cell, CELL_FEET) if not (beside and each in cells)]
    walking.set_off(turn, actor, [*near, *([actor.at] if actor.at in cells else [])])


def _at_hand(turn: Turn, character: str, feature_id: str) -> tuple[Occupant, Feature] | None:
    actor = stage.occupant(turn, character)
    for feature in features.seen_by(actor) if actor and actor.can_act else ():
        if actor and feature.id == feature_id and feet(actor.at, features.spec_of(feature).at) <= CELL_FEET:
            return actor, feature
    return None


def _onlookers(actor: Occupant, feature: Feature) -> list[Occupant]:
    return [each for each in actor.scene.witnesses(actor) if features.is_seen_by(feature, each)]


class LookClosely(Step, frozen=True):
    character: str
    feature: str

    def run(self, turn: Turn) -> None:
        if not (found := _at_hand(turn, self.character, self.feature)):
            return
        actor, feature = found
        spec = features.spec_of(feature)
        event = Examined(by=actor.who, name=spec.name, description=spec.description)
        actor.scene.emit(turn, event, _onlookers(actor, feature))
        if not features.has_tried(feature, "", actor.id):
            features.record(turn, feature, "", actor, worked=True)
            script.play(turn, spec.examined, Occasion(cause=spec.name).about(actor))


@command("examine", costs=DEED)
class Examine(Command):
    """Walk over to something and look at it closely."""

    feature: Ref

    def run(self, turn: Turn) -> None:
        actor = stage.actor(turn)
        seen = features.seen_by(actor)
        feature = next((each for each in seen if self.feature in (each.id, turn.is_dm and each.key)), None)
        if feature is None:
            raise refusals.not_found("feature here")
        approach(turn, actor, [features.spec_of(feature).at])
        turn.push(LookClosely(character=actor.id, feature=feature.id))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        seen = {each.id: sentence(features.spec_of(each).name) for each in features.seen_by(stage.actor(viewer))}
        return {"feature": seen} if seen else None


class UseFeature(Step, frozen=True):
    character: str
    feature: str
    interaction: str

    def run(self, turn: Turn) -> None:
        found = _at_hand(turn, self.character, self.feature)
        if not found or not (interaction := features.offers(found[1], found[0]).get(self.interaction)):
            return
        actor, feature = found
        event = Handled(by=actor.who, verb="turn", name=f"to {features.spec_of(feature).name}", label=interaction.label)
        actor.scene.emit(turn, event, _onlookers(actor, feature))
        if not traps.meddle(turn, actor, feature):
            # The walk may have waited on someone, and the spell may no longer be there to cast.
            with suppress(Refusal):
                if interaction.spell:
                    turn.notify(SpellCalled(caster=actor.id, spell=interaction.spell, pay=True))
                self._go_ahead(turn, actor, interaction)

    def _go_ahead(self, turn: Turn, actor: Occupant, interaction: Interaction) -> None:
        if interaction.until_hour is not None:
            clock.advance(turn, interaction.seconds(turn.clock.seconds))
        elif interaction.minutes:
            clock.spend(turn, [actor.id], interaction.minutes * MINUTE)
        outcome = FeatureUsed(
            character=actor.id,
            feature=self.feature,
            key=interaction.key,
            success=interaction.success,
            failure=interaction.failure,
            final=interaction.repeat != "always",
        )
        if interaction.skill and interaction.dc:
            roll = RollCalled(
                room=actor.scene.id, rollers=(actor.id,), of=interaction.skill, dc=interaction.dc, chosen=True
            )
            calls.call_for(turn, roll, outcome)
        else:
            turn.push(outcome.model_copy(update={"passed": (actor.id,)}))


class FeatureUsed(Judged, frozen=True):
    character: str
    feature: str
    key: str
    success: Consequences
    failure: Consequences
    final: bool

    def run(self, turn: Turn) -> None:
        actor = stage.occupant(turn, self.character)
        for feature in turn.fetch(Feature.objects.filter(id=self.feature)) if actor else ():
            assert actor
            features.record(turn, feature, self.key, actor, worked=bool(self.passed))
            if not self.passed and not self.failure:
                text = "It is beyond you. Someone else might manage." if self.final else "The time goes for nothing."
                actor.scene.emit(turn, Told(text=text), [actor])
            occasion = Occasion(cause=features.spec_of(feature).name).about(actor)
            script.play(turn, self.success if self.passed else self.failure, occasion)


def _open_to(actor: Occupant) -> dict[str, tuple[Feature, Interaction]]:
    seen = features.seen_by(actor)
    return {ref: (feature, each) for feature in seen for ref, each in features.offers(feature, actor).items()}


def _check(viewer: Viewer, interaction: Interaction) -> None:
    if seconds := interaction.seconds(viewer.clock.seconds):
        gates.check(viewer, Cost(character=True, turn=True, minutes=ceil(seconds / MINUTE)))


@command("interact", costs=ACTION)
class Interact(Command):
    """Walk over to something and try what it offers."""

    interaction: str = Field(max_length=201, description="Its id. The DM may give `feature.interaction`, by keys.")

    def run(self, turn: Turn) -> None:
        actor = stage.actor(turn)
        for ref, (feature, interaction) in _open_to(actor).items():
            if self.interaction in (ref, turn.is_dm and f"{feature.key}.{interaction.key}"):
                _check(turn, interaction)
                if interaction.spell:
                    turn.notify(SpellCalled(caster=actor.id, spell=interaction.spell, pay=False))
                approach(turn, actor, [features.spec_of(feature).at])
                turn.push(UseFeature(character=actor.id, feature=feature.id, interaction=ref))
                return
        raise refusals.not_found("thing to do here")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        labels = {}
        for ref, (_, interaction) in _open_to(stage.actor(viewer)).items():
            with suppress(Refusal):
                _check(viewer, interaction)
                labels[ref] = interaction.label
        return {"interaction": labels} if labels else None
