"""Schemathesis, pointed at a real campaign. It reaches only the caller's own site, which has no model."""

import copy
import random
from collections import Counter
from contextlib import suppress

import hypothesis
import requests
import schemathesis
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.core.control import SkipTest
from schemathesis.specs.openapi import checks

from tests.api.callers import PATIENCE

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
COMMANDS = "/api/v1/campaigns/{campaign_id}/commands/"
# Made-up names would nearly all be refused at the door, so fields with these names often get a real row's key.
NAMING = {
    "characters": ("actor", "target", "character", "npc", "toward", "holder", "keeper", "by", "subject", "hero"),
    "rooms": ("room",),
    "items": ("item",),
    "quests": ("quest",),
    "facts": ("fact",),
    "features": ("feature",),
    "factions": ("faction",),
}


class Fuzzer:
    def __init__(self, dm, seed):
        self.dm, self.seed, self.random = dm, seed, random.Random(seed)
        self.document = dm.get("/api/v1/schema/").body
        # Otherwise the wrong input is nearly always a missing token, which gets no further than the door.
        for operation in (each for route in self.document["paths"].values() for each in route.values()):
            operation.pop("security", None)
        self.session = requests.Session()
        self.session.trust_env = False
        self.statuses, self.failures, self.rows = Counter(), [], {}
        self.commands = list(self.document["components"]["schemas"]["Command"]["discriminator"]["mapping"])
        self.start_afresh()

    def start_afresh(self):
        new = {"name": "Fuzzed", "adventure": "low-water", "rehearsal": True, "settings": {"dice": "auto"}}
        self.dm.campaign, self.rows = self.dm.post("/api/v1/campaigns/", new).body["id"], {}
        assert self.dm.command({"type": "take_hero", "character": "brannoch"}).status == 200
        assert self.dm.post("drafts/").status == 201

    def operations(self, document=None):
        schema = schemathesis.openapi.from_dict(document or self.document)
        return [result.ok() for result in schema.get_all_operations()]

    def command(self, name):
        """The route for commands, taking only this one. Left to itself, Hypothesis would try few of them."""
        route = copy.deepcopy(self.document["paths"][COMMANDS])
        body = {"$ref": f"#/components/schemas/Command.{name}"}
        route["post"]["requestBody"]["content"] = {"application/json": {"schema": body}}
        return self.operations(self.document | {"paths": {COMMANDS: route}})[0]

    def fuzz(self, operation, examples, mode=GenerationMode.POSITIVE):
        @hypothesis.seed(self.seed)
        @hypothesis.settings(
            max_examples=examples,
            database=None,
            deadline=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(operation.as_strategy(mode))
        def collect(case):
            cases.append(case)

        cases = []
        # A route with no input cannot be given wrong input.
        with suppress(*([SkipTest, hypothesis.errors.Unsatisfiable] if mode.is_negative else [])):
            collect()
        for case in cases:
            self.send(case)

    def send(self, case):
        self._make_real(case)
        response = case.call(
            base_url=f"http://127.0.0.1:{self.dm.port}",
            session=self.session,
            headers={"Authorization": f"Bearer {self.dm.token}"},
            timeout=PATIENCE,
            allow_redirects=False,
        )
        self.statuses[response.status_code] += 1
        try:
            case.validate_response(response, checks=CHECKS)
        except BaseExceptionGroup as failed:
            told = "\n".join(str(each)[:600] for each in failed.exceptions)
            self.failures.append(f"{case.method} {case.formatted_path} {case.query} {case.body!a:.1000}\n{told}")

    def _make_real(self, case):
        names = case.path_parameters or {}
        if "campaign_id" in names:
            names["campaign_id"] = self.dm.campaign
        for name in {"ref", "draft_id"} & names.keys():
            plural = case.operation.path.split("/")[5]
            # Few rows are deleted, so that there is something left to work on.
            if self.random.random() < (0.1 if case.method == "DELETE" else 0.9):
                names[name] = self._one_of(plural, "id") or names[name]
        if "slug" in names and self.random.random() < 0.5:
            names |= {"kind": "spell", "slug": "fireball"}
        for name in ("If-Match", "Idempotency-Key"):
            if case.headers and self.random.random() < 0.9:
                case.headers.pop(name, None)
        if case.query:
            case.query.pop("wait", None)
        self._name_real_rows(case.body)

    def _name_real_rows(self, value):
        for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
            self._name_real_rows(part)
        for plural, fields in NAMING.items() if isinstance(value, dict) else ():
            for name in fields:
                if isinstance(value.get(name), str) and self.random.random() < 0.9:
                    value[name] = self._one_of(plural, "key") or self._one_of(plural, "id") or value[name]

    def _one_of(self, plural, field):
        if not self.rows.get(plural):
            self.rows[plural] = self.dm.get(f"{plural}/").body["results"]
        return self.random.choice(self.rows[plural])[field] if self.rows[plural] else None
