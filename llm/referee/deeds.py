"""Turning each kind of step that a hero takes into the commands that buttons send."""

from collections.abc import Callable
from typing import Any, cast, get_args

from campaigns.declarations import COMMANDS
from combat.sides import transitions
from llm.asking import Misfit
from llm.referee import shapes
from llm.referee.plans import Plan
from llm.referee.shapes import Deed
from llm.referee.sheet import Kind
from rules import stunts
from rules.abilities import ABILITIES, SKILLS
from rules.grid import feet

type Translator = Callable[[Plan], None]

TRANSLATORS: dict[str, Translator] = {}
# The field of a command that takes each kind of thing.
_FIELDS: dict[Kind, str] = {
    "person": "target",
    "item": "item",
    "exit": "exit",
    "room": "to",
    "feature": "feature",
    "try": "interaction",
    "trap": "trap",
    "request": "request",
}
# Outside a fight these walk by themselves.
_AT_ARMS_LENGTH = {"open", "close", "lock", "pick_lock", "force_door", "examine", "take", "give", "steal", "first_aid"}
_SWAYING = ("persuasion", "deception", "intimidation")
_BLOWS = {"grapple", "shove"}
_WORDING = {"size_up": "size up", "first_aid": "give first aid to", "interact": "", "drop_prone": "drop prone"}


def translates(*names: str) -> Callable[[Translator], Translator]:
    def declare(translator: Translator) -> Translator:
        TRANSLATORS.update(dict.fromkeys(names, translator))
        return translator

    return declare


@translates(*shapes.PLAIN)
def plain(plan: Plan) -> None:
    """Each thing named goes into the field that takes its kind, and `how` into the one that has it as a choice."""
    step, declared = plan.step, COMMANDS[plan.step.do]
    takes = declared.model.model_fields
    things = [each for each in plan.named() if _FIELDS.get(each.kind) in takes and each.id != plan.hero.id]
    fields: dict[str, Any] = {_FIELDS[each.kind]: each.id for each in things}
    fields |= {name: step.how for name, field in takes.items() if step.how in get_args(field.annotation)}
    item = plan.maybe("item")
    if item and item.of not in ("", plan.hero.id) and "target" in takes:
        fields["target"] = item.of
    if step.gp and "gp" in takes and not item:
        fields["gp"] = step.gp
    if "approach" in takes:
        fields["approach"] = True
    if step.do == "take" and not things:
        raise Misfit("'take' needs the id of a listed item.")
    if step.do == "rest":
        fields.setdefault("kind", "short")
    if step.do in _BLOWS:
        plan.strikes(plan.one("person"))
    if step.do in _AT_ARMS_LENGTH and plan.hero.sheet.fighting:
        plan.walk_up(next((each for each in things if each.at), None))
    ordered = sorted(things, key=lambda each: each.kind == "person")
    labels = [f"{step.gp} gp"] * ("gp" in fields) + [each.label for each in ordered]
    joint = " to " if step.do in ("give", "sell") else " from "
    verb = _WORDING.get(step.do, declared.label.lower())
    plan.send(step.do, f"{verb} {joint.join(labels)}".strip(), **fields)


@translates("examine", "interact")
def look_or_try(plan: Plan) -> None:
    """Anything can be looked at. Only a feature has more to show than the page does already."""
    if plan.maybe("try"):
        plan.step = plan.step.model_copy(update={"do": "interact"})
    elif plan.maybe("feature"):
        plan.step = plan.step.model_copy(update={"do": "examine"})
    elif plan.maybe("person") and plan.step.do == "examine":
        plan.step = plan.step.model_copy(update={"do": "study" if plan.hero.sheet.fighting else "size_up"})
    else:
        return emote(plan)
    return plain(plan)


@translates("attack")
def attack(plan: Plan) -> None:
    if plan.maybe("power"):
        return use_a_power(plan)
    target, weapon = plan.one("person"), plan.maybe("item")
    if weapon and weapon.of != plan.hero.id:
        # What is snatched up or lying about is no weapon on the sheet.
        plan.step = Deed(do="stunt", who=target.handle, how="athletics", words=plan.step.words, effect="hurt")
        return stunt(plan)
    sheet = plan.hero.sheet.view("sheet")
    ready = {each["name"]: each["id"] for each in reversed(sheet["attacks"])}
    used = ready.get(weapon.label) if weapon else ready.get("Unarmed Strike") if plan.step.how == "unarmed" else None
    stowed = {each["id"]: each["slug"] for each in sheet["items"] if each["kind"] == "weapon"}
    if weapon and not used and (used := stowed.get(weapon.id)):
        plan.send("equip", item=weapon.id)
    plan.strikes(target)
    wording = f"attack {target.label}{f' with your {weapon.label.lower()}' if weapon and used else ''}"
    spare = plan.step.how == "spare" or None
    return plan.send("attack", wording, target=target.id, approach=True, spare=spare, **{"with": used})


