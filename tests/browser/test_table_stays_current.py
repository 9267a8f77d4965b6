"""A page that was kept live is the page that a fresh load gives."""

import json
import random

from playwright.sync_api import expect

from tests.browser.inn import HEROES, inn, rat_fight
from tests.browser.people import settled

# Every element's tag, attributes and text, less what belongs to one window: its pointer, its place, its countdown.
SHAPE = """() => {
  const OWN = /^(style|open|data-htmx-powered)$/;
  const shape = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim() ? [node.data.replace(/\\s+/g, " ").trim()] : [];
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches("#unread, time")) return [];
    const attributes = [...node.attributes].filter(({ name, value }) => value && !OWN.test(name));
    const pairs = attributes.map(({ name, value }) => `${name}=${value.trim()}`).sort();
    const tag = `<${node.constructor.name} ${node.localName} ${pairs}>`;
    return [tag, ...[...node.childNodes].flatMap(shape)];
  };
  const parts = "#log, #where, #floor, #around, #about, #order, #atlas, #decisions, #actions, #forms, #modes, "
    + "#status, #manner, #cast, #party, #sheet, #powers, #choices, #aim, #people, #pack, #shops, #journal";
  return [...document.querySelectorAll(parts)].flatMap((part) => [...part.childNodes].flatMap(shape));
}"""


def whole(page):
    while settled(page).locator("#earlier").is_visible():
        page.locator("#earlier").dispatch_event("click")
        page.wait_for_timeout(50)
    expect(page.locator(".htmx-added")).to_have_count(0)
    return page.evaluate(SHAPE)


def random_command(game, chance):
    """Something that one of the three may legally try, read off their own list of actions."""
    name = chance.choice(["ana", "ana", "ben", "ben", "dee"])
    if decisions := game.view(name, "decisions")["decisions"]:
        return name, {"type": "answer", "decision": decisions[0]["id"]}
    action = chance.choice(game.view(name, "actions")["actions"])
    if action["type"] == "start_encounter":
        return name, {"type": "start_encounter", **rat_fight("wren", "brom", monster="rat")}
    given = {"text": "Well then", "dice": "2d6", "amount": 2, "minutes": 5, "faces": [], "item": "rope", "left": 0}
    given |= {"to": [chance.randrange(4), chance.randrange(4)], "parts": [{"amount": 2, "type": "cold"}]}
    return name, {"type": action["type"]} | {
        field["name"]: chance.choice(field["choices"])["value"] if field["choices"] else given.get(field["name"])
        for field in action["fields"]
        if field["required"]
    }


def test_after_random_commands_disconnections_and_rewinds(new_game):
    chance = random.Random(7)
    game = new_game(HEROES, pack=inn())
    game.command("dee", "load_dice", faces=[chance.randint(1, 4) for _ in range(500)])
    pages = {name: game.table(name) for name in ("ana", "dee")}
    turns, rewinds = [], 0

    for _ in range(2):
        for _ in range(30):
            luck = chance.random()
            if luck < 0.12:
                chance.choice(list(pages.values())).context.set_offline(chance.random() < 0.5)
            elif luck < 0.22 and turns:
                place = max(0, len(turns) - chance.randint(1, 4))
                game.command("dee", "rewind", turn=turns[place])
                turns, rewinds = turns[:place], rewinds + 1
            else:
                for _ in range(3):
                    name, command = random_command(game, chance)
                    if "turn" in (result := game.attempt(name, command["type"], **command)):
                        break
                if "turn" in result and command["type"] != "ooc":
                    turns.append(result["turn"])
                pages["ana"].wait_for_timeout(1)
        # Ending on a connected run means that no reconnection's full refresh can hide a missed update.
        for page in pages.values():
            page.context.set_offline(False)
            settled(page)
        for _ in range(6):
            name, command = random_command(game, chance)
            game.attempt(name, command["type"], **command)
        assert_current(game, pages)

    assert rewinds >= 3
    assert len(turns) >= 10


def assert_current(game, pages):
    mark = game.command("ben", "ooc", text="Are we all here?")["turn"]
    for name, live in pages.items():
        expect(live.locator(f"[data-turn='{mark}']")).to_be_attached()
        fresh = game.table(name)
        expect(fresh.locator("[data-online]")).to_have_count(2)
        expect(live.locator("[data-online]")).to_have_count(2)
        assert whole(live) == whole(fresh)
        fresh.context.close()


def test_lost_frames_are_made_good_at_a_gap_or_a_heartbeat(new_game, windows, accounts):
    game = new_game(HEROES, pack=inn())
    page, sockets, losing = windows.open(accounts["ana"]), [], []

    def lossy(socket):
        def pass_on(message):
            if "damage" in message:
                losing.append(json.loads(message))
            else:
                socket.send(message)

        sockets.append(socket)
        socket.connect_to_server().on_message(pass_on)

    def lose_a_wound():
        before = len(losing)
        game.command("dee", "damage", target="wren", parts=[{"amount": 1, "type": "cold"}])
        while len(losing) == before:
            page.wait_for_timeout(20)

    page.route_web_socket("**/ws/**", lossy)
    page.goto(game.url)
    settled(page)

    lose_a_wound()
    game.command("ben", "ooc", text="This one arrives")
    expect(page.locator("#sheet .health")).to_contain_text("11/12")
    lose_a_wound()
    sockets[0].send(json.dumps({"last": losing[-1]["entries"][-1]["seq"]}))
    expect(page.locator("#sheet .health")).to_contain_text("10/12")
    expect(page.locator("#log [data-type=damage]")).to_have_count(2)
