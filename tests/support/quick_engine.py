"""An engine that makes any legal move at once, for tests in bulk.

It opens 1C when it is first to speak, so that every board has some play, and never doubles 7NT, so that a
test can end an auction with that. Its other moves depend on the request's seed, which a server draws afresh.

Its argument, if any, is a file. Each request is appended to that file's `.log`, and if the file holds a
word, the engine misbehaves in that way: `die`, `hang`, `rubbish`, `illegal`, `error`, or one of those with
`-once`, which it then removes. `unheld` makes it play another hand's card, and `wordy` explain at length.
`refuse` makes it refuse claims, and `claim` makes it claim the rest.
`wait` holds its answer back for as long as the file is there, and `slow` for a tenth of a second.
"""

import importlib
import json
import random
import sys
import time
from pathlib import Path


def rules():
    """Loading them is most of this engine's start, and most of those that tests start never need them."""
    return importlib.import_module("overcall_protocol.rules")


def auction_of(request):
    return rules().Auction.of(rules().Seat(request["dealer"]), map(rules().parse_call, request["calls"]))


def play_of(request):
    return rules().Play.of(auction_of(request).contract, map(rules().Card.parse, request["cards"]))


def decide(request):
    chance, auction = random.Random(request["seed"]), auction_of(request)
    if not auction.is_over:
        legal = auction.legal_calls()
        call = chance.choice(legal[1:6] or legal) if chance.random() < 0.2 else legal[0]
        if not auction.calls:
            call = legal[1]
        elif "7NT" in request["calls"]:
            call = legal[0]
        return {"call": str(call), "explanation": f"the meaning of {call}"}
    play = play_of(request)
    hand = rules().Hand.parse(request["dummy" if play.turn is play.contract.dummy else "hand"])
    return {"card": str(chance.choice(play.legal_cards(hand)))}


def answer(request, fault):
    match request.get("kind", "decide"):
        case "decide" if fault == "unheld" and auction_of(request).is_over:
            held = [rules().Hand.parse(request[name]) for name in ("hand", "dummy") if request[name]]
            unplayed = (card for card in rules().PACK if str(card) not in request["cards"])
            return {"card": next((str(card) for card in unplayed if all(card not in h for h in held)), "C2")}
        case "decide" if fault == "wordy":
            return decide(request) | {"explanation": "\x1b[2J\n\ud800 long" * 1000, "alert": None}
        case "decide":
            return decide(request)
        case "claim" if request["claim"]:
            return {"accept": fault != "refuse"}
        case "claim":
            play = play_of(request)
            return {"tricks": play.declarer_tricks + play.tricks_left if fault == "claim" else None}
        case "explain":
            return {
                "meanings": [{"explanation": f"the meaning of {call}"} for call in request["calls"]],
                "next": {str(call): {"explanation": "next"} for call in auction_of(request).legal_calls()},
            }
        case "reason" if auction_of(request).is_over:
            return {"reason": decide(request)}
        case "reason":
            return {"reason": {"call": request["call"]}}
        case "systems":
            return {"systems": [{"name": name, "title": name} for name in ("sayc", "precision")]}
    return {"error": {"code": "unsupported", "message": "not a kind that this engine knows"}}


def fault_for(request, orders):
    # A server asks these unbidden: when it starts, and when an auction ends.
    kind, is_over = request.get("kind"), request.get("calls", [])[1:][-3:] == ["P"] * 3
    if orders is None or kind == "systems" or (kind == "explain" and is_over):
        return ""
    fault = orders.read_text() if orders.exists() else ""
    if fault.endswith("-once"):
        orders.unlink()
    # Last, so that a test which has seen the request can give orders for the next.
    with orders.with_suffix(".log").open("a") as log:
        print(json.dumps(request), file=log)
    return fault.removesuffix("-once")


def main():
    orders = Path(sys.argv[1]) if len(sys.argv) > 1 else None
    for line in sys.stdin:
        request = json.loads(line)
        fault = fault_for(request, orders)
        if fault == "die":
            sys.exit(1)
        time.sleep({"hang": 60, "slow": 0.1}.get(fault, 0))
        for _ in range(6000 if fault == "wait" else 0):
            if not orders.exists():
                break
            time.sleep(0.01)
        wrong = {
            "illegal": {"call": "XX", "card": (request.get("cards") and request["cards"][0]) or None},
            "error": {"error": {"code": "bad_request", "message": "no"}},
        }
        reply = wrong.get(fault) or answer(request, fault)
        print("<<<" if fault == "rubbish" else json.dumps({"id": request["id"], **reply}), flush=True)


if __name__ == "__main__":
    main()
