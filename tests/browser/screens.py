"""Every screen and dialog. One that is listed here is laid out at each size, read by axe-core, and tapped."""

import json
from typing import NamedTuple

from tests.browser.visitors import NOTRUMP_DEAL
from tests.dealing.signed_sets import make_set, signed


class Screen(NamedTuple):
    place: str
    """An address, or a method of `Places` with perhaps more of the address after it."""
    sign: str
    """A selector for something that shows once the screen is whole."""
    steps: tuple = ()
    """The names of buttons to press, and functions of the `Visitor`. None of them may change the place."""
    stored: tuple = ()
    """What the browser remembers beforehand, as keys and values. A value may be a function of `Places`."""


def touch(selector):
    return lambda visitor: visitor.page.locator(selector).first.click()


def send(label, name, content):
    return lambda visitor: visitor.send_file(label, name, content)


def choose(label, choice):
    return lambda visitor: visitor.choose(label, choice)


def unfold(words):
    """A form may have remembered that this part is open."""

    async def step(visitor):
        summary = visitor.page.locator("summary", has_text=words).first
        if not await summary.evaluate("each => each.parentElement.open"):
            await summary.click()

    return step


def on_a_phone(name):
    """For a button that a wide screen does without."""
    return lambda visitor: visitor.page.locator("button", has_text=name).first.evaluate(
        "each => each.click()"
    )


async def event_in_a_break(places):
    return [(await places.address("in_a_break")).rpartition("/")[2]]


def signed_in(member=None):
    """As the club's manager, or as one of `Places.members`."""
    return (("linked token", lambda places: places.token_in_the_club(member)), ("member", True))


