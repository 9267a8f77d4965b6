import statistics
from argparse import ArgumentParser
from collections.abc import Sequence
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from llm import calls, setup
from llm.evaluation import scoring
from llm.evaluation.scoring import IMPOSSIBLE, Score


class Command(BaseCommand):
    help = "Score how well the site's model reads what players write. It makes about 150 calls and stores nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--part", choices=["all", "tuning", "held"], default="all", help="Which utterances to use.")
        parser.add_argument("--kind", action="append", help="Only this kind, such as flee. It can be repeated.")

    def handle(self, *args: Any, part: str, kind: list[str] | None, verbosity: int, **options: Any) -> None:
        setup.load()
        if not calls.configured():
            raise CommandError("This site has no model. Choose one in its settings first.")
        every = scoring.utterances()
        if unknown := set(kind or ()) - (kinds := {each.kind for each in every}):
            raise CommandError(f"There is no kind {min(unknown)}. The kinds are: {', '.join(sorted(kinds))}.")
        chosen = [each for each in every if part in ("all", _part(each.held)) and each.kind in (kind or kinds)]
        scores = []
        try:
            for score in scoring.scores(chosen):
                scores.append(score)
                if verbosity > 1 or (verbosity and not score.right):
                    mark = "right" if score.right else "WRONG"
                    self.stdout.write(f"{mark} {score.seconds:.1f} s  {score.utterance.text}\n      {score.answer}")
                    self.stdout.flush()
        except scoring.NoAnswer as error:
            raise CommandError(str(error)) from None
        self._report(scores)

    def _report(self, scores: Sequence[Score]) -> None:
        self.stdout.write(f"\n{'':24}{'tuning':>16}{'held out':>16}")
        groups = {kind: [kind] for kind in dict.fromkeys(each.utterance.kind for each in scores)}
        totals = {
            "valid, read rightly": [kind for kind in groups if kind not in IMPOSSIBLE],
            "impossible, refused": list(IMPOSSIBLE),
        }
        for name, kinds in (groups | totals).items():
            theirs = [each for each in scores if each.utterance.kind in kinds]
            parts = (_share([each for each in theirs if each.utterance.held == held]) for held in (False, True))
            self.stdout.write(f"{name:24}{''.join(f'{each:>16}' for each in parts)}")
        seconds = sorted(each.seconds for each in scores)
        self.stdout.write(
            f"\nA turn took {statistics.median(seconds):.1f} s at the median and {seconds[-1]:.1f} s at most."
            f" {sum(each.calls > 1 for each in scores)} of {len(scores)} needed a correction."
        )


def _part(held: bool) -> str:
    return "held" if held else "tuning"


def _share(scores: Sequence[Score]) -> str:
    right = sum(each.right for each in scores)
    return f"{right}/{len(scores)} {right / len(scores):4.0%}" if scores else ""
