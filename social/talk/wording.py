"""Default wording from `phrases.toml`. It varies by speaker and by turn of the conversation, and rolls no dice."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from zlib import crc32

PHRASES: dict[str, list[str]] = tomllib.loads(Path(__file__).with_name("phrases.toml").read_text("utf-8"))


def line(kind: str, speaker_id: str, nth: int, it: str = "") -> str:
    """`nth` counts something that goes up as they talk, so that no line comes twice running."""
    lines = PHRASES[kind]
    return lines[(crc32(speaker_id.encode()) + nth) % len(lines)].format(it=it)


def fresh(kind: str, speaker_id: str, said: Sequence[str], it: str = "") -> str:
    """The line that has gone unsaid for longest. `said` is what was said lately, oldest first."""

    def last_said(nth: int) -> int:
        frame = line(kind, speaker_id, nth, "\n").split("\n")
        return max((place for place, text in enumerate(said) if all(part in text for part in frame)), default=-1)

    return line(kind, speaker_id, min(range(len(PHRASES[kind])), key=last_said), it)
