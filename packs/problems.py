"""What is wrong with a pack, and where."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from campaigns.authoring.wording import quoted, shown, worded
from campaigns.refusals import Refusal

__all__ = ["MAX_PROBLEMS", "Path", "Problem", "quoted", "refusal", "report", "shown", "spelt", "worded"]

Path = tuple[str | int, ...]

MAX_PROBLEMS = 20


@dataclass
class Problem(Exception):
    """Checks yield these, so that all are told at once. One that stops the reading is raised."""

    path: Path
    detail: str
    line: int | None = None


def spelt(path: Path) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{shown(part)}" for part in path).removeprefix(".")


def refusal(source_name: str, problems: Sequence[Problem], lines: Mapping[Path, int]) -> Refusal:
    listed = [{"where": _where(each, lines), "detail": shown(each.detail, 400)} for each in problems]
    place = ", ".join(filter(None, [shown(source_name, 200), listed[0]["where"]]))
    others = len(listed) - 1
    more = "" if not others else " There is 1 more problem." if others == 1 else f" There are {others} more problems."
    return Refusal("bad_pack", f"{place}: {listed[0]['detail']}{more}", 400, problems=listed)


def report(source_name: str, refused: Refusal) -> str:
    """A line for each problem, for a terminal."""
    lines = [": ".join(filter(None, [source_name, *each.values()])) for each in refused.extra.get("problems", ())]
    return "\n".join(lines) or refused.detail


def _where(problem: Problem, lines: Mapping[Path, int]) -> str:
    """A field that is missing has no line, so it takes that of the nearest thing around it."""
    around = (problem.path[:length] for length in range(len(problem.path), 0, -1))
    line = problem.line or next((lines[path] for path in around if path in lines), None)
    if line is None:
        return spelt(problem.path)
    return f"{spelt(problem.path)} (line {line})" if problem.path else f"line {line}"
