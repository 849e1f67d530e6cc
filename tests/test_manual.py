"""The manual as a whole: its links lead somewhere, and the files that it names exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    return re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_and_anchor_leads_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(link, page)] == []


def test_the_readme_leads_to_every_page():
    readme = ROOT / "README.md"

    assert set(PAGES) - {ROOT / link.partition("#")[0] for link in links(readme)} == {readme}


def test_every_source_file_that_is_named_exists():
    folders = ("protocol", "bots", "server", "cli", "tests", "tools", "benchmarks")
    files = [file.as_posix() for folder in folders for file in (ROOT / folder).rglob("*.py")]
    named = {name for page in PAGES for name in re.findall(r"`([\w/]+\.py)`", prose(page))}

    missing = {name for name in named if not any(file.endswith(f"/{name}") for file in files)}

    assert missing == {"bot.py", "simple.py"}, "only the reader's own files may be missing"
