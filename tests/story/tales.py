"""The taproom with a story in it."""

from tests.cast import Table, pack


def table(cast=None, dice="auto", **story):
    return Table(pack(**(cast or {})) | story, dice=dice)


def feature(key="cask", at=(1, 2), **more):
    return {"key": key, "name": f"the {key}", "room": "taproom", "at": list(at), **more}


def lever(*consequences, key="lever", **more):
    """A feature beside Wren and Ilsa whose one interaction, labelled with its key, plays these."""
    pull = {"key": "pull", "label": key, "repeat": "always", "success": list(consequences), **more}
    return feature(key, interactions=[pull])


def buttons(player):
    return {each["label"]: each["id"] for seen in player.view("room")["features"] for each in seen["interactions"]}


def press(player, label="lever"):
    return player.send("interact", interaction=buttons(player)[label])


def choices(player, command):
    return {each["label"]: each["value"] for each in player.actions[command]["fields"][0]["choices"]}


def known(player):
    return {each["text"]: each["from"] for each in player.view("journal")["facts"]}


def carried(player):
    return [each["name"] for each in player.sheet["items"]]
