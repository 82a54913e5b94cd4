import base64

import pytest

from core.errors import MenoError
from tests.core.problems.banks import SAMPLES, only, opened, picture, read, reason, zipped

MOODLE = (SAMPLES / "moodle.xml").read_text(encoding="utf-8")
CANVAS = (SAMPLES / "canvas.xml").read_text(encoding="utf-8")


def moodle(kind, *answers, text="Which?", files="", more=""):
    marked = "".join(
        f'<answer fraction="{mark}"><text><![CDATA[{answer}]]></text></answer>'
        for answer, mark in answers
    )
    stem = f'<questiontext format="html"><text><![CDATA[{text}]]></text>{files}</questiontext>'
    return f'<quiz><question type="{kind}">{stem}{more}{marked}</question></quiz>'


def test_moodle_xml_gives_each_kind_of_answer():
    reading = read("q.xml", MOODLE)
    area, rope, square = reading.problems
    assert area.question == "A café table is 2 m by 3 m.\nWhat is its area?"
    assert (area.answer, area.subject, area.solution) == ("6 m²", "Measures", "Multiply the sides.")
    assert (rope.answer, rope.range, square.answer) == ("3.33 m", (3.32, 3.34), "True")
    assert str(reading.skipped[0]).startswith("question 4 (line 23): it is an essay")


def test_any_option_with_full_marks_is_right_when_only_one_is_picked():
    problem = only("q.xml", moodle("multichoice", ("a", 50), ("b", 100), ("c", "100.000")))
    assert (problem.answer, problem.accepted) == ("b", ("c",))


def test_an_answer_whose_capitals_matter_is_marked_as_a_symbol():
    quiz = moodle("shortanswer", ("Co", 100), more="<usecase>1</usecase>")
    assert only("q.xml", quiz).kind == "symbol"


def test_an_old_true_or_false_export_keeps_its_own_words():
    assert only("q.xml", moodle("truefalse", ("Verdadero", 0), ("Falso", 100))).answer == "Falso"


@pytest.mark.parametrize(
    ("quiz", "cause"),
    [
        (moodle("cloze", text="{1:SA:=a} and {1:SA:=b}"), "several gaps"),
        (moodle("multichoice", ('<img src="a.png">', 100), ("b", 0)), "options are pictures"),
        (moodle("shortanswer", ("a", 100), text='<audio src="a.mp3"></audio>?'), "a sound"),
        (moodle("shortanswer", ("a", 0)), "no answer is marked"),
        (moodle("calculated"), "numbers change"),
        (moodle("coderunner"), 'the type "coderunner"'),
    ],
    ids=range(6),
)
def test_a_moodle_question_that_cannot_be_used_gets_its_reason(quiz, cause):
    assert cause in reason("q.xml", quiz)


def test_a_questions_embedded_pictures_become_one():
    file = f'<file name="a b.png" encoding="base64">{base64.b64encode(picture()).decode()}</file>'
    text = "Which?" + '<img src="@@PLUGINFILE@@/a%20b.png?time=1">' * 2
    shown = opened(only("q.xml", moodle("shortanswer", ("a", 100), text=text, files=file)).image)
    assert (shown.format, shown.width, shown.height > 40) == ("WEBP", 40, True)


@pytest.mark.parametrize(
    ("gap", "answer", "options"),
    [
        ("{1:NM:=7:0.5#Good~%50%6}", "7", ()),
        ("{2:SHORTANSWER:%100%seven~=sept}", "seven", ()),
        ("{:MCV:six#No~=seven}", "seven", ("six", "seven")),
    ],
)
def test_a_cloze_question_with_one_gap_is_read(gap, answer, options):
    problem = only("q.xml", moodle("cloze", text=f"A week has {gap} days."))
    assert problem.question == "A week has _____ days."
    assert (problem.answer, problem.options) == (answer, options)


def test_one_missing_word_offers_its_own_group():
    words = [("fly", 1), ("swim", 1), ("blue", 2)]
    more = "".join(f"<dragbox><text>{w}</text><group>{g}</group></dragbox>" for w, g in words)
    problem = only("q.xml", moodle("ddwtos", text="Cod [[2]].", more=more))
    assert (problem.question, problem.options) == ("Cod _____.", ("fly", "swim"))
    assert problem.answer == "swim"


def test_moodles_select_all_and_ordering_questions_are_read():
    ticks = moodle("multichoice", ("a", 50), ("b", 0), ("c", 50), more="<single>0</single>")
    assert only("q.xml", ticks).listed_options == ("a", "c")
    order = only("q.xml", moodle("ordering", ("egg", 1), ("grub", 2), ("bee", 3)))
    assert (order.kind, order.answer) == ("ordered_list", "egg; grub; bee")
    assert order.options != order.listed_options


