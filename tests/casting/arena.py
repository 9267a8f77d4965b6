"""A fight in which any creature can be tried out on targets that are always hit and never save."""

import pickle
from contextlib import contextmanager, nullcontext

from django.db import transaction

from campaigns import declarations, engine, journal
from campaigns.ids import new_id
from campaigns.models import TurnRecord
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from characters import compendium, creatures
from characters.models import Character, Item
from combat import economy, situations
from combat.casting import invoking, legendary
from combat.casting.commands import on_demand
from combat.models import Combatant
from rules import d20, formulas
from rules.abilities import ABILITIES
from rules.powers import walk
from tests.cast import Table, fighter, pack
from world import stage

FEEBLE = {"hp_max": 5000, "ac": 0, "abilities": dict.fromkeys(ABILITIES, 1), "immunities": []}
TARGETS = {"dummy": ("commoner", [6, 4]), "beast": ("cat", [6, 3]), "corpse": ("skeleton", [6, 5])}
# What shows, in the DM's feed, that an outcome of each kind has happened.
EVIDENCE = {
    "attack": {"roll"},
    "weapon_attack": {"roll"},
    "save": {"roll", "event"},
    "roll": {"roll"},
    "damage": {"damage"},
    "kill": {"damage"},
    "heal": {"healing"},
    "revive": {"healing"},
    "effect": {"effect", "condition", "event"},
    "exhaust": {"condition"},
    "zone": {"zone"},
    "teleport": {"move"},
    "cure": {"event", "condition", "effect"},
    "stabilise": {"event"},
    "dispel": {"event"},
    "ruling": {"decision"},
}
SPENT = {"action": "actions_left", "attack": "attacks_made", "bonus": "bonus_used", "reaction": "reaction_used"}
ECONOMY = (*SPENT.values(), "extra_feet", "manoeuvres", "once")


class Twos:
    def face(self, sides):
        return min(2, sides)


def certain(outcomes):
    """The kinds of outcome that must happen to a target who is hit and fails every save."""
    for each in outcomes:
        if not (each.when or each.any or each.unless) and each.hp_at_most is None and each.chance == 100:
            yield each.kind
            yield from certain(getattr(each, "hit", ()) + getattr(each, "fail", ()))


