"""A small adventure, as a model would write it piece by piece. Every secret field holds the word PLANTED."""


def room(key, reached_from="", entry="open", way="level", also_joins=""):
    planned = {"key": key, "name": key.title(), "purpose": "PLANTED purpose.", "reached_from": reached_from}
    return planned | {"way": way, "entry": entry, "also_joins": also_joins}


def place(key):
    looks = {"biome": "town", "size": "middling", "floor": "low_cover", "light": "bright", "acoustics": "ordinary"}
    return looks | {"key": key, "description": f"The {key} smells of tar.", "secret": "PLANTED room."}


def person(name, stat_block="commoner", teaches=""):
    plea = {"objective": "Talk", "severity": "information", "resisting": "No.", "agreed": "Fine.", "teaches": teaches}
    return {
        **{"secret": "PLANTED person.", "name": name, "stat_block": stat_block, "adult": True},
        **{"seen_as": f"a {stat_block} in oilskins", "description": "Wet.", "persona": "Curt.", "greeting": f"{name}."},
        **{
            "want": "a dry bed",
            "want_argument": "You could be home.",
            "fear": "the sea",
            "fear_argument": "Tide's up.",
        },
        "topics": [{"label": "The light", "answer": "It points inland.", "teaches": teaches}],
        "requests": [plea],
        "wares": ["rope", "plate-armor"],
    }


def fights(*monsters, leader="vex"):
    bands = [{"monster": slug, "count": count} for slug, count in monsters]
    return {"fights": [{"key": "wreckers", "room": "lamp", "leader": leader, "monsters": bands, "opening": "Knives."}]}


def quests(*steps):
    goals = [{"until": until, "target": target, "text": f"Now {until}."} for until, target in steps]
    told = {"name": "The Wrong Light", "summary": "Boats are wrecked.", "giver": "", "failure": "The fleet is lost."}
    endings = {"ending": "It shines to sea.", "other_ending_if_known": "paid", "other_ending": "The mayor hangs."}
    return {"quests": [told | endings | {"steps": goals}]}


ROOMS = [
    room("quay"),
    room("stair", "quay", "door"),
    room("lamp", "stair", "locked", way="up"),
    room("cache", "quay", "hidden", also_joins="stair"),
]
PEOPLE = [
    {"key": "nan", "name": "Nan Orrin", "room": "quay", "part": "PLANTED part."},
    {"key": "vex", "name": "Vex", "room": "lamp", "part": "PLANTED part."},
]
OUTLINE = {"truth": "PLANTED truth.", "title": "The Inland Light", "premise": "Two boats are lost."}
OUTLINE |= {"rooms": ROOMS, "people": PEOPLE}
FEATURE = {"action": "", "skill": "none", "hardness": "easy", "outcome": "", "teaches": "", "description": "Brass."}
TURNING = {"action": "Turn it", "skill": "athletics", "outcome": "It turns."}
CLUES = {
    "facts": [
        {"key": "turned", "text": "The lens was turned.", "known_by": ["vex"], "confidential": True},
        {"key": "paid", "text": "PLANTED fact.", "known_by": [], "confidential": False},
    ],
    "features": [
        FEATURE | TURNING | {"key": "lens", "name": "the lens", "room": "lamp"},
        FEATURE | {"key": "ledger", "name": "the ledger", "room": "cache", "teaches": "paid"},
    ],
    "things": [{"key": "wick", "name": "Wick", "room": "stair", "description": "Dry."}],
}
STEPS = [("talk", "nan"), ("learn", "turned"), ("carry", "wick"), ("win", "wreckers"), ("use", "lens")]
OMEN = {"hours": 1, "note": "PLANTED note.", "sign": "A horn sounds."}
PIECES = {
    "Outline": [OUTLINE],
    "Places": [{"rooms": [place(each["key"]) for each in ROOMS]}],
    "Clues": [CLUES],
    "Person": [person("Nan", teaches="turned"), person("Vex", "bandit")],
    "Fights": [fights(("giant-rat", 1))],
    "Quests": [quests(*STEPS)],
    "Threat": [{"name": "PLANTED threat", "goal": "PLANTED goal.", "steps": [OMEN] * 3}],
}


def script(model, **answers):
    for shape, said in (PIECES | answers).items():
        model.shaped(shape, *said)
