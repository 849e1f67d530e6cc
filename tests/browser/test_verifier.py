"""The browser's hashing, shuffle and verifier, against the same vectors and forgeries as Python's."""

import hashlib
import hmac
import json
import random
from dataclasses import asdict
from fractions import Fraction
from itertools import product

import pytest
import pytest_asyncio
from playwright.async_api import expect

from overcall_protocol.dealing import deal_from_seeds
from overcall_protocol.duplicate.movements import MOST_BOARDS
from overcall_protocol.duplicate.scales import pairs_victory_points, victory_points
from overcall_protocol.duplicate.swiss import most_rounds, pair_off
from overcall_protocol.rules import Auction, Seat, Vulnerability, parse_calls, score_ns
from tests.browser.visitors import on_lan, upload, visits
from tests.dealing.forgeries import cases
from tests.dealing.shown_events import showings
from tests.dealing.signed_sets import make_set, public_key, signed
from tests.duplicate.random_events import START, random_events
from tests.duplicate.test_swiss import orders
from tests.support.servers import running_server

pytestmark = pytest.mark.asyncio(loop_scope="module")

JUDGE = """async (cases) => {
  const { readDocument } = await load("proof/documents.js");
  const { verify } = await load("proof/verifier.js");
  const verdicts = {};
  for (const [name, transcripts, receipts] of JSON.parse(cases)) {
    const { failure, doubt, signaturesChecked } = await verify(
      transcripts.map((text) => readDocument(text).transcript),
      receipts.map((text) => readDocument(text).receipt),
    );
    verdicts[name] = [failure?.check ?? null, !failure && !doubt, signaturesChecked];
  }
  return verdicts;
}"""

