from campaigns.api import body_limit
from tests.api.callers import ooc

CALLS = [
    ("GET", ""),
    ("GET", "feed/"),
    ("GET", "views/actions/"),
    ("GET", "rewinds/turn/"),
    ("POST", "commands/"),
    ("POST", "invites/"),
]


def test_every_route_needs_a_token(table):
    for header in ("", "Bearer", "Bearer wrong", "Bearer \xff", f"Basic {table.dm.token}"):
        for method, path in [*CALLS, ("GET", "/api/v1/campaigns/"), ("POST", "/api/v1/invites/code/accept/")]:
            answer = table.dm.call(method, path, headers={"Authorization": header})
            assert (answer.problem, answer.headers["WWW-Authenticate"]) == ((401, "unauthenticated"), "Bearer")


def test_to_an_outsider_a_campaign_is_the_same_as_none(table):
    for method, path in CALLS:
        hidden = table.outsider.call(method, path)
        assert hidden.problem == (404, "not_found")
        assert hidden.body == table.outsider.call(method, f"/api/v1/campaigns/0123456789abcdef/{path}").body


def test_any_string_that_names_nothing_is_not_found(table):
    for name in ("nothing", "%00", "%ff", "%0A", "%F0%9F%8E%B2", "-1", "9" * 400, "a%2Fb"):
        for path in (f"/api/v1/campaigns/{name}/", f"views/{name}/", f"rewinds/{name}/"):
            assert table.dm.get(path).problem == (404, "not_found"), path
        assert table.dm.post(f"/api/v1/invites/{name}/accept/").problem == (404, "not_found")


def test_what_django_itself_refuses_is_a_problem_too(table):
    assert table.dm.get("/api/v2/").problem == (404, "not_found")
    assert table.dm.post("commands", ooc("No slash")).problem == (404, "not_found")
    assert table.dm.post("/api/v1/docs/").problem == (403, "forbidden")
    assert table.dm.get("feed/?" + "a&" * 10_001).problem == (400, "invalid")
    assert table.dm.call("GET", "feed/", headers={"Host": "elsewhere.test"}).problem == (400, "invalid")
    wrong_method = table.dm.get("commands/")
    assert wrong_method.problem == (405, "method_not_allowed")
    assert "POST" in wrong_method.headers["Allow"]


def test_answers_are_json_whatever_the_client_accepts(table):
    assert table.dm.call("GET", "feed/?format=xml", headers={"Accept": "text/html"}).status == 200


def test_a_bad_body_is_refused_with_its_cause_and_changes_nothing(table):
    def with_text(text):
        return b'{"type": "ooc", "text": %s}' % text

    for body, cause in [
        (b"", '"type"'),
        (b"[]", '"type"'),
        (b"{", "not valid JSON"),
        (b"type=ooc", "not valid JSON"),
        (with_text(b'"\xff"'), "UTF-8"),
        (with_text(rb'"\ud800"'), "surrogate"),
        (rb'{"type": "ooc", "text": "Hi", "\udc00": 1}', "surrogate"),
        (with_text(rb'"\u0000"'), "NUL"),
        (with_text(b"[" * 32 + b"]" * 32), "32 levels"),
        (b"[" * 60_000, "32 levels"),
        *((with_text(number), "finite") for number in (b"NaN", b"-Infinity", b"1e999", b"9" * 30, b"9" * 5000)),
        (b'{"type": "ooc", "text": "Hi", "loud": true}', "loud: Unknown field"),
    ]:
        answer = table.player.command(body)
        assert answer.problem == (400, "invalid")
        assert cause in answer.body["detail"]

    assert table.dm.get("feed/").body["last"] == 0


def test_an_oversized_body_is_refused_however_it_is_sent(table):
    megabyte = b" " * 2**20
    for body in (megabyte, iter([megabyte]), iter([megabyte] * (body_limit.MAX_BYTES // len(megabyte) + 2))):
        assert table.player.command(body).problem == (413, "too_large")

    assert table.player.command(iter([b'{"type": "ooc", ', b'"text": "In pieces"}'])).status == 200
