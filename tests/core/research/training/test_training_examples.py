from hypothesis import given
from hypothesis import strategies as st

from core.research.evaluation.references import LabelledDialogue
from core.research.synthesis.records import WrittenTurn
from core.research.training.examples import examples_in
from core.research.training.split import split
from core.tutor.paper import PaperTutor
from core.tutor.tutor import Tutor
from harness.scripted import ScriptedModel, ScriptedWriter, take_lesson

PROBLEM = {"question": "Ana has 3 bags of 8 plums. How many plums has she?", "answer": "24"}


def recorded(lesson):
    turns = [WrittenTurn.of(turn).model_dump() for turn in lesson.turns]
    return LabelledDialogue(problem=lesson.problem, turns=turns)


def test_the_prompts_trained_on_are_the_ones_that_were_served(judges):
    model = ScriptedModel("What does Omar do after baking?")
    lesson = take_lesson(
        Tutor(model.examined, judges), "muffins-1", "", "4 x 6 = 24\nSo 2 are left"
    )
    [(prompt, question)] = examples_in(recorded(lesson), judges)
    assert prompt in model.prompts
    assert question == " What does Omar do after baking?"


def test_the_plans_words_are_learnt_only_on_request(judges):
    lesson = recorded(take_lesson(Tutor(ScriptedModel().examined, judges), "muffins-1", "", "12"))
    assert examples_in(lesson, judges) == []
    assert len(examples_in(lesson, judges, prepared=True)) == 2


def test_the_papers_teacher_is_trained_on_the_papers_prompts(judges):
    writer = ScriptedWriter(lambda _: "What glows?")
    tutor = PaperTutor(writer, judges, consultant=ScriptedWriter(lambda _: "Fine."))
    lesson = take_lesson(tutor, "light-1", "hi", "a mirror")
    examples = examples_in(recorded(lesson), judges, paper=True)
    assert examples == [(prompt, "What glows?") for prompt in writer.prompts]


def test_another_tutors_reply_is_cut_to_its_question_and_what_meno_would_not_ask_is_left_out(
    judges,
):
    turns = [
        {
            "student": "11",
            "teacher": "You added. Why?\nHow many plums are in one bag? Take your time.",
        },
        {"student": "8", "teacher": "Yes, that's it"},
        {"student": "ok", "teacher": "Put them together. How many is that?"},
        {"student": "ok", "teacher": "Are there 24 plums in the bags?"},
        {"student": "24"},
    ]
    [(prompt, reply)] = examples_in(LabelledDialogue(problem=PROBLEM, turns=turns), judges)
    assert prompt.opening.endswith("Question:") and reply == " How many plums are in one bag?"


def test_a_turn_with_no_reply_can_be_another_turns_history(judges):
    turns = [{"student": "hello"}, {"student": "11", "teacher": "Does a bag hold 8 plums?"}]
    assert len(examples_in(LabelledDialogue(problem=PROBLEM, turns=turns), judges)) == 1


def test_only_the_preferred_reply_of_a_reviewed_dialogue_is_learnt(judges):
    turns = [
        {"student": "11", "teacher": "Why?"},
        {"student": "i added", "teacher": "What is in one bag?", "preferred": True},
    ]
    examples = examples_in(LabelledDialogue(problem=PROBLEM, turns=turns), judges)
    assert [each.reply for each in examples] == [" What is in one bag?"]


@given(
    st.lists(st.tuples(st.integers(0, 30), st.none() | st.integers(0, 30)), min_size=1),
    st.integers(0, 9),
)
def test_no_question_or_group_is_on_both_sides_of_the_split(pairs, seed):
    dialogues = [
        LabelledDialogue(problem={"question": f"Q{question}"}, group=group, turns=[])
        for question, group in pairs
    ]
    sides = split(dialogues, [[pair] for pair in pairs], 0.1, seed)
    (questions, groups), (kept_questions, kept_groups) = (
        [{turns[0][part] for turns in side.turns} - {None} for part in (0, 1)] for side in sides
    )
    assert questions and not questions & kept_questions and not groups & kept_groups
    assert sum(len(side.turns) for side in sides) == len(pairs)


def test_a_tenth_of_the_problems_is_kept_back():
    dialogues = [LabelledDialogue(problem={"question": f"Q{n // 2}"}, turns=[]) for n in range(80)]
    learnt, kept = split(dialogues, [["turn"]] * 80, 0.1, seed=0)
    assert (learnt.problems, kept.problems, len(kept.turns)) == (36, 4, 8)
