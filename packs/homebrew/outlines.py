"""A control for every field of the data language, made from its models, so that a form can hold any entry."""

from collections.abc import Collection
from functools import cache, partial
from typing import Any, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from campaigns.desk import controls
from campaigns.desk.controls import Control, Group
from campaigns.desk.outlines import control_of, heading, options_of, unwrapped
from packs.homebrew import wording
from packs.homebrew.controls import MORE, Formula, More, Outcomes, Part, Range, Started, Ticks, Words
from rules import activities, formulas, goods, powers, statblocks, traits
from rules.abilities import ABILITY_NAMES

_IS_FORMULA = get_args(formulas.Formula)[-1]


@cache
def fields_of(model: type[BaseModel], without: frozenset[str] = frozenset({"kind"})) -> dict[str, Control]:
    fields = {name: field for name, field in model.model_fields.items() if name not in without}
    needed = [name for name, field in fields.items() if field.is_required() and name not in ("id", "slug")]
    usual = {name: _field(model, name) for name in (*wording.USUAL.get(model, ()), *needed) if name in fields}
    rare = {name: _field(model, name, rare=True) for name in fields if name not in usual}
    more = More("More", noun="setting", kinds=dict(sorted(rare.items(), key=lambda each: each[1].label)))
    return usual | ({MORE: more} if rare else {})


def part(model: type[BaseModel], label: str = "", without: Collection[str] = ("kind",)) -> Part:
    return Part(label, make=partial(fields_of, model, frozenset(without)))


def _field(model: type[BaseModel], name: str, *, rare: bool = False) -> Control:
    field = model.model_fields[name]
    label, help = wording.USUAL.get(model, {}).get(name) or wording.RARE.get(name) or (heading(name), "")
    control = _special(model, name, label) or _control(name, field, label, rare=rare)
    control.help, control.required = help, field.is_required() and not rare
    if isinstance(control, controls.Choice):
        words = ABILITY_NAMES | wording.CHOICES.get(name, {})
        control.options = {value: words.get(value, text) for value, text in control.options.items()}
    if isinstance(control, Started) and model is powers.Spell:
        # A spell has a range of its own.
        control.examples = {label: each | {"range": None} for label, each in control.examples.items()}
    return control


def _special(model: type[BaseModel], name: str, label: str) -> Control | None:
    match name:
        case "spell" | "monster":
            return controls.Reference(label, noun=name)
        case "power" if model is goods.Good:
            return part(unwrapped(model.model_fields[name].annotation)[0], label, ("slug", "name", "text"))
        case "damage" if model is statblocks.Strike:
            return Words(label)
        case "range" if model is statblocks.Strike:
            return Range(label, is_cell=False)
        case "name" if model is traits.Special:
            return controls.Choice(label, options={each: f"{each}: {does}" for each, does in traits.RULES.items()})
    return None


def _control(name: str, field: FieldInfo, label: str, *, rare: bool) -> Control:
    bare, marks, optional = unwrapped(field.rebuild_annotation())
    noun = wording.NOUNS.get(name, name.removesuffix("s"))
    if _is_model(bare):
        whole = part(bare, label)
        whole.default = {"who": "self"} if bare is activities.Target else None
        return controls.Perhaps(label, each=whole, noun=noun, most=1) if optional and not rare else whole
    if get_origin(bare) is tuple and get_args(bare)[-1] is ...:
        return _list(get_args(bare)[0], name, label, noun)
    if _IS_FORMULA in marks:
        return Formula(label, default="1" if field.default == "1" else None)
    control = control_of(name, field)
    control.label = label
    if isinstance(control, controls.Number) and not control.default:
        control.default = None
    return control


def _list(item: Any, name: str, label: str, noun: str) -> Control:
    bare = unwrapped(item)[0]
    if options := options_of(bare):
        return Ticks(label, options=options)
    if bare is str:
        return Words(label)
    if get_origin(bare) is tuple:
        return controls.Rows(label, each=Words(heading(noun)), noun=noun)
    if not _is_model(bare):
        return Outcomes(label, each=Group(make=partial(_kinds, bare)), noun=noun if name == "traits" else "result")
    each = part(bare, heading(noun))
    if examples := wording.EXAMPLES.get(name):
        return Started(label, each=each, noun=noun, examples=examples)
    return controls.Rows(label, each=each, noun=noun)


def _is_model(bare: Any) -> bool:
    return isinstance(bare, type) and issubclass(bare, BaseModel)


@cache
def _kinds(union: Any) -> dict[str, Control]:
    models = {kind: each for each in get_args(union) for kind in get_args(each.model_fields["kind"].annotation)}
    ordered = dict.fromkeys([*(kind for kind in wording.COMMON if kind in models), *sorted(models)])
    return {kind: part(models[kind], wording.COMMON.get(kind) or heading(kind)) for kind in ordered}
