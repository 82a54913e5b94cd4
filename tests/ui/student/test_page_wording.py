import re
from string import Formatter

import pytest

from core import assets
from core.marking.judgement import Intent
from core.marking.verdict import judge
from core.problems.problem import Problem
from core.text.wording import LANGUAGES


def shape(words):
    if isinstance(words, dict):
        return {key: shape(value) for key, value in words.items()}
    if isinstance(words, list):
        return [shape(value) for value in words]
    return {name for _, name, _, _ in Formatter().parse(words) if name}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_label_with_the_same_blanks(language):
    assert shape(assets.load(f"wording/page/{language}")) == shape(assets.load("wording/page/en"))


def test_every_refusal_that_has_a_key_has_wording():
    sources = (assets.FOLDER.parent / "core" / "classroom").rglob("*.py")
    keys = set(re.findall(r'key="(\w+)"', "".join(file.read_text("utf-8") for file in sources)))
    assert {"seat_taken", "guessing"} < keys < set(assets.load("wording/page/en")["script"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_the_stuck_button_sends_is_read_as_not_knowing(language, judges):
    problem = Problem(question="6 × 7 = ?", answer="42", language=language)
    sent = assets.load(f"wording/page/{language}")["script"]["stuck"]
    assert judge(problem, None, sent, judges).intent is Intent.DONT_KNOW
