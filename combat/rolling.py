"""Whose choices and rolls wait for a person, under the table's `dice` setting."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns import resolutions
from campaigns.models import Campaign
from campaigns.steps import Answer, Question
from campaigns.turn import Turn
from combat.fight import fight_of
from rules.dice import Dice, LoadedDice
from world.scene import Occupant

OPPORTUNITY, READIED, END_TURN = "opportunity-attack", "readied-action", "end-turn"
# The switches that everyone has, beside those of their powers, each with its name and what it starts at.
SWITCHES = {
    OPPORTUNITY: ("Opportunity attack", "ask"),
    READIED: ("Readied action", "ask"),
    END_TURN: ("End my turn when nothing is left", "never"),
}


def switch(who: Occupant, slug: str) -> str:
    """By post, a reaction that costs nothing is not worth the hours that asking would take."""
    unasked = SWITCHES[slug][1] == "ask" and who.viewer.campaign.pace == Campaign.Pace.POST
    return str(who.row.switches.get(slug, "always" if unasked else SWITCHES[slug][1]))


def controller(who: Occupant) -> str:
    if fight := fight_of(who):
        return fight.controller(who)
    return "player" if who.viewer.seat_of(who.id) else "gm"


def is_asked(who: Occupant, slug: str, foe: Occupant) -> bool:
    """Whether a reaction waits for a person. Someone unseen takes theirs at once, since a wait would betray them."""
    attended = controller(who) != "gm" and not resolutions.is_unattended(who.viewer, who.id)
    return switch(who, slug) == "ask" and attended and (who.row.playable or foe.sees(who))


def question(who: Occupant, kind: str, prompt: str, options: dict[str, str], default: str) -> Question:
    """A question that holds up the room, which is told only whose answer it waits for."""
    return Question(
        kind,
        prompt,
        options,
        default,
        character=who.id,
        watchers=[each.id for each in who.scene.occupants],
        waiting_for=who.row.name if who.row.playable or who.viewer.seat_of(who.id) else "the DM",
    )


def ask_for(who: Occupant, prompt: str, sides: Sequence[int], *, forced: bool) -> list[Question]:
    """The question to put before a roll, if any. A roll is `forced` unless it comes of the roller's own choice."""
    setting = who.viewer.campaign.dice
    physical = setting == Campaign.Dice.PHYSICAL
    if not sides or not (physical or (forced and setting == Campaign.Dice.CLICK)) or controller(who) != "player":
        return []
    asked = question(who, "roll", prompt, {"roll": "Roll for me" if physical else "Roll"}, "roll")
    return [replace(asked, dice=sides if physical else ())]


def dice_of(turn: Turn, who: Occupant, answers: Sequence[Answer]) -> Dice:
    """The faces that someone typed, or else the server's."""
    faces = next((answer.faces for answer in answers if answer.character == who.id), ())
    return LoadedDice(list(faces), turn.dice)
