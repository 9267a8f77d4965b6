"""The lengths of time that the rules count in."""

ROUND_SECONDS = 6
