from campaigns.models import Job

REEVE = {"tier": "noble", "at": [4, 2], "requests": [{"key": "lend", "objective": "Lend the key", "dc": 18}]}
WREN = {"items": ["rope", "dagger", "potion-of-healing"], "gp": 5}


def of_type(entries, type):
    return [each for each in entries if each["type"] == type]


def load(table, *faces):
    type(table.campaign).objects.filter(id=table.campaign.id).update(loaded_dice=list(faces))


def carried(player):
    return [each["slug"] for each in player.sheet["items"]]


def voices():
    return [
        (each.data["purpose"], each.data["stance"]) for each in Job.objects.filter(kind="voice").order_by("ordinal")
    ]


def outcomes(player):
    """The DC of each attempt, and the code of each refusal."""
    told = (each["data"] for each in player.feed if each["type"] in ("challenge", "refusal"))
    return [each.get("roll_dc") or each["code"] for each in told]
