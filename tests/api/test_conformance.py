"""A quick pass of Schemathesis. `benchmarks/fuzz.py` is the long one."""

from schemathesis import GenerationMode

from llm import calls
from tests.api.fuzzing import COMMANDS, Fuzzer


def test_no_route_fails_or_departs_from_the_schema(account):
    assert not calls.configured()
    fuzzer = Fuzzer(account("dm"), seed=1)

    for operation in fuzzer.operations():
        fuzzer.fuzz(operation, 1)
        if operation.path == COMMANDS:
            for mode in GenerationMode:
                fuzzer.fuzz(operation, 10, mode)

    assert not fuzzer.failures, "\n\n".join(fuzzer.failures)
    assert fuzzer.statuses.keys() >= {200, 201, 400, 404, 409}
