from tests.api.callers import ooc
from tests.api.test_socket import close_code


def test_private_choices_are_read_back_only_by_their_own_seat(table):
    seat = f"seats/{table.player.seat.id}/"
    own = table.player.call("PATCH", "seats/me/", {"lines": ["Spiders"], "allows_hero_fights": True})

    assert (own.body["choices"]["lines"], own.body["choices"]["allows_hero_fights"]) == (["spiders"], True)
    assert table.dm.get(seat).body["choices"] is None
    assert table.dm.get("views/group/").body == {"lines": ["spiders"], "veils": [], "hero_fights": True}
    assert table.dm.call("PATCH", seat, {"lines": []}).status == 403
    assert table.dm.call("PATCH", "seats/nobody/", {"is_away": True}).status == 404
    assert table.dm.post("strike-limit/", {"subject": "spiders"}).status == 204


def test_a_removed_players_socket_closes_at_once(table):
    code = table.dm.post("invites/", {"for_spectators": True}).body["code"]
    with table.player.socket() as socket:
        socket.next()
        assert table.dm.call("DELETE", f"seats/{table.player.seat.id}/").status == 204
        table.dm.command(ooc("Gone?"))

        assert (close_code(socket), socket.entries) == (4404, [])
    assert table.player.get("feed/").status == 404
    assert table.player.post(f"/api/v1/invites/{code}/accept/").body["code"] == "invite_revoked"


def test_an_old_dms_open_socket_is_told_and_gets_no_more_secrets(table):
    with table.dm.socket() as socket:
        socket.next()
        table.dm.call("PATCH", f"seats/{table.player.seat.id}/", {"is_dm": True})
        assert socket.next("seat") == {"seat": "changed"}
        assert table.player.post("rooms/", {"name": "Zanzibar"}).status == 201

        assert socket.command({"type": "pass_time", "minutes": 1})["error"]["code"] == "forbidden"
        socket.command(ooc("Still here"))
        assert "Zanzibar" not in str(socket.frames)
    assert table.dm.get("rooms/").status == 403
