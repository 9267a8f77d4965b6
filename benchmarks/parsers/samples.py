"""Good input for each parser."""

import io
import json
import zipfile

import yaml
from PIL import Image

from packs import bundled
from tests.imports.files import workbook
from tests.imports.test_dungeons import SUMP
from tests.packs import samples, test_monster_files

DICE = ["d20", "2D6 + 3", "/roll 4d6dl1", "2d20kh1+5 to climb", "d20+2 Stealth with advantage", "d% # my +1 sword"]
FORMULAS = ["2d8 + mod", "(8 + up)d6", "steps(monk, {1: 6, 5: 8})", "max(1, level // 2) * 1d4 - pb"]

_HOMEBREW = """
format: 1
rooms: [{key: den, name: Den}]
characters:
  - {key: odo, name: Odo, monster: bog-wolf, items: [frost-knife]}
  - {key: wren, name: Wren, playable: true, build: {class: wizard, level: 3, species: elf}}
homebrew:
  monsters: [{key: bog-wolf, like: wolf, name: Bog Wolf, hp: 20, ac: 14, cr: 1, speeds: {walk: 30, swim: 30}}]
  items: [{key: frost-knife, like: dagger, name: Frost Knife}]
  spells:
    - key: sting
      like: fireball
      name: Sting
      activities: [{do: [damage: {amount: (8 + up)d6, type: cold}]}]
"""
PACKS = [yaml.safe_load(text) for text in (samples.TEXT, (bundled.FOLDER / "low-water.yaml").read_text(), _HOMEBREW)]

SHEET = [
    ["Name", "Stat block", "Room", "Gold", "Items", "Equipped", "Regard", "HP", "Str", "Faction", "Wants", "Hair"],
    ["Zoë", "Bandit Captain", "Snug", "3 gp 5 sp", '2 daggers, "a letter"', "mace", "friendly", 9, 12, "Eels", "", ""],
    ["Odo", "", "taproom", 12.5, "rope x2", "", "Wren: 70; Ilsa: cold", "11 (2d8 + 2)", "", "A; B", "a boat", "red"],
]
MORE_COLUMNS = [
    ["name", "surname", "key", "build", "tier", "adult", "seen as", "secret", "greeting", "fears", "ac"],
    [
        "Mab",
        "Reed",
        "mab",
        '{"class": "rogue", "level": 2, "species": "elf"}',
        "lord",
        "yes",
        "a spy",
        "x",
        "Hm.",
        "",
        9,
    ],
]
SHEETS = [SHEET, MORE_COLUMNS]
DUNGEON = json.loads(SUMP)

_FIERCE = {
    "special_abilities": [
        {"name": "Legendary Resistance (3/Day)", "desc": "If it fails a saving throw, it can choose to succeed."},
        {
            "name": "Spellcasting",
            "desc": "It is a 3rd-level spellcaster. Its spellcasting ability is Wisdom (spell save DC 12, +4 to hit"
            " with spell attacks).\n\nCantrips (at will): light\n1st level (4 slots): bless\n1/day each: fog cloud",
        },
    ],
    "actions": [
        {"name": "Multiattack", "desc": "The lurker makes three attacks: one with its bite and two with its claws."},
        test_monster_files.CLAW,
        test_monster_files.SPIT,
        {
            "name": "Bite",
            "desc": f"{test_monster_files.SWING} plus 3 (1d6) poison damage, and the target is grappled (escape DC 13)."
            " It must succeed on a DC 11 Constitution saving throw or be poisoned for 1 minute.",
        },
    ],
    "legendary_actions": [{"name": "Swipe (Costs 2 Actions)", "desc": "The lurker makes one claw attack."}],
}
MONSTERS = [{"results": [test_monster_files.V1 | _FIERCE]}, [test_monster_files.V2], test_monster_files.DATABASE]

LORE = """---
public: yes
title: Kings
---
# The Drowned King
He ruled [[Eel Marsh|the marsh]]. <!-- He lives. --> %% Truly. %%

> [!secret] He is near.

**Secret:** He swims.

## The well (DM only)
- He is the *reeve*.

**GM notes**
# Eel Marsh
Wet. See [the map](map.md).
"""
VAULT = {"kings.md": LORE.encode(), "places/well.txt": b"Deep.\n", "map.png": b"x"}

_FOES = [{"monster": "wolf", "count": 2, "side": "foes", "at": [8, 6]}, {"character": "wren", "side": "party"}]
# Wren is at the table, and the DM may act as her.
COMMANDS = [
    {"type": "say", "actor": "wren", "text": "Good day.", "volume": "whisper", "to": "ilsa"},
    {"type": "ooc", "text": "Back soon."},
    {"type": "roll", "dice": "2d20kh1+5 to climb"},
    {"type": "move", "actor": "wren", "to": [3, 3]},
    {"type": "go", "actor": "wren", "exit": "north"},
    {"type": "attack", "actor": "wren", "target": "reeve", "approach": True},
    {"type": "check", "actor": "wren", "of": "stealth", "dc": 12},
    {"type": "set_orders", "actor": "wren", "orders": [{"do": "dodge"}]},
    {"type": "damage", "target": "wren", "parts": [{"amount": 3, "type": "fire"}]},
    {"type": "give_item", "target": "wren", "item": "dagger", "count": 2},
    {"type": "award_xp", "amount": 50, "reason": "Wit"},
    {"type": "pass_time", "minutes": 30},
    {"type": "start_encounter", "participants": _FOES, "relations": [["party", "foes", "hostile"]]},
    {"type": "create_room", "name": "Loft", "size": [4, 4], "walls": [[1, 1]], "key": "loft"},
    {"type": "create_character", "name": "Odo", "monster": "guard", "room": "snug", "overrides": {"ac": 9}, "gp": 3},
    {"type": "edit_character", "id": "reeve", "hp": 3, "seen_as": "a thin man", "was": {"seen_as": "a stooped man"}},
    {"type": "edit_rows", "kind": "room", "ids": ["snug"], "fields": {"description": "Bare."}},
    {"type": "create_homebrew", "kind": "monster", "like": "wolf", "data": {"name": "Bog Wolf", "hp": 20}},
    {"type": "allow", "command": {"type": "move", "actor": "wren", "to": [2, 2]}, "rules": ["locked"]},
    {"type": "add_adventure", "room": "snug", "pack": {"format": 1, "rooms": [{"key": "yard", "name": "Yard"}]}},
]


def workbook_parts(rows):
    """Without the time of saving, which would make each run's cases differ."""
    archive = zipfile.ZipFile(io.BytesIO(workbook(merged=["C2:C3"], NPCs=rows)))
    return {name: archive.read(name) for name in archive.namelist() if name != "docProps/core.xml"}


def picture(form, mode, size=(40, 30)):
    out, exif = io.BytesIO(), Image.Exif()
    exif[0x0112] = 6
    image = Image.linear_gradient("L").resize(size).convert(mode)
    frames = {"save_all": True, "append_images": [image.rotate(90)]} if mode == "P" else {}
    image.save(out, form, exif=exif, **frames)
    return out.getvalue()


PICTURES = [("PNG", "RGBA"), ("PNG", "I;16"), ("PNG", "P"), ("JPEG", "RGB"), ("JPEG", "CMYK"), ("GIF", "P")]
PICTURES += [("WEBP", "RGBA"), ("WEBP", "P")]
