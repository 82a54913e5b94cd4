"""Each part of a message is heard, however sure the model is of it."""

import pytest

from core.marking.judgement import Verdict
from core.problems.plan import Plan, Step
from core.problems.problem import Problem
from core.tutor.tutor import Tutor
from harness.scripted import ScriptedModel, job_of, take_lesson

pytestmark = pytest.mark.usefixtures("no_notes")

SEAWATER = Step(
    question="What is left when seawater dries up?",
    answer="salt",
    why="The salt is left, so it was in the water all along.",
)
TASTE = Step(question="How does the drink taste?", answer="sweet")
SUGAR = Problem(
    question="Sugar is stirred into tea until it cannot be seen. What happens to the cup's mass?",
    options=["It goes up", "It stays the same"],
    answer="It goes up",
    plan=Plan(steps=[SEAWATER, TASTE]),
)
HEART = Problem(
    question="Why does your heart beat faster when you run?",
    answer="Your muscles need more oxygen, and the heart pumps the blood that brings it to them.",
    plan=Plan(steps=[Step(question="What does the heart pump?", answer="blood"), TASTE]),
)
PERCENT = Problem(
    question="Work out 35% of the 240 pupils in Year 7.",
    answer="84",
    plan=Plan(steps=[Step(question="What is 10% of 240?", answer="24")]),
)
IDEA = "dissolved stuff weighs nothing at all"


class Weighing(ScriptedModel):
    """Gives these odds to a job's question about some words, and is sure that all else is true."""

    def __init__(self, words, **odds):
        super().__init__(claim=True, fact=True)
        self.words, self.odds = words, odds

    def weigh(self, prompt, labels, urgency=None, deadline=None):
        is_on_it = labels[0] in ("Yes", "True") and self.words in prompt.messages[-1].content
        if is_on_it and job_of(prompt) in self.odds:
            return [self.odds[job_of(prompt)], 0]
        return super().weigh(prompt, labels, urgency, deadline)


@pytest.fixture
def last_turn(judges):
    def take(model, problem, *messages):
        return take_lesson(Tutor(model.examined, judges), problem, "", *messages).turns[-1]

    return take


def test_a_wrong_idea_is_found_behind_a_right_answer_and_a_longer_true_remark(last_turn):
    said = f"salt. we saw lots of white crusty bits on the rocks at the beach but {IDEA}"
    turn = last_turn(Weighing(IDEA, claim=-5, fact=-5), SUGAR, said)
    assert turn.judgement.mistake == IDEA and turn.reply.text.startswith("Yes, “salt” is right.")


def test_an_idea_that_only_leans_to_wrong_is_asked_about_and_not_blamed(last_turn):
    turn = last_turn(Weighing(IDEA, claim=-0.5, fact=0), SUGAR, f"salt. but {IDEA}")
    assert turn.judgement.mistake is None
    assert IDEA in turn.reply.text and turn.reply.asked != TASTE


def test_a_mistake_that_is_made_again_needs_less_proof(last_turn):
    model = Weighing(IDEA, claim=-5, fact=-5)

    def again(_):
        model.odds = {"claim": -0.5, "fact": 0}
        return f"sweet. but {IDEA}"

    assert last_turn(model, SUGAR, f"salt. but {IDEA}", again).judgement.mistake == IDEA


@pytest.mark.parametrize(("odds", "is_solved"), [(2, False), (9, True)])
def test_a_link_of_an_explanation_is_not_the_whole_unless_the_model_is_very_sure(
    last_turn, odds, is_solved
):
    said = "blood. so the heart pumps faster and brings blood with oxygen to your muscles"
    assert (
        last_turn(Weighing("pumps faster", answer=odds), HEART, said).judgement.solved is is_solved
    )


def test_one_who_cannot_see_the_point_of_a_case_is_told_what_it_shows(last_turn):
    turn = last_turn(ScriptedModel(), SUGAR, "salt. but whats that got to do with tea")
    assert SEAWATER.why in turn.reply.text and turn.reply.waiting is None


