"""The teaching notes are well formed, and plans, answers and counter-questions draw on them."""

import pytest

from core.marking.judgement import Intent, Verdict
from core.problems.problem import Problem
from core.safety.unfit import unfit
from core.text.arithmetic import calculations, false_sums
from core.text.words import sentences
from core.trust import ExaminedModel
from core.tutor.guard.form import question_count
from core.tutor.guard.guard import has_part_of_the_key
from core.tutor.notes.note import all_notes
from core.tutor.planning.plan_check import faults_in
from core.tutor.planning.planner import Planner
from core.tutor.tutor import Tutor
from harness.scripted import ScriptedModel, knows_it, take_lesson

SPOON = Problem(
    question="Explain why a metal spoon feels colder than a wooden spoon in the same drawer.",
    answer="Metal is a better conductor, so it takes heat from your hand faster.",
)
TENDON = Problem(
    question="Which tissue joins a muscle to a bone?",
    options=["Ligament", "Tendon", "Cartilage"],
    answer="Tendon",
)
TRAPEZIUM = Problem(
    question="A trapezium is 4 cm high, with parallel sides of 5 cm and 9 cm. What is its area?",
    answer="28",
)


def planned(problem, judges, model=None):
    examined = model.examined if model else ExaminedModel(ScriptedModel())
    return Planner(examined, judges).prepared(problem, None)


def lesson(judges, problem, *messages, **opinions):
    tutor = Tutor(ScriptedModel(**opinions).examined, judges)
    return take_lesson(tutor, planned(problem, judges), "", *messages)


def steps_of(note):
    return filter(None, [*note.steps, note.transfer, *(each.counter for each in note.beliefs)])


def test_every_note_has_its_own_topic_and_a_way_to_teach_it():
    assert len({note.topic for note in all_notes()}) == len(all_notes())
    assert [note.topic for note in all_notes() if not (note.worked or note.steps)] == []


def test_every_question_of_a_note_is_one_question_with_an_answer():
    steps = [step for note in all_notes() for step in steps_of(note)]
    asked = filter(None, (each for step in steps for each in (step.question, step.smaller)))
    assert [each for each in asked if question_count(each) != 1 or unfit(each)] == []
    assert [step for step in steps if not step.answer or step.answer in step.wrong] == []


def test_what_a_note_states_asks_nothing_and_has_no_false_sum():
    told = [line for note in all_notes() for line in note.statements]
    told += [step.why for note in all_notes() for step in steps_of(note)]
    assert [line for line in told if question_count(line) or false_sums(line) or unfit(line)] == []
    worked = [line for note in all_notes() if note.worked for line in note.worked.steps]
    assert [each for line in worked for each in calculations(line) if not each.is_right] == []


@pytest.mark.parametrize("problem", [SPOON, TENDON])
def test_a_plan_comes_from_the_notes_even_with_a_model_that_earned_no_job(judges, problem):
    prepared = planned(problem, judges)
    assert not prepared.plan.is_thin and faults_in(prepared, judges) == []
    assert len(prepared.plan.summary.split()) > 12


@pytest.mark.parametrize(
    "problem",
    [
        Problem(question="Who wrote Oliver Twist?", answer="Charles Dickens"),
        SPOON.model_copy(update={"language": "es"}),
    ],
)
def test_no_note_is_forced_on_another_subject_or_language(judges, problem):
    assert planned(problem, judges).plan.is_thin


def test_a_wrong_option_is_tested_by_the_notes_question_on_the_belief_behind_it(judges):
    first, second, *_ = planned(TENDON, judges).plan.misconceptions
    assert (first.answer, second.answer) == ("Ligament", "Cartilage")
    assert first.counter != second.counter


@pytest.mark.usefixtures("no_types")
def test_the_model_is_shown_the_method_of_the_problems_kind(judges):
    model = ScriptedModel()
    planned(TRAPEZIUM, judges, model)
    [example] = [n.worked for n in all_notes() if n.topic == "The area of a trapezium"]
    assert example.question in [
        message.content for each in model.prompts for message in each.messages
    ]


@pytest.mark.parametrize("asked", ["what does ligament mean", "i dont get what a ligament is"])
def test_a_word_is_defined_from_the_notes(judges, asked):
    reply = lesson(judges, TENDON, asked).turns[-1].reply
    assert "ligament" in reply.text and reply.waiting is None


def test_a_definition_that_is_the_answer_is_kept_back(judges):
    reply = lesson(judges, TENDON, "what is a tendon").turns[-1].reply
    assert "tendon" not in reply.text.lower() and reply.waiting


@pytest.mark.parametrize(
    "asked",
    ["why do we have bones at all", "what are joints for", "can you pull a muscle in your tongue"],
)
def test_a_question_with_no_mark_is_not_marked_as_an_answer(judges, asked):
    assert lesson(judges, TENDON, asked).turns[-1].judgement.intent is Intent.QUESTION


