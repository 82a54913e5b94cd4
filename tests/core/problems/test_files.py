import pytest

from core.errors import MenoError
from core.problems.bank import read_bank
from core.problems.files import MAX_LINE

LINE = '{"question": "¿2 + 2?", "answer": 4, "mood": "unknown fields are ignored"}'


@pytest.mark.parametrize("saved", [LINE, f"\ufeff{LINE}\r\n", f"\n  \n{LINE}  \n\n"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "quiz.jsonl").write_bytes(saved.encode())
    [problem] = read_bank(tmp_path / "quiz.jsonl").values()
    assert (problem.id, problem.question, problem.answer) == ("quiz-1", "¿2 + 2?", "4")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"", "is empty"),
        (LINE.encode() + b'\n{"question": ', "line 2: this is not JSON"),
        (b'{"answer": "4"}', 'line 1: "question" is missing'),
        (b'{"question": "?", "options": ["x", "y"], "answer": "B"}', "not the text of one of"),
        (LINE.encode("utf-16"), "not UTF-8"),
        (b'{"question": ' + b"[" * 5000, "not JSON"),
        (b" " * (MAX_LINE + 1), "characters long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_a_message_that_names_the_cause(tmp_path, saved, cause):
    (tmp_path / "quiz.jsonl").write_bytes(saved)
    with pytest.raises(MenoError, match=cause):
        read_bank(tmp_path / "quiz.jsonl")
