"""Tables and events that stand still, each at a moment that some screen shows. One person is in them all."""

import asyncio
from urllib.parse import quote

from tests.browser.visitors import NOTRUMP_DEAL
from tests.lessons import school
from tests.lessons.samples import LESSON
from tests.practice.tables import bid, bidding_table
from tests.support.clubs import local_time
from tests.support.engines import ALWAYS_2C
from tests.support.members import ONE_BOARD, UNHURRIED
from tests.support.players import UNHURRIED as UNHURRIED_TABLE

HER_NAME = "Wilhelmina Featherstonehaugh-Wem"
OTHERS = ("Walter Pemberton", "Nora", "Edmund Blackwood", "Catherine")
TITLE = "Tuesday evening at the village hall"
TO_HEARTS = "1NT P 2D P 2H P P P"


async def make_moves(players, moves):
    """Whoever may make each of these calls and cards makes it."""
    for move in moves.split():
        kind, field = ("call", "call") if move[0] not in "SHDC" else ("play", "card")
        [mover] = [player for player in players if move in player.table["legal"][f"{field}s"]]
        await mover.send(kind, **{field: move})
        step = mover.board["step"]
        for player in players:
            await player.until(lambda player=player, step=step: player.board["step"] >= step)


async def table_of_four(players, moves="", **options):
    """South, who is host, then West, North and East, on the notrump deal. Returns the table's address."""
    systems, options = {"ns": "sayc"}, UNHURRIED_TABLE | options
    table = (await players[0].send("create_table", seat="S", systems=systems, options=options))["table"]
    await players[0].send("prepare", text=NOTRUMP_DEAL)
    for player, seat in zip(players[1:], "WNE", strict=True):
        await player.send("join", table=table)
        await player.send("sit", seat=seat)
    for player in players:
        await player.until(lambda player=player: player.board and player.table["id"] == table)
    await make_moves(players, moves)
    return f"/table/{table}"


