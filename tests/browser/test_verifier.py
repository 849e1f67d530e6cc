"""The browser's hashing, shuffle and verifier, against the same vectors and forgeries as Python's."""

import hashlib
import hmac
import json
import random
from dataclasses import asdict, replace
from itertools import product

import pytest
import pytest_asyncio
from playwright.async_api import expect

from overcall_protocol.dealing import Ranking, deal_from_seeds
from overcall_protocol.duplicate.movements import MOST_BOARDS, Plan, arrange
from overcall_protocol.duplicate.scales import victory_points
from overcall_protocol.duplicate.scoring import Averages, score_event
from overcall_protocol.rules import Auction, Seat, Vulnerability, parse_calls, score_ns
from tests.browser.visitors import on_lan, upload, visits
from tests.dealing.forgeries import cases
from tests.dealing.signed_sets import make_set, signed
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
          const { tableScore, victoryScale } = await load("proof/scales.js");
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


def random_event(chance):
    """Few different scores, so that there are many ties, and some that only exact arithmetic finds."""
    form = chance.choice(["matchpoints", "cross_imps", "teams"])
    movement = "round_robin" if form == "teams" else chance.choice(["mitchell", "howell"])
    pairs = chance.choice([4, 5, 6, 7, 8, 11, 14, 23, 80])
    plan = Plan(form, movement, pairs + (form == "teams" and pairs % 2), 1, chance.randint(1, 3))
    terms = arrange(replace(plan, rounds=chance.randint(1, min(plan.most_rounds, 5))))
    averages = [Averages(*chance.choices([40, 50, 60], k=2)) for _ in range(2)]
    outcomes = [None, None, *averages, *chance.choices([-800, -50, 0, 110, 420, 430, 1430], k=5)]
    boards = list(terms.round_of)[: chance.randint(0, len(terms.round_of) + 3)]
    return terms, {board: chance.choices(outcomes, k=terms.tables) for board in boards}


async def test_the_standings_of_random_events_agree_with_python(visitor):
    chance = random.Random(8)
    events = [random_event(chance) for _ in range(300)]

    standings = await visitor.page.evaluate(
        """async (given) => {
          const { standingsOf } = await load("proof/standings.js");
          const { parseTerms } = await load("proof/terms.js");
          return JSON.parse(given).map(([terms, scores]) =>
            standingsOf(parseTerms(terms), new Map(scores))
              .map(({ field, place, entry, score }) =>
                `rank ${field} ${place ?? "-"} ${entry} ${score ?? "-"}\\n`)
              .join(""));
        }""",
        json.dumps([(terms.text, list(scores.items())) for terms, scores in events], default=asdict),
    )

    for (terms, scores), found in zip(events, standings, strict=True):
        sheet = score_event(terms, {board: dict(enumerate(row, 1)) for board, row in scores.items()})
        assert found == Ranking("0" * 64, 0, 0, sheet.standings).text.split("\n", 3)[3]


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
        honest.replace("overcall/1", "overcall/2", 1): "format is not overcall/1",
        '{"records": [], ' + honest[1:]: "“records” is given twice",
        '{"format": "overcall/1", "public_key": "", "records": [null]}': "“records” is missing or malformed",
        '[Deal "N:AK2.KQJ53.T984.2 - - -"]': "there is no transcript",
    }

    await page.get_by_label("Choose files").set_input_files([upload("<b>.json", text) for text in faults])

    await expect(page.locator(".files li")).to_contain_text(list(faults.values()))
    await expect(page.locator(".verdict strong")).to_have_text("Not checked")
    await expect(page.locator(".verdict b, .files b")).to_have_count(0)
