import re
from io import StringIO

import pytest
from django.core.management import call_command

from campaigns.declarations import Command, public_commands
from campaigns.refusals import Extras
from campaigns.views import VIEWS
from tests.site import ROOT


def manual_tables(page):
    """For each heading of a page, the second cell of its tables' rows by the name in their first."""
    sections = [each.partition("\n") for each in (ROOT / "docs" / page).read_text().split("\n## ")]
    return {heading: dict(re.findall(r"^\| `(\w+)` \|(.*?)\|", text, re.MULTILINE)) for heading, _, text in sections}


@pytest.fixture
def schema(client):
    return client.get("/api/v1/schema/").json()


def test_the_schema_is_valid_and_raises_no_warning():
    output = StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=output)

    assert "openapi: 3.1.0" in output.getvalue()


def test_the_schema_has_all_that_a_refusal_can_carry(schema):
    described = schema["components"]["schemas"]["Problem"]["properties"]

    assert set(described) == {"code", "detail", "status", "title", *Extras.__annotations__}


def test_the_schema_has_every_public_command_and_no_other(schema):
    components = schema["components"]["schemas"]
    mapping = components["Command"]["discriminator"]["mapping"]

    assert set(mapping) == {declared.name for declared in public_commands()}
    assert components[mapping["ooc"].rpartition("/")[2]]["required"] == ["type", "text"]
    assert set(re.findall(r"#/components/schemas/([^']+)", str(schema))) <= set(components)


def test_the_manual_lists_each_command_with_its_fields_and_sender():
    listed = {
        name: ("DM" if "DM" in heading else "anyone", re.findall(r"`(\w+\??)`", fields))
        for heading, rows in manual_tables("commands.md").items()
        for name, fields in rows.items()
        if heading != "# Commands"
    }

    assert listed == {
        declared.name: (
            "DM" if declared.sender == "dm" else "anyone",
            [
                (field.alias or name) + ("" if field.is_required() else "?")
                for name, field in declared.model.model_fields.items()
                if name not in Command.model_fields
            ],
        )
        for declared in public_commands()
    }


def test_the_manual_explains_once_the_fields_that_every_command_has():
    assert set(manual_tables("commands.md")["# Commands"]) == set(Command.model_fields)


def test_the_manual_lists_each_view():
    assert set(manual_tables("views.md")["# Views"]) == set(VIEWS)