def test_a_wrong_idea_gets_the_notes_counter_question_and_then_a_fact(judges):
    idea = "metal is always at a lower temperature than wood in the same room"
    *_, first, second = lesson(
        judges, SPOON, SPOON.answer, idea, idea, reason=False, claim=False
    ).turns
    [note] = [each for each in all_notes() if each.topic == "Why metal feels colder than wood"]
    assert first.reply.asked in [each.counter for each in note.beliefs]
    assert first.reply.asked.why not in first.reply.text
    assert first.reply.asked.why in second.reply.text


@pytest.mark.parametrize(
    ("claim", "fact", "said"),
    [
        (True, True, "You are right that"),
        (False, False, "You wrote"),
    ],
)
def test_a_remark_is_blamed_only_if_it_is_false_from_both_angles(judges, claim, fact, said):
    remark = "metal railings feel freezing on a frosty morning"
    reply = lesson(judges, SPOON, remark, claim=claim, fact=fact).turns[-1].reply
    assert said in reply.text and remark in reply.text


def test_no_fact_is_given_that_explains_the_answer_before_it_is_found(judges):
    idea = "metal is always at a lower temperature than wood in the same room"
    turns = lesson(judges, SPOON, idea, idea, "why does metal feel cold", claim=False).turns
    told = [line for turn in turns for line in sentences(turn.reply.text) if "?" not in line]
    assert [line for line in told if "faster" in line or "conductor" in line] == []


def test_a_note_that_never_names_the_key_makes_no_plan(judges):
    other = TENDON.model_copy(update={"options": ("Ligament", "Sinew"), "answer": "Sinew"})
    assert planned(other, judges).plan.is_thin


def test_only_a_question_is_excused_the_keys_words_for_offering_a_choice():
    assert has_part_of_the_key("A good conductor takes heat faster from a hand or foot.", SPOON)
    assert not has_part_of_the_key("Does a conductor take heat faster or slower?", SPOON)


@pytest.mark.parametrize(
    ("asked", "word"),
    [
        ("why do bones crack when you click your fingers", None),
        ("do muscles ever push", "muscle can only"),
    ],
)
def test_a_question_gets_the_notes_answer_only_if_they_have_that_question(judges, asked, word):
    reply = lesson(judges, TENDON, asked, intent="Question", fit=word is not None).turns[-1].reply
    assert (reply.waiting is None) == bool(word) and (word or "") in reply.text


@pytest.mark.usefixtures("no_types")
def test_one_who_is_lost_in_a_sum_gets_the_idea_on_tiny_numbers_and_then_the_step_again(judges):
    chain = (
        " do the parallel sides add up to? They add up to 5 + 9 = 14.\n"
        "Step: What is half of that? Half is 14 ÷ 2 = 7.\nStep: And the area? It is 7 × 4 = 28."
    )
    problem = planned(TRAPEZIUM, judges, ScriptedModel(write=lambda _: chain))
    tutor = Tutor(ScriptedModel().examined, judges)
    _, lost, back = take_lesson(tutor, problem, "", "idk", knows_it).turns
    [note] = [each for each in all_notes() if each.topic == "The area of a trapezium"]
    assert lost.reply.asked == note.steps[0] and back.reply.asked.answer == "14"


def test_a_wrong_option_that_no_belief_explains_is_given_its_meaning(judges):
    cell = Problem(
        question="Which part of a plant cell absorbs light for photosynthesis?",
        options=["Nucleus", "Chloroplast", "Vacuole"],
        answer="Chloroplast",
    )
    reply = lesson(judges, cell, "the answer is C").turns[-1].reply.text
    assert "A vacuole is" in reply and "hloroplast" not in reply


def test_a_wrong_idea_that_a_note_knows_is_doubted_though_the_model_vouches_for_it(judges):
    balloon = Problem(
        question="Use particles to explain why a sealed balloon gets smaller in a freezer.",
        answer="The air particles slow down, so they hit the sides less hard and come closer.",
    )
    said = "the particles shrink when they get cold"
    turn = lesson(judges, balloon, said, claim=True, fact=True, reply=True).turns[-1]
    assert turn.judgement.verdict is not Verdict.CORRECT
    assert "shrink" in turn.reply.text and turn.reply.asked.answer


def test_a_wrong_idea_that_a_note_knows_gets_no_yes_when_it_is_asked(judges):
    heart = Problem(
        question="Why does your heart beat faster when you run?",
        answer="It pumps blood faster, to bring the muscles more oxygen.",
    )
    asked = "does your heart beat faster to make more blood for running?"
    turn = lesson(judges, heart, asked, claim=True, fact=True, reply=True, intent="Question")
    assert "that's so" not in turn.turns[-1].reply.text
