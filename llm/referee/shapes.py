"""What the referee may answer: ids, enums, and spans of the player's own words."""

from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, Field

from llm.director.moves import Move
from rules.abilities import Ability
from rules.challenges import Severity
from rules.directing import MOST_MOVES
from rules.stunts import Effect, Level

# Commands whose fields are filled from a step as they stand.
PLAIN = (
    *("open", "close", "lock", "pick_lock", "force_door", "travel", "follow", "stay", "search", "examine", "interact"),
    *("disarm", "light", "douse", "hide", "unhide", "take", "drop", "give", "buy", "sell", "steal", "equip", "unequip"),
    *("attune", "rest", "first_aid", "size_up", "scrutinise", "grapple", "shove", "escape", "release", "dash"),
    *("disengage", "dodge", "help", "study", "rouse", "drop_prone", "stand", "end_turn", "surrender", "accept_terms"),
)
TALK = ("converse", "request", "recruit", "socialise", "demand_surrender", "offer_truce", "promise")
WORKED_OUT = ("attack", "cast", "use", "approach", "go", "flee", "say", "stunt", "emote", "find", "question")
REFUSALS = {
    "not_here": "There is nothing and nobody like that here, as far as you can tell.",
    "not_owned": "You do not have that, or do not know how.",
    "not_allowed": "Say what your hero tries. What comes of it is for the dice and the world to decide.",
    "impossible": "That is beyond your hero.",
}
MOST_STEPS = 5

if TYPE_CHECKING:
    Doing = str
    Meaning = str
else:
    Doing = Literal[(*WORKED_OUT, *TALK, *PLAIN, *REFUSALS)]
    Meaning = Literal[("answer", *TALK, "accept_terms", "keep_promise")]


class Part(BaseModel, extra="forbid"):
    do: str
    who: str = ""
    what: str = ""
    how: str = ""
    words: str = ""
    severity: Severity | None = None
    gp: int | None = Field(None, ge=0)
    tell: list[str] = Field([], max_length=3)


class Said(Part):
    """What one line of speech amounts to, for one NPC who heard it."""

    do: Meaning


class Deed(Part):
    do: Doing
    level: Level | None = None
    effect: Effect = "none"
    risk: Effect = "none"


class Reading(BaseModel, extra="forbid"):
    steps: list[Deed] = Field(min_length=1, max_length=MOST_STEPS)
    # The steps are alternatives, for the player to choose from.
    unsure: bool = False
    world: list[Move] = Field([], max_length=MOST_MOVES)


class Hearing(BaseModel, extra="forbid"):
    steps: list[Said] = Field(max_length=3)
    world: list[Move] = Field([], max_length=MOST_MOVES)


class Verdict(BaseModel, extra="forbid"):
    """On a spell or a feature that the rules cannot run."""

    works: bool
    who: str = ""
    save: Ability | None = None
    effect: Effect = "none"
