"""What an author prepares: features, traps, facts, quests and threats."""

from world.story import (
    conditions,
    consequences,
    disarming,
    exploring,
    flow,
    gifts,
    journal,
    quest_clauses,
    steering,
    views,
)

__all__ = [
    "conditions",
    "consequences",
    "disarming",
    "exploring",
    "flow",
    "gifts",
    "journal",
    "quest_clauses",
    "steering",
    "views",
]
