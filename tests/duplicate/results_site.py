"""Reads USEBIO as a results site would, and scores it again from its traveller lines and notes alone.

It imports nothing of the product. It compares the scores a pair at a time, as the Laws describe.
"""

import re
from collections import defaultdict
from fractions import Fraction
from statistics import mean
from typing import NamedTuple
from xml.dom import minidom

from tests.duplicate.second_scorer import ebu, expected, imps, rounded, wbf

SIGNS = {"NS": 1, "EW": -1}


class Sheet(NamedTuple):
    points: dict
    """By board and pair. In teams, by board and the first team of each match."""
    ranking: dict
    """Each pair's or team's place and score."""
    matches: dict
    """Victory points, by round and pair or team."""
    handicapped: dict


def children(node, name):
    return [each for each in node.childNodes if each.nodeName == name]


def text(node, name):
    found = children(node, name)
    return "".join(part.nodeValue or "" for part in found[0].childNodes) if found else None


def entry(node, name):
    """Some programs write `3 NS`."""
    value = text(node, name)
    return int(value) if value.isdigit() else value


def noted(node, pattern):
    return re.search(pattern, text(node, "NOTES") or "")


def hundredths(value):
    return float(rounded(value))


def scores_of(line):
    """For each side a percentage, or else its own points with their chances."""
    score = text(line, "SCORE")
    if note := noted(line, r"Adjusted score: NS ([-\d%: ]*[\d%])(?: EW ([-\d%: ]*[\d%]))?"):
        ns = _side(note[1])
        return {"NS": ns, "EW": _side(note[2]) if note[2] else [(-points, odds) for points, odds in ns]}
    if score.startswith("A"):
        return {"NS": int(score[1:3]), "EW": int(score[3:])}
    return {side: [(sign * int(score), 1)] for side, sign in SIGNS.items()}


def _side(words):
    if outcomes := re.findall(r"(\d+)%:(\S+)", words):
        return [(int(points), Fraction(int(percent), 100)) for percent, points in outcomes]
    return int(words[:-1]) if words.endswith("%") else [(int(words), 1)]


def missed_by(pair):
    note = noted(pair, r"Came late, and has an average on boards? ([-\d, ]+)")
    runs = [run.split("-") for run in note[1].split(", ")] if note else []
    return [board for run in runs for board in range(int(run[0]), int(run[-1]) + 1)]


