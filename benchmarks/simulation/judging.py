"""What must hold of every fight, read from its rows, its event log and the journal's images of each write."""

from collections import Counter
from dataclasses import dataclass

from campaigns.models import EventRecord, Image
from campaigns.viewers import Viewer
from characters import creatures
from characters.models import Character
from combat.fight import stance
from combat.models import Combatant, Encounter
from rules.powers import walk

# The field that names the doer, for each event that is somebody's deed.
DEEDS = {"AttackRolled": "attacker", "PowerUsed": "user", "Manoeuvred": "who", "Chose": "who"}


@dataclass
class Record:
    encounter: Encounter
    # By character, for everyone who was in the fight.
    sides: dict
    sheets: dict
    xp_gained: dict
    # Pairs of a kind and its data, and of a table and a row as it was written.
    events: list
    writes: list
    # The XP of the monsters that the manifest set against the party.
    foes_xp: int

    @classmethod
    def of(cls, game):
        viewer, encounter = Viewer(game.campaign, None), Encounter.objects.get(campaign=game.campaign)
        combatants = list(Combatant.objects.filter(encounter=encounter).select_related("character"))
        rows = [each.character for each in combatants]
        gained = {row.id: row.xp - game.xp_before[row.id] for row in rows if row.playable}
        for row in rows:
            row.effects, row.conditions, row.life, row.exhaustion = [], [], "up", 0
        sheets = {each.id: each.sheet for each in creatures.wrap(viewer, rows)}
        sides = {each.character_id: each.allegiance for each in combatants}
        hostile = {
            side for *pair, held in game.start["relations"] if held == "hostile" and "party" in pair for side in pair
        }
        foes = [each for each in combatants if each.allegiance in hostile - {"party"} and not each.summoner]
        tables = [model._meta.db_table for model in (Character, Combatant)]
        images = Image.objects.filter(campaign=game.campaign, table__in=tables, after__isnull=False)
        return cls(
            encounter=encounter,
            sides=sides,
            sheets=sheets,
            xp_gained=gained,
            events=list(EventRecord.objects.filter(campaign=game.campaign).order_by("id").values_list("kind", "data")),
            writes=list(images.order_by("id").values_list("table", "after")),
            foes_xp=sum(sheets[each.character_id].xp_value for each in foes),
        )

    @property
    def outcome(self):
        return self.encounter.outcome

    @property
    def rounds(self):
        return self.encounter.round

    def at_other_moments(self):
        """The slugs of the powers that are, or that lend, a reaction, a trigger or a legendary action."""

        def waits(activities):
            lent = (e.activities for each in activities for e in walk(each.do) if e.kind == "effect")
            return any(each.trigger or each.legendary or each.takes == "reaction" for each in activities) or any(
                map(waits, lent)
            )

        powers = (each.power for sheet in self.sheets.values() for each in sheet.powers)
        return {each.slug for each in powers if waits(each.activities) or getattr(each, "takes", "") == "reaction"}


def it_ends(record):
    endings = sum(kind == "FightEnded" for kind, _ in record.events)
    if record.encounter.status != Encounter.Status.ENDED or not record.outcome or endings != 1:
        yield f"it is {record.encounter.status} in round {record.rounds}, and has ended {endings} times"


def turns_are_kept(record):
    """Out of turn there are only opportunity attacks, powers that are made for that, and the attacks that they make."""
    active, begun, excused, anytime = None, set(), set(), record.at_other_moments()
    for kind, data in record.events:
        if kind == "TurnBegan":
            active, excused = data["who"]["id"], set()
            if (active, data["round"], data["again"]) in begun:
                yield f"{data['who']['name']} has two turns in round {data['round']}"
            begun.add((active, data["round"], data["again"]))
        elif kind in DEEDS and (doer := data[DEEDS[kind]])["id"] != active and not data.get("opportunity"):
            if data.get("power") in anytime:
                excused.add(doer["id"])
            elif doer["id"] not in excused:
                yield f"{doer['name']} acts out of turn: {data.get('weapon') or data.get('name') or kind}"


