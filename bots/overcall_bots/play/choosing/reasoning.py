"""Why a card is played: the `reason` object of docs/card-play.md. It says only what the verdict holds."""

from typing import Any

from overcall_bots.masks import cards_of, suit_mask
from overcall_bots.play.agreements.card_meanings import meaning, rank_name, suit_name
from overcall_bots.play.agreements.conventions import readable_leads
from overcall_bots.play.choosing.verdict import Figures, Verdict
from overcall_bots.play.view import View

# Fewer layouts than this are counted out, and not given in tenths.
_FEW_LAYOUTS = 10
_TRICKS_WORTH_SAYING = 0.05
_GROUNDS = {
    "sure_to_beat": "{Card} is sure to beat the contract, however the cards lie.",
    "sure_tricks": "{Card} makes sure of its tricks, however the cards lie.",
    "guess": "{Rival} leaves more to guess later.",
    "ruff": "{Rival} risks a ruff while trumps are out.",
    "partner_bid": "Partner has shown {suit}.",
    "partner_asked": "Partner has asked for {suit}.",
    "partner_denied": "Partner has discouraged {rival_suit}.",
    "partner_may_slip": "{Rival} leaves partner more room to go wrong.",
    "agreement": "{Card} is the one that the partnership's agreements call for.",
    "habit": "{Card} is the more usual play.",
    "dropped": "{Rival} was set aside after the first few layouts.",
}


def reasoning(view: View, verdict: Verdict, asked: int | None) -> dict[str, Any]:
    """`asked` is a legal card to set against the chosen one."""
    hand, figures, card = view.held[view.play.turn.number], verdict.figures, verdict.card
    others = sorted(verdict.grounds, key=lambda each: -round(figures[each].worth, 9) if figures else 0)
    rival = asked if asked not in (None, card) else _closest_rival(view, verdict, others)
    said = meaning(verdict.turn, hand, card)
    return {
        "card": _written(card),
        "explanation": _explanation(view, verdict, rival),
        "meaning": said,
        "asked": asked and _written(asked),
        "asked_meaning": asked and meaning(verdict.turn, hand, asked),
        "goal": "make" if view.is_declarer else "beat",
        "method": verdict.method,
        "layouts": verdict.layouts,
        "candidates": [
            {
                "card": _written(each),
                **_figures(figures.get(each), figures.get(card)),
                "ground": verdict.grounds.get(each),
                "meaning": meaning(verdict.turn, hand, each),
            }
            for each in (card, *others)
        ],
    }


def _written(card: int) -> str:
    return str(cards_of(card)[0])


def _figures(own: Figures | None, chosen: Figures | None) -> dict[str, float | None]:
    if own is None or chosen is None:
        return dict.fromkeys(("tricks", "success", "gain"))
    gain = round(own.worth - chosen.worth, 2) + 0.0
    return {"tricks": round(own.tricks, 2), "success": round(own.success, 3), "gain": gain}


def _closest_rival(view: View, verdict: Verdict, others: list[int]) -> int | None:
    """The best other card, passing over those that differ from the chosen one only in style."""
    dull = {"habit": 1, "dropped": 1, "agreement": 2, "equal": 3}
    if not verdict.turn.place:
        # For a lead, the question is which suit.
        dull["habit"] = 0
        others = [each for each in others if not each & suit_mask(verdict.card)] or others
    if not view.play.cards:
        readable = readable_leads(verdict.turn, view.held[view.seat.number])
        others = [each for each in others if each in readable] or others
    return min(others, key=lambda each: dull.get(verdict.grounds[each], 0), default=None)


def _explanation(view: View, verdict: Verdict, rival: int | None) -> str:
    if rival is None:
        return "It is the only card that can be played."
    card, ground = verdict.card, verdict.grounds[rival]
    first, second = (
        f"the {rank_name(each)}" + f" of {suit_name(each)}" * (suit_mask(card) != suit_mask(rival))
        for each in (card, rival)
    )
    if ground == "equal":
        return f"{first.capitalize()} and {second} are equals."
    sentences = [_comparison(view, verdict, rival, first, second)] if verdict.figures else []
    if ground == "figures" and card & verdict.asked_for and not rival & verdict.asked_for:
        ground = "partner_asked"
    if ground == "habit" and _returns_partners_suit(verdict, rival):
        sentences.append(f"{first.capitalize()} returns partner's suit.")
    elif ground != "figures":
        names = {"Card": first.capitalize(), "Rival": second.capitalize()}
        sentences.append(_GROUNDS[ground].format(**names, suit=suit_name(card), rival_suit=suit_name(rival)))
    return " ".join(sentences)


def _returns_partners_suit(verdict: Verdict, rival: int) -> bool:
    turn = verdict.turn
    partners = turn.opened[2] if turn.role == "defender" and not turn.place else 0
    return bool(verdict.card & partners) and not rival & partners


def _comparison(view: View, verdict: Verdict, rival: int, first: str, second: str) -> str:
    """The chances of the contract if they differ, and the tricks if those tell another story."""
    ours, theirs = verdict.figures[verdict.card], verdict.figures[rival]
    verb = "makes" if view.is_declarer else "beats"
    (share, count), (other_share, other_count) = (_share(each.success, verdict) for each in (ours, theirs))
    more, estimated = ours.tricks - theirs.tricks, verdict.method == "estimated"
    ahead, behind = (first, second) if more > 0 else (second, first)
    tricks = f"{ahead} takes {_tricks(abs(more))} more than {behind} on average."
    if count != other_count:
        # A bare number needs the first one to say what it is out of.
        other = other_share if other_count.isdigit() and not count.isdigit() else other_count
        text = f"{first} {verb} the contract on {share}, and {second} on {other}."
        if abs(more) >= _TRICKS_WORTH_SAYING and more * (ours.success - theirs.success) < 0:
            text += f" But {tricks}"
    elif abs(more) >= _TRICKS_WORTH_SAYING:
        text = tricks
        if count != "none" and view.tricks_wanted > 0:
            text += f" Each {verb} the contract on {share}."
    elif abs(more) < 1e-9 and abs(ours.worth - theirs.worth) < 1e-9:
        text = f"{first} and {second} do equally well on the layouts tried."
    else:
        text = f"there is very little between {first} and {second}."
    return f"By estimate, {text}" if estimated else text[0].upper() + text[1:]


def _share(success: float, verdict: Verdict) -> tuple[str, str]:
    """In full, and as it is said the second time. Rounding never turns a chance into a certainty."""
    tried, solved = verdict.layouts, verdict.method != "estimated"
    kind = "possible layout" if verdict.method == "enumerated" else "layout tried"
    if solved and success > 1 - 1e-9:
        return f"every {kind}", "all of them"
    if solved and success < 1e-9:
        return f"no {kind}", "none"
    if verdict.method == "sampled" and tried < _FEW_LAYOUTS:
        count = min(max(round(success * tried), 1), tried - 1)
        return f"{count} of the {tried} layouts tried", str(count)
    count = round(10 * success)
    if count in (0, 10):
        return ("nearly every layout", "nearly all") if count else ("hardly any layout", "hardly any")
    return f"{count} layout{'s' * (count > 1)} in 10", str(count)


def _tricks(amount: float) -> str:
    return "a trick" if round(amount, 1) == 1 else f"{max(round(amount, 1), 0.1):g} tricks"