class Arena:
    def __init__(self):
        extra = [fighter("subject", [5, 4]), fighter("friend", [4, 4]), fighter("fallen", [4, 5])]
        for key, (monster, at) in TARGETS.items():
            extra.append({"key": key, "name": key.title(), "monster": monster, "overrides": FEEBLE, "at": at})
        away = {"room": "snug", "at": None}
        self.table = table = Table(pack(extra, taproom={"size": [30, 8]}, wren=away, ilsa=away, brom=away, reeve=away))
        sides = {"subject": "us", "friend": "us"} | dict.fromkeys(TARGETS, "them")
        participants = [
            {"character": key, "side": side, "controller": "dm", "initiative": 20 - place}
            for place, (key, side) in enumerate(sides.items())
        ]
        table.dm.send("start_encounter", participants=participants, relations=[["us", "them", "hostile"]])
        table.dm.send("damage", target="fallen", parts=[{"amount": 99, "type": "fire"}])
        self.seat, self.id = table.dm.seat, table.row("subject").id
        with journal.unjournalled():
            Item.objects.filter(holder=self.id).delete()
        self.empty = self._load()

    @contextmanager
    def undone(self):
        with transaction.atomic():
            yield
            transaction.set_rollback(True)

    @contextmanager
    def subject(self, item=None, **row):
        """The subject becomes someone else for a while."""
        with self.undone():
            with journal.unjournalled():
                row = {"hp": 1, "purse_cp": 10**8, "switches": {"*": "ask"}} | row
                Character.objects.filter(id=self.id).update(**row)
                if item:
                    worn = {"equipped": compendium.item(item).equippable, "attuned": True}
                    Item.objects.create(campaign=self.table.campaign, holder_id=self.id, slug=item, name=item, **worn)
            self.loaded, self.changes = (self._load(), {}) if item else (self.empty, row)
            yield stage.occupant(self._turn(), self.id)

    def _load(self):
        """Every trial starts from the same rows, so they are read once and copied. Reading them is most of the cost."""
        seat = self.table.dm.seat
        seats = list(seat.campaign.seats.order_by("joined_at"))
        turn = Turn(seat.campaign, seats, next(each for each in seats if each == seat), new_id(), Twos())
        who = stage.occupant(turn, self.id)
        _ = economy.place_of(who), turn.clock, turn.resolutions, who.items
        creatures.forget_sheets(turn)
        return pickle.dumps(turn)

    def _turn(self):
        turn = pickle.loads(self.loaded)
        vars(stage.occupant(turn, self.id).row).update(self.changes)
        return turn

    def first(self, **body):
        """Like `send`, for the first command of a trial. It is run and stored as any is, but on the rows at hand."""
        turn, body = self._turn(), {"actor": self.id, **body}
        command = declarations.parse(declarations.declaration_of(body, from_seat=True), body)
        record = TurnRecord(key=turn.key, campaign_id=turn.campaign.id, seat_id=self.seat.id, command=body)
        with journal.unjournalled():
            return self._answered(engine._run(turn, command, record, None).entries)

    def send(self, **body):
        return self._answered(engine.execute(self.seat, {"actor": self.id, **body}, dice=Twos()).entries)

    def _answered(self, entries):
        """Whatever is offered along the way is declined. A ruling is left open."""
        asked = [each["data"] for each in entries if each["type"] == "decision" and each["data"]["kind"] != "ruling"]
        answers = [
            {"decision": e["decision"]} | ({"choice": "decline"} if "house" in e["options"] else {}) for e in asked
        ]
        return entries + [entry for each in answers for entry in self.send(type="answer", **each)]

    def target_for(self, way):
        target, who = way.activity.target, way.who
        if d20.rule_value(way.in_force, "self-only"):
            return who
        keys = {"dead": ["fallen"], "allies": ["friend"]}.get(target.who, [*TARGETS, *["friend"] * (not way.harms)])
        others = [each for key in keys for each in who.scene.occupants if each.row.key == key]
        return next(
            (each for each in others if target.holds(situations.tags(who, each, way.tags, way.power.slug))), None
        )

    def faults_of(self, way):
        """Use a power, and list how it fell short. None if this arena cannot meet its conditions."""
        target, payments = self.target_for(way), way.payments()
        conditional = way.activity.when or way.activity.any or way.activity.unless
        if target is None or (conditional and payments and way.obstacle(payments[0])):
            return None
        # These are refused with nothing to work on, and have tests of their own.
        if any(each.kind in ("counter", "order", "knock", "seal") for each in walk(way.activity.do)):
            return []
        if not payments:
            return ["it cannot be paid for"]
        payment, aimed = payments[0], way.activity.target
        body = {"type": "cast", "spell": way.power.slug} if way.spell else {"type": "use", "power": way.power.slug}
        body |= {"option": way.option, "slot": payment.slot or None}
        body |= {"at": [5, 3]} if aimed.who in ("self", "point") else {"targets": [target.id]}
        if aimed.area in ("sphere", "cube") and way.range and aimed.who != "allies":
            # Far enough off that it catches the targets and not the subject.
            cells = formulas.number(aimed.size, way.variables(payment)) // 5
            body["at"] = [6 + min(way.range // 5 - 1, cells if aimed.area == "sphere" else (cells - 1) // 2, 23), 4]
        with self.undone():
            if way.minutes(payment):
                for key in TARGETS:
                    self.table.dm.send("damage", target=key, parts=[{"amount": 9999, "type": "force"}])
                body["targets"] = [self.table.row("fallen" if aimed.who == "dead" else "friend").id]
            return self._judge(way, payment, body)

    def _judge(self, way, payment, body):
        before = {name: getattr(economy.place_of(way.who), name) for name in ECONOMY}
        try:
            entries = (self.send if way.minutes(payment) else self.first)(**body)
        except Refusal as refusal:
            return None if way.minutes(payment) and refusal.status == 409 else [f"refused: {refusal.detail}"]
        kinds = {"effect"} if way.activity.trigger == "hit" else set(certain(way.activity.do))
        shown = {entry["type"] for entry in entries}
        faults = [f"no sign of {kind}" for kind in kinds & EVIDENCE.keys() if not EVIDENCE[kind] & shown]
        after = Combatant.objects.filter(character=self.id).values(*ECONOMY).get()
        gives_back = any(each.kind in ("gain", "restore", "rest") for each in walk(way.activity.do))
        if way.takes in SPENT and not way.minutes(payment) and not gives_back:
            faults += [f"it took no {way.takes}"] * (before[SPENT[way.takes]] == after[SPENT[way.takes]])
        if "gain" in kinds and before == after:
            faults.append("nothing was gained")
        return faults + self._unpaid(way, payment, gives_back)

    def _unpaid(self, way, payment, gives_back):
        item = Item.objects.filter(id=way.known.item).first() if way.known.item else None
        if way.known.consumed and not way.is_ruling and not way.power.uses and not way.spell:
            return ["it was not used up"] * bool(item)
        if not payment.resource or gives_back or (way.known.item and not item):
            return []
        spent = item.spent if item else Character.objects.get(id=self.id).spent.get(payment.resource)
        return [f"it cost {spent} {payment.resource}, not {payment.amount}"] * (spent != payment.amount)

    def try_all(self, who, wanted=lambda way: True):
        """How many of someone's powers were used, and the faults of each."""
        ways = {(way.power.slug, way.option): way for way in reversed(on_demand(who)) if wanted(way)}
        tried = {key: self.faults_of(way) for key, way in ways.items()}
        return [key for key, faults in tried.items() if faults is not None], {k: v for k, v in tried.items() if v}

    def faults_of_attack(self, who, attack):
        with self.undone():
            entries = self.first(type="attack", target="dummy", **{"with": attack.id})
            rider = next((k.power for k in who.sheet.powers if k.power.slug == f"{attack.id}-hit"), None)
            on_a_hit = [each for each in rider.activities if each.trigger == "hit"] if rider else []
            plain = [each for each in on_a_hit if each.when == (f"with:{attack.id}",)]
            kinds = {
                "damage",
                *(kind for each in plain[:1] if not (each.any or each.unless) for kind in certain(each.do)),
            }
            shown = {entry["type"] for entry in entries}
            return [f"no sign of {kind}" for kind in kinds & EVIDENCE.keys() if not EVIDENCE[kind] & shown]

    def faults_of_legends(self, who):
        """Each of its legendary actions that can be taken here is taken, after a friend's turn."""
        choices = {(each.way.power.slug, each.way.option): each for each in reversed(list(legendary.choices(who)))}
        faults = {}
        with self.undone() if choices else nullcontext():
            for actor in (self.id, "friend") if choices else ():
                asked = engine.execute(self.seat, {"type": "end_turn", "actor": actor}, dice=Twos()).entries
            for key, choice in choices.items():
                (decision,) = [each["data"]["decision"] for each in asked if each["type"] == "decision"]
                with self.undone():
                    body = {"type": "answer", "decision": decision, "choice": choice.key}
                    entries = self._answered(engine.execute(self.seat, body, dice=Twos()).entries)
                    inner, _ = invoking.aimed_as(choice.way, choice.payment)
                    kinds, shown = set(certain(inner.activity.do)), {entry["type"] for entry in entries}
                    faults[key] = [
                        f"no sign of {kind}" for kind in kinds & EVIDENCE.keys() if not EVIDENCE[kind] & shown
                    ]
                    faults[key] += self._unpaid(choice.way, choice.payment, gives_back=False)
        return faults
