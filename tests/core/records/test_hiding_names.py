import pytest

from core.problems.problem import Problem
from core.records.pseudonyms import Hider, Pseudonyms
from tests.recorded import LIGHT, record, turn

CLASS = [
    "Adaeze Nwosu",
    "José de la Cruz",
    "Will B",
    "Mary-Jo O'Brien",
    "王小明",
    "Mr Okafor",
    "Zed42",
]


@pytest.mark.parametrize(
    ("said", "hidden"),
    [
        ("ADAEZE helped, and nwosu's right", "[name] helped, and [name]'s right"),
        ("i am Adaeze Nwosu", "i am [name]"),
        ("adaezes idea, from adaezenwosu", "[name] idea, from [name]"),
        ("jose y Jose\u0301", "[name] y [name]"),
        ("ask mary-jo obrien", "ask [name]"),
        ("mr okafor said so", "mr [name] said so"),
        ("zed_99 and adaeze2014", "[name]_99 and [name]2014"),
        ("小明说是蜡烛，我问了Adaeze和王小明", "[name]说是蜡烛，我问了[name]和[name]"),
        ("will said it will melt", "[name] said it will melt"),
        ("Will it melt? I sit with Will.", "Will it melt? I sit with [name]."),
        ("mail a.b@school.example or 07700 900123", "mail [contact] or [contact]"),
    ],
)
def test_a_name_is_hidden_however_a_child_writes_it(said, hidden):
    assert Hider(CLASS)(said) == hidden


@pytest.mark.parametrize(
    "said",
    [
        "B, because the teacher said la luz de la vela",
        "0.123456789012 and 13800000000 and 1 000 000 000 and 42",
        "明天 the adage is amazed this time",
    ],
)
def test_school_talk_is_left_as_it_is(said):
    assert Hider([*CLASS, "Teacher", "Tim E"])(said) == said


def hidden(school, lesson_id):
    pseudonyms = Pseudonyms(school.classroom.store, school.school_class.id)
    return pseudonyms.of(school.access.lesson(lesson_id))


def test_a_name_that_is_on_no_roster_is_learnt_from_the_lesson(school):
    said = turn("my name is oliver Twist and Mrs Patel helped. 我叫李华。")
    hide = hidden(school, record(school, school.seat("Shark"), said))
    assert hide("Hi Oliver! Twist, patel, 李华") == "Hi [name]! [name], [name], [name]"


def test_a_name_that_is_the_lessons_subject_is_hidden_only_as_a_name(school):
    hide = hidden(school, record(school, school.seat("Jin Moon"), turn("hi")))
    assert hide("the Moon is lit, says Jin Moon") == "the Moon is lit, says [name]"
    assert hide("i'm moon") == "i'm [name]"
    assert hide.problem(LIGHT) == LIGHT


def test_a_classmate_in_a_teachers_problem_is_hidden_but_not_its_answer(school):
    school.seat("Jordan")
    problem = Problem(
        id="p",
        question="Adaeze visits Amman. Where is she?",
        options=["Jordan", "Peru"],
        answer="Jordan",
    )
    hide = hidden(school, record(school, school.seat("Adaeze"), turn("hi"), problem=problem))
    asked = "[name] visits Amman. Where is she?"
    assert hide.problem(problem) == problem.model_copy(update={"question": asked})
