"""The game that is recorded: Low Water with every kind of thing added, played up to a blow that waits for a Shield."""

import io
import json

import yaml
from django.contrib.auth.models import User
from PIL import Image

from campaigns import tokens
from llm.models import SiteModel
from pages.models import Mailbox, Site
from tests.released.kept import Caller
from tests.site import ROOT
from world.lore import files

ADDED = """
homebrew:
  monsters: [{name: Mud Eel, ac: 11, hp: 9, attacks: [{name: Bite, hit: 4, damage: 1d6+1 piercing}]}]
  items: [{name: Tide Charm, worn: true, power: {traits: [bonus: {to: ac, amount: 1}]}}]
  spells: [{name: Brine Lash, level: 1, classes: [wizard]}]
rooms:
  - key: marsh
    name: The Marsh
    biome: swamp
    size: [6, 6]
    walls: [[3, 3]]
    exits:
      - {direction: north, to: slip, minutes: 20, state: locked, pick_dc: 12, force_dc: 18}
      - {direction: south, hint: Reeds without end., depth: 1}
characters:
  - {key: eel, name: Old Snap, monster: mud-eel, at: [9, 5]}
  - {key: dog, name: Barge, monster: mastiff, at: [1, 5]}
  - {key: hob, name: Hob, monster: guard, at: [8, 1], adult: true, overrides: {ac: 12}}
  - key: pedlar
    name: Sable
    monster: commoner
    at: [3, 5]
    backstory: Sold one bridge twice.
    goal: To be on the first boat.
    items: [tide-charm, {key: locket, name: Tin locket, description: It does not open., gp: 2}]
  - {key: boy, name: Nit, monster: commoner, room: marsh, hidden: 14}
encounters:
  - key: reeds
    name: Among the reeds
    room: marsh
    on_entry: false
    when: [flag: tolled]
    participants: [{monster: mud-eel, side: eels, count: 2, per_hero: 0.5}]
    relations: [[party, eels, hostile]]
    objectives: [{kind: survive, rounds: 3, text: Last until the ebb.}]
    hazards:
      - name: The flood
        initiative: 20
        at: [2, 2]
        radius: 10
        then: [save: {ability: str, dc: 11, failure: [damage: 1d4]}]
    waves: [{round: 2, cleared: true, text: The mud heaves., participants: [{monster: mud-eel, side: eels}]}]
    on_victory: [set_flag: marsh-clear]
    on_defeat: [for_each: {then: [move: slip]}]
features:
  - key: bell
    name: the bar bell
    room: taproom
    at: [5, 1]
    interactions: [{key: ring, label: Ring it, success: [set_flag: tolled]}]
factions:
  - {key: ring, name: Night Carriers, members: [pedlar], rivals: [quay], start: 40, hidden: true, secret: One punt.}
shops: [{key: tray, keeper: pedlar, fence: true}]
companions: [{key: barge, character: dog, hero: brannoch, fights: false}]
volunteers: [{key: hob, character: hob, pitch: I have a spear and no plans.}]
guises:
  - {key: pilgrim, character: pedlar, seen_as: a hooded pilgrim, name: Ash, dc: 14, worn: true, known_by: [odo]}
moods: [{key: dread, character: marl, emotion: anxious, cause: The child., concealed: true}]
promises: [{key: fare, words: The fare by Friday., by: odo, to: marl, gp: 1, hours: 48}]
pictures: [{key: sign, name: The inn's sign, description: An eel in a bucket., room: taproom}]
lore:
  - {key: tides, name: Tide table, text: "High water at **six**, ± an œuf 🐟.", public: true, picture: sign}
  - {key: note, name: A wet note, text: "Gone down.\\n\\n\\tBack soon \\\\ P.", secret: Pim wrote it., known_by: [marl]}
hints: [{key: speak, text: Type below to speak., room: taproom, until: [say]}]
"""
HEROES = ("tansy", "brannoch", "casimir")
# From the paused blow to the end of the fight: Shield turns the bite, and a bolt of fire kills the eel.
THE_REST = [
    ("tansy", {"type": "answer", "choice": "shield"}),
    ("dm", {"type": "load_dice", "faces": [15, 15, 10]}),
    ("tansy", {"type": "cast", "spell": "fire-bolt", "targets": ["eel"]}),
]


