"""Components that have a price. A hero uses one that they carry, or the set that they came with, or else pays."""

from campaigns.refusals import Refusal
from campaigns.turn import Turn
from characters import gear
from characters.models import Item
from combat.casting.events import Befell
from rules.powers import STARTING_COMPONENT_CP, Known, Material, Spell
from rules.trade import COPPER_PER_GOLD
from world.scene import Occupant


def needed(who: Occupant, known: Known) -> Spell | None:
    """The spell, if casting it takes such a component. An item's spells and a monster's take none."""
    spell = known.power
    return spell if isinstance(spell, Spell) and who.row.build and not known.item and spell.material else None


def _mark(spell: Spell) -> str:
    """Counted among what is spent: a starting set that is used up, or a lasting component that has been bought."""
    return f"component:{spell.slug}"


def _carried(who: Occupant, spell: Spell, material: Material) -> Item | None:
    """Something that the wording names, and that is worth enough."""
    named = (item for item in who.items if item.name.lower() in spell.materials.lower())
    return next((item for item in named if gear.worth(who.viewer, item) >= material.cost_cp), None)


def _in_the_pouch(who: Occupant, spell: Spell, material: Material) -> bool:
    cheap, marked = material.cost_cp <= STARTING_COMPONENT_CP, _mark(spell) in who.row.spent
    return cheap and not marked if material.consumed else cheap or marked


def obstacle(who: Occupant, spell: Spell) -> Refusal | None:
    material = spell.material
    if not material or _carried(who, spell, material) or _in_the_pouch(who, spell, material):
        return None
    gold = material.cost_cp // COPPER_PER_GOLD
    lack = f"{spell.name} needs {spell.materials}. You have neither that nor the {gold} gp for it."
    return Refusal("no_materials", lack) if who.row.purse_cp < material.cost_cp else None


def use(turn: Turn, who: Occupant, spell: Spell) -> None:
    material = spell.material
    assert material
    item, owned = _carried(who, spell, material), _in_the_pouch(who, spell, material)
    if not material.consumed and (item or owned):
        return
    if item:
        verb, rest = "use", f"up {item.called}"
        item.holder_id = None
        turn.delete(item)
    else:
        price = 0 if owned else min(material.cost_cp, who.row.purse_cp)
        verb, rest = (
            ("use", "up the last of the components") if owned else ("spend", f"{price // 100} gp on components")
        )
        who.row.purse_cp -= price
        who.row.spent = {**who.row.spent, _mark(spell): 1}
    who.save(turn)
    who.scene.emit(turn, Befell(who=who.who, verb=verb, rest=f"{rest} for {spell.name}"), [who])
