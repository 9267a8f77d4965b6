"""Conversation in what authors write."""

from collections.abc import Iterable

from campaigns.viewers import Viewer
from social.models.requests import Request, Topic
from social.talk.specs import RequestKey, TopicKey
from world.script import Condition, Occasion, condition
from world.story import rows


@condition("granted")
class WasGranted(Condition, frozen=True):
    """A request has been won."""

    request: RequestKey

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        request = rows.by_key(viewer, Request, self.request)
        return request is not None and request.granted

    def cues(self) -> Iterable[str]:
        return [f"request:{self.request}"]


@condition("asked")
class WasAsked(Condition, frozen=True):
    """The actor has raised a topic, and had its answer."""

    topic: TopicKey

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        topic = rows.by_key(viewer, Topic, self.topic)
        return topic is not None and occasion.actor in topic.answered

    def cues(self) -> Iterable[str]:
        return [f"topic:{self.topic}"]
