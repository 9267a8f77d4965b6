"""What a newer OpenAPI schema would break for a program that was written against an older one.

What a program sends may only widen. What it is answered keeps its fields and types, and may gain fields and values.
"""

from functools import reduce
from operator import getitem

METHODS = ("get", "head", "post", "put", "patch", "delete")
FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
DEMANDS = ("pattern", "format", "multipleOf", "uniqueItems", "allOf", "not", "patternProperties")
TYPES = {"object", "array", "string", "number", "integer", "boolean", "null"}


def breaks(old, new):
    """A sentence for each."""
    sent, answered, found = Comparison(old, new, sent=True), Comparison(old, new, sent=False), set()
    for path, item in old["paths"].items():
        for method in item.keys() & METHODS:
            was, now, where = item[method], new["paths"].get(path, {}).get(method), f"{method.upper()} {path}"
            if now is None:
                found.add(f"{where} is gone")
                continue
            if was.get("operationId") != now.get("operationId"):
                found.add(f"{where} has another operationId")
            found |= sent.schemas(_parameters(was), _parameters(now), where)
            body, new_body = was.get("requestBody", {}), now.get("requestBody", {})
            if new_body.get("required") and not body.get("required"):
                found.add(f"{where} now needs a body")
            found |= sent.contents(body, new_body, where)
            for status, answer in was["responses"].items():
                if status in now["responses"]:
                    found |= answered.contents(answer, now["responses"][status], f"{where} {status}")
                elif status.startswith("2"):
                    found.add(f"{where} no longer answers {status}")
    return sorted(found)


def _parameters(operation):
    """As the fields of one object."""
    named = {f"{each['in']}:{each['name']}": each for each in operation.get("parameters", ())}
    fields = {name: each.get("schema", {}) for name, each in named.items()}
    return {"type": "object", "properties": fields, "required": [name for name in named if named[name].get("required")]}


class Document:
    def __init__(self, root):
        self.root, self.read = root, {}

    def alternatives(self, schema, name=""):
        """Each form that a value may take, with its component's name. A schema gives the same objects every time."""
        if id(schema) not in self.read:
            self.read[id(schema)] = schema, self._alternatives(schema, name)
        return self.read[id(schema)][1]

    def _alternatives(self, schema, name):
        if isinstance(schema, bool):
            return [("", {})] * schema
        if "$ref" in schema:
            steps = schema["$ref"].split("/")[1:]
            found = self.alternatives(reduce(getitem, steps, self.root), steps[-1])
        elif union := schema.get("anyOf") or schema.get("oneOf"):
            found = [each for part in union for each in self.alternatives(part)]
        else:
            return [(name, schema)]
        beside = {key: schema[key] for key in (*FLOORS, *CEILINGS, *DEMANDS) if key in schema}
        return [("", form | beside) for _, form in found] if beside else found


def _types(form):
    given = form.get("type", TYPES)
    types = {given} if isinstance(given, str) else set(given)
    return types | {"integer"} if "number" in types else types


def _values(form):
    return [form["const"]] if "const" in form else form.get("enum")


class Comparison:
    def __init__(self, old, new, *, sent):
        self.old, self.new, self.sent = Document(old), Document(new), sent
        self.known = {}

    def contents(self, was, now, where):
        found = set()
        for media, content in was.get("content", {}).items():
            if media in now.get("content", {}):
                found |= self.schemas(content.get("schema", {}), now["content"][media].get("schema", {}), where)
            else:
                found.add(f"{where} no longer has {media}")
        return found

    def once(self, compare, was, now, where):
        """A schema that holds itself is taken to be sound while it is looked at."""
        key = id(was), id(now)
        if key not in self.known:
            self.known[key] = set()
            self.known[key] = set(compare(was, now, where))
        return self.known[key]

    def schemas(self, was, now, where):
        return self.once(self.unions, self.old.alternatives(was), self.new.alternatives(now), where)

    def unions(self, olds, news, where):
        found = set()
        old_types, new_types = ({kind for _, form in each for kind in _types(form)} for each in (olds, news))
        if self.sent:
            found |= {f"{where} no longer takes {kind}" for kind in old_types - new_types}
        else:
            found |= {f"{where} may now be {kind}" for kind in new_types - old_types}
        for name, form in olds:
            alike = [each for each in news if _types(each[1]) & _types(form)]
            alike.sort(key=lambda each: (each[0] != name, each[1] != form))
            found |= self.nearest(name, form, alike, name or where)
        return found

    def nearest(self, name, form, candidates, where):
        """Nothing if any candidate will do, and else what is wrong with the likeliest."""
        if not candidates or any(not self.once(self.forms, form, each, where) for _, each in candidates):
            return set()
        if name and len(candidates) > 1 and candidates[0][0] != name:
            return {f"{name} is gone"}
        return self.once(self.forms, form, candidates[0][1], where)

    def forms(self, was, now, where):
        if self.sent:
            yield from self.limits(was, now, where)
        elif "const" in was and was["const"] not in (_values(now) or [was["const"]]):
            yield f"{where} is no longer {was['const']!r}"
        yield from self.fields(was, now, where)
        for key in ("items", "additionalProperties", "propertyNames"):
            # An answer may gain fields.
            if (key in was or key in now) and (self.sent or isinstance(was.get(key), dict)):
                yield from self.schemas(was.get(key, {}), now.get(key, {}), f"{where}[{key}]")
        places = was.get("prefixItems", ()), now.get("prefixItems", ())
        for place, (old, new) in enumerate(zip(*places, strict=False)):
            yield from self.schemas(old, new, f"{where}[{place}]")

    def fields(self, was, now, where):
        needed, needs, fields = set(was.get("required", ())), set(now.get("required", ())), now.get("properties", {})
        for name, field in was.get("properties", {}).items():
            if name not in fields:
                yield f"{where}.{name} is gone"
                continue
            yield from self.schemas(field, fields[name], f"{where}.{name}")
            if self.sent and "default" in field and field["default"] != fields[name].get("default", field["default"]):
                yield f"{where}.{name} has another default"
        if self.sent:
            yield from (f"{where}.{name} is now required" for name in needs - needed)
        else:
            yield from (f"{where}.{name} may now be missing" for name in (needed - needs) & fields.keys())

    def limits(self, was, now, where):
        if (allowed := _values(now)) is not None:
            if _values(was) is None:
                yield f"{where} now takes only listed values"
            yield from (f"{where} no longer takes {each!r}" for each in _values(was) or () if each not in allowed)
        tighter = [key for key in FLOORS if key in now and (key not in was or now[key] > was[key])]
        tighter += [key for key in CEILINGS if key in now and (key not in was or now[key] < was[key])]
        tighter += [key for key in DEMANDS if key in now and now[key] != was.get(key)]
        yield from (f"{where} has a narrower {key}" for key in tighter)