@translates("cast", "use")
def use_a_power(plan: Plan) -> None:
    thing, target = plan.one("power", "item", "try"), plan.maybe("person")
    power = next((each for each in plan.hero.powers.values() if each["name"] == thing.label), None)
    if power is None:
        return look_or_try(plan)
    option = next((each for each in power["options"] if not each["blocked"]), power["options"][0])
    if option["harms"] or option["hostile"]:
        plan.strikes(target)
        plan.starts_a_fight |= not plan.hero.sheet.fighting
    aimed = target if option["aim"] != "nothing" else None
    if aimed and option["range"]:
        plan.walk_up(aimed, option["range"])
    wording = f"{power['command']} {power['name']}{f' on {aimed.label}' if aimed else ''}"
    fields = {"spell" if power["command"] == "cast" else "power": power["slug"]}
    return plan.send(power["command"], wording, targets=[aimed.id] if aimed else None, **fields)


@translates("approach")
def approach(plan: Plan) -> None:
    thing = plan.one("person", "feature", "item", "exit")
    if not thing.at:
        return emote(plan)
    return plan.send("draw_near", f"go over to {thing.label}", to=thing.at)


@translates("go")
def go(plan: Plan) -> None:
    if room := plan.maybe("room"):
        return plan.send("travel", f"travel to {room.label}", to=room.id)
    if not (way := plan.maybe("exit")):
        return approach(plan)
    if plan.hero.sheet.fighting:
        plan.walk_up(way, hurry=True)
    return plan.send("go", f"leave by {way.label}", exit=way.id)


@translates("flee")
def flee(plan: Plan) -> None:
    body, sheet = plan.hero.body, plan.hero.sheet
    doors = (sheet.by_id("exit", each.row.id) for each in transitions.usable_exits(body))
    if way := plan.maybe("exit") or next(filter(None, doors), None):
        plan.walk_up(way, hurry=True)
        plan.send("go", f"flee by {way.label}", exit=way.id)
    else:
        edge = min(transitions.way_out(body), key=lambda cell: feet(body.at, cell))
        plan.send("draw_near", to=edge, within=0, hurry=True)
        plan.send("flee", "flee")


@translates("stunt")
def stunt(plan: Plan) -> None:
    step = cast(Deed, plan.step)
    skill = step.how.lower().replace("_", "-").replace(" ", "-")
    if skill not in (*SKILLS, *ABILITIES):
        raise Misfit("A stunt's 'how' is a skill, such as athletics, acrobatics, stealth or sleight-of-hand.")
    if skill in _SWAYING and step.effect == "none":
        raise Misfit("Talking someone round is a request or a socialise, never a stunt.")
    target = plan.maybe("person") if step.effect != "none" else None
    plan.strikes(target)
    plan.walk_up(target, stunts.REACH_FEET)
    dc = stunts.dc(step.level or "medium", against_a_creature=bool(target))
    wording = f"a check of {skill.replace('-', ' ').title()}{f' to {step.effect} {target.label}' if target else ''}"
    stakes = {"target": target and target.id, "effect": step.effect, "risk": step.risk}
    plan.send("stunt", wording, words=plan.span(), skill=skill, dc=dc, **stakes)
    made = plan.proposals.pop()
    plan.proposals.append(
        made.model_copy(update={"says": f"{made.says} DC {dc}{' or more' * bool(target)}; the risk is {step.risk}."})
    )


@translates("emote")
def emote(plan: Plan) -> None:
    plan.send("emote", "something that takes no roll", words=plan.span())


@translates("question")
def question(plan: Plan) -> None:
    plan.send("ask", "a question for the game master", text=plan.span())


@translates(*shapes.REFUSALS)
def turn_down(plan: Plan) -> None:
    plan.send("turn_down", code=plan.step.do, detail=shapes.REFUSALS[plan.step.do])