class ResultsSite:
    def __init__(self, data):
        self.root = minidom.parseString(data).documentElement
        [self.event] = children(self.root, "EVENT")
        self.by_imps = text(self.event, "BOARD_SCORING_METHOD") == "CROSS_IMPS"
        self.is_teams = self.event.getAttribute("EVENT_TYPE").endswith("TEAMS")
        self.entries = {
            int(each.getAttribute("TEAM_ID")) if self.is_teams else entry(each, "PAIR_NUMBER"): each
            for each in children(children(self.event, "PARTICIPANTS")[0], "TEAM" if self.is_teams else "PAIR")
        }

    def all(self, name):
        return self.root.getElementsByTagName(name)

    def texts(self, name):
        return ["".join(part.data for part in each.childNodes) for each in self.all(name)]

    @property
    def paths(self):
        def walk(node, path):
            for each in node.childNodes:
                if each.nodeType == each.ELEMENT_NODE:
                    yield from (f"{path}/{each.nodeName}", *walk(each, f"{path}/{each.nodeName}"))

        return set(walk(self.root, ""))

    @property
    def published(self):
        points, unit = {}, "CROSS_IMP_POINTS" if self.by_imps else "MATCH_POINTS"
        for board in self.all("BOARD"):
            number = entry(board, "BOARD_NUMBER")
            if self.is_teams:
                points[number, entry(board.parentNode, "TEAM")] = int(text(board, "IMPS"))
                continue
            for line in children(board, "TRAVELLER_LINE"):
                for side in ("NS", "EW"):
                    points[number, entry(line, f"{side}_PAIR_NUMBER")] = float(text(line, f"{side}_{unit}"))
        ranking = {
            number: (entry(each, "PLACE"), float(text(each, "PERCENTAGE") or text(each, "TOTAL_SCORE")))
            for number, each in self.entries.items()
            if text(each, "PLACE")
        }
        matches = {
            (entry(match, "ROUND_NUMBER"), entry(match, who)): float(text(match, score))
            for match in self.all("MATCH")
            for who, score in self._ends
        }
        handicapped = {
            number: (int(note[2]), float(note[1]))
            for number, each in self.entries.items()
            if (note := noted(each, r"With a handicap of \S+: (\S+), place (\d+)"))
        }
        return Sheet(points, ranking, matches, handicapped)

    @property
    def _ends(self):
        if self.is_teams:
            return ("TEAM", "TEAM_SCORE"), ("OPPOSING_TEAM", "OPPOSING_TEAM_SCORE")
        return ("NS_PAIR_NUMBER", "NS_SCORE"), ("EW_PAIR_NUMBER", "EW_SCORE")

    @property
    def recomputed(self):
        points, merits, won = self._teams() if self.is_teams else self._pairs()
        raised = {
            number: (merit[0] + Fraction(handicap),)
            for number, merit in merits.items()
            if (handicap := text(self.entries[number], "HANDICAP"))
        }
        matches = {key: float(won[key]) for key in self.published.matches}
        return Sheet(points, self._ranking(merits), matches, self._ranking(raised))

    def _adjustment(self, number):
        return Fraction(text(self.entries[number], "ADJUSTMENT") or 0)

    def _pairs(self):
        boards, top = defaultdict(list), 2 * (len(self.entries) // 2) - 2
        for each in self.all("BOARD"):
            boards[entry(each, "BOARD_NUMBER")] += children(each, "TRAVELLER_LINE")
        cards, on_lines = self._cards(boards, top)
        points = {(board, pair): hundredths(cards[pair][board]) for board, pair in on_lines}
        if not self.all("MATCH"):
            scale = 1 if self.by_imps else Fraction(100, top * len(boards))
            totals = {pair: len(boards) * mean(own.values()) for pair, own in cards.items()}
            return points, {pair: (scale * (totals[pair] + self._adjustment(pair)),) for pair in totals}, {}
        rounds, length = defaultdict(set), entry(self.event, "BOARDS_PER_ROUND")
        for each in self.all("BOARD"):
            rounds[entry(each.parentNode, "ROUND_NUMBER")].add(entry(each, "BOARD_NUMBER"))
        won = {
            (number, pair): ebu(
                mean(own.get(board, Fraction(top, 2)) for board in played) * 100 / top, length
            )
            for number, played in rounds.items()
            for pair, own in cards.items()
            if played & own.keys()
        }
        return (
            points,
            {pair: (self._total(pair, won), mean(own.values())) for pair, own in cards.items()},
            won,
        )

    def _cards(self, boards, top):
        """What each pair gets on each board, and which of those have a line."""
        missed = {pair: missed_by(each) for pair, each in self.entries.items()}
        cards, awarded, on_lines = defaultdict(dict), [], []
        for number, lines in boards.items():
            for side in SIGNS:
                scores = {entry(line, f"{side}_PAIR_NUMBER"): scores_of(line)[side] for line in lines}
                real = {pair: score for pair, score in scores.items() if isinstance(score, list)}
                on_lines += ((number, pair) for pair in scores)
                for pair, own in scores.items():
                    if number in missed[pair]:
                        continue
                    if pair not in real:
                        awarded.append((number, pair, own))
                        continue
                    others = [score for rival, score in real.items() if rival != pair]
                    if self.by_imps:
                        cards[pair][number] = mean(
                            [Fraction(expected(imps, own, each)) for each in others] or [0]
                        )
                    else:
                        plain = sum(
                            expected(lambda lead: (lead > 0) + (lead >= 0), own, each) for each in others
                        )
                        cards[pair][number] = Fraction(top // 2 + 1, len(real)) * (plain + 1) - 1
        means = {pair: mean(map(Fraction, own.values())) for pair, own in cards.items()}
        awarded += ((number, pair, 50) for pair, numbers in missed.items() for number in numbers)
        for number, pair, percent in awarded:
            value = Fraction(3 * (percent - 50), 10) if self.by_imps else Fraction(top * percent, 100)
            if percent in (40, 60):
                value = (max if percent > 50 else min)(value, means.get(pair, value))
            cards[pair][number] = value
        return {
            pair: {board: Fraction(each) for board, each in own.items()} for pair, own in cards.items()
        }, on_lines

    def _total(self, number, won):
        """Victory points. A bye is worth the mean of the other rounds."""
        rounds = len(set(self.texts("ROUND_NUMBER")))
        return rounds * mean(each for (_, who), each in won.items() if who == number) + self._adjustment(
            number
        )

    def _teams(self):
        points, won, net = {}, {}, defaultdict(int)
        for match in self.all("MATCH"):
            home, away = entry(match, "TEAM"), entry(match, "OPPOSING_TEAM")
            pairs = {entry(pair, "PAIR_NUMBER") for pair in children(self.entries[home], "PAIR")}
            margins = {home: 0, away: 0}
            for board in children(match, "BOARD"):
                lines = {text(line, "DIRECTION"): line for line in children(board, "TRAVELLER_LINE")}
                assert {entry(line, f"{side}_PAIR_NUMBER") for side, line in lines.items()} == pairs
                one, other = scores_of(lines["NS"]), scores_of(lines["EW"])
                points[entry(board, "BOARD_NUMBER"), home] = swing = self._swing(one["NS"], other["EW"])
                margins[home] += swing
                margins[away] += self._swing(other["NS"], one["EW"])
            for team, margin in margins.items():
                won[entry(match, "ROUND_NUMBER"), team] = wbf(margin, entry(self.event, "BOARDS_PER_ROUND"))
                net[team] += margin
        return points, {team: (self._total(team, won), net[team]) for team in net}, won

    def _swing(self, *rooms):
        """A team's IMPs, from the scores of its two pairs."""
        gains = [int(rounded(Fraction(3 * (each - 50), 10), "1")) for each in rooms if isinstance(each, int)]
        if gains:
            return sorted([min(-3, *gains), sum(gains), max(3, *gains)])[1]
        return int(rounded(expected(imps, rooms[0], [(-points, odds) for points, odds in rooms[1]]), "1"))

    def _ranking(self, merits):
        two_winners = text(self.event, "WINNER_TYPE") == "2"
        fields = {number: two_winners and text(self.entries[number], "DIRECTION") for number in merits}
        return {
            number: (
                1 + sum(other > merit for rival, other in merits.items() if fields[rival] == fields[number]),
                hundredths(merit[0]),
            )
            for number, merit in merits.items()
        }
