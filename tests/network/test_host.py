"""What a host takes from the network, and what it gives away."""

import json
import socket
from contextlib import ExitStack, closing, suppress

import pytest
from websockets import ConnectionClosed, InvalidStatus

from game.bad_input import BadInput
from game.engine.rulebook import Over
from game.network import codes
from game.network import host as host_module
from game.network.addresses import Address, from_other_computers, parse_address
from game.network.guest import Guest
from game.network.guest_play import copy_of
from game.network.hosted_play import with_guests
from game.network.messages import VERSION
from game.storage.profiles import Profile
from tests.network.ends import CODE, SEED, calling, dealt, hosting, until


def test_the_seed_is_sent_only_at_the_end():
    with hosting() as (host, match), calling(host) as guest:
        guest.hello()
        for _ in range(6):
            guest.move(guest.hear_until("question"), "pass")
        asked = guest.hear_until("question")
        assert match.round > 1
        assert not any(str(SEED) in text for text in guest.heard)
        guest.say("reply", wish="give-up", question=asked["question"])
        assert guest.hear_until("seed")["seed"] == str(SEED)
        assert match.ask == Over((1,), match.ask.why)


@pytest.mark.parametrize("words", [("fly",), ()])
def test_an_answer_that_is_not_on_offer_changes_nothing(words):
    with hosting() as (host, match), calling(host) as guest:
        guest.hello()
        asked, turns = guest.hear_until("question"), len(match.turns)
        guest.move(asked, *words)
        assert "is not an option" in guest.hear_until("refused")["refused"]
        assert len(match.turns) == turns


def test_a_guest_answers_only_for_its_own_side():
    with hosting(dealt("guest,guest")) as (host, match), calling(host) as one, calling(host) as two:
        guests = {guest.hello()["side"]: guest for guest in (one, two)}
        side = until(lambda: host.shown.asked)
        asked, turns = guests[side].hear_until("question"), len(match.turns)
        other = guests[3 - side]
        other.move(asked, "left")
        other.say("reply", wish="give-up", question=asked["question"])
        # The rest of a plan is dropped once another side is asked.
        guests[side].move(asked, "pass", "left", "left")
        theirs = other.hear_until("question")
        assert theirs["question"] != asked["question"]
        assert [str(turn.answer) for turn in match.turns[turns:]] == ["pass"]
        assert not any(asked["question"] in text for text in other.heard)


def test_a_guest_can_undo_its_own_step_and_nothing_before_it():
    with hosting() as (host, match), calling(host) as guest:
        guest.hello()
        asked, turns = guest.hear_until("question"), len(match.turns)
        guest.move(asked, "left")
        for back_from in (1, turns, turns + 9, -1):
            guest.say(
                "reply", wish="undo", question=guest.hear_until("question")["question"], turns=back_from
            )
        asked = guest.hear_until("question")
        assert "never goes back" in asked["refused"]
        assert len(match.turns) == turns + 1
        guest.say("reply", wish="undo", question=asked["question"], turns=turns + 1)
        guest.hear_until("question")
        assert len(match.turns) == turns


def test_the_computer_plays_for_a_guest_that_asks():
    with hosting() as (host, match), calling(host) as guest:
        guest.hello()
        guest.say("reply", wish="computer", question=guest.hear_until("question")["question"])
        guest.hear_until("seed")
        assert (match.stood_in, match.ask.winners) == ((2,), (2,))


JUNK = ["", "{", "[]", "null", '{"type": "hello"}', '{"type": []}', "[" * 5000, b"\xff\x00", "x" * 2**15]
JUNK += [json.dumps({"type": "hello", "version": VERSION, "code": 5, "token": ""})]


def test_junk_is_refused_and_the_game_goes_on(capfd):
    with hosting() as (host, match), calling(host) as guest:
        guest.hello()
        asked, turns = guest.hear_until("question"), len(match.turns)
        for junk in JUNK:
            with calling(host) as stranger:
                stranger.connection.send(junk)
                with suppress(ConnectionClosed):
                    assert stranger.hear()["type"] == "refused"
                with pytest.raises(ConnectionClosed):
                    stranger.hear()
        with socket.create_connection(host.address, 5) as raw:
            raw.sendall(b"\x00\xffnot the web\r\n\r\n")
            assert not raw.recv(100).startswith(b"HTTP/1.1 101")
        with pytest.raises(InvalidStatus), calling(host, origin="http://127.0.0.1"):
            pass
        guest.move(asked, "left")
        until(lambda: len(match.turns) > turns)
    assert capfd.readouterr() == ("", "")


