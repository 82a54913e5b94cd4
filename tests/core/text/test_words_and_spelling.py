import pytest

from core.text.spelling import respelled
from core.text.words import content_words, language_of, mentions, normalised, sentences


def test_case_accents_and_hidden_marks_make_no_difference():
    assert normalised("  EvaporaCIÓN\u200b  ’ ") == "evaporacion '"


def test_a_decimal_point_does_not_end_a_sentence():
    assert sentences("It is 2.5 m. Why?\n好。对吗？") == ["It is 2.5 m.", "Why?", "好。", "对吗？"]


def test_content_words_ignore_endings_and_small_words():
    assert content_words("The candles are burning") == content_words("a candle burns")
    assert content_words("蜡烛是光源", "zh") == {"蜡烛", "光源"}


def test_a_phrase_is_mentioned_only_as_whole_words():
    assert mentions("Lit candles!", "a lit candle")
    assert not mentions("a sunflower", "the Sun")
    assert not mentions("an organism", "organ")


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("What is 3 + 4?", "en"),
        ("3 + 4", "en"),
        ("cuanto es 3 + 4", "es"),
        ("3加4是多少", "zh"),
        ("Resuelve 3x + 2 = 11", "es"),
        ("y = 2x", "en"),
        ("解方程 x + y = 3", "zh"),
    ],
)
def test_a_students_own_problem_shows_its_language(text, language):
    assert language_of(text) == language


def test_a_slip_becomes_the_lessons_word():
    assert respelled("fotosinthesis", {"photosynthesis"}, "en") == "photosynthesis"


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("convection", {"conduction"}),
        ("plant", {"planet"}),
        ("endothermic", {"exothermic"}),
        ("sulfste", {"sulfate", "sulfite"}),
    ],
)
def test_spelling_never_turns_one_answer_into_another(word, expected):
    assert respelled(word, expected, "en") == word
