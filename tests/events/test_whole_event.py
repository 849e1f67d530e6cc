"""Ten tables and 18 boards, played once, through a crash, a substitution and an adjusted score."""

import hashlib
import json
from collections import Counter
from dataclasses import replace

import pytest

from overcall_protocol.dealing import (
    Adjustment,
    Lock,
    Result,
    Signer,
    parse_record,
    parse_terms,
    sha256_hex,
)
from overcall_protocol.dealing.event_progress import board_scores
from overcall_protocol.duplicate.scoring import score_event
from overcall_protocol.rules import PASS
from tests.events.club_night import BOARDS, HELD_BOARDS, SUBSTITUTION_BOARD, TABLES, ClubNight
from tests.events.leaks import Secrets
from tests.support.command import overcall, overcall_process

# It takes about a minute, and several times that on a loaded machine.
pytestmark = pytest.mark.timeout(900)


async def test_a_whole_event_verifies_and_leaks_nothing(tmp_path, subtests):
    """It is one test, since parallel workers would each play a shared fixture's event for themselves."""
    night = await ClubNight(tmp_path).run()
    secrets = Secrets(night.transcript, night.played)
    secrets.admit(night.leaver.player.id, *night.left_from)
    secrets.directors.add(night.organiser.player.id)
    for board, table in night.watched:
        secrets.admit(night.organiser.player.id, board, table)
    checks = [
        (everybody_played_their_boards_and_nobody_was_warned,),
        (the_event_verifies_as_a_whole_with_every_receipt,),
        (a_players_folder_and_the_pbn_export_verify_too,),
        (nobody_was_told_anything_of_another_table_before_the_reveal, secrets),
        (the_search_finds_each_kind_of_leak_in_a_tables_frame, secrets),
        *(
            (the_search_finds_what_is_published_if_it_comes_before_its_time, secrets, *case)
            for case in PUBLISHED
        ),
        *((an_altered_score_or_pairing_is_caught, *case) for case in FORGERIES),
    ]

    for check, *arguments in checks:
        with subtests.test(check.__name__):
            check(night, *arguments)


def everybody_played_their_boards_and_nobody_was_warned(night):
    due = dict.fromkeys(night.players, BOARDS) | {
        night.leaver: range(1, SUBSTITUTION_BOARD + 1),
        night.substitute: range(SUBSTITUTION_BOARD, BOARDS.stop),
        night.organiser: (1, 2, 3, 8, 9, 18),
        night.onlooker: (),
    }

    for client, numbers in due.items():
        assert [(board.view.number, board.fair) for board in night.boards[client]] == [
            (n, True) for n in numbers
        ]
        assert client.warnings == []
    greetings = Counter(each.identity for each in night.heard if each.text.startswith('{"type":"welcome"'))
    assert min(greetings[client.player.id] for client in night.everybody) >= 2
    assert all(verdict.proved_fair for verdict in night.verdicts)
    assert "Traceback" not in night.server.errors


def the_event_verifies_as_a_whole_with_every_receipt(night):
    folders = sorted(night.folder.glob("*/receipts"))
    receipts = [word for folder in folders for word in ("--receipt", folder)]

    ran = overcall_process("verify", night.folder / "event.json", *receipts)

    assert ran.status == 0, ran.out + ran.err
    assert sum(1 for folder in folders for _ in folder.iterdir()) == 12 * len(BOARDS) + 1
    assert ran.out.startswith("Verified: 18 boards, fairly dealt")
    assert "The movement was the locked one, and the ranking is right." in ran.out
    assert f"Substituted: {night.substitute.player.id} for {night.leaver.player.id}" in ran.out
    assert "Adjusted: board 2 at table 1" in ran.out
    assert len(night.played) == len(BOARDS) * TABLES
    assert {each["outcome"]["end"] for each in night.played.values()} == {"played"}


def a_players_folder_and_the_pbn_export_verify_too(night):
    folder = night.folder / "player0"

    for arguments in ((folder, "--receipt", folder / "receipts"), (night.folder / "event.pbn",)):
        ran = overcall("verify", *arguments)
        assert (ran.status, "the ranking is right" in ran.out) == (0, True), ran


