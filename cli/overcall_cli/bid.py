"""`overcall bid`: the call that a hand makes, and why."""

import json
from typing import Annotated, Any, Literal

import typer

from overcall_cli.bot_options import BiddingDb, Scoring
from overcall_cli.system import name_systems


def bid(
    hand: Annotated[
        list[str],
        typer.Argument(help="Spades.hearts.diamonds.clubs, like KJ74.AQJ85.93.62. An x is a small card."),
    ],
    calls: Annotated[str, typer.Option(help='The calls so far, from the dealer on, like "1H P".')] = "",
    dealer: Annotated[str, typer.Option(help="N, E, S or W.")] = "N",
    vulnerable: Annotated[str, typer.Option(help="none, ns, ew or both.")] = "none",
    system: Annotated[
        str, typer.Option(help="What this hand's side plays: a name or a system file.")
    ] = "sayc",
    opponents: Annotated[str, typer.Option(help="What the other side plays.")] = "sayc",
    why: Annotated[str | None, typer.Option(metavar="CALL", help="Weigh this call too.")] = None,
    level: Annotated[
        Literal["fast", "strong"], typer.Option(help="`strong` tries close calls out on sample deals.")
    ] = "fast",
    scoring: Scoring = "imps",
    as_json: Annotated[bool, typer.Option("--json", help="Print the reasoning as JSON.")] = False,
    bidding_db: BiddingDb = None,
) -> None:
    """Print the call that this hand makes next, and why."""
    from overcall_bots.bidding.problems import with_spots
    from overcall_protocol.rules import Hand, Seat, Side, Vulnerability, parse_call, parse_calls

    cards, so_far, first = Hand.parse(with_spots(" ".join(hand))), parse_calls(calls), Seat.parse(dealer)
    seat = first.after(len(so_far))

    from overcall_bots.bidding import Bidder
    from overcall_protocol.wire.engine import ReasonRequest, Systems

    bidder = Bidder(bidding_db)
    (ns, ew), texts = name_systems(
        bidder, (system, opponents) if seat.side is Side.NS else (opponents, system)
    )
    request = ReasonRequest(
        seat=seat,
        hand=cards,
        calls=so_far,
        dealer=first,
        vulnerable=Vulnerability.parse(vulnerable),
        systems=Systems(ns=ns, ew=ew),
        system_texts=texts,
        level=level,
        scoring=scoring,
        call=None if why is None else parse_call(why),
    )
    reason = bidder.reason(request).reason
    print(json.dumps(reason, indent=2) if as_json else "\n".join(_report(seat.full_name, reason, scoring)))


def _report(seat: str, reason: dict[str, Any], scoring: str) -> list[str]:
    hand, auction, expected = reason["hand"], reason["auction"], reason["expected"]
    cooperation, competition = auction["cooperation"], auction["competition"]
    notes = " (alert)" * reason["alert"] + " (a jump)" * reason["over"]
    lines = [f"{seat} calls {reason['call']}{notes}", f"  {reason['explanation']}"]
    lines += ["", "Candidates"]
    unit = "IMPs" if scoring == "imps" else "of a top"
    for candidate in reason["candidates"]:
        behind = f", {-candidate['worth']:.2f} {unit} behind" if candidate["worth"] else ""
        lines.append(
            f"  {candidate['call']:<4}share {candidate['share']:.2f}, degree {candidate['degree']:.2f} "
            f"({candidate['source']}{behind})  {candidate['explanation']}"
        )
        if trial := candidate["trial"]:
            lines.append(
                f"        against {reason['first_choice']} on {trial['deals']} sample deals: "
                f"{trial['gain']:+.2f} +/- {trial['error']:.2f} {unit}"
            )
        lines += (
            f"        {term['label']}: {_amount(term)} fits to {term['degree']:.2f}"
            for term in candidate["terms"]
            if term["degree"] < 1
        )
    wanted = f"; they want {competition['wanted']}" if competition["wanted"] else ""
    return [
        *lines,
        "",
        f"Hand      {hand['hcp']} HCP, worth {hand['strength']:.1f}; "
        f"{'-'.join(map(str, hand['lengths'].values()))}, "
        f"{'a' if hand['long_suit'] else 'no'} long suit, suit priority {hand['suit_priority']}",
        f"Tricks    {hand['sure']} sure (aces), {hand['likely']} likely, {hand['possible']} possible",
        f"Auction   calls by partner {cooperation['calls']}{' (a jump)' if cooperation['over'] else ''}, "
        f"by the opponents {competition['calls']}{wanted}; suit queue {' '.join(auction['suit_queue'])}",
        *([f"Our side  {', '.join(settled)}"] if (settled := _settled(auction)) else []),
        "Levels    " + "  ".join(f"{level} {degree:.2f}" for level, degree in reason["levels"].items()),
        "Suits     " + "  ".join(f"{strain} {degree:.2f}" for strain, degree in reason["suits"].items()),
        f"Expected  {expected['contract']}, which makes {expected['probability']:.0%} of the time",
    ]


def _amount(term: dict[str, Any]) -> str:
    count = term.get("count")
    return f"{term['value']:g}" if count in (None, term["value"]) else f"{count:g}, worth {term['value']:g},"


def _settled(auction: dict[str, Any]) -> list[str]:
    side, cooperation = auction["partnership"], auction["cooperation"]
    phrases = {
        f"trumps are {side['trumps']}": side["trumps"],
        "this hand is captain" if side["captain"] == "me" else "partner is captain": side["captain"],
        "partner has invited": side["invited"],
        "this hand must not pass": cooperation["forced"],
        "we must reach game": cooperation["game_forced"],
        "the hand is ours": side["our_hand"],
        "a pass is forcing": side["forcing_pass"] and not cooperation["forced"],
        "doubles are for penalties": side["penalty_doubles"],
    }
    return [phrase for phrase, holds in phrases.items() if holds]
