"""An account, made after an event, of what anybody was told too soon.

It shares no code with the server or the client. The secrets come from the published boards and records, and
a board is secret until the last table has finished it. What can be shown to belong to a finished board, or to
the receiver's own seat, is struck out of a message; nothing that looks like bridge may be left.
"""

import csv
import hashlib
import json
import re
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

LONG_WORD = re.compile(r"[0-9a-fTJQKA.]{16,}")
HAND = re.compile(r"[2-9TJQKA.]{16}")
HEX = re.compile(r"[0-9a-f]{64,}")
CARD = re.compile(r"\b[SHDC][2-9TJQKA]\b")
CALL = re.compile(r'"(?:P|XX?)"|\b[1-7](?:[CDHS]|NT)X{0,2}\b')
RESULT = re.compile(r'"(?:score_ns|tricks|contract|declarer|lead)"')
RECORD_OF_A_BOARD = re.compile(
    r"overcall/\d (?:result|reveal|ruling) \w+\n(?:(?:number|draws|director) .*\n)*board (\d+)"
)
PARTNER = dict(zip("NESW", "SWNE", strict=True))


class Heard(NamedTuple):
    """A frame or an HTTP answer. `board` is the one whose id was in the address, if any."""

    identity: str
    at: float
    text: str
    board: int | None = None


class Leak(NamedTuple):
    identity: str
    kind: str
    detail: str


class Secrets:
    """`played` has every finished board, as the server gives it, by number and table."""

    def __init__(self, transcript, played):
        self.played, self.directors = played, set()
        self.seats = {
            (player["id"], board, table): seat
            for (board, table), each in played.items()
            for seat, player in each["players"].items()
        }
        self.finished_at = defaultdict(float)
        self.hands = {}
        for (board, _), each in played.items():
            self.finished_at[board] = max(self.finished_at[board], each["finished_at"])
            self.hands |= {hand: (board, seat) for seat, hand in _hands(each).items()}
        self.public_hex, self.hex_of_boards, self.public_records = {transcript["public_key"]}, {}, set()
        for record in transcript["records"]:
            words = {*HEX.findall(record["text"]), record["signature"], _sha256(record["text"])}
            if of_board := RECORD_OF_A_BOARD.match(record["text"]):
                self.hex_of_boards |= dict.fromkeys(words, int(of_board[1]))
            else:
                self.public_hex |= words
                self.public_records.add(record["text"])

    def admit(self, identity, board, table, seat=None):
        """For somebody who was at a table but is not in its result. A watcher has no seat."""
        self.seats[identity, board, table] = seat

    def leaks(self, evidence):
        return [
            Leak(heard.identity, kind, str(detail)[:200])
            for heard in evidence
            for kind, detail in _Reading(self, heard).leaks()
        ]