_SURE = "dialog .primary"
_MANAGER = signed_in()
_UNREAD = (("answers read", None),)
_ROSTER = "Name;Number\nWalter Pemberton-Hughes;00731946\nCatherine;413\nZoë O'Brien;\n"
SCREENS = {
    "lobby": Screen("lobby", ".tables"),
    "lobby, called to a round": Screen(
        "lobby", ".round-call", stored=(("entered events", event_in_a_break),)
    ),
    "unfinished game": Screen("lobby", _SURE, ("Duplicate for one",)),
    "new event": Screen("lobby", ".preset", ("Run an event",)),
    "settings": Screen("/verify", ".toggle", ("Settings",)),
    "new name": Screen("/verify", _SURE, ("Settings", "Change my name")),
    "other device": Screen("/verify", ".qr img", ("Settings", "Move to another device")),
    "my boards": Screen("history", ".boards"),
    "my cards": Screen("my_cards", ".card-list"),
    "removing a card": Screen("my_cards", _SURE, (touch("button:text-is('Remove')"),)),
    "new card": Screen("/cards/new", ".area[open]", (unfold("Slams"),)),
    "editing a card": Screen("her_card/edit", ".area"),
    "discarding a card": Screen("her_card/copy", _SURE, (choose("1NT opening", "10–12 points"), "Cancel")),
    "convention card": Screen("her_card", ".card-sheet"),
    "sharing a card": Screen("her_card", ".qr img", ("Share",)),
    "audit": Screen("audit", ".odds"),
    "checking": Screen(
        "/verify",
        ".verdict",
        (
            send("Choose files", "board-1-transcript.json", json.dumps(signed(make_set("a")))),
            send("Choose files", "Letter to the committee.txt", "Dear all"),
            unfold("How does it work?"),
        ),
    ),
    "no such page": Screen("/board/", "main [role=alert]"),
    "invited": Screen("anothers_table", "form", stored=(("name", None),)),
    "choosing a seat": Screen("anothers_table", ".interlude"),
    "waiting for players": Screen("empty_table", ".interlude"),
    "invitation": Screen("empty_table", ".qr img", ("Invite",)),
    "table": Screen(
        "empty_table",
        "dialog .note .primary",
        (
            "Table",
            send("Add my own system", "club.txt", "system club\nopening\n  1Z"),
            send("Load PBN or LIN", "second lesson.pbn", NOTRUMP_DEAL),
        ),
    ),
    "removing a player": Screen("empty_table", _SURE, ("Table", "Remove")),
    "menu": Screen("auction", ".toggle", ("Menu", unfold("Playing by keyboard"))),
    "leaving": Screen("auction", _SURE, ("Menu", "Leave the table")),
    "abandoning": Screen("auction", _SURE, ("Table", "Abandon this board")),
    "auction": Screen("auction", ".extras", ("Hint",)),
    "hint's reasons": Screen("auction", ".candidate", ("Hint", "Why?")),
    "alerting": Screen("auction", _SURE, (touch("[data-call=XX]"), touch(".extras button"))),
    "a call's meaning": Screen("auction", _SURE, (touch(".centre .made"),)),
    "chat": Screen("auction", "dialog .speaker", (on_a_phone("Chat"),)),
    "cards at the table": Screen("auction", ".side-card .site", ("Systems", unfold("You play"))),
    "undo": Screen("undo", ".request"),
    "opening lead": Screen("opening_lead", ".card.legal"),
    "hint for a card": Screen("opening_lead", ".hinted", ("Hint",)),
    "a card's reasons": Screen("opening_lead", ".card-figures", ("Hint", "Why?")),
    "declaring": Screen("declaring", ".card.legal"),
    "looking back": Screen("declaring", "dialog .last-trick", (on_a_phone("Look back"),)),
    "claiming": Screen("declaring", ".claimed", ("Claim",)),
    "defending": Screen("defending", ".spread"),
    "notices": Screen("defending", _SURE, (touch(".notice"),)),
    "claim": Screen("claim", ".request"),
    "end of a board": Screen("board_over", ".outcome"),
    "score": Screen("board_over", "dialog .score-sheet", (on_a_phone("Score"),)),
    "badge": Screen("board_over", ".verdict", (touch(".badge"),)),
    "review of a call": Screen("review", ".curve", ("Next",)),
    "review of a card": Screen("review", ".makeable", ("To the end", "Back")),
    "sharing a board": Screen("review", ".qr img", ("Share",)),
    "playing again": Screen("review", _SURE, ("Next", "Play it again")),
    "played again": Screen("played_again", ".first-time"),
    "bidding practice": Screen("/practice", ".practice > .field"),
    "ordering a topic": Screen(
        "/practice",
        ".order select:has(optgroup)",
        ("Order deals…", touch(".ways :text('A topic')"), unfold("Dealer and")),
    ),
    "ordering hands": Screen(
        "/practice",
        ".order .range",
        ("Order deals…", touch(".ways :text('Describe')"), unfold("North:"), choose("Shape", "Balanced")),
    ),
    "bidding report": Screen("bid_board", ".report .ours"),
    "organising": Screen(
        "organising", ".qr img", (unfold("More options"), unfold("Bidding system"), unfold("Cards allowed"))
    ),
    "turning away": Screen("organising", _SURE, (touch("button:text-is('Turn away')"),)),
    "starting": Screen("organising", _SURE, ("Start the event",)),
    "cancelling": Screen("organising", _SURE, (unfold("More options"), "Cancel the event")),
    "long plan": Screen("long_plan", ".note .button"),
    "impossible plan": Screen("long_plan", _SURE, (choose("Rounds", "40"),)),
    "entered": Screen("entered", ".announcement"),
    "turned away": Screen("turned_away", ".state.failed"),
    "event's table": Screen("directing/table", ".fan"),
    "round": Screen("directing/table", ".meeting", (touch(".round-strip"),)),
    "director: calls": Screen("calls/standings", ".tile.calling"),
    "director: late pair": Screen("calls/standings", _SURE, ("Let a late pair in…",)),
    "director: penalty": Screen("calls/standings", _SURE, ("Penalty…",)),
    "director: reversing": Screen("calls/standings", _SURE, ("Reverse…",)),
    "director: at a table": Screen("calls/visit/1", ".baize"),
    "director: taking back": Screen("calls/visit/1", _SURE, (touch(".auction .made"),)),
    "director: more time": Screen("calls/visit/1", _SURE, ("More time…",)),
    "director: cancelling": Screen("calls/visit/1", _SURE, ("Cancel a board…",)),
    "director: handicaps": Screen("organising", ".handicap", ("Handicaps…",)),
    "player: disputed claim": Screen("disputed/table", ".request"),
    "player: talking": Screen("disputed/table", "dialog .said", ("Talk to the director",)),
    "player: answering": Screen("disputed/table", _SURE, ("Talk to the director", "Close", "Answer")),
    "player: asking": Screen("answered/table", _SURE, (touch(".centre .made:has(.pass)"),)),
    "player: answered": Screen("answered/table", _SURE, ("Read",), _UNREAD),
    "director's overview": Screen("directing/standings", ".tile"),
    "substituting": Screen("directing/standings", _SURE, ("Substitute…",)),
    "inviting a latecomer": Screen("directing/standings", ".qr img", ("Invite…",)),
    "ending a round": Screen("directing/standings", _SURE, ("End the round…",)),
    "ending an event": Screen("directing/standings", _SURE, ("End the event…",)),
    "leaving an event": Screen("directing/standings", _SURE, ("Leave the event",)),
    "teacher's overview": Screen("teaching", ".tile", (unfold("tables of bots"),)),
    "watching": Screen("teaching", ".spread", ("Watch table 1",)),
    "lesson: my lessons": Screen("lessons", ".tables"),
    "lesson: setting up": Screen("new_lesson", ".qr img", (unfold("Look through"), unfold("More options"))),
    "lesson: cancelling": Screen("new_lesson", _SURE, (unfold("More options"), "Cancel the lesson")),
    "lesson: keeping": Screen("new_lesson", _SURE, ("Keep as homework…",)),
    "lesson: kept": Screen("new_lesson", "dialog .qr img", ("Keep as homework…", "Keep it")),
    "lesson: the class": Screen("her_class", ".tile.calling"),
    "lesson: showing": Screen("her_class", "dialog .diagram", ("Show hands…",)),
    "lesson: restarting": Screen("her_class", _SURE, ("Restart board 1",)),
    "lesson: another board": Screen("her_class", "dialog .board-number", ("Another board…",)),
    "lesson: moving": Screen("her_class", "dialog select", ("Move Nora",)),
    "lesson: removing a pupil": Screen("her_class", _SURE, ("Move Nora", "Remove from the class…")),
    "lesson: seats": Screen("her_class", "dialog textarea", ("Seats and notes…",)),
    "lesson: ending": Screen("her_class", _SURE, ("End the lesson…",)),
    "lesson: at a table": Screen("her_class/visit/2", ".baize"),
    "lesson: a board": Screen("her_class/board/1", ".differences"),
    "lesson: homework": Screen("homework", ".qr img"),
    "lesson: removing": Screen("homework", _SURE, ("Remove…",)),
    "lesson: over": Screen("taught_out/standings", "table"),
    "lesson: joining": Screen("her_homework", "form"),
    "lesson: question": Screen("questioned/table", ".marking"),
    "lesson: notes": Screen("questioned/table", _SURE, (touch(".notice"),)),
    "lesson: answer": Screen("taught/table", ".outcome"),
    "lesson: pupil's page": Screen("taught/standings", ".score-sheet"),
    "lesson: leaving": Screen("taught/standings", _SURE, ("Leave the class…",)),
    "lesson: review": Screen("lesson_review", ".differences"),
    "lesson: shown a hand": Screen("shown_a_hand/table", "dialog .corner"),
    "latecomer": Screen("late", "form"),
    "sealed board": Screen("sealed/table", ".outcome.sealed"),
    "break": Screen("in_a_break", ".score-card"),
    "comparison": Screen("solo/table", ".comparison .traveller"),
    "hands": Screen("solo/table", "dialog .diagram", (on_a_phone("Hands"),)),
    "stopping": Screen("solo/standings", _SURE, ("Stop here",)),
    "final standings": Screen("finished", ".score-card"),
    "event's badge": Screen("finished", "dialog .findings", (touch(".badge"),)),
    "traveller": Screen("finished/board/1", ".traveller"),
    "adjusting": Screen("finished/board/1", _SURE, ("Adjust table 1",)),
    "score card": Screen("finished/pair/1", ".score-card"),
    "final teams": Screen("finished_teams", ".matches"),
    "club: guest's lobby": Screen("club/", "[aria-label='The club'] .primary"),
    "club: lobby": Screen("club/", ".parts", stored=_MANAGER),
    "club: signing in": Screen("club/signin", "input.code"),
    "club: signed in already": Screen("club/signin#token=secret", "form", stored=_MANAGER),
    "club: members only": Screen("last_week", "main [role=alert]"),
    "club: calendar": Screen("club/calendar", ".tables", stored=_MANAGER),
    "club: scheduling": Screen("club/calendar", _SURE, ("Schedule an event",), _MANAGER),
    "club: feed": Screen("club/calendar", _SURE, ("Add to my diary",), _MANAGER),
    "club: results": Screen("club/results", ".past", stored=_MANAGER),
    "club: ladder": Screen("ladder", ".ladder", stored=_MANAGER),
    "club: series": Screen("ladder", _SURE, ("Change the series",), _MANAGER),
    "club: stopping a series": Screen("ladder", _SURE, ("Change the series", "Stop repeating…"), _MANAGER),
    "club: my page": Screen("club/me", ".own-form", stored=signed_in(1)),
    "club: signing out": Screen("club/me", _SURE, ("Sign out",), signed_in(1)),
    "club: stepping down": Screen("club/me", _SURE, (choose("Role", "Member"),), _MANAGER),
    "club: members": Screen(
        "club/members",
        ".failed",
        (send("Import a roster", "list.csv", "Name,Email\nAnn,a\n,b@c.org"),),
        _MANAGER,
    ),
    "club: importing": Screen(
        "club/members", _SURE, (send("Import a roster", "list.csv", _ROSTER),), _MANAGER
    ),
    "club: adding": Screen("club/members", _SURE, ("Add a member",), _MANAGER),
    "club: making slips": Screen("club/members", _SURE, ("Print sign-in slips",), _MANAGER),
    "club: slips": Screen("club/members", ".slips img", ("Print sign-in slips", "Make the slips"), _MANAGER),
    "club: a member": Screen("a_member", ".own-form", stored=_MANAGER),
    "club: link": Screen("a_member", ".qr img", ("Make a sign-in link",), _MANAGER),
    "club: details": Screen("a_member", _SURE, ("Change the details",), _MANAGER),
    "club: revoking": Screen("a_member", _SURE, ("Sign out everywhere…",), _MANAGER),
    "club: erasing": Screen("a_member", ".going", ("Erase this member…",), _MANAGER),
    "club: settings": Screen("club/club", ".preset", stored=_MANAGER),
    "club: old records": Screen("club/club", _SURE, ("Show what would go",), _MANAGER),
    "club: entering": Screen("next_week", "form", stored=signed_in(2)),
    "club: directing": Screen("next_week", ".wishes", stored=_MANAGER),
    "club: entering a member": Screen("next_week", _SURE, ("Enter a member…",), _MANAGER),
    "club: choosing a table": Screen("next_week", _SURE, ("Choose a table…",), _MANAGER),
    "club: directors": Screen("next_week", "dialog .roster", ("Directors…",), _MANAGER),
    "club: handing over": Screen("next_week", _SURE, ("Directors…", "Hand over"), _MANAGER),
    "club: contacts": Screen("next_week", ".changes", ("Contact details…",), _MANAGER),
    "club: later weeks": Screen("next_week", _SURE, ("Use for the later weeks…",), _MANAGER),
    "club: other device": Screen("tonight", ".whereabouts .primary", stored=signed_in(0)),
    "club: kept place": Screen("tonight", ".whereabouts .primary", stored=signed_in(1)),
}
