"""Features: things in a room to examine, and what an author lets people do with them."""

from collections.abc import Iterable, Iterator
from typing import Literal, Self

from django.utils.crypto import salted_hmac
from pydantic import Field

from campaigns.authoring.kinds import Lookup, Spec, authored
from campaigns.authoring.parts import Cell, Dc, ItemKey, Part, Path, RoomKey, SpellSlug
from campaigns.fields import Key, Name, Prose
from campaigns.happenings import reacts
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.time import MINUTE, until_hour
from world import hidden, knowledge, script, stage
from world.hidden import Hidden
from world.knowledge import Kind
from world.models import Feature, Room
from world.scene import Occupant, Scene
from world.script import Condition, Conditions, Consequence, Consequences, Occasion, condition, consequence
from world.story import cues, rows
from world.story.calls import Tested
from world.story.conditions import held
from world.story.rows import FeatureKey


class Interaction(Part, frozen=True):
    key: Key
    label: Name = Field(description="Its button, such as “Force the lid”.")
    when: Conditions = Field((), description="It is offered only while these hold.")
    item: ItemKey | None = Field(None, description="It is offered only to someone who carries this.")
    spell: SpellSlug | None = Field(None, description="It takes a casting of this spell.")
    skill: Tested | None = Field(None, description="The skill or ability that is rolled. With none it always works.")
    dc: Dc | None = Field(None, title="DC")
    minutes: int = Field(0, ge=0, le=480, description="How long it takes.")
    until_hour: int | None = Field(None, ge=0, le=23, description="In place of minutes: it lasts until this hour.")
    repeat: Literal["once", "each", "always"] = Field(
        "once", description="Until someone succeeds, with one try each; once for each character; or without limit."
    )
    success: Consequences = ()
    failure: Consequences = ()

    def faults(self) -> Iterator[tuple[str, str]]:
        if (self.skill is None) != (self.dc is None):
            yield "dc", "A skill and a DC go together."
        if self.minutes and self.until_hour is not None:
            yield "until_hour", "Give minutes or an hour, and not both."
        if self.failure and self.skill is None:
            yield "failure", "With no skill to roll, it cannot fail."
        if self.skill and self.repeat == "always" and not (self.failure or self.seconds(0)):
            yield "repeat", "A check that can be tried again must cost something: give it a failure, or minutes."

    def seconds(self, now: int) -> int:
        """How long it takes, if it is begun now."""
        return self.minutes * MINUTE if self.until_hour is None else until_hour(self.until_hour, now)


@authored(Feature, icon="scan-eye", group="Places")
class FeatureSpec(Spec, frozen=True):
    """Something in a room that can be examined, and perhaps used."""

    name: Name = Field(description="To follow “You examine”, such as “the pit wheel”.")
    room: RoomKey
    at: Cell
    description: Prose = Field("", description="What examining it tells.")
    secret: Prose = Field("", description="For the DM alone.")
    hidden: bool = False
    dc: Dc | None = Field(None, title="DC to notice", description="With none, only a script reveals a hidden one.")
    examined: Consequences = Field((), description="What happens the first time that each character examines it.")
    interactions: tuple[Interaction, ...] = Field((), max_length=20)

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        keys = [each.key for each in self.interactions]
        if self.dc and not self.hidden:
            yield ("dc",), "Only a hidden feature has a DC to notice."
        for index, each in enumerate(self.interactions):
            yield from ((("interactions", index, name), detail) for name, detail in each.faults())
            if keys.index(each.key) != index:
                yield ("interactions", index, "key"), f"Two interactions have the key “{each.key}”."

    def saved(self, turn: Turn, row: Feature, before: Self | None) -> None:
        for spec in filter(None, [self, before]):
            spec._refresh(turn, row)
        cues.after_an_edit(turn)

    def deleting(self, turn: Turn, row: Feature) -> None:
        self._refresh(turn, row)

    def notes(self, viewer: Viewer, row: Feature) -> dict[str, list[str]]:
        tried = [f"{key}: {'worked' if worked else 'failed'}" for key, _, worked in row.attempts if key]
        return {"So far": ["Revealed"] * row.revealed + ["Removed"] * row.removed + tried}

    def _refresh(self, turn: Turn, row: Feature) -> None:
        """Only for those who know of it: even an empty frame would tell of a hidden one."""
        rooms = turn.fetch(Room.objects.filter(key=self.room))
        scene = stage.scene(turn, rooms[0].id) if rooms else None
        here = [each.id for each in scene.occupants] if scene else []
        evident = not self.hidden or row.revealed
        turn.refresh([each for each in here if evident or knowledge.knows(turn, each, Kind.FOUND, row.id)], "room")


def spec_of(feature: Feature) -> FeatureSpec:
    return rows.written(FeatureSpec, feature)


def _load(viewer: Viewer, room_id: str) -> list[Feature]:
    return viewer.fetch(Feature.objects.filter(room=room_id))


def features_in(scene: Scene) -> list[Feature]:
    return [each for each in scene.viewer.once(_load, scene.id) if not each.removed]


def is_concealed(feature: Feature) -> bool:
    return spec_of(feature).hidden and not feature.revealed