def nothing_is_overspent(record):
    """Uses and slots, actions and movement as they were written, and attacks and reactions as they were told."""
    altered = {row["id"] for _, row in record.writes if row.get("effects")}
    for _, row in record.writes:
        if sheet := record.sheets.get(row["id"]):
            over = (
                name
                for name, spent in row["spent"].items()
                if name in sheet.resources and spent > sheet.resources[name].max
            )
            yield from (f"{row['name']} has overspent {name}" for name in over)
        elif sheet := record.sheets.get(row.get("character_id")):
            too_far = row["character_id"] not in altered and row["feet_moved"] > sheet.pace + row["extra_feet"]
            if too_far or row["actions_left"] < 0:
                yield f"a {sheet.summary} has moved {row['feet_moved']} ft, with {row['actions_left']} actions left"
    attacks, reactions, empowered = Counter(), Counter(), set()
    for kind, data in record.events:
        if kind == "TurnBegan":
            attacks, empowered, reactions[data["who"]["id"]] = Counter(), set(), 0
        elif kind == "PowerUsed":
            empowered.add(data["user"]["id"])
        elif kind == "AttackRolled" and (sheet := record.sheets.get(who := data["attacker"]["id"])):
            tally = reactions if data["opportunity"] else attacks
            tally[who] += 1
            # A hero may add a Light weapon's attack, a cleave and haste.
            most = max(sheet.attacks_per_action, *(each.per_action for each in sheet.attacks)) + 3 * bool(sheet.level)
            if tally[who] > (1 if data["opportunity"] else most) and (data["opportunity"] or who not in empowered):
                yield f"{data['attacker']['name']} makes attack {tally[who]} with {data['weapon']}"


def only_foes_are_struck(record):
    """What nobody chose is no accident: a death burst, an aura, what the dominated do, a push into a zone."""
    unchosen = {f"power:{slug}" for slug in record.at_other_moments()}
    turned = {row["character_id"] for _, row in record.writes if row.get("home_side")}
    active, forced = None, set()
    for kind, data in record.events:
        if kind == "TurnBegan":
            active = data["who"]["id"]
        elif kind == "Moved":
            (forced.discard if data["mover"]["id"] == active else forced.add)(data["mover"]["id"])
        elif kind == "Acted" and data["verb"] == "drag":
            forced.add(data["other"]["id"])
        doer = data["attacker"]["id"] if kind == "AttackRolled" else data["by"] if kind == "Harmed" else ""
        target = data["target"]["id"] if doer else ""
        if doer == target or not {doer, target} <= record.sides.keys() - turned:
            continue
        if kind == "Harmed" and target in forced and doer != active and "attack" not in data["tags"]:
            continue
        held = stance(record.encounter, record.sides[doer], record.sides[target])
        if held != "hostile" and (kind == "AttackRolled" or unchosen.isdisjoint(data["tags"])):
            how = data.get("weapon") or ", ".join(each for each in data["tags"] if each.startswith("power:"))
            yield f"{data['target']['name']} is struck by a creature that is {held}: {how}"


def no_quarrel_is_picked(record):
    if len(record.encounter.relations) > len(set(record.sides.values())) * (len(set(record.sides.values())) - 1) // 2:
        yield f"a stance has changed: {record.encounter.relations[-1]}"


def xp_is_paid_once(record):
    share = record.foes_xp // len(record.xp_gained) if record.outcome == "victory" else 0
    if set(record.xp_gained.values()) != {share}:
        yield f"each hero is due {share} XP after a {record.outcome}, and they gained {list(record.xp_gained.values())}"


CHECKS = (it_ends, turns_are_kept, nothing_is_overspent, only_foes_are_struck, no_quarrel_is_picked, xp_is_paid_once)


def faults(record):
    return list(dict.fromkeys(f"{check.__name__}: {fault}" for check in CHECKS for fault in check(record)))
