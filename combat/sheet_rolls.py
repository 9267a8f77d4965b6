"""Rolling a check or a save straight from a sheet."""

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Command, command
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from characters.compendium import source
from combat.casting.commands import BY_A_CHARACTER
from combat.casting.saves import Saves
from combat.casting.use import Use
from rules.abilities import ABILITIES, SKILLS
from rules.activities import Save
from world import stage


@command("check", label="Roll a check", costs=BY_A_CHARACTER, listed=False)
class Check(Command):
    """Roll a skill, an ability or a saving throw from your sheet, with all that bears on it."""

    of: str = Field(description="A skill's slug, or an ability such as `dex`.")
    save: bool = False
    dc: int | None = Field(None, ge=1, le=100, description="For the DM, calling for a roll as its actor.")

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        what = source.known(
            "save" if self.save else "skill", self.of, ABILITIES if self.save else [*SKILLS, *ABILITIES]
        )
        if self.dc is not None and not turn.is_dm:
            raise refusals.forbidden("Only the DM sets a DC.")
        if who.dead:
            raise Refusal("incapacitated", f"{who.row.name} is dead, and cannot do that.")
        check = None if self.save else what if what in SKILLS else ""
        save = Save.model_validate(
            {"kind": "save", "ability": SKILLS.get(what, what), "dc": self.dc or 0, "check": check}
        )
        use = Use(user=who.id, room=who.scene.id, power="", name="")
        turn.push(Saves(use=use, save=save, targets=(who.id,), open=self.dc is None))
