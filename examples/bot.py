"""A bot that takes a hero at someone's table, follows the party's talk, and plays its own turns in a fight.

export WAYSIDE_TOKEN=$(./run manage token robin | tail -n 1)
python3 examples/bot.py http://127.0.0.1:8000/join/CODE
"""

import json
import os
import sys
import urllib.error
import urllib.request


class Bot:
    def __init__(self, invite, token):
        site, _, code = invite.rstrip("/").partition("/join/")
        self.url, self.token = f"{site}/api/v1/", token
        self.url += f"campaigns/{self.call(f'invites/{code}/accept/', {})['campaign']}/"

    def call(self, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        request = urllib.request.Request(self.url + path, None if body is None else json.dumps(body).encode(), headers)
        with urllib.request.urlopen(request, timeout=60) as response:
            return json.load(response)

    def send(self, type, **fields):
        """Whether the rules allowed it. A command that they refuse changes nothing."""
        try:
            return bool(self.call("commands/", {"type": type, **fields}))
        except urllib.error.HTTPError as error:
            if error.code != 409:
                raise
            return False

    def play(self):
        seat = self.call("")["seat"]
        if not seat["characters"] and (free := self.call("views/heroes/")["heroes"]):
            self.send("take_hero", character=free[0]["id"])
        seen = seat["last"]
        while True:
            self.act()
            feed = self.call(f"feed/?after={seen}&wait=30")
            seen = min(seen, feed["last"])  # Lower once the site has been restored from a backup.
            for entry in feed["entries"]:
                seen = entry["seq"]
                print(entry["text"], flush=True)
                words = entry["data"].get("words", "").lower()
                if entry["type"] == "ooc" and words == "bot, go home":
                    return
                if entry["type"] == "speech" and "ready?" in words:
                    self.send("say", text="Ready when you are.")

    def act(self):
        for decision in self.call("views/decisions/")["decisions"]:
            self.send("answer", decision=decision["id"])
        fight = self.call("views/encounter/")
        if fight["status"] == "active" and fight["left"]:
            foes = [each["id"] for each in fight["combatants"] if each["stance"] == "hostile" and each["life"] == "up"]
            if not any(self.send("attack", target=foe, approach=True) for foe in foes):
                self.send("end_turn")


if __name__ == "__main__":
    if len(sys.argv) != 2 or "/join/" not in sys.argv[1] or "WAYSIDE_TOKEN" not in os.environ:
        sys.exit(__doc__)
    try:
        Bot(sys.argv[1], os.environ["WAYSIDE_TOKEN"]).play()
    except urllib.error.HTTPError as error:
        sys.exit(f"Stopped: {json.load(error)['detail']}")
    except OSError as error:
        sys.exit(f"Stopped: {error}")
