"""What a combatant may still do this turn. Outside a fight nothing is counted."""

from typing import Literal

from campaigns.happenings import Notice
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from combat.fight import fight_of
from combat.models import Combatant
from rules import conditions
from rules.sheet import Attack
from world.scene import Occupant

# `hurry` is a dash or a disengage, for which a hasted creature's extra action will do.
Takes = Literal["action", "attack", "hurry", "bonus", "reaction", "nothing"]
# Done once a turn by an attack on a foe or a save forced on one, to keep up an effect such as Rage.
SUSTAIN = "sustain"
SLIP = "slip:"
# Among a turn's manoeuvres: an object was handled, and an action was spent on handling one more.
HANDLED, UTILIZE = "handled", "utilize"


class Spent(Notice, frozen=True):
    """A combatant has used some of what their turn allows."""

    character: str


def place_of(who: Occupant) -> Combatant | None:
    fight = fight_of(who)
    return fight.entry(who) if fight else None


def moment(who: Occupant) -> str:
    """Names the turn that is being played around someone, or nothing outside a fight."""
    fight = fight_of(who)
    return fight.moment if fight else ""


def has_the_turn(who: Occupant) -> bool:
    fight = fight_of(who)
    return fight is None or fight.row.active == who.id


def _hasted(who: Occupant, own: Combatant, takes: Takes) -> bool:
    return takes in ("attack", "hurry") and not own.haste_used and who.under("extra-action")


def _continues(who: Occupant, own: Combatant, takes: Takes, attack: Attack | None) -> bool:
    """Whether an Attack action has an attack left for this. One that only a certain weapon gives is for no other."""
    if takes != "attack" or not own.attacks_left:
        return False
    usual, most = who.sheet.attacks_per_action, max(each.per_action for each in who.sheet.attacks)
    return most == usual or attack is None or attack.per_action > most - own.attacks_left


def obstacle(who: Occupant, takes: Takes, attack: Attack | None = None) -> Refusal | None:
    if takes == "nothing":
        return None
    barred = {"reaction": ["no-reactions"], "attack": ["no-actions", "no-attacks", "calmed"]}.get(takes, ["no-actions"])
    if not who.can_act or any(map(who.under, barred)):
        return Refusal("incapacitated", "You are in no state to do that.")
    own = place_of(who)
    return who.unless_excused(_spent(who, own, takes, attack)) if own else None


def _spent(who: Occupant, own: Combatant, takes: Takes, attack: Attack | None) -> Refusal | None:
    if takes == "reaction":
        return Refusal("no_reaction", "You have used your reaction this round.") if own.reaction_used else None
    if not has_the_turn(who):
        return Refusal("not_your_turn", "It is not your turn.")
    slowed = who.under("no-bonus-action")
    if takes == "bonus" and who.under("only-actions"):
        return Refusal("no_bonus_action", "You can take no bonus action as you are.")
    if takes == "bonus":
        spent = own.bonus_used or (slowed and own.actions_left < 1)
        return Refusal("no_bonus_action", "You have used your bonus action this turn.") if spent else None
    if _continues(who, own, takes, attack) or _hasted(who, own, takes):
        return None
    if own.actions_left < 1 or (slowed and own.bonus_used):
        return Refusal("no_action", "You have used your action this turn. Move, or end your turn.")
    return None


def spend(turn: Turn, who: Occupant, takes: Takes, attack: Attack | None = None) -> bool:
    """Returns whether it was counted, which it is in a fight."""
    if refusal := obstacle(who, takes, attack):
        raise refusal
    own = place_of(who)
    if own is None or takes == "nothing":
        return False
    if takes == "reaction":
        own.reaction_used = True
    elif takes == "bonus":
        own.bonus_used = True
    elif _continues(who, own, takes, attack):
        own.attacks_left -= 1
    elif _hasted(who, own, takes) and (takes == "hurry" or own.actions_left < 1):
        own.haste_used = True
    else:
        own.actions_left = max(0, own.actions_left - 1)
        attacks = attack.per_action if attack else who.sheet.attacks_per_action
        own.attacks_left = attacks - 1 if takes == "attack" else 0
    own.attacks_made += takes == "attack"
    save(turn, own)
    turn.notify(Spent(character=who.id))
    return True


def handiwork_takes(who: Occupant) -> Takes:
    return "bonus" if who.has_rule("fast-hands") and not obstacle(who, "bonus") else "action"


def may_handle(who: Occupant) -> bool:
    own = place_of(who)
    return own is None or own.manoeuvres.count(HANDLED) <= own.manoeuvres.count(UTILIZE)


def handle(turn: Turn, who: Occupant) -> None:
    gain(turn, who, HANDLED)


def refund(turn: Turn, who: Occupant, takes: Takes) -> None:
    if own := place_of(who):
        own.actions_left += takes in ("action", "attack", "hurry")
        own.bonus_used &= takes != "bonus"
        own.reaction_used &= takes != "reaction"
        save(turn, own)


def done_this_turn(who: Occupant, what: str) -> bool:
    own = place_of(who)
    return own is not None and f"{moment(who)}:{what}" in own.once


def do_once(turn: Turn, who: Occupant, what: str) -> None:
    if (own := place_of(who)) and not done_this_turn(who, what):
        own.once = [*own.once, f"{moment(who)}:{what}"]
        save(turn, own)


def feet_left(who: Occupant) -> int:
    fight = fight_of(who)
    return 0 if not conditions.can_move(who.conditions) else fight.feet_left(who) if fight else who.sheet.pace


def spend_feet(turn: Turn, who: Occupant, feet: int) -> None:
    if feet and (own := place_of(who)):
        own.feet_moved += feet
        save(turn, own)


def gain(turn: Turn, who: Occupant, what: str, feet: int = 0) -> None:
    own = place_of(who)
    if own is None:
        return
    if what == "action":
        own.actions_left += 1
    elif what in ("dash", "movement"):
        own.extra_feet += who.sheet.pace if what == "dash" else feet
    elif what == "slip":
        own.extra_feet += who.sheet.pace // 2
        own.manoeuvres = [*own.manoeuvres, f"{SLIP}{own.feet_moved + who.sheet.pace // 2}"]
    elif what == SUSTAIN:
        do_once(turn, who, SUSTAIN)
    else:
        own.manoeuvres = [*own.manoeuvres, what]
    save(turn, own)


def slipping(own: Combatant) -> bool:
    """Whether the step that it has just paid for provokes nothing."""
    limits = (int(each.removeprefix(SLIP)) for each in own.manoeuvres if each.startswith(SLIP))
    return "disengage" in own.manoeuvres or any(own.feet_moved <= limit for limit in limits)


def freshen(own: Combatant) -> None:
    own.feet_moved = own.extra_feet = own.attacks_left = own.attacks_made = 0
    own.bonus_used = own.reaction_used = own.haste_used = False
    own.actions_left, own.manoeuvres, own.once = 1, [], []


def renew(turn: Turn, own: Combatant) -> None:
    freshen(own)
    save(turn, own)


def save(turn: Turn, own: Combatant) -> None:
    turn.save(own)
    turn.refresh([own.character_id], "encounter")
