from campaigns.models import Job


def prose(player, turn):
    """The passages that a seat has been told about one turn, as (source, text)."""
    told = [entry for entry in player.feed if entry["type"] == "narration" and entry["turn"] == turn]
    return [(entry["data"]["source"], entry["text"]) for entry in told]


def wound(table, target="wren", amount=3, type="fire"):
    """One narrated event. Returns its turn."""
    return table.dm.send("damage", target=target, parts=[{"amount": amount, "type": type}]).turn


def job_of(turn):
    return Job.objects.get(turn=turn, kind="narrate")


def slip_into_the_snug(player):
    for command in ("open", "go"):
        result = player.send(command, exit="north")
    return result.turn
