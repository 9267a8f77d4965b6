"""The commands by which the party gains and loses those who travel with it."""

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import read
from characters import creatures
from characters.creatures import Creature
from combat.fight import fight_of
from combat.sides import allegiance, summons
from combat.sides.commands import changed, living
from rules.wording import sentence
from world import stage
from world.companions import membership, roster
from world.companions.membership import PlayedBy
from world.editing import checks


@command("recruit", sender="dm")
class Recruit(Command):
    """Have someone who is with the heroes take their side, for this fight or for good."""

    target: Ref
    for_good: bool = Field(False, description="They become a companion. Otherwise it is for this fight.")
    hero: Ref | None = Field(None, description="Whom they follow. By default the first hero there.")
    fights: bool = Field(True, description="As a companion they join the party's fights.")
    played_by: PlayedBy = Field("house", description="As a companion: house tactics, or their hero's player.")

    def run(self, turn: Turn) -> None:
        who = living(turn, self.target)
        if who.row.playable or roster.summons(who):
            raise Refusal("bad_target", "Neither a hero nor a summoned creature can be recruited.")
        heroes = who.scene.living_heroes
        hero = stage.anyone(turn, self.hero) if self.hero else next(iter(heroes), None)
        if hero is None or hero not in heroes:
            raise Refusal("not_here", f"{who.row.name} is not with {'that hero' if hero else 'the heroes'}.")
        if not self.for_good and not any(map(fight_of, heroes)):
            raise Refusal("no_fight", "There is no fight to recruit them for. Recruit them for good instead.")
        fights = self.fights or not self.for_good
        joined = allegiance.recruit(turn, who, hero, for_good=self.for_good, fights=fights, played_by=self.played_by)
        changed(joined, f"{who.row.name} is with the party already.")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        here = [each for each in stage.in_sight(viewer) if not each.dead]
        heroes = {each.id: each.row.name for each in here if each.row.playable}
        others = {each.id: each.row.name for each in here if not roster.in_party(each) and not roster.summons(each)}
        return {"target": others, "hero": heroes} if heroes and others else None


def _theirs(viewer: Viewer, *, kinds: tuple[str, ...] = ("companion", "summon")) -> dict[str, str]:
    """Those who serve the viewer's characters, or for the DM anyone's in the party."""
    members = (each for each in read(viewer, "party")["companions"] if each["kind"] in kinds)
    return {each["id"]: each["name"] for each in members if viewer.is_dm or viewer.controls(each["hero"])}


def _follower(turn: Turn, ref: str) -> Creature:
    who = creatures.lookup(turn, ref, by_key=turn.is_dm)
    master = roster.master_id(who) if who else None
    if who is None or master is None or not (turn.is_dm or roster.in_party(who)):
        raise refusals.not_found("companion")
    if not turn.is_dm and not turn.controls(master):
        raise refusals.forbidden(f"{sentence(roster.name_of(who))} follows another player's hero.")
    if body := stage.occupant(turn, who.id):
        checks.not_waiting(turn, body.scene.room)
    return who


@command("dismiss")
class Dismiss(Command):
    """Part with a companion of yours, who stays where they are, or send away a creature that you summoned."""

    target: Ref

    def run(self, turn: Turn) -> None:
        who = _follower(turn, self.target)
        if not summons.dismiss(turn, who):
            membership.leave(turn, who)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {"target": found} if (found := _theirs(viewer)) else None


@command("set_companion", label="Companion's terms")
class SetCompanion(Command):
    """Say who plays a companion of yours. The DM also says whether they join the party's fights."""

    target: Ref
    played_by: PlayedBy | None = Field(None, description="House tactics, or their hero's player.")
    fights: bool | None = None

    def run(self, turn: Turn) -> None:
        row = roster.companions(turn).get(_follower(turn, self.target).id)
        if row is None:
            raise refusals.not_found("companion")
        if not turn.is_dm and self.fights not in (None, row.fights):
            raise refusals.forbidden("Only the DM says whether a companion fights.")
        terms = self.model_dump(include={"played_by", "fights"}, exclude_none=True)
        changed(membership.amend(turn, row, **terms), "Those are their terms already.")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {"target": found} if (found := _theirs(viewer, kinds=("companion",))) else None
