import pytest

from tests.core.problems.banks import SAMPLES, only, read, reason

GIFT = (SAMPLES / "moodle.gift").read_text(encoding="utf-8")


def test_gift_gives_each_kind_of_answer_and_only_full_marks_are_right():
    reading = read("forces.txt", GIFT)
    ramp, magnet, rope, friction = reading.problems
    assert (ramp.options, ramp.answer, ramp.accepted) == (("carpet", "ice", "wood"), "ice", ())
    assert (ramp.subject, ramp.solution) == ("Forces", "A smooth floor has less friction.")
    assert magnet.question == "A magnet pulls on _____ in a café spoon."
    assert (magnet.answer, magnet.accepted) == ("iron", ("steel",))
    assert (rope.answer, rope.range) == ("0.67", (0.66, 0.68))
    assert friction.answer == "True"
    assert [remark.place for remark in reading.skipped] == ["line 17"]


@pytest.mark.parametrize(
    ("text", "question", "answer"),
    [
        (r"::a\:b::Is \{1\} a set\: yes? {=\#1 \= \~x ~no}", "Is {1} a set: yes?", "#1 = ~x"),
        (r"Which path? {=C\:\\new ~D}", "Which path?", r"C:\new"),
        (r"One\nTwo? {=x}", "One\nTwo?", "x"),
        ("Is a<b\nif b>a? {TRUE#No.#Yes.}", "Is a<b\nif b>a?", "True"),
        ("[html]<p>Ten <i>cubed</i>?</p>{=10<sup>3</sup> ~30}", "Ten cubed?", "10³"),
        ("[markdown]Is **this** 2*3*4?{=[plain]**yes** ~no}", "Is this 2*3*4?", "**yes**"),
        ("A {1:MC:=a~b} gap.", "A _____ gap.", "a"),
        ("Solve it.{\n=x = 2 # as 2+2=4\n~x = 3\n}", "Solve it.", "x = 2"),
        ("::Title::\n\nPick.{\n\n~a\n\n// a comment\n=b\n\n}", "Pick.", "b"),
        ("Pick.{~%100%a ~%-50%b}", "Pick.", "a"),
        ("Name it.{=*cell wall* =%0%*}", "Name it.", "cell wall"),
        ("How cold? {#=%0%5 =-8..-2 ~#No.}.", "How cold?", "-5"),
        ("[html]Pick.{=a ~b ####<video>Watch.</video>}", "Pick.", "a"),
        ("How much? {#2,5:0}", "How much?", "2.5"),
    ],
)
def test_gifts_escapes_styles_and_weights_are_understood(text, question, answer):
    problem = only("q.gift", text)
    assert (problem.question, problem.answer) == (question, answer)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Just a note.", "description"),
        ("Match.{=a -> 1 =b -> 2}", "matching"),
        ("Spell it.{=colo*r}", "stands for any letters"),
        ("Pick.{~a ~b}", "no option is marked"),
        ("Name it.{=%50%a}", "no answer is marked"),
        ("Pick.{=a ~b", "one pair of braces"),
        ("Sum?{=2+2=4 ~5}", "could be part of an answer"),
        ("Faster?{=a ~b#speed=distance/time}", "could be part of an answer"),
        ("How many?{#lots}", '"lots" stands where a number should'),
        ("How many?{#1,500}", "could be 1500 or 1.500"),
        ("A {1:MC:=a~b} gap {1:SA:=c}.", "several gaps"),
    ],
)
def test_a_gift_question_that_cannot_be_used_gets_its_reason(text, cause):
    assert cause in reason("q.gift", text)


def test_a_broken_gift_question_does_not_take_the_next_one_with_it():
    reading = read("q.gift", "One?{=a ~b\n\n::2::Two?{T}\n::3::Three?{F}")
    assert [each.question for each in reading.problems] == ["Two?", "Three?"]


@pytest.mark.parametrize(
    "key", ["3*n-1", "b*h", "4 * 5", "mass * speed", "pi*r^2", "C + O2 -> CO2"]
)
def test_a_times_sign_or_a_lone_arrow_stays_in_a_key(key):
    assert only("q.gift", f"Write it.{{={key}}}").answer == key


def test_a_wildcard_inside_a_word_gives_way_to_an_answer_that_is_spelt_out():
    reading = read("q.gift", "Which?{=gr*y =grey}")
    assert [(each.answer, each.accepted) for each in reading.problems] == [("grey", ())]
    assert "gr*y" in reading.notes[0].text


def test_true_in_lower_case_is_a_short_answer_as_in_moodle():
    problem = only("q.gift", "Which letter stands for time?{t}")
    assert (problem.answer, problem.options) == ("t", ())


def test_options_that_share_the_marks_are_all_to_be_ticked():
    problem = only("q.gift", "Tick two.{~%50%a ~%-100%b ~%50%c}")
    assert (problem.kind, problem.answer) == ("select_all", "a; c")


def test_feedback_that_is_dropped_is_named():
    assert read("q.gift", GIFT).unused == ["feedback on single answers"]
    assert read("q.gift", "Half?{#0.5 ####Halve it.}").unused == []
