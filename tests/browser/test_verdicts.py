"""The checking page gives the verdict of `overcall verify`, and is never green on less."""

import asyncio
import json
import random
import re
from dataclasses import replace

import pytest
import pytest_asyncio
from playwright.async_api import expect

from overcall_protocol.formats import write_lin
from tests.browser.visitors import Visitor, on_lan, upload, visits
from tests.dealing.cases import OTHER
from tests.dealing.directed_forgeries import REPORTS
from tests.dealing.forgeries import cases
from tests.dealing.hand_record_forgeries import ONE, SETS, edited, files
from tests.dealing.signed_events import make_event
from tests.dealing.signed_sets import make_set, signed
from tests.support.command import overcall
from tests.support.servers import running_server

pytestmark = pytest.mark.asyncio(loop_scope="module")

STATES = {0: "proved", 1: "failed", 2: "doubt", 3: "doubt"}
FIRST, SECOND, _ = SETS
ASSESS = """async (lists) => {
  const { assessFiles } = await load("fairness/file-assessment.js");
  const { readEvidence } = await load("proof/evidence.js");
  const { UnreadableError } = await load("text.js");
  const open = (text) => readEvidence(text.replaceAll("\\r", "")).catch((error) => {
    if (!(error instanceof UnreadableError)) throw error;
    return { name: "", transcripts: [], receipts: [], boards: [], unreadable: error.message };
  });
  const verdicts = [];
  for (const texts of JSON.parse(lists)) {
    const files = await Promise.all(texts.map(open));
    const { assessment, notes } = await assessFiles(files);
    verdicts.push({ ...assessment, notes: notes.flat().map(({ state }) => state) });
  }
  return verdicts;
}"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def pages(chromium, tmp_path_factory):
    async with running_server(tmp_path_factory.mktemp("club")) as url, visits(chromium) as visit:
        yield [(await visit(f"{address}/verify")).page for address in (url, on_lan(url))]


@pytest_asyncio.fixture(loop_scope="module")
async def page(pages):
    await pages[0].reload()
    return pages[0]


@pytest_asyncio.fixture(loop_scope="module")
async def plain_page(pages):
    await pages[1].reload()
    assert await pages[1].evaluate("crypto.subtle === undefined")
    return pages[1]


async def assess(page, lists):
    return await page.evaluate(ASSESS, json.dumps(lists))


async def command(folder, lists):
    def run(texts):
        for number, text in enumerate(texts):
            (folder / str(number)).write_bytes(text.encode())
        return overcall("verify", *(folder / str(number) for number in range(len(texts))))

    return await asyncio.to_thread(lambda: list(map(run, lists)))


async def give(page, **contents):
    texts = {name: each if isinstance(each, str) else json.dumps(each) for name, each in contents.items()}
    await page.get_by_label("Choose files").set_input_files([upload(*each) for each in texts.items()])


def documents(case):
    return [json.dumps(each) for each in (*case.transcripts, case.receipt) if each]


async def test_the_page_and_the_command_give_one_verdict_in_one_sentence_on_every_forgery(page, tmp_path):
    lists = list(map(documents, cases()))

    verdicts, runs = await assess(page, lists), await command(tmp_path, lists)

    for case, verdict, ran in zip(cases(), verdicts, runs, strict=True):
        assert ran.status == (0 if case.proved_fair else 3 if case.verified else 1), case
        assert verdict["state"] == STATES[ran.status], case
        told = " ".join([verdict["headline"], *verdict.get("unproved", ())])
        assert [words in told for words in REPORTS] == [words in ran.out for words in REPORTS], case
        first = ran.out.splitlines()[0]
        if ran.status:
            opening = verdict["headline"].partition(". ")[0]
            assert opening[1:] in first, case
        for headline in (first, verdict["headline"]):
            assert not re.search(r"\b(\d+[NESW]|p\d+[ab]?|[0-9a-f]{8,}|lock|slot)\b", headline), case


async def test_the_page_and_the_command_agree_on_every_hand_record(page):
    verdicts = await assess(page, [[text] for _, text in files().values()])

    found = dict(zip(files(), (verdict["state"] for verdict in verdicts), strict=True))
    assert found == {name: STATES[status] for name, (status, _) in files().items()}
    assert all(verdict["state"] in verdict["notes"] for verdict in verdicts)


def mistyped(chance, text):
    """One slip of an editor's, outside the transcript's own tags."""
    lines = text.splitlines()
    places = [place for place, line in enumerate(lines) if not re.match(r"\[OvercallTranscript\d", line)]
    place, other = chance.sample(places, 2)
    line = lines[place]
    at = chance.randrange(len(line) + 1)
    typed = (
        line[:at]
        + chance.choice(["", *'0123479ANESWHDXTP-*?!#^ ;%{}[]".\n'])
        + line[at + chance.randrange(2) :]
    )
    lines[place] = chance.choice([typed, typed, typed, "", lines[other], f"{line}\n{lines[other]}"])
    return "\n".join(lines)


async def test_no_slip_in_a_hand_record_leaves_the_page_greener_than_the_command(page, tmp_path):
    chance = random.Random(14)
    names = ("a table", "declarer's claim", "passed out", "abandoned in the play", "cross-IMPs")
    sources = [files()[name][1] for name in names]
    lists = [[mistyped(chance, chance.choice(sources))] for _ in range(400)]

    verdicts, runs = await assess(page, lists), await command(tmp_path, lists)

    pairs = [(verdict["state"], STATES[ran.status]) for verdict, ran in zip(verdicts, runs, strict=True)]
    assert [ran for (ours, theirs), ran in zip(pairs, runs, strict=True) if ours == "proved" != theirs] == []
    assert min(pairs.count((state, state)) for state in ("proved", "failed")) > 100


async def test_without_signatures_no_file_is_green(plain_page):
    lists = [*map(documents, cases()), *([text] for _, text in files().values())]

    verdicts = await assess(plain_page, lists)

    green = [
        name
        for name, verdict in zip([*(case.name for case in cases()), *files()], verdicts, strict=True)
        if "proved" in (verdict["state"], *verdict["notes"])
    ]
    assert green == []


async def test_on_plain_http_a_changed_contract_is_amber_alone_and_red_beside_the_receipt(plain_page):
    board, verdict = make_set("a", ending=("4H P P P", 52, "played", None)), plain_page.locator(".verdict")
    honest = json.dumps(signed(board))

    await give(plain_page, changed=honest.replace("calls 4H", "calls 7H"))
    await expect(verdict).to_have_class("verdict doubt")
    await expect(verdict).to_contain_text("cannot check signatures")
    await give(plain_page, receipt=board.receipt())
    await expect(verdict).to_have_class("verdict failed")

    await plain_page.get_by_label("Remove changed").click()
    await give(plain_page, unsigned=re.sub("[0-9a-f]{128}", "0" * 128, honest, count=1))
    await expect(verdict).to_contain_text("Partly checked")
    await expect(verdict).to_have_class("verdict doubt")


@pytest.mark.parametrize(
    ("others", "status"),
    [
        pytest.param([signed(FIRST)], 2, id="a sound transcript"),
        pytest.param([signed(make_set("a", dealt_from=OTHER))], 1, id="a forgery"),
        pytest.param([signed(FIRST), SECOND.receipt()], 2, id="its own receipt"),
        pytest.param([signed(FIRST), SECOND.receipt(), FIRST.receipt(seed=OTHER)], 1, id="a false receipt"),
    ],
)
async def test_a_file_that_is_cut_short_neither_hides_a_forgery_nor_makes_one(page, tmp_path, others, status):
    texts = [json.dumps(signed(SECOND))[:-40], *map(json.dumps, others)]

    await give(page, **{f"file{number}": text for number, text in enumerate(texts)})

    await expect(page.locator(".verdict")).to_have_class(f"verdict {STATES[status]}")
    for ran in await command(tmp_path, [texts, texts[::-1]]):
        assert (ran.status, ran.out.startswith("Not verified")) == (status, status == 1)
        assert "cut short" in ran.err


BADGE = """async ([transcript, receipt]) => {
  const { assessBoard } = await load("fairness/assessment.js");
  const sighting = { receipt, hands: {}, moves: [], alarms: [] };
  const { state, headline } = await assessBoard(transcript, sighting, []);
  return [state, headline];
}"""


async def test_on_plain_http_a_receipt_does_not_vouch_for_the_other_tables(page, plain_page):
    event = make_event()
    honest, changed = event.one_board(1), event.one_board(1)
    [other] = [record for record in changed["records"] if "\ntable 2\n" in record["text"]]
    other["text"] = edited(other["text"], "calls 3NT", "calls 7NT")
    receipt = replace(event, games={1: event.games[1, 1]}).receipt()

    async def badges(where):
        return [await where.evaluate(BADGE, [each, receipt]) for each in (honest, changed)]

    assert [state for state, _ in await badges(page)] == ["proved", "failed"]
    for state, headline in await badges(plain_page):
        assert (state, headline.startswith("This deal was fair, since your own seed")) == ("doubt", True)


async def test_the_badge_tells_a_player_whose_board_was_taken_back_after_they_left(page, plain_page):
    [case] = [each for each in cases() if each.name == "a player who left before a take-back"]

    badges = [await each.evaluate(BADGE, [*case.transcripts, case.receipt]) for each in (page, plain_page)]

    assert [state for state, _ in badges] == ["proved", "doubt"]
    assert all("On board 1, the director took back what the player saw" in words for _, words in badges)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("".join(write_lin([ONE])), "it is LIN, which carries no proof; save the board as PBN"),
        ("Dear Ann, here is the board.", "it is not a transcript, a receipt or a PBN file"),
    ],
    ids=["LIN", "a letter"],
)
async def test_a_file_of_another_kind_is_not_said_to_be_damaged(page, text, cause):
    await give(page, board=text)

    await expect(page.locator(".files .doubt")).to_have_text(f"Not checked, because {cause}.")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
async def test_a_file_is_read_in_whatever_encoding_it_was_saved(page, encoding):
    text = json.dumps(signed(FIRST) | {"title": "Zoë’s"}, ensure_ascii=False)
    read = "async (bytes) => (await load('text.js')).readFile(new File([new Uint8Array(bytes)], ''), 1e6)"

    assert await page.evaluate(read, list(text.encode(encoding))) == text


async def test_each_file_has_its_own_faults_and_can_be_removed(page):
    verdict, rows = page.locator(".verdict"), page.locator(".files li")

    await give(page, good=signed(FIRST))
    await expect(verdict).to_have_class("verdict proved")
    await give(page, cut=json.dumps(signed(SECOND))[:-40])
    await expect(verdict).to_contain_text("Not checked“cut” could not be checked.")
    await give(page, bad=signed(make_set("b", dealt_from=OTHER)), other=signed(SECOND))
    await expect(verdict).to_have_class("verdict failed")
    await expect(rows).to_have_text(
        [
            "good TranscriptRemove",
            re.compile("^cut.*cut short"),
            re.compile("^bad.*not dealt from the sealed seeds"),
            "other TranscriptRemove",
        ]
    )

    await Visitor(page).tap_twice(page.get_by_label("Remove cut"))
    await expect(rows).to_contain_text(["good", "bad", "other"])
    await page.get_by_label("Remove bad").click()
    await expect(verdict).to_contain_text("These 2 deals were fair")

    await give(page, rival=signed(make_set("rival", (2,), prev=FIRST.hash)))
    await expect(verdict).to_contain_text("two different stories. Each file passes alone")
    await expect(page.locator(".files p")).to_have_count(0)


async def test_a_prepared_board_is_amber_and_the_rest_are_green(page):
    await give(page, table=files()["a prepared board among fair ones"][1])

    await expect(page.locator(".files .proved")).to_have_text("Boards 1 and 3: verified.")
    await expect(page.locator(".files .doubt")).to_have_text(
        "Board 2: unproven, since the deal was prepared."
    )
    await expect(page.locator(".verdict.doubt")).to_contain_text("The other boards are verified.")
    await expect(page.locator(".failed")).to_have_count(0)


async def test_a_receipt_for_another_board_names_both_and_the_lock_is_under_the_details(page):
    await give(page, transcript=signed(FIRST), receipt=SECOND.receipt())

    words = "The receipt is for board 2, but the transcript is for board 1."
    await expect(page.locator(".verdict.failed")).to_contain_text(
        f"{words} Give the transcript and the receipt"
    )
    await expect(page.locator(".files li").last).to_contain_text(words)
    await expect(page.get_by_text("the lock that the player kept")).to_be_hidden()
    await page.get_by_text("Details").click()
    await expect(page.get_by_text("the lock that the player kept")).to_be_visible()