class Places:
    """`await places.address(name)` sets the place of that name up, once. Each is a method below."""

    def __init__(self, hall, token, db):
        self._hall, self._token, self._db, self._addresses = hall, token, db, {}

    async def address(self, name):
        if name.startswith("/"):
            return name
        place, slash, rest = name.partition("/")
        if place not in self._addresses:
            self._addresses[place] = await getattr(self, place)()
        return self._addresses[place] + slash + rest

    async def _her(self, event=None):
        return await self._hall.member(event=event, token=self._token)

    async def _four(self, her_place=0):
        players = [await self._hall.member(name) for name in OTHERS[:3]]
        players.insert(her_place, await self._her())
        return players

    async def empty_table(self):
        her, guest = await self._her(), await self._hall.member(OTHERS[0])
        table = (await her.send("create_table", seat="S", options={"title": TITLE, "listed": True}))["table"]
        await her.send("add_system", text=ALWAYS_2C)
        await her.send("prepare", text=NOTRUMP_DEAL)
        await her.send("invite_program", seat="E")
        await guest.send("join", table=table)
        return f"/table/{table}"

    async def anothers_table(self):
        host = await self._hall.member(OTHERS[0])
        return f"/table/{(await host.send('create_table', seat='S', options={'listed': True}))['table']}"

    async def auction(self):
        players = await self._four()
        address = await table_of_four(players, "1C 1D 1H X", title=TITLE)
        await players[1].send("alert", position=1, explanation="Five diamonds, or any strong hand")
        await players[1].send("set_system", side="ew", system="unstated", link="https://example.org/ours")
        await players[1].send("chat", text="Good luck, everybody")
        return address

    async def opening_lead(self):
        return await table_of_four(await self._four(her_place=1), TO_HEARTS)

    async def declaring(self):
        return await table_of_four(await self._four(), f"{TO_HEARTS} S3 S4 S8 SJ HA H6")

    async def defending(self):
        return await table_of_four(
            await self._four(her_place=3), f"{TO_HEARTS} S3 S4", spectators_see_all=True
        )

    async def claim(self):
        players = await self._four(her_place=1)
        address = await table_of_four(players, f"{TO_HEARTS} S3 S4 S8 SJ")
        await players[0].send("claim", tricks=10)
        return address

    async def undo(self):
        players = await self._four()
        address = await table_of_four(players, "1NT 2C 2D 7C")
        await players[1].send("ask_undo")
        return address

    async def board_over(self):
        players = await self._four()
        address = await table_of_four(players, f"{TO_HEARTS} S3 S4 S8 SJ HA H6 HK H8")
        await players[0].send("claim", tricks=9)
        for defender in players[1::2]:
            await defender.send("answer", accept=True)
        self._board = players[0].board["id"]
        return address

    async def review(self):
        await self.address("board_over")
        return f"/board/{self._board}"

    async def played_again(self):
        await self.address("board_over")
        her = await self._her()
        await her.send(
            "play_again", board=self._board, position=16, seat="S", bots="quick", options=UNHURRIED_TABLE
        )
        await her.play_board()
        return f"/table/{her.table['id']}"

    async def bid_board(self):
        her, walter = await self._her(), await self._hall.member(OTHERS[0])
        table = await bidding_table(her, walter, NOTRUMP_DEAL)
        await bid((her, "1NT"), (walter, "2D"), (her, "2H"), (walter, "P"))
        return f"/table/{table}"

    async def lobby(self):
        for place in ("anothers_table", "board_over", "finished", "solo", "auction"):
            await self.address(place)
        return "/"

    async def her_card(self):
        text = f"system tuesdays\ntitle {TITLE}\nextends acol\nuse key-card-1430, landy\n"
        [card] = (await (await self._her()).send("add_system", text=text))["systems"]
        return f"/card/{quote(card['name'])}"

    async def my_cards(self):
        await self.address("her_card")
        return "/cards"

    async def history(self):
        await self.address("board_over")
        return "/history"

    async def audit(self):
        await self.address("finished")
        return "/audit"

    async def _event(self, *, organising, playing=True, others=3, **options):
        """Its address, its organiser, and its players, of whom she is the first."""
        organiser = await (self._her() if organising else self._hall.member("Olga"))
        options = UNHURRIED | {"title": TITLE, "bots": "quick", "admit_all": True} | options
        event = (await organiser.send("create_event", options=options))["event"]
        players = [await self._her(event)] if playing else []
        players += [await self._hall.member(name, event) for name in OTHERS[:others]]
        for player in players:
            await player.send("enter")
        return f"/event/{event}", organiser, players

    @staticmethod
    async def _start(organiser, players):
        await organiser.send("start_event")
        await asyncio.gather(*(player.give_seed() for player in players))
        for player in players:
            await player.take_seat()

    async def organising(self):
        address, her, players = await self._event(organising=True, form="teams", admit_all=False)
        for player, team in zip(players[1:3], ("Aces", "Knaves"), strict=True):
            await her.send("admit", player=player.id, team=team)
        await her.send("announce", text="We begin at half past seven")
        return address

    async def long_plan(self):
        return (await self._event(organising=True, playing=False, tables=8, boards_per_round=3))[0]

    async def entered(self):
        address, olga, _ = await self._event(organising=False)
        await olga.send("announce", text="We begin at half past seven")
        return address

    async def turned_away(self):
        address, olga, players = await self._event(organising=False, form="teams")
        await olga.send("turn_away", player=players[0].id)
        return address

    async def directing(self):
        address, her, players = await self._event(organising=True, seconds_per_board=3600)
        await self._start(her, players)
        await (await self._hall.member(OTHERS[3], her.event["id"])).send("enter")
        return address

    async def teaching(self):
        address, her, players = await self._event(organising=True, playing=False, tables=7, **ONE_BOARD)
        await her.send("prepare_event", text=NOTRUMP_DEAL)
        await her.send("start_event")
        await players[0].take_seat()
        return address

    async def _lesson(self, *, teaching, start=True):
        address, teacher, pupils = await self._event(
            organising=teaching, playing=not teaching, lesson=True, hints=True
        )
        await teacher.send("prepare_event", text=LESSON)
        await teacher.send("set_lesson", notes="Count your points first.\n\nThen look for a major.")
        if start:
            await teacher.send("start_event")
            await pupils[0].take_seat()
        return address, teacher, pupils[0]

    async def new_lesson(self):
        return (await self._lesson(teaching=True, start=False))[0]

    async def her_class(self):
        """Walter has finished a board, and has called her. She is showing two hands."""
        address, her, walter = await self._lesson(teaching=True)
        await school.answer(walter, "3NT", "4S")
        await walter.send("call_director")
        await her.send("show_hands", board=1, seats=["N", "S"])
        self._homework = (await her.send("keep_lesson", title=TITLE))["event"]
        return address

    async def homework(self):
        await self.address("her_class")
        return f"/event/{self._homework}"

    async def lessons(self):
        await self.address("her_class")
        return "/lessons"

    async def taught_out(self):
        address, her, walter = await self._lesson(teaching=True)
        await school.answer(walter, "2C", "4S")
        await her.send("end_event")
        return address

    async def her_homework(self):
        olga = await self._hall.member("Olga")
        return f"/event/{await school.kept(olga, LESSON, notes='Count your points first.')}"

    async def questioned(self):
        address, _, her = await self._lesson(teaching=False)
        await her.send("call", call="3NT")
        return address

    async def taught(self):
        address, _, her = await self._lesson(teaching=False)
        self._taught = await school.answer(her, "3NT", "4S")
        return address

    async def lesson_review(self):
        return f"{await self.address('taught')}/review/{self._taught}"

    async def shown_a_hand(self):
        address, olga, _ = await self._lesson(teaching=False)
        await olga.send("show_hands", board=1, seats=["S"])
        return address

    async def _two_tables(self, *, organising):
        """North, East, South and West of table 1 after 1NT P P P, and the director. Table 2 has called."""
        options = {"movement": "mitchell", "tables": 3, "rounds": 1, "seconds_per_board": 3600}
        address, director, players = await self._event(
            organising=organising, playing=not organising, others=3 + organising, **options
        )
        caller = await self._hall.member("Dorothy", director.event["id"])
        await caller.send("enter", partner="bot")
        await self._start(director, [*players, caller])
        await caller.send("call_director")
        north, south, east, west = players
        await make_moves(players, "1NT P P P")
        return address, director, (north, east, south, west)

    @staticmethod
    async def _dispute(north, east, _, west):
        await make_moves([north, east, west], east.table["legal"]["cards"][0])
        await north.send("claim", tricks=9)
        await east.send("answer", accept=False)

    async def calls(self):
        """She directs. A claim is disputed at table 1, and somebody has come late."""
        address, her, table = await self._two_tables(organising=True)
        await table[0].send("alert", position=0, explanation="12 to 14, and may have a singleton")
        await table[1].send("ask", board=1, position=0, text="Even a small one?")
        await self._dispute(*table)
        await table[1].until(lambda: "tell_director" in table[1].you["commands"])
        await table[1].send("tell_director", text="There is still a trump out")
        await her.send("penalise", entry=1, amount=1, reason="Slow play")
        await (await self._hall.member("Lee", her.event["id"])).send("enter")
        return address

    async def disputed(self):
        """Her claim is disputed, the director has come, and an opponent has asked about her call."""
        address, olga, table = await self._two_tables(organising=False)
        await table[1].send("ask", board=1, position=0, text="How strong?")
        await self._dispute(*table)
        await olga.send("go_to_table", table=1)
        await olga.send("talk", text="Which line did you have in mind?", player=table[0].id)
        return address

    async def answered(self):
        address, _, (her, east, *_) = await self._two_tables(organising=False)
        await her.send("ask", board=1, position=1)
        [question] = await east.until(lambda: east.you["questions"])
        await east.send("reply", question=question["id"], text="Nothing to say")
        return address

    async def late(self):
        address, olga, players = await self._event(organising=False, playing=False, others=1, **ONE_BOARD)
        await self._start(olga, players)
        return address

    async def sealed(self):
        """Her table has played a board, which the other has not."""
        address, olga, players = await self._event(organising=False, movement="mitchell", others=4)
        await players[0].send("enter", partner="bot")
        await self._start(olga, players)
        await olga.send("announce", text="Tea is ready in the kitchen, with cake")
        await asyncio.gather(
            *(each.play_board() for each in players if each.you["table"] == players[0].you["table"])
        )
        return address

    async def in_a_break(self):
        address, olga, players = await self._event(
            organising=False, movement="swiss", rounds=2, boards_per_round=1, break_seconds=3600
        )
        await olga.send("set_handicap", player=players[0].id, handicap=2.5)
        await self._start(olga, players)
        await asyncio.gather(*(player.play_board() for player in players))
        await olga.stage("break", 2)
        return address

    async def finished(self):
        address, her, players = await self._event(organising=True, rounds=1)
        await self._start(her, players)
        await asyncio.gather(*(player.play_board() for player in players))
        await her.until(lambda: her.event["revealed"])
        await her.send("end_event")
        await her.stage("finished")
        weighted = [{"percent": 70, "score_ns": 1430}, {"percent": 30, "score_ns": -100}]
        split = {"ns": {"weighted": weighted}, "ew": {"percent": 60}}
        await her.send("adjust", board=1, table=1, split=split, reason="Misinformation")
        return address

    async def finished_teams(self):
        address, olga, players = await self._event(organising=False, form="teams", **ONE_BOARD)
        await self._start(olga, players)
        await asyncio.gather(*(player.play_board() for player in players))
        await olga.stage("finished")
        return address

    async def solo(self):
        her = await self._her()
        options = {"bots": "quick", "boards_per_round": 2, "system": "sayc", "hints": True}
        event = (await her.send("create_event", solo=True, options=options))["event"]
        await her.give_seed()
        await her.take_seat()
        await her.play_board()
        await her.until(lambda: her.event["revealed"])
        return f"/event/{event}"

    async def club(self):
        """A club with two weeks behind it. Its manager has her name, and is not the guest that she is."""
        house = await self._hall.found(self._db, HER_NAME, name="The Old Oak Contract Bridge Club")
        her, email = house.manager, "walter.pemberton.senior@example.org"
        self.members = [await house.enrol(OTHERS[0], "director", number="00731946", email=email)]
        self.members += [await house.enrol(name) for name in OTHERS[1:3]]
        self._at_home = await house.add(OTHERS[3], number="412")
        await house.schedule(her, options={"title": TITLE, "bots": "quick"}, weekly=True)
        self._series = her.event["schedule"]["series"]
        self._weeks = [line["event"]["id"] for line in (await her.send("get_calendar"))["calendar"]["events"]]
        for week, (ns, ew) in zip(self._weeks, ((60, 40), (40, 60)), strict=False):
            await house.play(her, week, her, *self.members[:2])
            for table in (1, 2):
                await her.send("adjust", board=1, table=table, ns=ns, ew=ew, reason="Slow play")
        return ""

    async def _in_the_club(self, address):
        await self.address("club")
        return address()

    async def token_in_the_club(self, member=None):
        await self.address("club")
        return (self._hall.manager if member is None else self.members[member]).token

    async def ladder(self):
        return await self._in_the_club(lambda: f"/ladder/{self._series}")

    async def a_member(self):
        return await self._in_the_club(lambda: f"/member/{self.members[0].id}")

    async def last_week(self):
        return await self._in_the_club(lambda: f"/event/{self._weeks[0]}")

    async def next_week(self):
        await self.address("club")
        her, walter = await self._hall.again(self._hall.manager, self._weeks[2]), self.members[0]
        await her.send("reschedule_event", at=local_time(minutes=30))
        await her.send("admit", player=walter.id, partner=self._at_home, table=2)
        await her.send("admit", player=self.members[1].id)
        await her.send("add_director", player=walter.id)
        return f"/event/{self._weeks[2]}"

    async def tonight(self):
        """Walter's cards have moved to his phone, and a bot keeps Nora's place."""
        await self.address("club")
        house, (walter, nora, _) = self._hall, self.members
        director = await house.again(house.manager)
        event = await house.schedule(director, local_time(), {"title": TITLE, "bots": "quick"})
        await director.send("admit", player=walter.id, partner=nora.id)
        tablet = await house.again(walter, event)
        await director.send("start_event", bots_for_missing=True)
        await tablet.give_seed()
        await tablet.take_seat()
        phone = await house.signed_in(
            (await house.link_for(walter.id))["secret"], "Android phone, Chrome", event
        )
        await phone.send("use_device")
        return f"/event/{event}"
