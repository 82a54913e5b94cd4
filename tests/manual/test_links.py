"""Whatever the manual points to is there."""

import re
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest

from tests.manual.reading import PAGES, ROOT, blocks, inlines, page_name, spans

SOURCE_PATH = re.compile(r"(?:core|models|ui|assets|harness|tests|benchmarks|docs)/[\w./*-]*")


def links(page):
    """The file and the anchor of each link or picture that stays in the project."""
    targets = filter(None, (part.attrGet("href") or part.attrGet("src") for part in inlines(page)))
    return [
        ((page.parent / unquote(url.path)).resolve() if url.path else page, unquote(url.fragment))
        for url in map(urlsplit, targets)
        if not url.scheme
    ]


def anchors(page):
    """As GitHub makes them."""
    headings = (text for start, text in pairwise(blocks(page)) if start.type == "heading_open")
    return {re.sub(r"[^\w -]", "", each.content.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and file.suffix == ".md" and anchor not in anchors(file))
    ]
    assert broken == []


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_every_source_file_that_is_named_exists(page):
    named = [found[0] for span in spans(page) if (found := SOURCE_PATH.match(span))]
    assert [path for path in named if not any(ROOT.glob(path))] == []


def test_the_readme_leads_to_every_page():
    readme, *others = PAGES
    assert set(others) - {file for file, _ in links(readme)} == set()


def test_every_module_in_the_map_of_the_papers_exists():
    """Its paths leave out `core/` and `core/research/`."""
    named = [span for span in spans(ROOT / "docs/methods.md") if re.fullmatch(r"\w+/[\w./]*", span)]
    roots = (ROOT, ROOT / "core", ROOT / "core/research")
    assert named and [path for path in named if not any((at / path).exists() for at in roots)] == []