VECTORS = """async (vectors) => {
  const { draw, FRESH_PACK, wordStream } = await load("proof/shuffle.js");
  return vectors.map(({ kind, server_seed, client_seed, nonce, first, size }) => {
    const words = wordStream(server_seed, client_seed, nonce);
    if (kind === "cards") return draw(FRESH_PACK, words).map(([suit, rank]) => rank + suit);
    if (kind === "picks") return draw(Array.from({ length: size }, (_, index) => first + index), words);
    return Array.from({ length: 200 }, () => words.next().value);
  });
}"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def checker(chromium, tmp_path_factory):
    async with running_server(tmp_path_factory.mktemp("club")) as url, visits(chromium) as visit:
        yield await visit(f"{url}/verify")


@pytest_asyncio.fixture(loop_scope="module")
async def visitor(checker):
    """Somebody at the checking page, with no files on it."""
    await checker.page.get_by_role("link", name="Check a deal").click()
    return checker


async def judge(visitor, chosen):
    texts = [
        (
            case.name,
            list(map(json.dumps, case.transcripts)),
            [json.dumps(case.receipt)] if case.receipt else [],
        )
        for case in chosen
    ]
    return await visitor.page.evaluate(JUDGE, json.dumps(texts))


async def test_every_forgery_fails_the_same_check_as_in_python(visitor):
    verdicts = await judge(visitor, cases())

    assert verdicts == {case.name: [case.failed_check, case.proved_fair, True] for case in cases()}


async def test_on_plain_http_every_check_but_the_signatures_is_made(checker, visit):
    visitor = await visit(on_lan(checker.page.url))
    chosen = [case for case in cases() if case.failed_check != "signature"]

    verdicts = await judge(visitor, chosen)

    assert await visitor.page.evaluate("crypto.subtle === undefined")
    assert verdicts == {case.name: [case.failed_check, case.proved_fair, False] for case in chosen}


async def test_hashes_and_deals_agree_with_python_and_with_the_browser_s_own(visitor):
    chance = random.Random(4)
    # Every length over three blocks, since padding goes wrong at a block's edge.
    messages = [chance.randbytes(length) for length in (*range(200), 10_000)]
    seeds = [(chance.randbytes(32).hex(), f"Zoë {nonce}", nonce) for nonce in range(100)]

    hashes, deals = await visitor.page.evaluate(
        """async ([messages, seeds]) => {
          const { fromHex, hmac, sha256, toHex } = await load("proof/sha256.js");
          const { dealFromSeeds } = await load("proof/shuffle.js");
          const digests = async (bytes) => {
            const native = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
            return [sha256(bytes), native, hmac(bytes, bytes.toReversed())].map(toHex);
          };
          const hashes = await Promise.all(messages.map(fromHex).map(digests));
          return [hashes, seeds.map((each) => dealFromSeeds(...each))];
        }""",
        [[message.hex() for message in messages], seeds],
    )

    assert hashes == [
        [hashlib.sha256(message).hexdigest()] * 2 + [hmac.digest(message, message[::-1], "sha256").hex()]
        for message in messages
    ]
    assert deals == [str(deal_from_seeds(*each)) for each in seeds]


async def test_every_score_and_every_victory_point_agrees_with_python(visitor):
    bids = [f"{level}{strain}" for level in range(1, 8) for strain in ("C", "D", "H", "S", "NT")]
    auctions = [f"{bid} {risk}P P P" for bid in bids for risk in ("", "X ", "X XX ")]
    auctions += ["1C X XX 1D P P P", "P 1C X 2C X P P P"]
    results = list(product(auctions, ("ns", "ew"), range(14)))
    margins = list(product(range(1, MOST_BOARDS + 1), range(-2, 153)))

    answer = await visitor.page.evaluate(
        """async (given) => {
          const { tableScore, victoryScale } = await load("proof/event/scales.js");
          const [results, margins] = JSON.parse(given);
          const scales = {};
          return JSON.stringify([
            results.map(([calls, vulnerable, tricks]) =>
              tableScore({ calls: calls.split(" "), end: "played", tricks }, { dealer: "N", vulnerable })),
            margins.map(([boards, margin]) =>
              Number(String((scales[boards] ??= victoryScale(boards))(margin)))),
          ]);
        }""",
        json.dumps([results, margins]),
    )

    scores, shares = json.loads(answer)
    contracts = {calls: Auction.of(Seat.NORTH, parse_calls(calls)).contract for calls in auctions}
    assert scores == [
        score_ns(contracts[calls], Vulnerability(side), tricks) for calls, side, tricks in results
    ]
    assert shares == [float(victory_points(margin, boards)) for boards, margin in margins]


async def test_the_scale_of_swiss_pairs_agrees_with_python(visitor):
    lengths, percents = [1, 4, 5, 6, 7, 9, 10, 13, 14, 19, 20, 27, 28, 39, 40, 100], range(5000, 7600)

    steps = await visitor.page.evaluate(
        """async ([lengths, lowest, highest]) => {
          const { pairsVictoryPoints } = await load("proof/event/scales.js");
          const { Ratio } = await load("proof/event/ratio.js");
          return lengths.map((boards) => {
            const firsts = {};
            for (let percent = highest; percent >= lowest; percent--)
              firsts[pairsVictoryPoints(new Ratio(percent, 100), boards).rounded()] = percent;
            return Object.values(firsts).slice(1);
          });
        }""",
        [lengths, percents[0], percents[-1]],
    )

    for boards, firsts in zip(lengths, steps, strict=True):
        found = [[pairs_victory_points(Fraction(at - less, 100), boards) for less in (1, 0)] for at in firsts]
        assert found == [[points, points + 1] for points in range(10, 20)]


async def test_the_draws_and_standings_of_random_events_are_those_of_python_and_the_second_scorer(visitor):
    answers = await visitor.page.evaluate(
        """async ([given, start]) => {
          const { Progress } = await load("proof/event/progress.js");
          const { parseRecord } = await load("proof/records/records.js");
          const { checkDraw, checkDrawsFit } = await load("proof/checks/draw-checks.js");
          const { ranked } = await load("proof/event/standings.js");
          const { parseTerms } = await load("proof/records/terms-reader.js");
          const spelled = (keyword, merits) => ranked(merits).map(({ field, place, entry, score }) =>
            `${keyword} ${field} ${place ?? "-"} ${entry} ${score ?? "-"}`);
          return JSON.parse(given).map(({ terms, records, scores }) => {
            const read = records.map(parseRecord);
            const draws = read.filter(({ kind }) => kind === "draw");
            const rulings = read.filter(({ kind }) => kind !== "draw");
            const progress = new Progress(parseTerms(terms), rulings, draws);
            checkDrawsFit(progress);
            for (const draw of draws) checkDraw(progress, draw, start, new Map(scores));
            const { merits, handicapped } = progress.sheet(new Map(scores));
            const ranking = [...spelled("rank", merits), ...spelled("handicapped", handicapped)];
            return [ranking, progress.overturned];
          });
        }""",
        [json.dumps(random_events(), default=asdict), START],
    )

    assert answers == [[event.ranking, list(event.progress.overturned)] for event in random_events()]
    assert any(overturned for _, overturned in answers)


async def test_long_swiss_events_are_drawn_as_in_python(visitor):
    events, expected = [], []
    for entries in (7, 10, 13, 22, 39, 80):
        for order_of in orders(entries, random.Random(entries)):
            events.append([order_of(turn) for turn in range(most_rounds(entries))])
            met = []
            for order in events[-1]:
                met += map(list, pair_off(order, set(map(frozenset, met))))
            expected.append(met)

    drawn = await visitor.page.evaluate(
        """async (given) => {
          const { pairOff } = await load("proof/event/swiss.js");
          const play = (orders) => orders.reduce((met, order) => [...met, ...pairOff(order, met)], []);
          return JSON.stringify(JSON.parse(given).map(play));
        }""",
        json.dumps(events),
    )

    assert json.loads(drawn) == expected


WITNESS = """async ([given, key]) => {
  const { connection } = await load("net/connection.js");
  const { EventWitness } = await load("fairness/event-witness.js");
  connection.welcome = { public_key: key, player: { id: "me" } };
  const alarms = [];
  for (const [number, steps] of JSON.parse(given).entries()) {
    for (const reloads of [false, true]) {
      let witness;
      for (const [frame, answers] of steps) {
        connection.request = async ({ board }) => ({ transcript: answers[board ?? 0] });
        if (reloads || !witness) witness = new EventWitness(`${number} ${reloads}`, () => {});
        await new Promise((resolve) => {
          witness.changed = resolve;
          witness.hear(frame, false, false);
        });
      }
      alarms.push(witness.seeds.memory.alarms.join(" "));
    }
  }
  return alarms;
}"""


SHOWS = """async (given) => {
  const { showsSheet } = await load("fairness/event-assessment.js");
  const { verify } = await load("proof/verifier.js");
  const lies = [
    (view) => view.standings[0].score += 0.01,
    (view) => view.standings[0].penalty += 1,
    (view) => view.handicapped[0] && (view.handicapped[0].place += 1),
    (view) => view.handicapped[0] && (view.handicaps[view.handicapped[0].entry] += 1),
    (view) => view.matches[0] && ((view.matches[0].percentages ?? view.matches[0].imps)[1] += 1),
    (view) => view.matches[0] && (view.matches[0].victory_points[0] += 1),
    (view) => view.matches.pop(),
  ];
  const verdicts = [];
  for (const [view, transcripts] of JSON.parse(given)) {
    const [{ progress, scores }] = (await verify(transcripts)).ledger.values();
    const believed = lies.map((lie) => {
      const told = structuredClone(view);
      return lie(told) === undefined ? null : showsSheet(told, progress, scores);
    });
    verdicts.push([showsSheet(view, progress, scores), ...believed]);
  }
  return verdicts;
}"""


async def test_the_standings_handicaps_and_matches_on_show_are_held_to_the_records(checker):
    honest = [each.steps[-1] for each in showings() if not each.codes]
    given = [
        (frame["view"], [answers[board] for board in frame["view"]["revealed"]]) for frame, answers in honest
    ]

    truths, *lies = zip(*await checker.page.evaluate(SHOWS, json.dumps(given)), strict=True)

    assert all(truths)
    # Each lie can be told of some event, and is believed of none.
    assert [set(each) - {None} for each in lies] == [{False}] * 7


async def test_the_witness_warns_of_a_false_draw_and_of_no_honest_one(checker, visit):
    visitor = await visit(checker.page.url)
    steps = json.dumps([showing.steps for showing in showings()])

    alarms = await visitor.page.evaluate(WITNESS, [steps, public_key()])

    for showing, found in zip([each for each in showings() for _ in range(2)], alarms, strict=True):
        assert showing.words in found if showing.words else not found, (showing.name, found)


@pytest.mark.parametrize(("notices", "alarms"), [([{"type": "undone"}], 0), ([], 1)])
async def test_going_back_to_the_auction_raises_an_alarm_only_without_notice(visitor, notices, alarms):
    event = make_set("a")
    game = event.games[1]
    hands = {seat: str(game.deal[seat]) for seat in Seat}
    board = {"id": f"back {alarms}", "lock": event.hash, "number": 1, "dealer": "N", "vulnerable": "none"}
    calls, cards = [{"call": str(call)} for call in game.auction.calls], list(map(str, game.cards))
    over = {"phase": "over", "hands": hands, "calls": calls, "cards": cards, "declarer": "N"}
    back = {"phase": "auction", "hands": {"W": hands["W"]}, "calls": calls[:1], "cards": []}

    sighting = await visitor.page.evaluate(
        """async ([texts, boards, notices]) => {
          const { Onlooker } = await load("fairness/receipts.js");
          const { LockedSet } = await load("proof/ledger.js");
          const { parseRecord } = await load("proof/records/records.js");
          const locked = new LockedSet("", parseRecord(texts[0]));
          locked.enter(parseRecord(texts[1]));
          const onlooker = new Onlooker({ locked, memory: { alarms: [] } });
          return boards.map((board, at) =>
            onlooker.see({ events: at > 1 ? notices : [], view: { seat: "W" } }, board)).at(-1);
        }""",
        [event.texts, [board | back, board | over, board | back], notices],
    )

    assert len(sighting["alarms"]) == alarms
    assert [sighting["receipt"][key] for key in ("calls", "dummy", "partial")] == [["1S"], None, True]


async def test_the_published_vectors_match(corpus, visitor):
    vectors = json.loads((corpus / "data/dealing/public-vectors.json").read_text())["vectors"]

    answers = await visitor.page.evaluate(VECTORS, vectors)

    assert len(answers) == 35
    for vector, found in zip(vectors, answers, strict=True):
        kind, expected = vector["kind"], vector["expected"]
        if kind in ("bytes", "hmacs"):
            stream = b"".join(word.to_bytes(4) for word in found)
            blocks = [stream[start : start + 32].hex() for start in range(0, len(stream), 32)]
            found = list(stream[vector["cursor"] :]) if kind == "bytes" else blocks[vector["first_round"] :]
        elif kind == "floats":
            found = [word / 2**32 for word in found]
            expected = pytest.approx(expected, rel=0, abs=vector["tolerance"])
        found = found[: len(vector["expected"])]
        assert (sorted(found) if vector.get("sorted") else found) == expected, vector


async def test_the_page_checks_files_however_they_were_saved(visitor):
    board = make_set("a")
    page, text = visitor.page, json.dumps(signed(board) | {"names": "Zoë"}, indent=1, ensure_ascii=False)
    picker, verdict = page.get_by_label("Choose files"), page.locator(".verdict strong")

    for encoding in ("utf-8-sig", "utf-16", "latin-1"):
        await picker.set_input_files(upload("board.json", text.replace("\n", "\r\n").encode(encoding)))
        await expect(verdict).to_have_text("Verified")
        await visitor.press("Start again")

    await picker.set_input_files(upload("receipt.json", json.dumps(board.receipt(tricks=0))))
    await expect(page.get_by_text("Now add the transcript")).to_be_visible()
    dropped = await page.evaluate_handle(
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 't')); return data }",
        text,
    )
    await page.locator(".drop").dispatch_event("drop", {"dataTransfer": dropped})
    await expect(verdict).to_have_text("Check failed")
    await expect(page.locator("details.findings")).to_contain_text("number of tricks")


async def test_the_page_says_why_a_file_cannot_be_read(visitor):
    page, honest = visitor.page, json.dumps(signed(make_set("a")))
    faults = {
        "": "it is empty",
        honest[:-9]: "cut short",
        "[1]": "neither a transcript nor a receipt",
        honest.replace("overcall/1", "overcall/3", 1): "format is not overcall/1 or overcall/2",
        '{"records": [], ' + honest[1:]: "“records” is given twice",
        '{"format": "overcall/1", "public_key": "", "records": [null]}': "“records” is missing or malformed",
        '[Deal "N:AK2.KQJ53.T984.2 - - -"]': "there is no transcript",
    }

    await page.get_by_label("Choose files").set_input_files([upload("<b>.json", text) for text in faults])

    await expect(page.locator(".files li")).to_contain_text(list(faults.values()))
    await expect(page.locator(".verdict strong")).to_have_text("Not checked")
    await expect(page.locator(".verdict b, .files b")).to_have_count(0)
