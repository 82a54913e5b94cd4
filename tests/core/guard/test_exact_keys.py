import pytest

from core.guard import gives_away
from core.problems.problem import Problem
from tests.core.guard.test_give_aways import LIGHT, BlindJudges, by_rules

METALS = {"options": ["iron", "sulfur", "copper", "oxygen"], "kind": "select_all"}
SIZES = {"options": ["organ", "cell", "tissue"], "kind": "ordered_list"}
SIGNS = {"options": ["x < 3", "x > 3", "x = 3"]}
GENES = {"options": ["TT", "Tt", "tt"]}

# The question, the key, more of the problem, give-aways, and fair replies.
KEYS = [
    (
        "Find the area of a circle of radius 3, in terms of π.",
        "9π",
        {},
        ["It comes to nine pi.", "Is it 9*pi?", r"You get $9\pi$."],
        ["What is 3 squared?", "The area is π times the radius squared. What is the radius?"],
    ),
    (
        "Write 3/8 as a decimal.",
        "0.375",
        {},
        ["It is .375, see?", "You get 0.3750.", "It is 0,375."],
        ["What is 3 ÷ 8?"],
    ),
    ("What is 1 ÷ 3?", "1/3", {}, ["You get about 0.333."], ["Is it more or less than 1?"]),
    (
        "A film starts at 2:50 pm and lasts 95 minutes. When does it end?",
        "4:25 pm",
        {},
        ["It ends at 16:25.", "Could it be twenty-five past four?"],
        ["What time is it one hour after 2:50 pm?"],
    ),
    ("How long is it from 9:15 to 10:45?", "1:30", {}, ["It takes 90 minutes."], ["When is 9:15?"]),
    (
        "Expand 3(x + 4).",
        "3x + 12",
        {},
        ["So you have 12 + 3x.", "You get 3x, and then you add 12."],
        ["What is 3 times x?", "In 3(x + 4), what does the 3 multiply?", "What is 3 × 4?"],
    ),
    (
        "Solve 2x + 1 > 9.",
        "x > 4",
        {},
        ["So x is greater than four.", "Do you see that 4 < x?"],
        ["Now you have 2x > 8. What do you do next?"],
    ),
    (
        "Solve x^2 - x - 6 = 0.",
        "x = 3 or x = -2",
        {},
        ["Try -2 and 3.", "One root is 3. The other is -2."],
        ["Which two numbers multiply to make -6?"],
    ),
    ("Make t the subject of d = vt.", "t = d/v", {}, ["It is d over v."], ["What multiplies t?"]),
    ("What is the formula of water?", "H2O", {}, ["Is it H₂O?"], ["What does H stand for?"]),
    ("Give the genotype of a carrier.", "Tt", {}, ["It must be Tt."], ["Could TT be a carrier?"]),
    (
        "Which are metals?",
        "iron; copper",
        METALS,
        ["Copper and iron conduct.", "Go with A and C.", "Sulfur and oxygen are not metals."],
        ["What do metals have in common?", "Does sulfur conduct?"],
    ),
    (
        "Order these by size.",
        "cell; tissue; organ",
        SIZES,
        ["Cells make tissues, and those make organs."],
        ["What is an organ made of?"],
    ),
    ("Which solves x + 2 > 5?", "x > 3", SIGNS, ["It is 3 < x."], ["Does x = 3 work?"]),
    ("Which is a carrier?", "Tt", GENES, ["It is Tt.", "Pick B."], ["What would tt look like?"]),
]


@pytest.mark.parametrize(("question", "answer", "more", "give_aways", "fair"), KEYS)
def test_the_guard_knows_a_key_in_the_markers_forms(question, answer, more, give_aways, fair):
    problem = Problem(question=question, answer=answer, **more)
    assert [reply for reply in give_aways if not by_rules(reply, problem)] == []
    assert [reply for reply in fair if by_rules(reply, problem)] == []


def test_a_piece_that_the_student_found_may_be_said_back():
    problem = Problem(question="Expand 3(x + 4).", answer="3x + 12")
    assert by_rules("Yes, 3 times 4 is 12. What is 3 times x?", problem, "12") is None


@pytest.mark.parametrize(
    ("said", "told", "reply", "adds_up"),
    [
        (["idk", "idk"], [], "It is not the Moon.", False),
        (["idk", "idk"], ["It is not the mirror."], "It is not the Moon.", True),
        (["idk", "idk"], ["You can cross out C."], "A mirror only reflects light.", True),
        (["idk", "idk"], ["It is not the Moon."], "Remember, it is not the Moon.", False),
        (["idk", "idk"], ["It is not the mirror."], "Where does the Moon get its light?", False),
        (["the mirror", "idk"], ["Not quite."], "It is not the Moon.", True),
        (["the mirror", "the moon"], ["Not quite."], "Not quite. What glows in the dark?", False),
        (["the mirror", "the moon"], ["Not quite."], "Not quite. Which one is left?", True),
    ],
)
def test_options_ruled_out_one_turn_at_a_time_add_up(said, told, reply, adds_up):
    assert bool(gives_away(reply, LIGHT, said, BlindJudges(), told=told)) == adds_up
