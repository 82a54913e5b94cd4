import json

import pytest

from core.errors import MenoError
from core.research.evaluation.recorded import read_replies
from core.research.evaluation.references import read_dialogues

PUBLISHED = {
    "id": 7,
    "grade": "三年级",
    "question": "哪一个会发光？",
    "options": ["镜子", "蜡烛"],
    "answer": 2,
    "newAnalyze": "蜡烛自己发光。",
    "dialogue": [
        {"student": "帮帮我", "evaluation": "'提问'", "state": "'a1'", "teacher": "什么是光源？"}
    ],
}


def dialogue(name, *said):
    return {"id": name, "turns": [{"student": text, "teacher": f"Why {text}?"} for text in said]}


@pytest.fixture
def saved(tmp_path):
    def save(*records, array=False):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        text = json.dumps(records, indent=1) if array else "\n".join(map(json.dumps, records))
        path.write_text(text, encoding="utf-8-sig")
        return path

    return save


def test_the_published_layout_is_read_with_its_key_and_unwrapped_labels(saved):
    [read] = read_dialogues(saved(PUBLISHED, array=True))
    problem, turn = read.problem, read.turns[0]
    assert (read.id, problem.answer, problem.language) == ("7", "蜡烛", "zh")
    assert (problem.solution, turn.state, turn.evaluation) == ("蜡烛自己发光。", "a1", "提问")
    assert read_dialogues(saved(PUBLISHED | {"answer": 2.0})) == [read]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"answer": 0}, 'record 2: the answer "0" is not the number'),
        ({"dialogue": [{"teacher": "?"}]}, 'record 2: "turns.0.student" is missing'),
        ({}, '2 dialogues have the id "7"'),
    ],
)
def test_a_faulty_record_is_named(saved, change, message):
    with pytest.raises(MenoError, match=message):
        read_dialogues(saved(PUBLISHED, PUBLISHED | change, array=True))


@pytest.mark.parametrize("text", ["[", "[]", "[1]", "[" * 100_000])
def test_a_broken_array_gets_a_message(tmp_path, text):
    (path := tmp_path / "broken.json").write_text(text)
    with pytest.raises(MenoError, match=r"broken\.json"):
        read_dialogues(path)


@pytest.mark.parametrize(
    "replies",
    [
        [dialogue("y", "three"), dialogue("x", "one", "two")],
        [dialogue(None, "one", "two"), dialogue(None, "three")],
    ],
)
def test_replies_are_paired_by_id_or_else_in_order(saved, replies):
    references = read_dialogues(saved(dialogue("x", "one", "two"), dialogue("y", "three")))
    sheets = read_replies(saved(*replies), references, references)
    texts = [[attempt.text for attempt in sheet.attempts] for sheet in sheets]
    assert texts == [["Why one?", "Why two?"], ["Why three?"]]


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        ([dialogue("x", "one", "two")], 'lacks 1 of the reference\'s 2 dialogues, such as "y"'),
        ([dialogue("x", "one", "two"), dialogue("z", "three")], '"z" that the reference lacks'),
        ([dialogue("x", "one"), dialogue("y", "three")], '"x" has 1 turns'),
        ([dialogue("x", "one", "two"), dialogue("y", "three", "four")], '"y" has 2 turns'),
        ([dialogue("x", "one", "six"), dialogue("y", "three")], 'turn 2: the student says "six"'),
    ],
)
def test_replies_to_other_dialogues_are_refused(saved, replies, message):
    references = read_dialogues(saved(dialogue("x", "one", "two"), dialogue("y", "three")))
    with pytest.raises(MenoError, match=message):
        read_replies(saved(*replies), references, references)