class _Reading:
    def __init__(self, secrets, heard):
        self.secrets, self.heard = secrets, heard
        self.open = {board for board, at in secrets.finished_at.items() if at <= heard.at}
        self.found = []

    def leaks(self):
        text, own_hands = self.heard.text, set()
        if self.heard.board is not None and not text.startswith('{"code"'):
            self._require_open(self.heard.board, "page")
            rest = ""
        elif text.startswith(("{", "[{", "[]")):
            message = json.loads(text)
            if isinstance(message, dict) and message.get("type") == "update":
                own_hands = self._strike_own_table(message)
            elif isinstance(message, dict) and message.get("type") == "event":
                screen = {key: message.pop(key) for key in ("tables", "visit")}
                own_hands = self._strike_screen(screen) if any(screen.values()) else set()
                message = [self._struck(message), screen]
            else:
                message = self._struck(message)
            rest = json.dumps(message)
        else:
            rest = self._struck_file(text)
        self.found += _bridge_in(rest)
        words = " ".join(set(LONG_WORD.findall(text)))
        for hand in set(HAND.findall(words)) - own_hands:
            if hand in self.secrets.hands:
                self._require_open(self.secrets.hands[hand][0], "hand")
        for word in set(HEX.findall(words)) - self.secrets.public_hex:
            if word in self.secrets.hex_of_boards:
                self._require_open(self.secrets.hex_of_boards[word], "seed or signature")
            elif len(word) != 128:  # The signature of a ranking that has since been outdated.
                self.found.append(("hash", word))
        return self.found

    def _require_open(self, board, kind):
        if board not in self.open:
            self.found.append((kind, f"board {board}"))

    def _require_counted(self, boards):
        if boards > len(self.open):
            self.found.append(("standings", f"{boards} boards"))

    def _strike_own_table(self, update):
        """Takes out of an update what its table has seen, and returns the hands that the receiver may see."""
        view, played = update["view"], self.secrets.played
        shown, table = view["board"], view["sitting"]["table"]
        so_far = [played[board, table] for board in view["sitting"]["boards"][: view["tally"]["boards"]]]
        scores = [each["outcome"]["score_ns"] or 0 for each in so_far]
        if view["tally"]["ns"] - view["tally"]["ew"] != sum(scores):
            self.found.append(("result", view["tally"]))
        if shown is None:
            return set()
        number, place = shown["number"], (self.heard.identity, shown["number"], table)
        if number not in self.open and place not in self.secrets.seats:
            self.found.append(("table", f"board {number} at table {table}"))
            return set()
        real = played[number, table]
        self._strike_moves(update["events"], [*(each for each in so_far if each is not real), real])
        self._strike_board(shown, real)
        seats = {self.secrets.seats.get(place), PARTNER.get(real["declarer"]) if shown["cards"] else None}
        hands = {hand for seat, hand in _hands(real).items() if seat in seats or number in self.open}
        known = {*shown["cards"], *(card for hand in hands for card in _cards(hand))}
        with_cards = (
            [shown.pop(key) for key in ("remaining", "trick", "last_trick")],
            view["legal"].pop("cards"),
        )
        if strange := set(CARD.findall(json.dumps(with_cards))) - known:
            self.found.append(("card", strange))
        del shown["cards"], shown["tricks"], view["legal"]["calls"]
        # With the counters gone too, most of a board's updates are alike, and need be searched only once.
        for counted, key in ((shown, "step"), *((each, "seq") for each in (update, *update["events"]))):
            counted[key] = 0
        return hands

    def _strike_screen(self, screen):
        """The same for a director's screen, which is for nobody who plays. A visit shows only dummy."""
        secrets, identity, visit = self.secrets, self.heard.identity, screen["visit"]
        if identity not in secrets.directors:
            self.found.append(("table", "the director's screen"))
        for line in visit.pop("boards") if visit else ():
            if (
                line["number"] not in self.open
                and (identity, line["number"], visit["table"]) not in secrets.seats
            ):
                self.found.append(("result", line))
        if not (shown := visit and visit["board"]):
            return set()
        real = secrets.played[shown["number"], visit["table"]]
        self._strike_board(shown, real)
        dummy = PARTNER.get(real["declarer"]) if shown["cards"] else None
        hands = {hand for seat, hand in _hands(real).items() if seat == dummy or shown["number"] in self.open}
        with_cards = [shown.pop(key) for key in ("remaining", "trick", "last_trick")]
        known = {*shown.pop("cards"), *(card for hand in hands for card in _cards(hand))}
        if strange := set(CARD.findall(json.dumps(with_cards))) - known:
            self.found.append(("card", strange))
        del shown["tricks"], visit["questions"]
        return hands

    def _strike_moves(self, notices, boards):
        made = {
            "call": [each["call"] for board in boards for each in board["calls"]],
            "card": [card for board in boards for card in board["cards"]],
        }
        for kind, real in made.items():
            told = [notice.pop(kind) for notice in notices if kind in notice]
            if told and f" {' '.join(told)} " not in f" {' '.join(real)} ":
                self.found.append((kind, told))

    def _strike_board(self, shown, real):
        calls = shown.pop("calls")
        if calls != real["calls"][: len(calls)]:
            self.found.append(("call", calls))
        if shown["cards"] != real["cards"][: len(shown["cards"])]:
            self.found.append(("card", shown["cards"]))
        for key in ("contract", "declarer", "outcome"):
            if (value := shown.pop(key)) not in (None, real[key]):
                self.found.append(("result", value))

    def _struck(self, value):
        """Without the parts that are a board's, or that are public."""
        if isinstance(value, list):
            return [self._struck(each) for each in value if isinstance(each, dict | list | str)]
        if isinstance(value, str):
            if ranking := re.match(r"overcall/\d ranking \w+\nboards (\d+)", value):
                self._require_counted(int(ranking[1]))
            if of_board := RECORD_OF_A_BOARD.match(value):
                self._require_open(int(of_board[1]), "record")
            return "" if of_board or value in self.secrets.public_records else value
        if not isinstance(value, dict):
            return value
        if "asker" in value:
            seats = (
                seat
                for (who, board, _), seat in self.secrets.seats.items()
                if (who, board) == (self.heard.identity, value["board"])
            )
            if {value["asker"], value["asked"]}.isdisjoint(seats):
                self.found.append(("question", value))
            return None
        if isinstance(board := value.get("number" if "finished_at" in value else "board"), int):
            self._require_open(board, "result")
            return None
        if "standings" in value:
            self._require_counted(max((each["boards"] for each in value["standings"]), default=0))
            for board in value["revealed"]:
                self._require_open(board, "standings")
        if isinstance(value.get("deals"), int):
            self._require_counted(value["deals"])
        # A slot is spelled like a call, and a token is random letters.
        return {key: self._struck(each) for key, each in value.items() if key not in ("slot", "token")}

    def _struck_file(self, text):
        if numbers := re.findall(r'^\[Board "(\d+)"\]|\|Board (\d+)\|', text, re.MULTILINE):
            for pbn, lin in set(numbers):
                self._require_open(int(pbn or lin), "file")
            return ""
        if numbers := re.findall(r'(?:<BOARD_NUMBER>|id="board-)(\d+)', text):
            for board in set(numbers):
                self._require_open(int(board), "file")
            return ""
        rows = list(csv.DictReader(text.removeprefix("\ufeff").splitlines()))
        if rows and "Board" in rows[0]:
            for board in {row["Board"] for row in rows}:
                self._require_open(int(board), "file")
            return ""
        if rows and "Boards" in rows[0]:
            self._require_counted(max(int(row["Boards"]) for row in rows))
        return text


@lru_cache(4096)
def _bridge_in(text):
    patterns = {"card": CARD, "call": CALL, "result": RESULT}
    return [(kind, found) for kind, pattern in patterns.items() if (found := pattern.findall(text))]


def _hands(board):
    return dict(zip("NESW", board["deal"].removeprefix("N:").split(), strict=True))


def _cards(hand):
    return [suit + rank for suit, ranks in zip("SHDC", hand.split("."), strict=True) for rank in ranks]


def _sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()
