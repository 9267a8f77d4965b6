"""Start the bundled *Low Water* and play its first fight to the end, over REST alone.

export WAYSIDE_TOKEN=$(./run manage token ana | tail -n 1)
python3 examples/fight.py http://127.0.0.1:8000
"""

import argparse
import json
import os
import random
import sys
import urllib.error
import urllib.request
import uuid


class Refused(Exception):
    def __init__(self, problem):
        super().__init__(problem["detail"])
        self.status = problem["status"]


class Game:
    def __init__(self, address, token):
        self.url, self.token, self.seen = f"{address.rstrip('/')}/api/v1/campaigns/", token, 0
        campaign = self.call("", {"name": "An example fight", "adventure": "low-water", "dm": False})
        self.url += f"{campaign['id']}/"

    def call(self, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        if body:
            # A client that loses an answer sends the same key again, and the command still applies once.
            headers["Idempotency-Key"] = str(uuid.uuid4())
        request = urllib.request.Request(self.url + path, body and json.dumps(body).encode(), headers)
        try:
            with urllib.request.urlopen(request, timeout=60) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            raise Refused(json.load(error)) from None

    def command(self, type, **fields):
        self.call("commands/", {"type": type, **fields})
        self.print_news()

    def attempt(self, type, **fields):
        """Whether the rules allowed a command. One that they refuse changes nothing."""
        try:
            self.command(type, **fields)
        except Refused as refusal:
            if refusal.status != 409:
                raise
            return False
        return True

    def view(self, name):
        return self.call(f"views/{name}/")

    def print_news(self, wait=0):
        for entry in self.call(f"feed/?after={self.seen}&wait={wait}")["entries"]:
            print(entry["text"])
            self.seen = entry["seq"]


def play(game):
    game.command("take_hero", character="brannoch")
    game.command("say", text="Rats, is it? Stand back from the door.")
    game.command("go", exit="north")
    while (fight := game.view("encounter"))["status"] == "active":
        if decisions := game.view("decisions")["decisions"]:
            # An answer with no choice takes the default: for a roll, the server rolls.
            game.command("answer", decision=decisions[0]["id"])
        elif fight["left"]:
            take_turn(game, fight)
        else:
            game.print_news(wait=5)
    print(f"Outcome: {fight['outcome']}")


def take_turn(game, fight):
    """Attack the first foe that can be reached. With none in sight, go and look."""
    foes = [each["id"] for each in fight["combatants"] if each["stance"] == "hostile" and each["life"] == "up"]
    if fight["left"]["action"] and any(game.attempt("attack", target=foe, approach=True) for foe in foes):
        return
    if foes or not game.attempt("move", to=[random.randrange(side) for side in game.view("room")["size"]]):
        game.command("end_turn")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("address", nargs="?", default="http://127.0.0.1:8000")
    parser.add_argument("--token", default=os.environ.get("WAYSIDE_TOKEN"), help="by default $WAYSIDE_TOKEN")
    options = parser.parse_args()
    try:
        play(Game(options.address, options.token))
    except (Refused, OSError) as error:
        sys.exit(f"Stopped: {error}")
