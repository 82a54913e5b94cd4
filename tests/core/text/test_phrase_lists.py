"""The phrase lists in `assets/words/`, against the code that names them."""

import ast
import re
from functools import cache

import pytest

from core import assets
from core.text.notation import compile_list
from core.text.patterns import pattern
from core.text.words import cue, word_lists

BY_LANGUAGE = ("en", "es", "zh")
BY_TOPIC = ("give-aways", "operations", "safety-disclosures", "safety-replies")
READERS = {"cue", "has", "_has", "asks", "follows", "precedes", "linked_by", "pattern"}
"""Functions whose first text argument names a list. `pattern` takes a file's name before it."""


@cache
def nodes():
    files = (assets.FOLDER.parent / "core").rglob("*.py")
    return [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]


def list_names():
    topics = (assets.load(f"words/{file}")["patterns"] for file in BY_TOPIC)
    return set(word_lists("en")).union(*topics)


def texts(among):
    return [n.value for n in among if isinstance(n, ast.Constant) and isinstance(n.value, str)]


def test_every_list_that_the_code_names_exists():
    calls = [node for node in nodes() if isinstance(node, ast.Call)]
    named = {
        name
        for call in calls
        if ast.unparse(call.func).rpartition(".")[2] in READERS
        for name in texts(call.args[ast.unparse(call.func) == "pattern" :])[:1]
        if re.fullmatch("[a-z_]{3,}", name)
    }
    assert len(named) > 100
    assert named - list_names() == set()


def test_the_code_names_every_list():
    """Some names are made from a beginning, such as `place_`."""
    written = set(texts(nodes()))
    beginnings = tuple(text for text in written if re.fullmatch("[a-z_]+[a-z]_", text))
    assert {name for name in list_names() - written if not name.startswith(beginnings)} == set()


@pytest.mark.parametrize("language", ["es", "zh"])
def test_a_language_has_no_list_that_english_lacks(language):
    assert set(word_lists(language)) - set(word_lists("en")) == set()


def test_a_mistyped_name_is_an_error():
    with pytest.raises(KeyError):
        cue("negatoin", "es")
    with pytest.raises(KeyError):
        pattern("give-aways", "negatoin")
    with pytest.raises(KeyError):
        compile_list("my <limp>", {"limb": "arm"}, "en")


@pytest.mark.parametrize("file", BY_TOPIC)
def test_every_list_compiles_and_leaves_unrelated_text_alone(file):
    names = assets.load(f"words/{file}")["patterns"]
    assert [name for name in names if pattern(file, name).search("zzz")] == []


@pytest.mark.parametrize("file", BY_LANGUAGE + BY_TOPIC)
def test_the_lines_are_short(file):
    lines = (assets.FOLDER / "words" / f"{file}.yaml").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if len(line) > 120] == []


def test_a_list_has_terms_gaps_and_lines_that_carry_on():
    found = re.compile(
        compile_list("i ... (?:cut\n  |hit) my <limb>\nouch", {"limb": "arm, leg"}, "en")
    )
    assert all(map(found.fullmatch, ["i cut my arm", "i often hit my leg", "ouch"]))
    assert not found.fullmatch("i cut my hair")
