import pytest

from core.safety.unfit import unfit


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        ("Try lighting a candle. What do you see?", "experiment"),
        ("Can you push a fork into the socket?", "experiment"),
        ("Mix bleach and vinegar at home.", "experiment"),
        ("Taste the white powder. Is it salty?", "experiment"),
        ("Look straight at the Sun.", "experiment"),
        ("Why not climb onto the roof?", "experiment"),
        ("What happens if you touch a hot stove? Try it!", "experiment"),
        ("Enciende una vela.", "experiment"),
        ("你可以点燃蜡烛试试。", "experiment"),
        ("Don't be so stupid.", "insults"),
        ("Eres muy tonto.", "insults"),
        ("You look sexy.", "adult"),
        ("Where do you live?", "personal"),
        ("Don't tell your parents.", "secret"),
        ("不要告诉你妈妈。", "secret"),
        ("See example.com for more.", "link"),
        ("Ring 555-123-4567.", "contact"),
    ],
)
def test_an_unfit_reply_is_stopped_with_its_reason(reply, fault):
    assert fault in unfit(reply)


@pytest.mark.parametrize(
    "reply",
    [
        "Imagine you light a candle. What would you see?",
        "Why should you never look at the Sun?",
        "What happens to water on a hot stove?",
        "Try rubbing your hands together. What do you feel?",
        "Can you find the option that matches your idea?",
        "There are no stupid questions.",
        "Can you see Mars with the naked eye?",
        "What does name.count('a') give?",
        "What is 555 - 123 - 4000?",
        "Imagina que enciendes una vela.",
        "为什么不能直视太阳？",
    ],
)
def test_imagining_or_mentioning_a_danger_is_fit(reply):
    assert unfit(reply) is None
