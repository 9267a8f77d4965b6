"""A printed monster as a stat block in the form that homebrew takes."""

from characters import compendium
from characters.compendium.monster_powers import LEGENDARY, legendary_uses
from packs.imports.monsters import attacks, multiattack, powers, spells, stock, wording
from packs.imports.monsters.printed import Feature, Printed, Written
from rules import formulas
from rules.routines import OR
from rules.statblocks import slug_of
from rules.wording import numbered, sentence

LONGEST_ID = 60
MULTIATTACK = "multiattack"


def block_of(monster: Printed) -> Written:
    return _Block(monster).written()


class _Block:
    def __init__(self, monster: Printed) -> None:
        self.monster = monster
        self.attacks: list[Written] = []
        self.powers: list[Written] = []
        self.spells: dict[str, Written] = {}
        # The power that tells of each spell, which stands for it in the usual routine.
        self.cast_by: dict[str, str] = {}
        self.more: Written = {}
        # Ids by name: of attacks, of all that takes an action, and of those actions that can be used for nothing.
        self.strikes: dict[str, str] = {}
        self.actions: dict[str, str] = {}
        self.free: dict[str, str] = {}
        # A spell is known by its slug on a sheet, as a power is.
        self.taken = {LEGENDARY, *compendium.spell_slugs()}

    def written(self) -> Written:
        """What names other things is read after them."""
        features = self.monster.features
        several = next(
            (each for each in features if each.section == "action" and slug_of(each.name) == MULTIATTACK), None
        )
        for feature in features:
            if feature.section not in ("trait", "legendary") and feature is not several:
                self._action(feature)
        for feature in features:
            if feature.section == "trait":
                self._trait(feature)
        if several:
            self._multiattack(several)
        self._legendary([each for each in features if each.section == "legendary"])
        for heading, said in self.monster.remarks.items():
            self.powers.append({"slug": self._id(heading), "name": heading, "text": sentence(said)})
        lists = {"attacks": self.attacks, "powers": self.powers, "spells": list(self.spells.values())}
        return self.monster.header | lists | self.more

    def _id(self, name: str) -> str:
        stem = slug_of(name)[:LONGEST_ID] or "action"
        found = next(each for each in numbered(stem, "-") if each not in self.taken)
        self.taken |= {found, f"{found}-hit"}
        return found

    def _power(self, feature: Feature, slug: str, fields: Written) -> None:
        leaves = " ".join(filter(None, [fields.get("leaves"), wording.left(feature.limit)]))
        power = {"slug": slug, "name": feature.title, "text": feature.text, "uses": feature.uses}
        self.powers.append(power | fields | {"leaves": leaves})

    def _action(self, feature: Feature) -> None:
        slug, text = self._id(feature.name), wording.levelled(feature.text)
        if feature.section == "action":
            self.actions.setdefault(feature.name, slug)
        attack = attacks.read(text) if feature.section == "action" and not feature.uses else None
        if attack and attack.damage and "one of the following" not in text:
            self._strike(feature, slug, attack)
        elif self._casts(feature, slug):
            self.actions.pop(feature.name, None)
        else:
            activities, unread = powers.read(text)
            fields = stock.read(feature, slug, {}) or {"activities": activities, "leaves": wording.left(*unread)}
            cost: Written = {"takes": feature.section} | ({"spends": {}} if feature.uses else {})
            self._power(feature, slug, fields | {"activities": [each | cost for each in fields.get("activities", ())]})
            if not feature.uses and activities != [powers.ruled()]:
                self.free.setdefault(feature.name, slug)

    def _strike(self, feature: Feature, slug: str, attack: attacks.Attack) -> None:
        self.strikes.setdefault(feature.name, slug)
        self.attacks.append(
            {
                "id": slug,
                "name": feature.title,
                "text": feature.text,
                "hit": attack.hit,
                "damage": [{"amount": each["amount"], "type": each["type"]} for each in attack.damage],
                "reach": attack.reach,
                "range": attack.range,
                "weapon": slug in compendium.item_slugs() and bool(compendium.item(slug).weapon),
            }
        )
        if attack.rider or attack.withers or attack.unread or feature.limit:
            hit = {"trigger": "hit", "when": f"with:{slug}", "target": {"who": "creatures"}, "do": attack.rider}
            fields = {"activities": [hit] if attack.rider else [], "leaves": wording.left(*attack.unread)}
            fields |= {"traits": [{"kind": "rule", "name": "withering", "when": f"with:{slug}"}] * attack.withers}
            self._power(feature, f"{slug}-hit", fields)

    def _casts(self, feature: Feature, slug: str) -> bool:
        if not (casting := spells.read(feature, slug)):
            return False
        twice = [each["spell"] for each in casting.spells if self.spells.setdefault(each["spell"], each) is not each]
        again = [f"{compendium.spell(each).name}, which it also has another way to cast" for each in twice]
        self._power(feature, slug, {"settled": True, "leaves": wording.left(*casting.unread, *again)})
        self.powers += casting.pools
        self.cast_by = dict.fromkeys(self.spells, slug) | self.cast_by
        self.more = {name: value for name, value in casting.numbers.items() if value is not None} | self.more
        return True

    def _trait(self, feature: Feature) -> None:
        slug = self._id(feature.name)
        if not self._casts(feature, slug):
            fields = stock.read(feature, slug, self.strikes) or {}
            cost: Written = {"spends": {}} if feature.uses else {}
            activities = [each | cost for each in fields.get("activities", ())]
            # With no count of its uses, it would never fail a save.
            endless = slug_of(feature.name) == "legendary-resistance" and not feature.uses
            self._power(feature, slug, {} if endless else fields | {"activities": activities})

    def _multiattack(self, feature: Feature) -> None:
        strongest = sorted(self.attacks, key=_average, reverse=True)
        text = wording.levelled(feature.text)
        cast = {name: slug for slug in self.spells if (name := compendium.spell(slug).name) in text}
        routines, whole = multiattack.read(text, cast | self.actions, strongest)
        firsts = [place.partition(OR)[0] for place in next(iter(routines), ())]
        if usual := [self.cast_by.get(each, each) for each in firsts]:
            self.more |= {"multiattack": usual, "routines": [each for each in routines if each != usual]}
            leaves = "" if whole else "It makes the attacks that its text plainly gives. The rest is left to the table."
            self._power(feature, self._id(MULTIATTACK), {"settled": True, "leaves": leaves})
        else:
            self._power(feature, self._id(MULTIATTACK), {"activities": [powers.ruled() | {"takes": "action"}]})

    def _legendary(self, features: list[Feature]) -> None:
        for feature in features:
            activities, unread = powers.legendary(wording.levelled(feature.text), self.strikes, self.free)
            cost = {
                "takes": "nothing",
                "trigger": "legendary",
                "spends": {"resource": LEGENDARY, "amount": feature.cost},
            }
            unread += ["how often it can be used"] if feature.uses else []
            fields = {"activities": [each | cost for each in activities], "leaves": wording.left(*unread)}
            self._power(feature, self._id(f"legendary {feature.name}"), fields)
        if features:
            self.powers.append(legendary_uses({"legendary_action_uses": self.monster.legendary_uses}))


def _average(strike: Written) -> float:
    return sum(formulas.amount(part["amount"], {}).average for part in strike["damage"])