def test_a_missed_step_is_explained(last_turn):
    plan = Plan(steps=[SEAWATER.model_copy(update={"wrong": ("nothing",)}), TASTE])
    turn = last_turn(ScriptedModel(), SUGAR.model_copy(update={"plan": plan}), "nothing")
    assert SEAWATER.why in turn.reply.text and turn.reply.asked == TASTE


@pytest.mark.parametrize(
    ("said", "mistake"),
    [
        ("10% is 24 so 30% is 62 and 5% is 12 so its 74", "30% is 62"),
        ("10% is 24 so 30% is 72 and 5% is 12 so its 84", None),
        ("10% is 24 so 30% is 3 x 24", None),
    ],
)
def test_a_percentage_with_no_sum_is_checked_against_the_problems_amount(last_turn, said, mistake):
    assert last_turn(ScriptedModel(), PERCENT, said).judgement.mistake == mistake


def test_one_who_asks_what_was_wrong_is_shown_their_mistake(last_turn):
    model = ScriptedModel(intent="Question")
    turn = last_turn(model, PERCENT, "240 / 10 = 34", "why didnt my way work")
    assert turn.judgement.verdict is Verdict.NO_ATTEMPT and "240 / 10 = 34" in turn.reply.text


def test_a_hunch_about_the_numbers_is_tried_out_and_gets_no_yes_from_the_model(last_turn):
    model = ScriptedModel(write=lambda _: "Yes, you do.", reply=True, claim=True, fact=True)
    reply = last_turn(model, PERCENT, "24. so do i treble the ten percent?").reply
    assert "you do." not in reply.text and reply.text.endswith("when you do that?")


def test_to_speak_of_the_right_option_is_not_to_choose_it(last_turn):
    ice = Problem(
        question="Which ice cube melts last?",
        options=["The one on a metal tray", "The one wrapped in a thick woolly sock"],
        answer="The one wrapped in a thick woolly sock",
        plan=Plan(steps=[SEAWATER, TASTE]),
    )
    model = ScriptedModel(answer=False)
    said = "salt. so the sock gives the ice warmth too cos socks are warm"
    assert not last_turn(model, ice, said).judgement.solved
    assert last_turn(model, ice, "salt. so its B").judgement.solved


def test_one_who_leaves_the_right_option_is_not_told_that_their_answer_is_right(last_turn):
    model = ScriptedModel(reason=False)
    turn = last_turn(model, SUGAR, "it goes up", f"it stays the same cos {IDEA}")
    assert turn.judgement.mistake and "answer is right" not in turn.reply.text


def test_one_who_answers_a_step_and_is_still_lost_hears_what_it_shows(last_turn):
    turn = last_turn(ScriptedModel(), SUGAR, "salt. im confused")
    assert turn.judgement.verdict is Verdict.CORRECT and SEAWATER.why in turn.reply.text


def test_the_reason_for_a_steps_right_answer_is_not_blamed(last_turn):
    reason = "only the water goes up into the air"
    turn = last_turn(Weighing(reason, claim=-5, fact=-5), SUGAR, f"salt because {reason}")
    assert turn.judgement.verdict is Verdict.CORRECT and turn.judgement.mistake is None


def test_a_wrong_option_with_a_question_mark_is_an_answer(last_turn):
    turn = last_turn(ScriptedModel(), SUGAR, "salt. but the sugar vanishes so it stays the same?")
    assert turn.judgement.picked == "It stays the same" and turn.judgement.question is None


def test_one_who_asks_if_a_tested_idea_was_wrong_is_told_that_it_was_only_tested(last_turn):
    model = Weighing(IDEA, claim=-0.5, fact=0)
    turn = last_turn(model, SUGAR, f"salt. but {IDEA}", "i dunno. was what i said wrong?")
    assert "had not found it wrong" in turn.reply.text and turn.reply.waiting is None
