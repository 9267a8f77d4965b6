"""The check of the schema catches each kind of break, and lets additions by."""

import copy

import pytest

from tests.released.breaks import breaks

GONE = object()


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def body(name):
    return {"content": {"application/json": {"schema": ref(name)}}}


def thing(required, **fields):
    return {"type": "object", "required": required, "properties": fields}


TEXT, NULL = {"type": "string"}, {"type": "null"}
AFTER = {"in": "query", "name": "after", "schema": {"type": "integer", "minimum": 0}}
POST = {"operationId": "send", "parameters": [AFTER], "requestBody": body("Command"), "responses": {"200": body("Out")}}
SCHEMAS = {
    "Command": {"oneOf": [ref("Say"), ref("Wait"), ref("Rest")]},
    "Say": thing(
        ["type"],
        type={"const": "say"},
        text=TEXT | {"maxLength": 100},
        volume=TEXT | {"enum": ["talk", "shout"], "default": "talk"},
        to={"anyOf": [TEXT, NULL]},
        then={"type": "array", "items": ref("Command")},
    ),
    "Wait": thing(["type"], type={"const": "wait"}, hours={"type": "number"}),
    "Rest": thing(["type"], type={"const": "rest"}),
    "Out": thing(["turn"], turn=TEXT, mood=TEXT | {"enum": ["calm"]}, lines={"type": "array", "items": ref("Line")}),
    "Line": thing(["seq"], seq={"type": "integer"}) | {"additionalProperties": False},
}
OLD = {"paths": {"c": {"post": POST}}, "components": {"schemas": SCHEMAS}}


def changed(place, value):
    new = copy.deepcopy(OLD)
    *steps, last = place.split()
    part = new["components"]["schemas"] if place[0].isupper() else new["paths"]
    for step in steps:
        part = part[step]
    if value is GONE:
        del part[last]
    else:
        part[last] = value
    return new


@pytest.mark.parametrize(
    ("place", "value", "said"),
    [
        ("c", GONE, "POST c is gone"),
        ("c post", GONE, "POST c is gone"),
        ("c post operationId", "post", "POST c has another operationId"),
        ("c post parameters", [], "POST c.query:after is gone"),
        ("c post parameters", [AFTER | {"required": True}], "POST c.query:after is now required"),
        ("c post parameters", [AFTER | {"schema": {"minimum": 1}}], "POST c.query:after has a narrower minimum"),
        ("c post requestBody required", True, "POST c now needs a body"),
        ("c post requestBody content", {}, "POST c no longer has application/json"),
        ("c post responses", {"201": body("Out")}, "POST c no longer answers 200"),
        ("Command oneOf", [ref("Say"), ref("Rest")], "Wait is gone"),
        ("Wait properties type", {"const": "tarry"}, "Wait.type no longer takes 'wait'"),
        ("Say properties text", GONE, "Say.text is gone"),
        ("Say required", ["type", "text"], "Say.text is now required"),
        ("Say properties volume enum", ["talk"], "Say.volume no longer takes 'shout'"),
        ("Say properties volume default", "shout", "Say.volume has another default"),
        ("Say properties text enum", ["hello"], "Say.text now takes only listed values"),
        ("Say properties text maxLength", 99, "Say.text has a narrower maxLength"),
        ("Say properties text pattern", "^a", "Say.text has a narrower pattern"),
        ("Say properties then maxItems", 5, "Say.then has a narrower maxItems"),
        ("Say properties to", TEXT, "Say.to no longer takes null"),
        ("Wait properties hours type", "integer", "Wait.hours no longer takes number"),
        ("Say additionalProperties", False, "Say[additionalProperties] no longer takes string"),
        ("Out properties mood", GONE, "Out.mood is gone"),
        ("Out required", [], "Out.turn may now be missing"),
        ("Out properties turn", {"anyOf": [TEXT, NULL]}, "Out.turn may now be null"),
        ("Line properties seq type", "string", "Line.seq may now be string"),
    ],
)
def test_a_break_is_named(place, value, said):
    assert said in breaks(OLD, changed(place, value))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("d", {"post": POST}),
        ("c get", POST),
        ("c post parameters", [AFTER, AFTER | {"name": "wait"}]),
        ("c post responses 429", {}),
        ("Command oneOf", [thing(["type"], type={"const": "go"}), ref("Rest"), ref("Wait"), ref("Say")]),
        ("Command oneOf", [ref("Say"), ref("Wait"), SCHEMAS["Rest"]]),
        ("Say properties softly", {"type": "boolean"}),
        ("Say required", []),
        ("Say properties volume enum", ["whisper", "talk", "shout"]),
        ("Say properties text", {"anyOf": [TEXT | {"maxLength": 200}, NULL], "description": "Words."}),
        ("Out required", ["turn", "mood"]),
        ("Out properties mood enum", ["calm", "cross"]),
        ("Line properties text", TEXT),
        ("Line additionalProperties", GONE),
    ],
)
def test_an_addition_passes(place, value):
    assert breaks(OLD, changed(place, value)) == []
