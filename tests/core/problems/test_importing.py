import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import MenoError
from core.problems import pictures
from core.problems.files import MAX_FILE, archives
from core.problems.importing import read_file
from tests.core.problems.banks import SAMPLES, only, opened, picture, read, workbook, zipped

WITH_PICTURE = "Question,Image,Answer\nWhich shape is it?,{},a square\n"
EVERY_SAMPLE = sorted(set(SAMPLES.iterdir()) - {SAMPLES / "README.md"})


def test_a_bad_line_of_json_is_listed_and_the_rest_are_read():
    lines = (
        '{"question": "Pi?", "range": [3.1, 3.2]}\n{"answer": 1}\n{"question": "?", "answer": NaN}'
    )
    reading = read("q.jsonl", lines)
    assert [each.answer for each in reading.problems] == ["3.15"]
    assert [each.place for each in reading.skipped] == ["line 2", "line 3"]


@pytest.mark.parametrize("sample", EVERY_SAMPLE, ids=lambda path: path.name)
def test_printed_problems_read_back_as_they_were(sample):
    problems = read_file(sample).problems
    assert read("q.jsonl", "\n".join(p.model_dump_json() for p in problems)).problems == problems


@settings(max_examples=200)
@given(st.sampled_from(EVERY_SAMPLE), st.integers(0, 3000), st.integers(0, 9), st.data())
def test_a_damaged_file_is_read_or_refused_and_never_crashes(sample, at, lost, data):
    text = sample.read_text(encoding="utf-8")
    at, stray = at % len(text), data.draw(st.text('{}[]<>=~#%:"\\\n,.-0A', max_size=3))
    with suppress(MenoError):
        reading = read(sample.name, text[:at] + stray + text[at + lost :])
        assert all(p.answer in p.options for p in reading.problems if p.options and p.answer)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("q.csv", b" \n", "is empty"),
        ("q.csv", bytes(range(256)), "CSV UTF-8"),
        ("q.csv", "cat,gato\ndog,perro", 'no header row.*"question"'),
        ("q.csv", "Question,Answer\n", "holds no questions"),
        ("q.json", '[\n{"question": "?"\n]', "not JSON.*line 3"),
        ("q.json", '{"name": "Ada"}', 'no object with a "question"'),
        ("q.json", "[" + "[]," * 600_000 + "[]]", "over 1,000,000 values"),
        ("q.xml", "<quiz>" + "<a/>" * 1_500_000 + "</quiz>", "1,500,000 tags"),
        ("q.xls", b"\xd0\xcf\x11\xe0 old", "Save it as .xlsx"),
        ("q.docx", zipped({"word/document.xml": ""}), "Meno reads CSV"),
        ("q.xlsx", workbook(Quiz=[["Question"]])[:500], "damaged"),
        ("q.xlsx", zipped({"xl/workbook.xml": "<"}), "damaged workbook"),
        ("q.zip", zipped({"photo.png": ""}), "holds no questions"),
    ],
    ids=range(13),
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(name, content, cause):
    with pytest.raises(MenoError, match=cause):
        read(name, content)


def test_files_and_archives_past_their_limits_are_refused(monkeypatch):
    with pytest.raises(MenoError, match="over 50 MB"):
        read("q.csv", bytes(MAX_FILE + 1))
    monkeypatch.setattr(archives, "MAX_FILE", 1000)
    for name in ("q.zip", "q.xlsx"):
        with pytest.raises(MenoError, match="too large unpacked"):
            read(name, zipped({"xl/workbook.xml": " " * 1001}))


def test_a_picture_is_found_beside_its_sheet_or_in_the_same_zip(tmp_path):
    sheet = WITH_PICTURE.format("a.png")
    (tmp_path / "q.csv").write_text(sheet)
    (tmp_path / "a.png").write_bytes(picture())
    bundle = zipped({"unit/q.csv": sheet, "unit/A.PNG": picture(), "__MACOSX/._q.csv": "x"})
    image = read_file(tmp_path / "q.csv").problems[0].image
    assert opened(image).size == (40, 20)
    assert only("unit.zip", bundle).image == image


@pytest.mark.parametrize("name", ["../a.png", "gone.png", "https://example.org/a.png"])
def test_a_picture_from_anywhere_else_is_reported_missing(tmp_path, name):
    (tmp_path / "a.png").write_bytes(picture())
    (tmp_path / "bank").mkdir()
    (tmp_path / "bank/q.csv").write_text(WITH_PICTURE.format(name))
    reading = read_file(tmp_path / "bank/q.csv")
    assert reading.problems[0].image == name
    assert "did not come with it" in reading.notes[0].text


def test_a_picture_is_shrunk_and_keeps_nothing_but_its_pixels():
    photo = picture((3000, 1500), "JPEG", comment=b"taken at home")
    redrawn = pictures.redrawn(photo + b"<script>")
    assert opened(pictures.as_uri(redrawn)).size == (1200, 600)
    assert b"home" not in redrawn
    assert b"<script>" not in redrawn


def test_what_only_claims_to_be_a_picture_is_not_kept():
    line = json.dumps({"question": "Which?", "image": "data:image/svg+xml;base64,PHN2Zy8+"})
    reading = read("q.jsonl", line)
    assert not pictures.is_at_hand(reading.problems[0].image)
    assert "not a PNG" in reading.notes[0].text


def test_options_are_mixed_when_the_right_one_always_comes_first():
    gift = "\n\n".join(f"Sum {n}?{{=r{n} ~a{n} ~b{n} ~none of the above}}" for n in range(12))
    stored = read("q.gift", gift).to_store()
    assert [each.answer for each in stored] == [f"r{n}" for n in range(12)]
    assert {each.options.index(each.answer) for each in stored} == {0, 1, 2}
    assert {each.options[-1] for each in stored} == {"none of the above"}


def test_a_question_too_short_to_tell_takes_its_files_language():
    sheet = (
        "Pregunta;Respuesta\n¿Cuánto es 2 + 2?;4\n¿Qué flota?;corcho\n3 + 3;6\nWhat is ice?;water"
    )
    assert [each.language for each in read("q.csv", sheet).problems] == ["es", "es", "es", "en"]
