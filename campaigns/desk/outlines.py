"""Which control each type of field gets."""

import inspect
import re
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAliasType, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter
from pydantic.fields import FieldInfo

from campaigns.authoring.clauses import Language
from campaigns.authoring.parts import Cell, Refers
from campaigns.desk import controls
from campaigns.desk.commands import label_of
from campaigns.desk.controls import Control, Group
from campaigns.fields import RARE, Key
from rules.wording import sentence

# Text that may be longer than this gets several lines.
ONE_LINE = 200


@cache
def outline(part: type[BaseModel]) -> Group:
    return Group(help=summary(part), make=lambda: _fields(part))


def summary(part: type[BaseModel]) -> str:
    """The first paragraph of its own docstring."""
    return _plain(inspect.cleandoc(part.__doc__ or "").partition("\n\n")[0])


def heading(name: str) -> str:
    return sentence(label_of(name.replace("-", "_")))


def _plain(text: str) -> str:
    return " ".join(text.replace("`", "").split())


def _fields(part: type[BaseModel]) -> dict[str, Control]:
    return {field.alias or name: control_of(field.alias or name, field) for name, field in part.model_fields.items()}


def control_of(name: str, field: FieldInfo) -> Control:
    annotation = field.rebuild_annotation()
    control = _control(annotation, field.title or heading(name))
    control.help, control.required = _plain(field.description or ""), field.is_required()
    control.rare = field.json_schema_extra == RARE
    if name == "key" and not control.help:
        control.help = "A short name by which the rest refers to it."
    if not field.is_required():
        default = field.get_default(call_default_factory=True)
        control.default = TypeAdapter(annotation).dump_python(default, mode="json", by_alias=True, warnings=False)
    return control


def unwrapped(annotation: Any) -> tuple[Any, list[Any], bool]:
    """The bare type, its constraints and marks, and whether None may stand for it."""
    marks: list[Any] = []
    optional = False
    while True:
        origin, args = get_origin(annotation), get_args(annotation)
        if isinstance(annotation, TypeAliasType):
            annotation = annotation.__value__
        elif origin is Annotated:
            annotation = args[0]
            marks += [each for mark in args[1:] for each in (mark.metadata if isinstance(mark, FieldInfo) else [mark])]
        elif origin in (Union, UnionType) and len(args) == 2 and NoneType in args:
            annotation, optional = next(each for each in args if each is not NoneType), True
        else:
            return annotation, marks, optional


def _limit(marks: list[Any], name: str) -> Any:
    return next((value for mark in reversed(marks) if (value := getattr(mark, name, None)) is not None), None)


def options_of(bare: Any) -> dict[Any, str]:
    if get_origin(bare) in (Union, UnionType):
        each = [options_of(unwrapped(arg)[0]) for arg in get_args(bare) if arg is not NoneType]
        return {value: label for options in each for value, label in options.items()} if all(each) else {}
    if get_origin(bare) is Literal:
        return {each: heading(str(each).lower()) for each in get_args(bare) if each != ""}
    is_enum = isinstance(bare, type) and issubclass(bare, Enum)
    return {each.value: heading(str(each.value).lower()) for each in bare} if is_enum else {}


def _control(annotation: Any, label: str) -> Control:
    bare, marks, optional = unwrapped(annotation)
    origin, args = get_origin(bare), get_args(bare)
    if noun := next((mark.noun for mark in marks if isinstance(mark, Refers)), None):
        return controls.Reference(label, noun=noun)
    if options := options_of(bare):
        return controls.Choice(label, options=options)
    if bare is bool:
        return controls.Choice(label, options={True: "Yes", False: "No"}) if optional else controls.Flag(label)
    if bare in (int, float):
        return controls.Number(label, least=_limit(marks, "ge"), most=_limit(marks, "le"), whole=bare is int)
    if bare is str:
        is_key = _limit(marks, "pattern") == _limit(unwrapped(Key)[1], "pattern")
        return controls.Text(label, lines=(_limit(marks, "max_length") or 0) > ONE_LINE, is_key=is_key)
    if isinstance(bare, type) and issubclass(bare, BaseModel):
        group = Group(label, default=getattr(bare, "starts_as", None), make=lambda: outline(bare).fields)
        return controls.Perhaps(label, each=group, noun=label.lower(), most=1) if optional else group
    if origin is list or (origin is tuple and args[-1] is ...):
        return _list(args[0], label, _limit(marks, "max_length"))
    if origin is tuple and [unwrapped(each)[0] for each in args] == [int, int]:
        return controls.Pair(label, is_cell=bare == Cell)
    raise TypeError(f"The desk has no control for {label}, which is {annotation}.")


def _list(item: Any, label: str, most: int | None) -> Control:
    bare, marks, _ = unwrapped(item)
    if language := next((mark for mark in marks if isinstance(mark, Language)), None):
        return controls.Clauses(label, each=_kinds(language), noun=language.noun, most=most)
    if options := options_of(bare):
        return controls.Ticks(label, options=options)
    noun = next((mark.noun.removesuffix(" slug") for mark in marks if isinstance(mark, Refers)), None)
    noun = noun or ("cell" if bare == Cell else _singular(label.lower()))
    return controls.Rows(label, each=_control(item, noun.capitalize()), noun=noun, most=most)


def _singular(plural: str) -> str:
    return re.sub(r"(?<=ch|sh|ss)es$|s$", "", re.sub("ies$", "ys", plural)) if plural.endswith("s") else "entry"


def _kinds(language: Language) -> Group:
    def group(name: str) -> Control:
        clause = language.clauses[name]
        return Group(heading(name), summary(clause), make=lambda: outline(clause).fields)

    return Group(make=lambda: {name: group(name) for name in sorted(language.clauses)})