def pack():
    document = yaml.safe_load((ROOT / "packs/adventures/low-water.yaml").read_text())
    for section, more in yaml.safe_load(ADDED).items():
        document[section] = document[section] + more if section in document else more
    heroes = {each["key"]: each for each in document["characters"]}
    heroes["tansy"]["build"]["spells"][-1] = "shield"
    return json.loads(json.dumps(document))


def token_for(name):
    return tokens.issue(User.objects.get_or_create(username=name)[0])


def seat_everyone(document, secrets, heroes):
    """Starts a campaign from a pack or an export. Returns a caller for the DM, and one for each hero."""
    request = {"name": "Tuesdays", "pack": document, "rehearsal": True, "settings": {"dice": "auto"}}
    campaign = Caller(secrets["dm"]).call("/campaigns/", request)["id"]
    callers = {name: Caller(secret, campaign) for name, secret in secrets.items()}
    code = callers["dm"].call("invites/", {})["code"]
    for hero in heroes:
        callers[hero].call(f"/invites/{code}/accept/", {"character": hero})
    return callers


def play(secrets):
    callers = seat_everyone(pack(), secrets, HEROES)
    _furnish_the_site(callers["dm"])
    _talk(callers)
    pause_a_fight(callers)
    return callers


def _furnish_the_site(dm):
    owner = User.objects.get(username="dm")
    Site.objects.update_or_create(pk=1, defaults={"owner": owner})
    Mailbox.objects.create(user=owner, address="dm@example.org", asked=[owner.date_joined])
    SiteModel.load().save()
    Image.new("RGB", (16, 16), "teal").save(picture := io.BytesIO(), "PNG")
    sign, stored = dm.call("pictures/sign/")["id"], files.store(dm.campaign, picture.getvalue())
    dm.send("edit_picture", id=sign, file=stored.name)


def _talk(callers):
    dm, tansy, brannoch, casimir = (callers[name] for name in ("dm", *HEROES))
    ids = {each["key"]: each["id"] for each in dm.call("characters/")["results"]}
    tansy.call("drafts/", {})
    tansy.send("ooc", text="Sorry I'm late.")
    tansy.send("say", text="Watch the pilgrim.", volume="whisper", to=ids["brannoch"])
    tansy.send("report", seq=tansy.feed()[-1]["seq"], note="Too quiet.")
    dm.send("rewind", turn=dm.send("narrate", text="The roof falls in.", room="taproom")["turn"])
    dm.send("hand_out", lore="note", to=["casimir"])
    dm.send("reveal_fact", fact="knocking", target="tansy")
    dm.send("create_hoard", cp=30, room="store")
    dm.send("set_reputation", faction="quay", target="tansy", score=70, cause="Paid her slate.")
    casimir.send("name_leader", target=ids["brannoch"])
    casimir.send("follow", target=ids["brannoch"])
    casimir.send("socialise", target=ids["marl"], verb="bow")
    dm.send("load_dice", faces=[14, 14])
    potion = dm.call("requests/?q=potion")["results"][0]["id"]
    brannoch.send("say", text="Good evening.", to=ids["marl"])
    brannoch.send("request", target=ids["marl"], request=potion, skill="persuasion")
    dm.send("pass_time", minutes=5)
    casimir.send("cast", spell="bless", targets=[ids["brannoch"]])


def pause_a_fight(callers):
    """The eel's bite has hit Tansy, who is asked whether she casts Shield."""
    dm = callers["dm"]
    dm.send("place", target="tansy", room="taproom", at=[8, 5])
    order = [("casimir", "party", 25), ("eel", "eels", 20), ("tansy", "party", 15), ("brannoch", "party", 10)]
    participants = [{"character": key, "side": side, "initiative": count} for key, side, count in order]
    dm.send("start_encounter", participants=participants, relations=[["party", "eels", "hostile"]])
    callers["brannoch"].send("dodge", queue=True)
    dm.send("load_dice", faces=[10])
    callers["casimir"].send("end_turn")
    (decision,) = callers["tansy"].call("views/decisions/")["decisions"]
    assert decision["kind"] == "reaction", decision