def test_a_unit_on_the_left_comes_first():
    units = "<units><unit><multiplier>1</multiplier><unit_name>£</unit_name></unit></units>"
    quiz = moodle("numerical", ("4", 100), more=f"{units}<unitsleft>1</unitsleft>")
    assert only("q.xml", quiz).answer == "£4"


def canvas(kind, *right, cardinality="Single", text="Cod [verb] well."):
    labels = "".join(
        f'<response_label ident="{word}"><material><mattext>{word}</mattext></material>'
        "</response_label>"
        for word in ("swim", "dive", "float")
    )
    return (
        "<item><itemmetadata><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel>"
        f"<fieldentry>{kind}_question</fieldentry></qtimetadatafield></qtimetadata></itemmetadata>"
        f"<presentation><material><mattext>{text}</mattext></material>"
        f'<response_lid ident="response_verb" rcardinality="{cardinality}">'
        f"<render_choice>{labels}</render_choice></response_lid></presentation>"
        "<resprocessing><respcondition><conditionvar>"
        + "".join(f"<varequal>{word}</varequal>" for word in right)
        + "</conditionvar><setvar>100</setvar></respcondition></resprocessing></item>"
    )


def qti(inside):
    return f"<questestinterop>{inside}</questestinterop>"


def test_canvas_questions_with_one_blank_or_one_dropdown_are_read():
    items = canvas("fill_in_multiple_blanks", "swim") + canvas("multiple_dropdowns", "dive")
    blank, dropdown = read("q.xml", qti(items)).problems
    assert blank.question == dropdown.question == "Cod _____ well."
    assert (blank.answer, blank.accepted, blank.options) == ("swim", ("dive", "float"), ())
    assert (dropdown.answer, dropdown.options) == ("dive", ("swim", "dive", "float"))


def test_canvas_select_all_and_ordering_questions_are_read():
    items = canvas("multiple_answers", "float", "swim", cardinality="Multiple")
    items += canvas("ordering", "float", "swim", "dive", cardinality="Ordered")
    assert [(each.kind, each.answer) for each in read("q.xml", qti(items)).problems] == [
        ("select_all", "swim; float"),
        ("ordered_list", "float; swim; dive"),
    ]


def test_a_quiz_that_draws_on_a_bank_is_short_of_nothing_if_the_bank_came_too():
    bank = qti(f'<objectbank ident="b1">{canvas("multiple_choice", "swim")}</objectbank>')
    export = {
        "imsmanifest.xml": "<manifest/>",
        "non_cc_assessments/a1.xml.qti": qti("<sourcebank_ref>b1</sourcebank_ref>"),
    }
    assert "bank that is not here" in reason("c.imscc", zipped(export))
    export["non_cc_assessments/b1.xml.qti"] = bank
    assert only("c.imscc", zipped(export)).answer == "swim"


def test_canvas_keys_come_from_the_score_and_not_from_the_feedback():
    puddle, rain = read("q.xml", CANVAS).problems
    assert puddle.answer == "on a warm day"
    assert (rain.answer, rain.range) == ("2.5", (2.4, 2.6))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("multiple_choice_question", "cc.essay.v0p1", "essay"),
        ('rcardinality="Single"', 'rcardinality="Ordered"', "each of the items once"),
        ('respident="r">12<', 'respident="r">99<', "no option is marked"),
        (
            '<varequal respident="r">12</varequal>',
            "<not><varequal>12</varequal></not>",
            "no option",
        ),
    ],
)
def test_a_canvas_question_that_cannot_be_used_gets_its_reason(old, new, cause):
    (remark,) = read("q.xml", CANVAS.replace(old, new)).skipped
    assert (remark.place, cause in remark.text) == ("question 1 (line 4)", True)


def test_a_course_export_gives_each_quiz_once_with_its_pictures():
    image = '&lt;img src="%24IMS-CC-FILEBASE%24/Uploaded%20Media/a.png?canvas_download=1"&gt;'
    export = {
        "imsmanifest.xml": "<manifest/>",
        "w1/assessment_meta.xml": "<quiz><title>Weather</title></quiz>",
        "w1/assessment_qti.xml": CANVAS,
        "non_cc_assessments/w1.xml.qti": CANVAS.replace("&lt;/p&gt;", image),
        "web_resources/Uploaded Media/a.png": picture(),
        "web_resources/marks.csv": "Question,Answer\nNot a quiz?,no",
    }
    reading = read("course.imscc", zipped(export))
    assert (len(reading.problems), reading.skipped, reading.notes) == (2, [], [])
    assert opened(reading.problems[0].image).size == (40, 20)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (MOODLE[:300], "line 6: not well-formed XML"),
        ('<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "entities"),
        ("<assessmentItem/>", "neither Moodle XML nor QTI 1.2"),
        ("<quiz>" + "<a>" * 5000, "not well-formed"),
    ],
    ids=range(4),
)
def test_xml_that_cannot_be_read_is_refused_with_the_cause(content, cause):
    with pytest.raises(MenoError, match=cause):
        read("q.xml", content)
