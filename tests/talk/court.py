"""The taproom, where the reeve has a mind of his own. A fighter's Charisma checks are a bare d20."""

from tests.cast import Table, pack

LEND = {"key": "lend", "objective": "Lend the tower key", "severity": "favor", "grants": [{"give_gp": 7}]}


def court(dice="auto", cast=None, story=None, extra=(), **reeve):
    reeve = {"tier": "lord", "at": [2, 2], "requests": [LEND], **reeve}
    return Table(pack(extra, reeve=reeve, **(cast or {})) | (story or {}), dice=dice)


def bystander(key, at=(3, 3), **more):
    return {"key": key, "name": key.title(), "monster": "commoner", "at": list(at), **more}


def entry(result, kind):
    (found,) = [each for each in result.entries if each["type"] == kind]
    return found["data"]


def ask(game, *faces, by=None, request="lend", **fields):
    game.load(*faces)
    fields = {"target": game.reeve, "skill": "persuasion", **fields}
    return entry((by or game.wren).send("request", request=request, **fields), "challenge")


def refused(game, by=None, **fields):
    fields = {"target": game.reeve, "request": "lend", "skill": "persuasion", **fields}
    return (by or game.wren).refused("request", **fields)


def facing(player, npc_id):
    return next(each for each in player.view("conversation")["people"] if each["id"] == npc_id)


def regard(game, toward="wren", npc="reeve"):
    return next(each["regard"] for each in game.dm.view("people", toward)["people"] if each["id"] == game.row(npc).id)


def fact_id(player, text):
    return next(each["id"] for each in player.view("conversation")["facts"] if each["text"] == text)


def purse(player):
    return player.sheet["purse_cp"] / 100
