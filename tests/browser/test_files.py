"""Files of deals and of systems: the wrong one, a second one, and an edited one."""

import io
import zipfile

import pytest
from playwright.async_api import expect

from tests.browser.visitors import NOTRUMP_DEAL
from tests.support.engines import ALWAYS_2C

pytestmark = pytest.mark.asyncio(loop_scope="module")

DEALS, SYSTEM = "Load PBN or LIN", "Add my own system"


def word_document():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", "<w:document/>")
    return file.getvalue()


async def test_a_wrong_file_is_named_until_a_good_one_comes_and_a_second_is_asked_about(real_club, visit):
    ann = await visit(real_club)
    await ann.open_table("Ann")
    await ann.press("Table")
    alert = ann.dialog.get_by_role("alert")
    advice = "Choose a PBN or LIN file. For a dealer script, press “Order deals…”."

    for name, content, cause in (
        ("lesson.docx", word_document(), "played: it is a Word document, not plain text"),
        ("letter.txt", b"Dear all", "played: it is not PBN, LIN or any other known kind of hand record"),
        ("hand.jpg", b"\xff\xd8\xff\xe0" + bytes(400_000), "played: it is a picture, not plain text"),
        ("large.pbn", b"\x01" * 1_000_001, "used: it is larger than 1,000 kB"),
    ):
        await ann.send_file(DEALS, name, content)
        await expect(alert).to_have_text(f"{name}: The file cannot be {cause}. {advice}")
    await ann.send_file(DEALS, "one.pbn", NOTRUMP_DEAL)
    await expect(ann.dialog).to_contain_text("1 prepared board to come")
    await expect(alert).to_have_count(0)

    for answer, waiting in (("Keep what I have", "1 prepared board"), ("Replace", "2 prepared boards")):
        await ann.send_file(DEALS, "two.pbn", NOTRUMP_DEAL + "\n" + NOTRUMP_DEAL.replace('"3"', '"4"'))
        await expect(alert).to_contain_text("The deals of two.pbn would replace the 1 deal that you loaded")
        await ann.press(answer)
        await expect(alert).to_have_count(0)
        await expect(ann.dialog).to_contain_text(waiting)


async def test_a_systems_fault_stays_on_show_and_its_new_edit_replaces_the_old_and_is_chosen(
    real_club, visit
):
    ann = await visit(real_club)
    await ann.page.clock.install()
    await ann.open_table("Ann")
    await ann.press("Table")
    ours = ann.dialog.get_by_label("North–South")

    await ann.send_file(SYSTEM, "ours.docx", word_document())
    await expect(ann.dialog.get_by_role("alert")).to_contain_text("plain text. Choose a correct system file")
    await ann.send_file(SYSTEM, "always.txt", ALWAYS_2C.replace("hcp", "hpc"))
    await expect(ann.dialog.get_by_role("alert")).to_contain_text("always.txt: Line 6")
    await ann.page.clock.fast_forward(9000)
    assert await ann.dialog.get_by_role("alert").is_visible()

    for title in ("Always 2C", "Ever 2C"):
        await ann.send_file(SYSTEM, "always.txt", ALWAYS_2C.replace("Always 2C", title))
        await expect(ours).to_have_value(f"{title} (my “always”)")
        await expect(ours.locator("option", has_text="2C")).to_have_count(1)
    await ann.link("My convention cards").click()
    await ann.press("Remove")
    await ann.dialog.get_by_role("button", name="Remove").click()
    await expect(ann.page.get_by_role("listitem", name="Ever 2C")).to_have_count(0)
    await ann.link("Back to the table").click()
    await ann.press("Table")
    await expect(ours).to_have_value("Ever 2C")
