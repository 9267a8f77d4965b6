import re
from io import StringIO

import pytest
from django.core.management import call_command

from campaigns.declarations import public_commands
from campaigns.views import VIEWS
from tests.site import ROOT


def manual_rows(page):
    """The heading above each row of a page's tables and its second cell, by the name in its first."""
    sections = [each.partition("\n") for each in (ROOT / "docs" / page).read_text().split("\n## ")]
    return {
        name: (heading, cell)
        for heading, _, text in sections
        for name, cell in re.findall(r"^\| `(\w+)` \|(.*?)\|", text, re.MULTILINE)
    }


@pytest.fixture
def schema(client):
    return client.get("/api/v1/schema/").json()


def test_the_schema_is_valid_and_raises_no_warning():
    output = StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=output)

    assert "openapi: 3.1.0" in output.getvalue()


def test_the_schema_has_every_public_command_and_no_other(schema):
    components = schema["components"]["schemas"]
    mapping = components["Command"]["discriminator"]["mapping"]

    assert set(mapping) == {declared.name for declared in public_commands()}
    assert components[mapping["ooc"].rpartition("/")[2]]["required"] == ["type", "text"]
    assert set(re.findall(r"#/components/schemas/([^']+)", str(schema))) <= set(components)


def test_the_manual_lists_each_command_with_its_fields_and_sender():
    listed = {
        name: ("DM" if "DM" in heading else "anyone", re.findall(r"`(\w+\??)`", fields))
        for name, (heading, fields) in manual_rows("commands.md").items()
    }

    assert listed == {
        declared.name: (
            "DM" if declared.sender == "dm" else "anyone",
            [
                (field.alias or name) + ("" if field.is_required() else "?")
                for name, field in declared.model.model_fields.items()
                if name != "actor"
            ],
        )
        for declared in public_commands()
    }


def test_the_manual_lists_each_view():
    assert {name for name, (heading, _) in manual_rows("views.md").items() if heading == "# Views"} == set(VIEWS)
