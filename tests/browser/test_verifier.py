"""The browser's hashing, shuffle and verifier, against the same vectors and forgeries as Python's."""

import hashlib
import hmac
import json
import random
import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from overcall_protocol.dealing import deal_from_seeds, read_transcript
from overcall_protocol.formats.transcripts import AS_BEFORE, TRANSCRIPT_TAG, transcript_tags
from tests.browser.visitors import on_lan, upload, visits
from tests.dealing.forgeries import cases
from tests.dealing.signed_sets import make_set, signed
from tests.support.servers import running_server

pytestmark = pytest.mark.asyncio(loop_scope="module")

JUDGE = """async (cases) => {
  const { readDocument } = await import("/static/js/proof/documents.js");
  const { verify } = await import("/static/js/proof/verifier.js");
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
  const { draw, FRESH_PACK, wordStream } = await import("/static/js/proof/shuffle.js");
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
          const { fromHex, hmac, sha256, toHex } = await import("/static/js/proof/sha256.js");
          const { dealFromSeeds } = await import("/static/js/proof/shuffle.js");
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

    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "latin-1"):
        await picker.set_input_files(upload("board.json", text.replace("\n", "\r\n").encode(encoding)))
        await expect(verdict).to_have_text("Verified")
        await visitor.press("Start again")

    deal = re.search(r"N:\S+ \S+ \S+ [^\s\\]+", text).group()
    tags = [("Deal", deal), *transcript_tags(read_transcript(text.encode()))]
    tags += [("Deal", deal), (TRANSCRIPT_TAG, AS_BEFORE)]
    await picker.set_input_files(upload("shared.pbn", "".join(f'[{tag} "{value}"]\n' for tag, value in tags)))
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
    await expect(page.locator(".faults")).to_contain_text("number of tricks")


async def test_the_page_says_why_a_file_cannot_be_read(visitor):
    page, honest = visitor.page, json.dumps(signed(make_set("a")))
    faults = {
        "": "it is empty",
        honest[:-9]: "cut short",
        "[1]": "neither a transcript nor a receipt",
        honest.replace("overcall/1", "overcall/2", 1): "format is not overcall/1",
        '{"records": [], ' + honest[1:]: "“records” is given twice",
        '{"format": "overcall/1", "public_key": "", "records": [null]}': "“records” is missing or malformed",
        '[Deal "N:AK2.KQJ53.T984.2 - - -"]': "without a transcript",
    }

    await page.get_by_label("Choose files").set_input_files([upload("<b>.json", text) for text in faults])

    await expect(page.locator(".files li")).to_contain_text(list(faults.values()))
    await expect(page.locator(".verdict, .files b")).to_have_count(0)