def test_silent_callers_are_hung_up_on_and_a_crowd_of_them_at_once(monkeypatch):
    monkeypatch.setattr(host_module, "_PATIENCE", 0.5)
    with hosting() as (host, _), ExitStack() as stack:
        assert stack.enter_context(calling(host)).hear()["type"] == "refused"
        crowd = [stack.enter_context(socket.create_connection(host.address, 5)) for _ in range(80)]
        for raw in crowd:
            with suppress(ConnectionResetError):
                assert raw.recv(1) == b""
        assert stack.enter_context(calling(host)).hello()["type"] == "admitted"


def test_a_flood_of_guesses_is_not_looked_at_but_a_guest_who_dropped_gets_back(monkeypatch):
    monkeypatch.setattr(codes, "monotonic", lambda: 100.0)

    def answer(**keys):
        with calling(host) as caller:
            return caller.hello(**keys)

    with hosting() as (host, _):
        assert answer(token="t" * 32)["type"] == "admitted"
        refusals = [answer(code=f"guess {n}") for n in range(8)]
        assert [one["again"] for one in refusals] == [False] * 5 + [True] * 3
        assert "too many" in answer()["why"]
        assert answer(token="t" * 32)["type"] == "admitted"
        until(lambda: host.away)
        monkeypatch.setattr(codes, "monotonic", lambda: 100.0 + codes.GUESS_EVERY)
        assert answer(code="OTTER-371")["type"] == "admitted"


def test_another_version_is_told_so_whatever_its_keys():
    with hosting() as (host, _), calling(host) as caller:
        why = caller.hello(version="9.9\x1b[2J", hat="red")["why"]
    assert "different versions" in why
    assert "9.9[2J and " + VERSION in why


def test_a_full_game_refuses_and_a_guest_who_comes_back_gets_the_same_seat():
    with hosting(dealt("guest,guest")) as (host, _):
        ada, sam = (Guest(host.address, CODE, Profile(name=name)) for name in ("Ada", "Sam"))
        with pytest.raises(BadInput, match="Every seat"):
            Guest(host.address, CODE, Profile(name="Kit"))
        ada.close()
        sam.close()
        until(lambda: not host.present)
        with closing(Guest(host.address, CODE, Profile(name="Sam"))) as again:
            assert again.heard.side == sam.heard.side == 2


def test_a_guests_copy_has_the_position_and_no_seed_and_names_stay_text():
    with hosting() as (host, match):
        with closing(
            Guest(host.address, CODE, Profile(name="\x1b[31m[b]" + "x" * 99, robot="R\n2"))
        ) as guest:
            until(lambda: guest.heard.progress.question)
            copy, named = copy_of(guest.heard), with_guests(dealt(), host.present).setup
        assert (copy.seed, copy.setup.humans, copy.setup.guests, copy.ask) == (0, (2,), (1,), match.ask)
        assert (named.side(2).name, named.units[1].name) == ("[31m[b]" + "x" * 33, "R 2")


def test_a_silent_cut_is_noticed_by_the_host(monkeypatch):
    monkeypatch.setattr(host_module, "PING_EVERY", 0.1)
    monkeypatch.setattr(host_module, "PING_WITHIN", 1.1)
    with hosting() as (host, _), calling(host, ping_interval=None) as guest:
        guest.hello()
        # Its answers to pings go nowhere.
        monkeypatch.setattr(guest.connection, "send_data", lambda: None)
        assert host.present
        until(lambda: host.away)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 127.0.0.1 : 80", ("127.0.0.1", 80)),
        ("localhost", ("localhost", 7531)),
        ("http://[::1]:9/", ("::1", 9)),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, address):
    assert parse_address(typed) == address


@pytest.mark.parametrize("typed", ["", ":80", "a:0", "a:99999", "a/b:80", "me@a:80", "a:b"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(BadInput, match="is not an address"):
        parse_address(typed)


def test_a_host_on_every_network_shows_an_address_that_can_be_typed():
    shown = from_other_computers(Address("0.0.0.0", 7531))
    assert shown
    assert all(parse_address(str(one)) == one and one.host != "0.0.0.0" for one in shown)


def test_among_three_people_a_guest_who_gives_up_leaves_the_others_playing():
    with hosting(dealt("human,guest,guest")) as (host, match), calling(host) as one, calling(host) as two:
        guests = {guest.hello(name="Ada")["side"]: guest for guest in (one, two)}
        assert [side.name for side in with_guests(match, host.present).setup.sides] == ["", "Ada", "Ada 3"]
        side = until(lambda: host.shown.asked)
        guests[side].say("reply", wish="give-up", question=guests[side].hear_until("question")["question"])
        guests[5 - side].hear_until("question")
        assert (match.stood_in, match.gave_up) == ((side,), None)