def nobody_was_told_anything_of_another_table_before_the_reveal(night, secrets):
    counts = Counter(each.identity for each in night.heard)

    assert secrets.leaks(night.heard) == []
    assert counts.keys() == {client.player.id for client in night.everybody}
    assert min(counts[player.player.id] for player in night.players) > 500
    for board in HELD_BOARDS:
        others_done = sorted(night.played[board, table]["finished_at"] for table in range(1, TABLES + 1))[-2]
        in_the_gap = [each for each in night.heard if others_done < each.at < secrets.finished_at[board]]
        assert {each.identity for each in in_the_gap} == counts.keys()
        assert sum(each.identity == night.onlooker.player.id for each in in_the_gap) > 100


def in_play(night):
    """A frame from the middle of a board, to somebody other than dummy, and the board as it was published."""
    for heard in night.heard:
        view = json.loads(heard.text).get("view", {}) if heard.text.startswith('{"type":"update"') else {}
        if view and view["board"] and len(view["board"]["cards"]) == 6 and len(view["board"]["hands"]) == 2:
            return (
                heard,
                json.loads(heard.text),
                night.played[view["board"]["number"], view["sitting"]["table"]],
            )
    raise AssertionError


def the_search_finds_each_kind_of_leak_in_a_tables_frame(night, secrets):
    heard, update, real = in_play(night)
    shown = update["view"]["board"]
    unseen = next(hand for hand in real["deal"][2:].split() if hand not in shown["hands"].values())
    held = {card for cards in shown["remaining"].values() for card in cards}
    reveal = next(each for each in night.transcript["records"] if " reveal " in each["text"])
    leaks = [
        ("hand", unseen),
        ("card", next(card for card in real["cards"][6:] if card not in held)),
        ("call", "7NT"),
        ("result", {"score_ns": 420}),
        ("seed or signature", reveal["text"].split()[-1]),
        ("seed or signature", reveal["signature"]),
        ("hash", hashlib.sha256(real["deal"].encode()).hexdigest()),
    ]

    def kinds(changed, **other):
        return {leak.kind for leak in secrets.leaks([heard._replace(text=json.dumps(changed), **other)])}

    def with_board(**fields):
        return update | {"view": update["view"] | {"board": shown | fields}}

    assert kinds(update) == set()
    for kind, secret in leaks:
        assert kinds(update | {"new_field": secret}) == kinds(with_board(new_field=secret)) == {kind}
    assert kinds(with_board(calls=shown["calls"][::-1])) == {"call"}
    assert kinds(with_board(cards=shown["cards"][::-1])) == {"card"}
    assert kinds(with_board(outcome=real["outcome"] | {"tricks": 14})) == {"result"}
    assert "table" in kinds(update, identity=night.onlooker.player.id)
    neighbour = next(player["id"] for player in real["players"].values() if player["id"] != heard.identity)
    assert kinds(update, identity=neighbour) == {"hand", "card"}


PUBLISHED = [
    ('"traveller":{', "result"),
    ('"card":{', "result"),
    ('"boards":[{"id"', "result"),
    ("overcall/2 result", "record"),
    ('"standings":[{', "standings"),
    ('[Board "', "file"),
    ("|Board ", "file"),
    ("Board,Round", "file"),
    ("Field,Place", "standings"),
    ('"audit":{', "standings"),
    ('"meanings":[{', "page"),
]
"""What marks each kind of message that may follow a reveal, and the leak that it would be before."""


def the_search_finds_what_is_published_if_it_comes_before_its_time(night, secrets, mark, kind):
    heard = next(each for each in reversed(night.heard) if mark in each.text)

    assert secrets.leaks([heard]) == [], mark
    too_soon = heard._replace(at=secrets.finished_at[1] - 0.001)
    assert kind in {leak.kind for leak in secrets.leaks([too_soon])}, mark


