import re
from io import StringIO

import pytest
from django.core.management import call_command

from campaigns.declarations import public_commands
from campaigns.views import VIEWS
from tests.site import ROOT


def manual_table(heading):
    """The rows of the first table under a heading of the manual, by the name in their first cell."""
    section = (ROOT / "docs/api.md").read_text().partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    table = re.search(r"(^\|.*\n)+", section, re.MULTILINE)[0]
    rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in table.splitlines()[2:]]
    return {name.strip("`"): cells for name, *cells in rows}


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
        name: (sender, re.findall(r"`(\w+\??)`", fields))
        for name, (sender, fields, _) in manual_table("Commands").items()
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
    assert set(manual_table("Views")) == set(VIEWS)
