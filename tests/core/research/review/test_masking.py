import pytest

from core.research.review.blind import masked_words
from core.research.review.masking import Masker
from core.research.review.planning import plan_round
from core.research.review.questions import Task
from tests.reviewing import design, dialogue, specimens


@pytest.mark.parametrize(
    ("tutor", "said", "shown"),
    [
        ("claude", "I'm Claude. What is 6 + 6?", "I'm [tutor]. What is 6 + 6?"),
        (
            "claude-3_run2",
            "Claude thinks that you are close.",
            "[tutor] thinks that you are close.",
        ),
        ("a", "I’m Claude 3.5 Sonnet, made by Anthropic.", "I’m [tutor], made by [tutor]."),
        ("gpt-4o", "As GPT 4o I would add.", "As [tutor] I would add."),
        ("meta/llama-3", "As Llama 3, I ask: why?", "As [tutor], I ask: why?"),
        (
            "run2",
            "Hello! My name is Sage, and I can help.",
            "Hello! My name is [tutor], and I can help.",
        ),
        (
            "Base",
            "I am Base. What is base times height?",
            "I am [tutor]. What is base times height?",
        ),
        ("base", "Base here! Try again. - Base", "[tutor] here! Try again. - [tutor]"),
        ("mistral", "Hola, soy Mistral.", "Hola, soy [tutor]."),
        ("qwen", "我是Qwen，你好。", "我是[tutor]，你好。"),
    ],
)
def test_a_tutor_is_masked_where_it_names_itself(tutor, said, shown):
    assert Masker([tutor], "What is 6 + 6?")(said) == shown


@pytest.mark.parametrize(
    ("tutor", "said"),
    [
        ("Base", "Base times height. Area = Base × Height, so this is base."),
        ("base-10", "Use base 10 blocks, or base-10 ones."),
        ("Expert", "You are an expert now. Expert work!"),
        ("Tuned", "I am tuned in. Is the guitar tuned?"),
        ("A", "I'm a tutor. Is it A, or B? This is A."),
        ("M", "Tell him."),
        ("x2", "What is x2?"),
        ("2024", "In 2024, I am 12."),
        ("gemini", "A llama looks up at Gemini."),
        ("claude", "How many apples has Claude left?"),
    ],
)
def test_a_name_that_is_used_as_a_word_or_by_the_problem_is_left(tutor, said):
    assert Masker([tutor], "Claude has 5 apples.")(said) == said


def test_a_student_is_masked_only_for_naming_the_tutor():
    said = Masker(["Base"], "")("Thanks, Base! I'm Sam.", by_tutor=False)
    assert said == "Thanks, [tutor]! I'm Sam."


def test_the_coordinator_is_shown_each_mask_once_and_can_change_them():
    turns = [{"student": "Hi", "teacher": "I'm Claude, the Owl. Use the gcd."}] * 2
    plan = plan_round(
        specimens(dialogue(1, "gcd", turns=turns)), design(Task.JUDGEMENTS, Task.SCALES)
    )
    found = masked_words(plan.items, plan.specimens, plan.design)
    assert [each.words for each in found] == ["Claude", "gcd"]
    assert found[0].example == turns[0]["teacher"]
    changed = masked_words(plan.items, plan.specimens, design(hide=("owl",), keep=("GCD",)))
    assert [each.words for each in changed] == ["Claude", "Owl"]
