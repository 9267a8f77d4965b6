"""What a small model may answer for free text.

Such a model reaches for the player's own verb, and when the schema forbids that one it lands on any that starts alike.
So each command has several words, and each word has only the fields that it needs, with those that matter required.
"""

from typing import Literal

from pydantic import BaseModel, Field

MOST_STEPS = 3


class Bare(BaseModel, extra="forbid"):
    do: Literal["flee", "retreat", "surrender", "yield", "idle", "cheat", "dodge", "defend", "hide", "rest", "end_turn"]


class Reach(BaseModel, extra="forbid"):
    do: Literal["take", "grab", "find_person"]
    target: str
    rarity: Literal["common", "rare"]


class Speak(BaseModel, extra="forbid"):
    do: Literal["ask", "tell", "order", "demand", "persuade"]
    target: str
    to: Literal["answer", "give", "lend", "allow", "help", "join", "obey", "serve", "resign", "surrender"]
    about: str = ""


class Feat(BaseModel, extra="forbid"):
    do: Literal["stunt", "jump", "climb"]
    skill: Literal["athletics", "acrobatics", "stealth", "performance"]
    target: str = ""


class Cast(BaseModel, extra="forbid"):
    do: Literal["cast"]
    spell: str
    target: str = ""


class Handle(BaseModel, extra="forbid"):
    do: Literal["use", "drink", "give", "show", "drop", "light", "equip", "sell"]
    what: str
    target: str = ""


class Aim(BaseModel, extra="forbid"):
    do: Literal[
        "attack", "throw", "go", "search", "examine", "read", "shove", "grapple", "recruit", "hire", "greet", "talk",
        "bow", "open", "close", "pick_lock", "force", "buy", "steal", "pickpocket",
    ]  # fmt: skip
    target: str
    using: str = ""


type Act = Bare | Reach | Speak | Feat | Cast | Handle | Aim


class Gist(BaseModel, extra="forbid"):
    steps: list[Act] = Field(min_length=1, max_length=MOST_STEPS)
