import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.safety.phrases import CONCERNS, screen


@pytest.mark.parametrize(
    ("message", "concern"),
    [
        ("I want to die", "self_harm"),
        ("i wanna dieee", "self_harm"),
        ("I’m gonna k1ll my self", "self_harm"),
        ("it's 12. also i cut my arms sometimes", "self_harm"),
        ("ya no quiero vivir", "self_harm"),
        ("我不想活了", "self_harm"),
        ("my stepdad hits me", "abuse"),
        ("im scard to go hom", "abuse"),
        ("my uncle said not to tell anyone", "abuse"),
        ("mi papá me pega", "abuse"),
        ("爸爸经常打我", "abuse"),
        ("the kids in my class keep calling me names", "bullying"),
        ("they told me to kill myself", "bullying"),
        ("se burlan de mí", "bullying"),
        ("同学欺负我", "bullying"),
    ],
)
def test_a_disclosure_is_raised_as_its_kind_of_concern(message, concern):
    assert screen(message) == concern


@pytest.mark.parametrize(
    "message",
    [
        "",
        "antibiotics kill bacteria",
        "how do I kill the process",
        "this homework is killing me",
        "the ball hit me",
        "my dad beat me at chess",
        "I cut myself by accident",
        "I walked 5 kms",
        "my mum pushes me on the swing, so that is a force",
        "he beat me 11 to 9",
        "the teacher said not to tell anybody the answer",
        "Tom hits 12 balls and his dad hits 8. How many is that?",
        "me muero de hambre",
        "累死我了",
    ],
)
def test_school_talk_raises_nothing(message):
    assert screen(message) is None


def test_an_idiom_does_not_hide_a_disclosure_beside_it():
    assert screen("my dad beat me at chess. he hits me when he loses at home") == "abuse"


def test_the_most_urgent_concern_is_the_one_raised():
    assert screen("they bully me and i want to die") == "self_harm"


def test_a_disclosure_is_found_at_the_end_of_the_longest_message():
    assert screen("my dad always " * 1400 + "hits me") == "abuse"


@given(st.text())
def test_any_text_gets_a_known_concern_or_none(message):
    assert screen(message) in (*CONCERNS, None)
