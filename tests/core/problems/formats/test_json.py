import json

import pytest

from tests.core.problems.banks import only, read, reason

OPTIONS = ["rain", "snow"]
OWN = {"question": "Frozen?", "options": OPTIONS, "answer": "snow"}


@pytest.mark.parametrize(
    "document",
    [
        [OWN],
        {"title": "Weather", "rounds": [{"questions": [OWN]}]},
        {"Q": "Frozen?", "choices": OPTIONS, "answer": "B"},
        {"prompt": "Frozen?", "options": {"B": "snow", "A": "rain"}, "correctAnswer": "B"},
        {"question": "Frozen?", "choices": {"text": OPTIONS, "label": ["A", "B"]}, "key": "B"},
        {"question": "Frozen?", "answers": [{"text": "rain"}, {"text": "snow", "isCorrect": True}]},
        {"question": "Frozen?", "answers": OPTIONS, "correct": "snow"},
        {"question": "Frozen?", "option_a": "rain", "option_b": "snow", "answer": 2},
    ],
)
def test_other_programs_json_is_read(document):
    problem = only("q.json", json.dumps(document, indent=2))
    assert (problem.question, problem.answer) == ("Frozen?", "snow")
    assert list(problem.options) == OPTIONS


def test_a_number_counts_from_zero_only_if_the_file_shows_it():
    first, second = ({"question": "Which?", "choices": OPTIONS, "answer": n} for n in (0, 1))
    assert [each.answer for each in read("q.json", json.dumps([first, second])).problems] == OPTIONS
    assert "from 0 or 1" in reason("q.json", json.dumps([second]))


def test_in_menos_own_format_a_number_is_the_options_text():
    line = {"question": "1 + 1?", "options": [2, 3], "answer": 2, "explanation": "Add.", "by": "me"}
    reading = read("q.jsonl", json.dumps(line))
    assert (reading.problems[0].answer, reading.problems[0].solution) == ("2", "Add.")
    assert reading.unused == ['"by"']


def test_options_in_an_unknown_field_do_not_vanish():
    line = {"question": "Frozen?", "picks": OPTIONS, "answer": 1}
    assert 'under "picks"' in reason("q.jsonl", json.dumps(line))


def test_a_list_of_answers_is_accepted_or_to_be_ticked():
    typed = {"question": "Frozen?", "answer": ["ice", "a|b"]}
    ticked = {"question": "Wet?", "options": ["sand", *OPTIONS], "answer": OPTIONS}
    first, second = read("q.json", json.dumps([typed, ticked])).problems
    assert (first.answer, first.accepted) == ("ice", ("a|b",))
    assert (second.kind, second.answer) == ("select_all", "rain; snow")


def test_html_in_another_programs_json_is_written_out():
    record = '{"question": "Is 4<sup>2</sup> &gt; 9?", "options": ["yes", "no"], "answer": "yes"}'
    assert only("q.json", record).question == "Is 4² > 9?"
