"""A view built the plain way, from models and with nothing shared or kept, to check the server's against."""

from overcall_protocol.rules import SEATS
from overcall_protocol.wire import views
from overcall_server.tables.events import Claimed


def plain_view(table, viewer, visible, legal, known, score):
    """The caller says which hands are `visible`, what is `legal`, which each has `known`, and the `score`."""
    seat, dealing = table.seat_of(viewer), table.dealing
    invited = dealing and dealing.invitation_of(viewer)
    return views.TableView(
        id=table.id,
        options=table.options,
        host=table.host,
        seats={place: _seat(table, place) for place in SEATS},
        programs=table.programs,
        spectators=[person for person in table.present.values() if not table.seat_of(person.id)],
        hands_seen={
            each: [place for place in SEATS if place in known[each]]
            for each in (table.present if table.live_board else ())
            if known.get(each) and not table.seat_of(each)
        },
        booked=table.booked,
        systems=table.systems,
        tally=table.tally,
        score=score,
        finished=table.finished and not table.live_board and not dealing,
        prepared=len(table.prepared),
        seat=seat,
        sitting=None,
        dealing=dealing
        and views.DealingView(
            set=dealing.set_id,
            board=table.next_board,
            stage="seed" if dealing.lock else "commit",
            slot=invited and f"1{invited}",
        ),
        board=table.board and _board(table, table.board, seat, visible),
        legal=legal,
    )


def _seat(table, seat):
    player = table.seats.get(seat)
    return player and views.SeatView(
        **dict(player),
        connected=bool(player.bot) or player.id in table.present,
        away=seat in table.away,
        ready=bool(player.bot) or player.id in table.ready,
    )


def _board(table, board, seat, visible):
    game, play, over = board.game, board.game.play, table.live_board is None
    shown = SEATS if over else visible
    winners = [trick.winner(play.contract.bid.strain).side for trick in play.finished] if play else []
    asked = board.request and board.request.asked
    is_claim = isinstance(asked, Claimed)
    end = "abandoned" if board.abandoned else "claim" if game.claim else "played" if play else "passed"
    return views.BoardView(
        id=board.id,
        number=game.board.number,
        dealer=game.board.dealer,
        vulnerable=game.board.vulnerable,
        systems=board.systems,
        lock=board.lock,
        phase="over" if over else "play" if play else "auction",
        step=board.step,
        turn=None if over else (play or game.auction).turn,
        hands={place: str(game.deal[place]) for place in shown},
        remaining={
            place: [str(card) for card in game.deal[place] if card not in game.cards] for place in shown
        },
        calls=[
            call if over or seat not in (None, call.seat.partner) else call.model_copy(update={"words": None})
            for call in board.calls
        ],
        contract=str(game.contract) if play else "Pass" if game.auction.is_over else None,
        declarer=play and play.contract.declarer,
        taken_over=table.taken_over,
        kibitzed=bool(board.sights.kibitzers),
        cards=map(str, game.cards),
        trick=_trick(play.current, None) if play and not over else None,
        last_trick=_trick(play.finished[-1], play.current.leader) if winners else None,
        tricks={side: winners.count(side) for side in ("ns", "ew")},
        request=asked
        and views.RequestView(
            kind="claim" if is_claim else "undo",
            seat=asked.seat,
            waiting=board.request.waiting,
            tricks=asked.tricks if is_claim else None,
        ),
        stall=table.stall,
        outcome=views.Outcome(end=end, tricks=game.tricks, score_ns=game.score_ns) if over else None,
    )


def _trick(trick, winner):
    return views.TrickView(leader=trick.leader, cards=map(str, trick.cards), winner=winner)
