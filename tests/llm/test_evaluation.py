from collections import Counter
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from campaigns.models import Campaign
from llm.evaluation import scoring
from tests.model_server import Answer

pytestmark = pytest.mark.django_db


def evaluate(*args):
    call_command("evaluate_model", *args, stdout=(printed := StringIO()))
    return " ".join(printed.getvalue().split())


def test_there_are_five_phrasings_of_each_deed_and_a_third_is_held_out():
    every = scoring.utterances()
    kinds = Counter(each.kind for each in every)

    assert len({each.text for each in every}) == len(every) >= 90
    assert min(kinds[each] for each in ("attack", "surrender", "recruit", "flee")) >= 5
    assert sum(each.held for each in every) >= len(every) / 3


def test_scenario_20_phrasings_are_scored_by_the_command_that_they_come_to(model):
    flee, west, dodge = {"do": "flee"}, {"do": "go", "what": "west"}, {"do": "dodge"}
    model.shaped(
        "Reading", *({"steps": [each]} for each in (flee, {"do": "go", "what": "east"}, west, flee, dodge, west))
    )
    printed = evaluate("--kind", "flee", "--part", "tuning")

    assert "valid, read rightly 4/5 80%" in printed
    assert "1 of 5 needed a correction" in printed
    assert not Campaign.objects.exists()


def test_a_provider_that_fails_is_reported_and_not_scored(model):
    model.default = Answer(status=401)
    with pytest.raises(CommandError, match="did not accept this site's key"):
        evaluate()
