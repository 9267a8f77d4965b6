"""The world's side of a call about one hero: its secrets, and the moves that it may make in return."""

from collections.abc import Sequence

from campaigns.proposals import Proposal
from llm.asking import Misfit
from llm.director import moves
from llm.director.moves import Move
from llm.prompting import Section
from llm.referee.hero import Hero
from llm.referee.sheet import Sheet


class World:
    """Its handles extend the hero's, so one name means one thing. A hero's step can still name only their own."""

    def __init__(self, hero: Hero) -> None:
        self.hero = hero
        self.sheet = Sheet.of_room(hero.sheet.viewer.campaign, hero.body.scene.id)

    def sections(self) -> list[Section]:
        self.sheet.extend(self.hero.sheet)
        return moves.sections(self.sheet, self.hero.id)

    def is_unseen(self, handle: str) -> bool:
        """Someone who is there unknown to the hero. A correction's delay, or its failure, would give them away."""
        thing = None if handle in self.hero.sheet.things else self.sheet.things.get(handle)
        body = self.hero.body.scene.get(thing.id) if thing else None
        return body is not None and self.hero.person(body) is None

    def proposals(self, made: Sequence[Move]) -> list[Proposal]:
        """Moves that are out of bounds are dropped, so that the player's own deed never waits on them."""
        try:
            return moves.proposals(self.sheet, made, self.hero.id) if made else []
        except Misfit:
            return []
