import json

import pytest

from core.errors import MenoError
from core.research.simulation.experience import Experience
from core.research.simulation.lesson import SpeakerRole
from core.research.simulation.scheme import scheme_for
from core.research.simulation.transcripts import read_lessons, read_scheme
from core.spreadsheet import xlsx_bytes
from tests.simulated import lesson

FIRST = [("teacher", "Why, then?", "Ia"), ("student", "It is hot.", "An"), ("student", "Um.", None)]
SECOND = [("teacher", "How so?", "Ia")]
AS_JSON = "\n".join(
    json.dumps({"utterances": [dict(zip(("role", "text", "code"), u, strict=True)) for u in each]})
    for each in (FIRST, SECOND)
)
HEADER = ("Speaker", "Utterance", "Code")


def lines(name, data):
    lessons = read_lessons(name, data if isinstance(data, bytes) else data.encode())
    return [[(u.role, u.text, u.code) for u in each.utterances] for each in lessons]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.jsonl", AS_JSON),
        ("a.txt", "\ufeff" + AS_JSON.replace("teacher", "Teacher")),
        ("a.xlsx", xlsx_bytes({"Monday": [HEADER, *FIRST], "Friday": [HEADER, *SECOND]})),
        (
            "a.csv",
            'id,role,text,code\n1,teacher,"Why, then?",Ia\n1,student,It is hot.,An\n'
            "1,student,Um.,\n2,teacher,How so?,Ia\n",
        ),
        (
            "a.csv",
            "Year 5 science\r\n\r\nID;Lesson;Speaker;Sentence;Teacher Tag;Student Tag\r\n"
            "1;Mon;Ms Okafor;Why, then?;Ia;\r\n2;MON.;Ben;It is hot.;;An\r\n3;;;Um.;;N/A\r\n"
            ";;;;;\r\n4;Fri;T:;How so?; IA ;\r\n",
        ),
    ],
    ids=["json", "json by another name", "workbook", "csv", "csv as typed"],
)
def test_the_same_lessons_are_read_from_any_layout(name, data):
    assert lines(name, data) == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", "role,text\nT,Hello\n", "no header row"),
        ("a.csv", "role,text,code\nT,Hello,\n", "no coded lines"),
        ("a.csv", "role,text,code\nT,Well, why?,Ia\n", "row 2 has more cells"),
        ("a.csv", "role,text,code\n,Why?,Ia\n", "row 2: who speaks is missing"),
        ("a.csv", "role,code,tag\nT,Ia,Ag\n", "row 2: there are 2 codes"),
        ("a.csv", "role,code\nJo,Ia\nBen,An\n", "no coded line by a teacher"),
        (
            "a.csv",
            "role,code\nS,a\n" + "".join(f"T,c{n}\n" for n in range(70)),
            "may have 60 codes",
        ),
        ("a.jsonl", AS_JSON + "\n{}", 'line 3: "utterances" is missing'),
        ("a.jsonl", "", "no coded lines"),
        ("a.json", "[\n" + AS_JSON.replace("\n", ",") + "]", "one JSON list"),
    ],
)
def test_a_file_that_cannot_be_learned_from_is_refused_with_its_cause(name, data, cause):
    with pytest.raises(MenoError, match=cause):
        Experience.of(read_lessons(name, data.encode()))


def test_a_line_whose_words_were_left_out_keeps_its_code():
    data = '{"id": null, "utterances": [{"role": "teacher", "text": null, "code": "Ia"}]}'
    assert lines("a.jsonl", data) == [[("teacher", "", "Ia")]]


def test_files_that_spell_a_code_differently_are_counted_together():
    experience = Experience.of([lesson("T:Ia S:An T:Ia"), lesson("T:IA S:An")])
    assert experience.tally.counts(SpeakerRole.TEACHER).tolist() == [3]


def test_a_schemes_roles_are_read_as_typed_and_an_unknown_one_is_refused():
    table = b"code,role\na,Teachers\nb,teacher and student\nc,S/T\nd,Both\ne,pupils only\n"
    scheme = read_scheme("scheme.csv", table)
    assert [scheme.codes_of(role) for role in SpeakerRole] == [list("abcd"), list("bcde")]
    with pytest.raises(MenoError, match='row 7: the role "taecher"'):
        read_scheme("scheme.csv", table + b"f,taecher\n")


def test_known_codes_get_their_definitions_and_no_unused_one_is_added():
    scheme = scheme_for([lesson("T:IA S:an T:Ag S:an T:Gu S:giggles")])
    assert scheme.name == "CI-PCD"
    assert (scheme["IA"].name, scheme["giggles"].name) == ("Ask for an explanation", "giggles")
    assert scheme.codes_of(SpeakerRole.STUDENT) == ["an", "giggles"]


def test_an_unknown_code_learns_its_openings_and_examples_from_the_lessons():
    code = scheme_for([lesson("T:poke S:hum T:poke")])["poke"]
    assert (code.openings, code.examples) == (("We poke",), ("We poke it now.",))


def test_a_coders_rare_slip_is_not_made_a_move():
    assert scheme_for([lesson("T:a S:x " * 2500 + "T:oops")]).codes_of(SpeakerRole.TEACHER) == ["a"]


def test_a_scheme_is_a_table_and_must_list_every_code_in_the_lessons():
    table = b"Code,Name,Definition,Role,Openings\nQ,Ask,asks,teacher,Why|How\nA,Answer,,,\nZ,,,S,\n"
    given = read_scheme("scheme.csv", table)
    scheme = scheme_for([lesson("T:q S:A")], given)
    assert (scheme["q"].meaning, scheme["q"].openings) == ("asks", ("Why", "How"))
    assert [scheme.codes_of(role) for role in SpeakerRole] == [["q", "A"], ["A", "Z"]]
    with pytest.raises(MenoError, match='the code "B", which the scheme does not list'):
        scheme_for([lesson("T:Q S:B")], given)
    with pytest.raises(MenoError, match='row 5: the code "q" is listed twice'):
        read_scheme("scheme.csv", table + b"q,,,,\n")
