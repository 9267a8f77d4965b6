"""Where the data package differs from SRD 5.2 or leaves something out."""

from dataclasses import dataclass
from typing import Any

from rules.abilities import Ability
from rules.damage import DamageType
from rules.dice import Modifier
from rules.sheet import Damage


@dataclass(frozen=True)
class Fix:
    """What to use instead of the derived value. `plain_damage` adds no ability modifier to the dice."""

    ability: Ability | None = None
    to_hit: int | None = None
    parts: tuple[Damage, ...] = ()
    plain_damage: bool = False
    reach: int | None = None
    range: tuple[int, int] | None = None


def _one(kind: DamageType) -> Damage:
    return Damage(0, 0, kind, (Modifier(label="", value=1),))


# Fields that replace those of an entry, by kind and slug.
ENTRIES: dict[tuple[str, str], dict[str, Any]] = {
    ("item", "dwarven-plate"): {"armor_category": "heavy", "strength_min": 15},
    ("item", "elven-chain"): {"armor_category": "medium", "base_ac": 13},
    ("item", "war-pick"): {"versatile_damage": {"damage_type": "piercing", "dice": "1d10"}},
}

# By monster and action.
ATTACKS: dict[tuple[str, str], Fix] = {
    # The ability, where it is not the better of Strength and Dexterity.
    **{(beast, "bite"): Fix(ability="str") for beast in ("baboon", "hyena", "jackal", "mastiff")},
    ("gnoll-warrior", "bone-bow"): Fix(ability="dex", range=(150, 600)),
    # Damage that is missing, or that takes no modifier.
    ("barbed-devil", "hurl-flame"): Fix(plain_damage=True, range=(150, 150)),
    ("djinni", "storm-bolt"): Fix(plain_damage=True),
    ("efreeti", "hurl-flame"): Fix(plain_damage=True),
    ("specter", "life-drain"): Fix(plain_damage=True),
    ("cultist", "ritual-sickle"): Fix(parts=(Damage(1, 4, "slashing"), _one("necrotic"))),
    ("flying-snake", "bite"): Fix(parts=(_one("piercing"), Damage(2, 4, "poison"))),
    ("frost-giant", "frost-axe"): Fix(parts=(Damage(2, 12, "slashing"), Damage(2, 8, "cold"))),
    ("giant-fire-beetle", "bite"): Fix(ability="str", parts=(_one("fire"),)),
    ("homunculus", "bite"): Fix(parts=(_one("piercing"),)),
    ("purple-worm", "tail-stinger"): Fix(parts=(Damage(2, 6, "piercing"), Damage(10, 6, "poison"))),
    ("spider", "bite"): Fix(parts=(_one("piercing"), Damage(1, 4, "poison"))),
    ("vampire-familiar", "umbral-dagger"): Fix(
        parts=(Damage(1, 4, "piercing"), Damage(3, 4, "necrotic")), range=(20, 60)
    ),
    ("violet-fungus", "rotting-touch"): Fix(to_hit=2, plain_damage=True, reach=10),
    ("merfolk-skirmisher", "ocean-spear"): Fix(to_hit=2, plain_damage=True, range=(20, 60)),
    ("swarm-of-bats", "bites"): Fix(plain_damage=True),
    ("iron-golem", "fiery-bolt"): Fix(ability="con", plain_damage=True),
    ("stone-golem", "force-bolt"): Fix(ability="con", plain_damage=True),
    ("priest", "radiant-flame"): Fix(plain_damage=True, range=(60, 60)),
    ("priest-acolyte", "radiant-flame"): Fix(plain_damage=True, range=(60, 60)),
    ("druid", "verdant-wisp"): Fix(plain_damage=True, range=(90, 90)),
    ("spirit-naga", "necrotic-ray"): Fix(ability="cha", plain_damage=True, range=(60, 60)),
    ("tiny-animated-object", "slam"): Fix(parts=(Damage(1, 4, "force"),)),
    ("small-animated-object", "slam"): Fix(parts=(Damage(1, 4, "force"),)),
    ("medium-animated-object", "slam"): Fix(parts=(Damage(1, 4, "force"),)),
    ("large-animated-object", "slam"): Fix(parts=(Damage(2, 6, "force"),)),
    ("huge-animated-object", "slam"): Fix(parts=(Damage(2, 12, "force"),), reach=5),
    # Attacks that work both near and far.
    ("archmage", "arcane-burst"): Fix(range=(150, 150)),
    ("mage", "arcane-burst"): Fix(range=(120, 120)),
    ("lich", "eldritch-burst"): Fix(range=(120, 120)),
    ("merrow", "harpoon"): Fix(range=(20, 60)),
    ("salamander", "flame-spear"): Fix(range=(20, 60)),
    ("ice-devil", "ice-spear"): Fix(range=(30, 120)),
    ("solar", "flying-sword"): Fix(reach=10, range=(120, 120)),
    ("bugbear-warrior", "light-hammer"): Fix(reach=10),
    ("bugbear-stalker", "javelin"): Fix(reach=10),
    # Ranges.
    ("hill-giant", "trash-lob"): Fix(reach=0, range=(60, 240)),
    ("stone-giant", "boulder"): Fix(range=(60, 240)),
    ("fire-giant", "hammer-throw"): Fix(range=(60, 240)),
    ("frost-giant", "great-bow"): Fix(range=(150, 600)),
    ("cloud-giant", "thundercloud"): Fix(range=(240, 240)),
    ("storm-giant", "thunderbolt"): Fix(range=(500, 500)),
    ("earth-elemental", "rock-launch"): Fix(range=(60, 60)),
    ("wight", "necrotic-bow"): Fix(range=(150, 600)),
    ("manticore", "tail-spike"): Fix(range=(100, 200)),
    ("sprite", "enchanting-bow"): Fix(range=(40, 160)),
    ("dryad", "thorn-burst"): Fix(range=(60, 60)),
    ("oni", "nightmare-ray"): Fix(range=(60, 60)),
    ("mummy-lord", "channel-negative-energy"): Fix(range=(60, 60)),
    ("treant", "hail-of-bark"): Fix(range=(180, 180)),
    ("medusa", "poison-ray"): Fix(range=(150, 150)),
    ("horned-devil", "hurl-flame"): Fix(range=(150, 150)),
    # Reach that size does not predict.
    ("bugbear-warrior", "grab"): Fix(reach=10),
    ("aboleth", "tentacle"): Fix(reach=15),
    ("kraken", "tentacle"): Fix(reach=30),
    ("tarrasque", "tail"): Fix(reach=30),
    ("stone-giant", "stone-club"): Fix(reach=15),
    ("chain-devil", "chain"): Fix(reach=10),
    ("dryad", "vine-lash"): Fix(reach=10),
    **{
        (f"young-{colour}-dragon", "rend"): Fix(reach=10)
        for colour in ("black", "blue", "brass", "bronze", "copper", "gold", "green", "red", "silver", "white")
    },
}
