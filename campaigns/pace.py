"""How long a table waits for its people: seconds at a live table, and hours in play by post."""

from collections.abc import Mapping
from typing import Any

from campaigns.models import Campaign
from rules.time import DAY, HOUR, MINUTE

# What each pace brings with it, unless the same change says otherwise.
PRESETS: dict[str, dict[str, Any]] = {
    "live": {"turn_seconds": 0, "decision_seconds": 45, "dice": Campaign.Dice.CLICK.value},
    "post": {"turn_seconds": DAY, "decision_seconds": 4 * HOUR, "dice": Campaign.Dice.AUTO.value},
}
TURN_LENGTHS = (MINUTE, 2 * MINUTE, 5 * MINUTE, HOUR, 4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY)
DECISION_LENGTHS = (15, 30, 45, 2 * MINUTE, 10 * MINUTE, HOUR, 4 * HOUR, 12 * HOUR, DAY)
_UNITS = ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (1, "second"))


def with_preset(values: Mapping[str, Any], was: str = "live") -> dict[str, Any]:
    """New settings, and those that a change of pace brings."""
    chosen = values.get("pace", was)
    return {**values, **{k: v for k, v in PRESETS[chosen].items() if chosen != was and k not in values}}


def patience(campaign: Campaign, least: int = 0) -> int:
    """How long a decision waits. By post, one that needs time to think waits until everyone has had a look."""
    by_post = least and campaign.pace == Campaign.Pace.POST
    return max(least, campaign.decision_seconds, (campaign.turn_seconds or DAY) if by_post else 0)


def in_words(seconds: int) -> str:
    """In the largest unit that measures it exactly."""
    count, unit = next((seconds // size, unit) for size, unit in _UNITS if seconds % size == 0)
    return f"{count} {unit}{'s' * (count != 1)}"


def choices(lengths: tuple[int, ...], current: int) -> list[tuple[int, str]]:
    """For a form. A length that was set over REST stays on offer."""
    return [(each, in_words(each) if each else "No limit") for each in sorted({*lengths, current})]