class Forger:
    """Alters the event's transcript. With the server's key it signs what it alters."""

    def __init__(self, night, has_key):
        self.night, self.signer = night, Signer(night.private_key) if has_key else None
        self.transcript = json.loads(json.dumps(night.transcript))
        self.signed = self.transcript["records"]

    def records(self, kind):
        return [record for signed in self.signed if isinstance(record := parse_record(signed["text"]), kind)]

    def put(self, old, new):
        [signed] = [
            each for each in (*self.signed, self.transcript["event_ranking"]) if each["text"] == old.text
        ]
        signed.update(self.signer.sign(new).model_dump() if self.signer else {"text": new.text})

    def result_of(self, client):
        return next(each for each in self.records(Result) if client.player.id in each.players)

    @property
    def ranking(self):
        return parse_record(self.transcript["event_ranking"]["text"])

    def rank_afresh(self):
        [lock], terms = self.records(Lock), parse_terms(self.transcript["event_terms"])
        scores = board_scores(lock, self.records(Result), self.records(Adjustment))
        self.put(self.ranking, replace(self.ranking, standings=score_event(terms, scores).standings))


def give_declarer_another_trick(forger):
    result = forger.result_of(forger.night.slow)
    forger.put(result, replace(result, tricks=(result.tricks + 1) % 14))


def change_the_adjusted_score(forger):
    [ruling] = forger.records(Adjustment)
    forger.put(ruling, replace(ruling, award=-ruling.award))


def change_the_winners_score(forger):
    first, *rest = forger.ranking.standings
    forger.put(
        forger.ranking, replace(forger.ranking, standings=(replace(first, score=first.score + 1), *rest))
    )


def pass_out_a_board_and_rank_afresh(forger):
    result = forger.result_of(forger.night.slow)
    forger.put(result, replace(result, calls=(PASS,) * 4, cards=(), end="passed", tricks=None))
    forger.rank_afresh()


def swap_opponents_in_the_results(forger):
    one, other = forger.records(Result)[:2]
    for result, rivals in ((one, other.players), (other, one.players)):
        forger.put(
            result, replace(result, players=(result.players[0], rivals[1], result.players[2], rivals[3]))
        )


def swap_tables_in_the_terms(forger):
    *rest, before, last = (line.split() for line in forger.transcript["event_terms"].splitlines())
    lines = [*rest, before[:2] + last[2:], last[:2] + before[2:]]
    forger.transcript["event_terms"] = "".join(f"{' '.join(line)}\n" for line in lines)


def swap_tables_in_the_terms_and_lock_them(forger):
    swap_tables_in_the_terms(forger)
    [lock] = forger.records(Lock)
    relocked = replace(lock, terms=sha256_hex(forger.transcript["event_terms"]))
    for record in (*forger.records(object)[1:], forger.ranking):
        forger.put(record, replace(record, lock=relocked.hash))
    forger.put(lock, relocked)


FORGERIES = [
    (give_declarer_another_trick, False, "signature"),
    (give_declarer_another_trick, True, "tricks"),
    (change_the_adjusted_score, False, "signature"),
    (change_the_adjusted_score, True, "ranking"),
    (change_the_winners_score, True, "ranking"),
    (pass_out_a_board_and_rank_afresh, True, "receipt_calls"),
    (swap_opponents_in_the_results, False, "signature"),
    (swap_opponents_in_the_results, True, "players"),
    (swap_tables_in_the_terms, False, "terms"),
    (swap_tables_in_the_terms_and_lock_them, True, "deal"),
]
"""Each with whether it is signed with the server's key, and the check that it fails."""


def an_altered_score_or_pairing_is_caught(night, alter, has_key, check):
    forger = Forger(night, has_key)
    alter(forger)
    (night.folder / "forged.json").write_text(json.dumps(forger.transcript))

    ran = overcall("verify", night.folder / "forged.json", "--receipt", night.folder / "player11/receipts")

    assert (ran.status, ran.out.partition(":")[0]) == (1, f"Not verified ({check})"), alter.__name__