def _hidden_in(scene: Scene) -> Iterator[Hidden]:
    for feature in filter(is_concealed, features_in(scene)):
        if dc := (spec := spec_of(feature)).dc:
            yield Hidden(feature.id, spec.at, dc, spec.name)


hidden.HIDING.append(_hidden_in)


def is_seen_by(feature: Feature, looker: Occupant) -> bool:
    known = not is_concealed(feature) or knowledge.knows(looker.viewer, looker.id, Kind.FOUND, feature.id)
    return known and looker.sees_cell(spec_of(feature).at)


def seen_by(looker: Occupant) -> list[Feature]:
    here = features_in(looker.scene)
    knowledge.preload(looker.viewer, (each.id for each in here if is_concealed(each)))
    return [each for each in here if is_seen_by(each, looker)]


def has_tried(feature: Feature, key: str, character_id: str) -> bool:
    """Examining it is the attempt with no key."""
    return any(tried == key and by == character_id for tried, by, _ in feature.attempts)


def has_worked(feature: Feature, key: str | None) -> bool:
    return any(worked and (tried == key if key else tried) for tried, _, worked in feature.attempts)


def record(turn: Turn, feature: Feature, key: str, actor: Occupant, *, worked: bool) -> None:
    if [key, actor.id, worked] not in feature.attempts:
        feature.attempts = [*feature.attempts, [key, actor.id, worked]]
        turn.save(feature)
        turn.refresh([each.id for each in actor.scene.occupants if is_seen_by(feature, each)], "room")
        cues.stir(turn, f"feature:{feature.key}")


def is_open_to(feature: Feature, interaction: Interaction, actor: Occupant) -> bool:
    if interaction.repeat != "always" and has_tried(feature, interaction.key, actor.id):
        return False
    if interaction.repeat == "once" and has_worked(feature, interaction.key):
        return False
    if interaction.item and not held(actor, interaction.item):
        return False
    if interaction.spell and all(each.power.slug != interaction.spell for each in actor.sheet.powers):
        return False
    return script.hold(actor.viewer, interaction.when, Occasion().about(actor))


def offers(feature: Feature, actor: Occupant | None) -> dict[str, Interaction]:
    """By ids that do not give away an interaction's key, or how many others there are."""
    open_now = (each for each in spec_of(feature).interactions if not actor or is_open_to(feature, each, actor))
    return {salted_hmac(feature.id, each.key, algorithm="sha256").hexdigest()[:16]: each for each in open_now}


def _cues_of(feature: Feature) -> set[str]:
    interactions = spec_of(feature).interactions
    items = {f"item:{each.item}" for each in interactions if each.item}
    return items | script.cues_of(each for interaction in interactions for each in interaction.when)


def _waiting_for(viewer: Viewer) -> Iterator[str]:
    return (cue for feature in viewer.fetch(Feature.objects.all()) for cue in _cues_of(feature))


cues.WAITING.append(_waiting_for)


class RedrawButtons(Step, frozen=True):
    """What a feature offers may hang on something that happened elsewhere, or to someone else."""

    changed: tuple[str, ...]

    def run(self, turn: Turn) -> None:
        for hero in script.heroes(turn):
            if any(_cues_of(each) & {*self.changed, script.ANYTHING} for each in seen_by(hero)):
                turn.refresh([hero.id], "room")


@reacts(cues.Stirred)
def keep_buttons_current(turn: Turn, stirred: cues.Stirred) -> None:
    if stirred.cues:
        turn.push_last(RedrawButtons(changed=stirred.cues), cues.OFFSTAGE)


@condition("used")
class Used(Condition, frozen=True):
    """Someone has succeeded at an interaction with a feature."""

    feature: FeatureKey
    interaction: Key | None = Field(None, description="Its key. By default any.")

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        spec = lookup("feature", self.feature)
        if spec and self.interaction and all(each.key != self.interaction for each in spec.interactions):
            yield ("interaction",), f"That feature has no interaction “{self.interaction}”."

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        feature = rows.by_key(viewer, Feature, self.feature)
        return feature is not None and has_worked(feature, self.interaction)

    def cues(self) -> Iterable[str]:
        return [f"feature:{self.feature}"]


class OnAFeature(Consequence, frozen=True):
    feature: FeatureKey

    def _set(self, turn: Turn, *, removed: bool) -> None:
        feature = rows.by_key(turn, Feature, self.feature)
        if feature and (scene := stage.scene(turn, feature.room_id)):
            saw = [each for each in scene.occupants if is_seen_by(feature, each)]
            feature.removed, feature.revealed = removed, feature.revealed or not removed
            turn.save(feature)
            sees = [each for each in scene.occupants if is_seen_by(feature, each)]
            turn.refresh([each.id for each in (*saw, *sees)], "room")


@consequence("reveal")
class Reveal(OnAFeature, frozen=True):
    """A hidden or removed feature is there for all to see."""

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        self._set(turn, removed=False)


@consequence("remove_feature")
class RemoveFeature(OnAFeature, frozen=True):
    """A feature is gone."""

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        self._set(turn, removed=True)
