import pytest

from tests.core.problems.banks import SAMPLES, only, read, reason

AIKEN = (SAMPLES / "aiken.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "text",
    [
        AIKEN.replace("\n", "\r\n"),
        AIKEN.replace("\n\n", "\n"),
        AIKEN.replace("\n", "\n\n"),
        AIKEN.replace("ANSWER: B", "answer:b").replace("B. ", "b)"),
        AIKEN.replace("ANSWER: B", "Answer: B. glass"),
    ],
    ids=range(5),
)
def test_aiken_reads_the_same_however_it_was_typed(text):
    window, total = read("q.txt", text).problems
    assert (window.options, window.answer) == (("brick", "glass", "wood"), "glass")
    assert (total.question, total.answer) == ("What is 1.5 + 1.5?", "3")


def test_an_aiken_question_may_start_like_an_option_and_run_over_lines():
    problem = only("q.txt", "E. coli is a\nA. living\nthing\nB. rock\nANSWER: A")
    assert (problem.question, problem.answer) == ("E. coli is a", "living thing")


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        ("Pick.\nA. x\nB. y\nANSWER: C", '"C" is not one of the 2 options (A to B)'),
        ("Pick.\nA. x\nB. y", "ANSWER: B"),
        ("Pick.\n*A. x\nB. y\nANSWER: B", "star and its answer"),
        ("Pick.\nA. x\nC. y\nANSWER: C", "skip one"),
        ("Pick.\nANSWER: B", "no options"),
        ("Pick.\nA. x\nB. y\nANSWER: A. y", "disagree"),
        ("Pick.\nA. x\nB. y\nB. z\nANSWER: B", "same letter"),
        ("A) x\nANSWER: y", "belongs to no question"),
        ("Unit 3 quiz", "no options"),
    ],
)
def test_a_broken_aiken_question_is_listed_and_the_rest_are_read(broken, cause):
    reading = read("q.txt", f"{broken}\n\n{AIKEN}")
    assert [each.answer for each in reading.problems] == ["glass", "3"]
    assert [(each.place, cause in each.text) for each in reading.skipped] == [("line 1", True)]


@pytest.mark.parametrize(
    "text",
    [
        "Which swims?\nA. owl\tB. cod\nC. bat\tD. ant\nANS: B",
        "Which swims?\nA. owl    C. bat\nB. cod    D. ant\nAns. b",
        "Which swims?\n(a) owl (b) cod (c) bat (d) ant\n**Answer:** cod",
        "3) Which swims? A) owl, B) cod, C) bat, D) ant\nCorrect answer - B",
        "1. Which swims?\nA. owl\nB. cod\nC. bat\nD. ant\nAnswer: B (it has fins)",
        "1. Which swims?\nA. owl\nB. cod\nC. bat\nD. ant\nAnswer:\nB\nIt has fins.",
        "Q1. Which swims?\na) owl\n*b) cod\nc) bat\nd) ant",
        "Question 1:\nWhich swims?\nA: owl\nB: cod ✓\nC: bat\nD: ant",
        "1. Which swims?\na. owl  b. cod*  c. bat  d. ant",
        "1. Which swims?\nA. owl\nB. cod\nC. bat\nD. ant\n\nAnswer key\n1. B",
    ],
)
def test_a_worksheets_options_and_key_may_be_laid_out_in_many_ways(text):
    problem = only("q.txt", text)
    assert (problem.question, problem.answer) == ("Which swims?", "cod")
    assert problem.options == ("owl", "cod", "bat", "ant")


def test_an_initial_in_an_option_starts_no_other_option():
    problem = only("q.txt", "Who?\nA. Susan B. Anthony\nB. Ida C. Wells\nANSWER: A")
    assert problem.options == ("Susan B. Anthony", "Ida C. Wells")


@pytest.mark.parametrize(
    "stem",
    [
        "A tank holds 9 l.\n\nHow full is it?",
        "Which is so?\nI. It sinks.\nII. It rusts.",
        "Which is so?\n1. It sinks.\n2. It rusts.",
    ],
)
@pytest.mark.parametrize("number", ["", "4. "])
def test_a_question_keeps_all_its_lines(number, stem):
    problem = only("q.txt", f"{number}{stem}\nA. x\nB. y\nANSWER: A")
    assert problem.question == stem.replace("\n\n", "\n")


def test_notes_under_a_question_stay_with_it_and_the_unused_are_named():
    reading = read(
        "q.txt",
        "What is 8 x 3?\nAnswer: 24\nExplanation: Three eights.\nCount on.\nMarks: 2\nHint: Add.\n"
        "Q: Is ice cold?\nA: true\n\n3. Which are even?\nA. 2\nB. 3\nC. 4\nAnswer: A and C",
    )
    product, ice, even = reading.problems
    assert (product.answer, product.hint) == ("24", "Add.")
    assert product.solution == "Three eights.\nCount on."
    assert (ice.answer, even.answer, even.kind) == ("True", "2; 4", "select_all")
    assert (reading.unused, reading.skipped) == (['"Marks"'], [])


def test_a_passage_above_numbered_questions_is_pointed_out():
    reading = read("q.txt", "Tom has 3 hens.\n\n1. How many legs?\nAnswer: 6")
    assert "line 1 was not made part" in reading.notes[0].text


def test_an_answer_key_is_not_used_where_the_numbers_start_again():
    assert read("q.txt", "1. Sum?\n\n1. Product?\n\nAnswers\n1. 5\n1. 6").problems == []


def test_blackboards_lines_are_read_by_their_type():
    reading = read(
        "q.txt",
        "MA\tEven?\t2\tcorrect\t3\tincorrect\t4\tCorrect\nNUM\tRoot of 2?\t1.4\t0.1\n"
        'FIB\t"Cold, hard water?"\tice\tfrost\nTF\tCod fly.\tfalse\nESS\tWhy?',
    )
    assert [each.answer for each in reading.problems] == ["2; 4", "1.4", "ice", "False"]
    assert reading.problems[1].range == (1.3, 1.5)
    assert "essay" in reading.skipped[0].text
    assert "needs" in reason("q.txt", "MC\tEven?\t2\tcorrect\t3")
