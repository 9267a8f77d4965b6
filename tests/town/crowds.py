"""A town of any size: wards of 25, each with homes, a yard and a tavern. Most drink in another ward."""

FIGHTER = {"class": "fighter", "level": 1, "species": "human"}
WARD = 25
PLACES = ("home", "yard", "tavern")


def town_of(size, hero_keys=("wren", "ilsa", "brom")):
    """The heroes sit in the first tavern. In each ward three people have news of them."""
    wards = size // WARD
    rooms = [{"key": f"{place}{n}", "name": f"{place} {n}", "size": [10, 10]} for n in range(wards) for place in PLACES]
    people, schedules = [], []
    for n in range(size):
        ward, friend = n // WARD, f"folk{(n + 1) % size}"
        person = {"key": f"folk{n}", "name": f"Folk {n}", "monster": "commoner", "room": f"home{ward}"}
        people.append(person | {"regard": {friend: 70}})
        stops = [(9, f"yard{ward}"), (18 + n % 2, f"tavern{(ward + n % 5) % wards}"), (23, f"home{ward}")]
        hours = [{"hour": hour, "room": room} for hour, room in stops]
        schedules.append({"key": f"folk{n}", "character": f"folk{n}", "stops": hours})
    everyone = [each["key"] for each in people]
    facts = [
        {"key": f"tale{n}", "text": f"Tale {n}.", "subject": hero, "weight": weight, "known_by": everyone[n::WARD]}
        for n, (hero, weight) in enumerate(zip(hero_keys, (-10, 10, 5), strict=False))
    ]
    heroes = [
        {"key": key, "name": key.title(), "playable": True, "room": "tavern0", "build": FIGHTER} for key in hero_keys
    ]
    reeve = {"key": "reeve", "name": "Reeve", "monster": "noble", "room": "home0"}
    return {
        "format": 1,
        "rooms": rooms,
        "characters": [*heroes, reeve, *people],
        "schedules": schedules,
        "facts": facts,
        "factions": [{"key": "town", "name": "the town", "kind": "town", "members": everyone}],
    }
