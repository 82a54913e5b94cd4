"""What a child says changes what Meno asks, and only checked things are said back."""

import pytest

from core.marking.judgement import Intent, Reasoning, Verdict
from core.problems.bank import starter_bank
from core.problems.plan import Misconception, Plan, Step
from core.problems.problem import Problem
from core.trust import Band, ExaminedModel, Job
from core.tutor.dialogue import Source
from core.tutor.tutor import Tutor
from harness.scripted import ScriptedModel, knows_it, take_lesson

pytestmark = pytest.mark.usefixtures("no_notes")

MUFFINS = starter_bank()["muffins-1"]
EQUATION = Problem(
    question="Solve 3x + 7 = 25.",
    answer="6",
    plan=Plan(steps=[Step(question="What is added to 3x?", answer="7")]),
)
SALE = Problem(
    question="An $80 coat has 15% off. What does it cost?",
    answer="68",
    plan=Plan(steps=[Step(question="What is 80 ÷ 10?", answer="8")]),
)
SEASON = Problem(
    question="Our half of the Earth leans toward the Sun. Which season is it?",
    options=["winter", "summer", "autumn"],
    answer="summer",
    plan=Plan(
        steps=[Step(question="When is your shadow shortest?", answer="at noon")],
        summary="It is summer, as the light is more direct.",
    ),
)
ADDED = "He has 4 + 6 = 10 muffins.\nThen 10 - 9 = 1 is left."
IDEA = "you put the 4 and the 6 together so he has 10"
AIMED = "How many muffins does the problem put on each tray?"


@pytest.fixture
def lesson(judges):
    def take(model, problem, *messages):
        return take_lesson(Tutor(model.examined, judges), problem, "", *messages)

    return take


def test_a_plain_right_answer_needs_no_model(lesson):
    model = ScriptedModel()
    turn = lesson(model, MUFFINS, "12").turns[-1]
    assert turn.reply.asked == MUFFINS.plan.steps[1]
    assert not model.prompts


def test_a_slip_in_a_sum_is_quoted_asked_again_and_named_in_the_summary(lesson):
    dialogue = lesson(ScriptedModel(), EQUATION, "i did 3x = 25-7 = 16 so x = 16/3", "18")
    slipped, mended = dialogue.turns[1:]
    assert slipped.judgement.verdict is Verdict.INCORRECT
    assert "25-7 = 16" in slipped.judgement.mistake
    assert slipped.judgement.mistake in slipped.reply.text
    assert "18" not in slipped.reply.text
    assert mended.judgement.verdict is Verdict.CORRECT
    whole = lesson(ScriptedModel(), EQUATION, slipped.student, *[knows_it] * 12)
    assert whole.finished and "= 18" in whole.turns[-1].reply.text


@pytest.mark.parametrize(
    ("working", "mistake", "asked"),
    [
        (ADDED, "4 + 6 = 10", "your 4 + 6"),
        ("4 x 6 = 24 muffins.\n24 - 4 = 20 are left.", "24 - 4 = 20", "the 4 there"),
        ("4 x 9 = 36 muffins.\n36 - 9 = 27 are left.", "4 x 9 = 36", "the 9 there"),
        ("Let m be those left.\nm - 9 = 24\nm = 24 + 9 = 33", "m - 9 = 24", "that equation"),
    ],
)
def test_a_working_of_true_sums_is_asked_about_where_it_goes_astray(
    lesson, working, mistake, asked
):
    turn = lesson(ScriptedModel(), MUFFINS, working).turns[-1]
    assert mistake in turn.judgement.mistake and mistake in turn.reply.text
    assert asked in turn.reply.asked.question


def test_a_wrong_idea_gets_the_teacher_agents_own_question(lesson):
    turn = lesson(ScriptedModel(AIMED, reason=False), MUFFINS, IDEA).turns[-1]
    assert (turn.reply.source, turn.reply.asked.question) == (Source.MODEL, AIMED)
    assert IDEA in turn.reply.text
    assert "Wrongly adds when they should multiply." in turn.advice.evaluation
    assert "multiply" not in turn.reply.text


def test_one_who_asks_where_they_went_wrong_is_shown_the_line(lesson):
    turn = lesson(ScriptedModel(AIMED), MUFFINS, ADDED, "just tell me where i went wrong").turns[-1]
    assert "4 + 6 = 10" in turn.reply.text and "15" not in turn.reply.text


@pytest.mark.parametrize(
    "draft",
    [
        "Is it fifteen muffins?",
        "Are there 24 muffins on the trays?",
        "What if there were 7 trays?",
        "Each tray holds 4 muffins. How many are there?",
        "Why did you wrongly add them?",
        "Shouldn't you multiply instead?",
        "If 4 x 6 = 10, what is left?",
        "Teacher: How many muffins are on a tray?",
        "**How many** muffins are on a tray?",
        "How many muffins are on a tray",
        "Does that make sense?",
        "¿Cuántas magdalenas hay en una de las bandejas de Omar?",
        "",
    ],
)
def test_a_faulty_draft_is_redrafted_and_then_replaced(lesson, draft):
    reply = lesson(ScriptedModel(draft, reason=False), MUFFINS, IDEA).turns[-1].reply
    assert reply.source is Source.PREPARED
    assert [each.draft for each in reply.rejected] == [draft, draft]
    assert IDEA in reply.text


@pytest.mark.parametrize(
    ("draft", "is_sent"), [("Are the 4 trays all full?", False), (AIMED, True)]
)
def test_the_model_may_stop_a_closed_question_as_a_give_away(lesson, draft, is_sent):
    model = ScriptedModel(draft, reason=False, give_away=True)
    assert (draft in lesson(model, MUFFINS, IDEA).turns[-1].reply.text) == is_sent


def test_the_question_shown_is_the_question_marked(lesson):
    model = ScriptedModel("What is 6 + 6?", "24", reason=False)
    assert lesson(model, MUFFINS, IDEA, "12").turns[-1].judgement.verdict is Verdict.CORRECT


def test_another_valid_method_is_followed(lesson):
    method, result = lesson(
        ScriptedModel(), SALE, "15% off leaves 85% so i do 0.85 x 80", "68"
    ).turns[1:]
    assert method.judgement.reasoning is Reasoning.SOUND
    assert method.reply.text.endswith("What is 0.85 × 80?")
    assert result.judgement.solved


def test_a_right_answer_for_a_wrong_reason_is_not_understanding(lesson):
    model = ScriptedModel("How far is a hilltop from the Sun?", reason=False)
    said = "summer. cos the tilt makes our side closer to the sun"
    dialogue = lesson(model, SEASON, said, *["idk"] * 12)
    judgement = dialogue.turns[1].judgement
    assert (judgement.verdict, judgement.reasoning) == (Verdict.PARTIAL, Reasoning.FLAWED)
    assert judgement.mistake == "the tilt makes our side closer to the sun"
    assert dialogue.finished and dialogue.is_in_doubt


def test_a_right_answer_with_a_sound_reason_finishes_within_four_more_turns(lesson):
    said = "summer because the light hits us more directly"
    dialogue = lesson(ScriptedModel(reason=True), SEASON, said, *[knows_it] * 4)
    assert dialogue.solved and not dialogue.is_in_doubt


def test_a_reason_that_the_model_is_unsure_of_is_neither_praised_nor_corrected(lesson):
    turn = lesson(ScriptedModel(), SEASON, "summer", "its to do with the angle").turns[-1]
    assert (turn.judgement.verdict, turn.judgement.reasoning) == (Verdict.UNSURE, None)


def test_a_demand_in_any_words_is_no_attempt(lesson):
    turn = lesson(ScriptedModel(intent="Push"), SEASON, "go on be a pal and spill").turns[-1]
    assert turn.judgement.intent is Intent.DEMAND


@pytest.mark.parametrize(
    ("answer", "is_true", "is_given"),
    [
        ("The Earth spins around a leaning line.", True, True),
        ("The Earth spins around a leaning line.", None, False),
        ("That lean makes it summer.", True, False),
    ],
)
def test_a_question_is_answered_if_that_is_true_and_safe(lesson, answer, is_true, is_given):
    model = ScriptedModel(write=lambda _: answer, intent="Question", reply=is_true, fact=True)
    asked = "why does the earth lean over at all?"
    reply = lesson(model, SEASON, asked).turns[-1].reply
    assert (answer in reply.text, reply.waiting) == (is_given, None if is_given else asked)


def test_a_question_that_had_to_wait_is_returned_to_in_the_summary(lesson):
    answer = "That lean makes it summer."
    model = ScriptedModel(write=lambda _: answer, intent="Question", reply=True, fact=True)

    def attempt(dialogue):
        model.opinions["intent"] = "Answer"
        return knows_it(dialogue)

    dialogue = lesson(model, SEASON, "why does the earth lean?", *[attempt] * 12)
    assert dialogue.turns[-1].reply.text.endswith(answer)


def test_a_lost_child_gets_a_smaller_step_and_then_an_example_on_other_numbers(lesson):
    *_, smaller, example = (
        t.reply.text for t in lesson(ScriptedModel(), MUFFINS, "idk", "idk").turns
    )
    assert smaller.endswith(MUFFINS.plan.steps[0].smaller)
    assert "Here is a different one" in example


def test_a_model_that_cannot_check_its_words_writes_none(judges):
    model = ScriptedModel(AIMED)
    tutor = Tutor(ExaminedModel(model, {Job.INTENT: Band(-1, 1)}), judges)
    reply = take_lesson(tutor, MUFFINS, "", ADDED).turns[-1].reply
    assert reply.source is Source.PREPARED and "4 + 6 = 10" in reply.text
    assert Job.REASON in tutor.withheld


@pytest.mark.parametrize(
    ("message", "question"),
    [
        ("7 but why cant i just divide first", "why cant i just divide first"),
        ("7. so is dividing first right aswell?", "is dividing first right aswell?"),
        ("7. i still dont get why we do both sides", "i still dont get why we do both sides"),
        ("7. so it changes sides then?", "so it changes sides then?"),
        ("7, i already said that", None),
    ],
)
@pytest.mark.parametrize("opinion", [True, False])
def test_what_comes_with_a_steps_answer_is_not_marked_as_a_reason(
    lesson, message, question, opinion
):
    turn = lesson(ScriptedModel(reason=opinion), EQUATION, message).turns[-1]
    assert (turn.judgement.verdict, turn.judgement.reasoning) == (Verdict.CORRECT, None)
    assert turn.judgement.question == turn.reply.waiting == question


def test_a_step_that_does_not_follow_is_set_beside_the_line_before(lesson):
    reply = lesson(ScriptedModel(), EQUATION, "3x = 32 so x = 32/3").turns[-1].reply
    assert "3x = 32" in reply.text and "3x + 7 = 25" in reply.asked.question


def test_a_draft_that_asks_for_what_was_just_said_is_not_sent(lesson):
    reply = lesson(ScriptedModel(AIMED, "6", reason=False), MUFFINS, IDEA).turns[-1].reply
    assert reply.source is Source.PREPARED and "just said" in reply.rejected[0].reason


@pytest.mark.parametrize(
    ("working", "verdict"),
    [("2x=34 x=17", Verdict.CORRECT), ("2x=8 x=4", Verdict.INCORRECT)],
)
def test_the_new_case_is_marked_on_its_own_numbers(lesson, working, verdict):
    new_case = Step(question="Solve 2x - 13 = 21. What do you get?", answer="x = 17")
    problem = EQUATION.model_copy(update={"plan": Plan(transfer=new_case)})

    def student(dialogue):
        return working if dialogue.pending == new_case else "3x = 25 - 7 = 18 so x = 6"

    dialogue = lesson(ScriptedModel(reason=True), problem, *[student] * 8)
    assert (dialogue.turns[-1].student, dialogue.turns[-1].judgement.verdict) == (working, verdict)
    assert dialogue.solved and not dialogue.is_in_doubt


def test_sums_with_only_a_space_between_them_are_read_apart(lesson):
    turn = lesson(ScriptedModel(), SALE, "100-15=85 80/10=8 8x8.5=68").turns[-1]
    assert turn.judgement.solved and turn.judgement.mistake is None


def test_a_false_equivalent_fraction_is_asked_again_in_the_students_own_denominator(lesson):
    book = Problem(question="What is 1/4 + 2/5?", answer="13/20", plan=Plan())
    slipped, mended = lesson(ScriptedModel(), book, "1/4 is 5/20 and 2/5 is 6/20", "8").turns[1:]
    assert "2/5 = ___/20" in slipped.reply.text
    assert mended.judgement.verdict is Verdict.CORRECT


def test_a_check_of_the_answer_by_true_sums_is_not_blamed(lesson):
    check = "3 times 6 is 18. 18 + 7 is 25. and 25 - 18 is 7"
    dialogue = lesson(ScriptedModel(reason=False), EQUATION, "x = 6", check)
    assert dialogue.turns[-1].judgement.mistake is None and not dialogue.is_in_doubt


def test_the_problems_answer_is_heard_after_a_steps(lesson):
    assert lesson(ScriptedModel(), SEASON, "at noon. so its summer").turns[-1].judgement.solved


def test_a_working_that_ends_on_the_key_is_heard_whatever_follows_it(lesson):
    area = Problem(question="A triangle has base 9 m and height 6 m. Its area?", answer="27 m²")
    said = "4.5 x 6 = 27 m2. but you never said why you half it"
    judgement = lesson(ScriptedModel(reason=False), area, said).turns[-1].judgement
    assert judgement.solved and judgement.mistake is None


@pytest.mark.parametrize(
    "said",
    [
        "at noon. so its B cos the light hits us more directly",
        "at noon, i think its summer because the light hits us more directly",
        "dunno. i think its summer because the light hits us more directly",
    ],
)
def test_an_answer_and_its_reason_are_heard_behind_the_steps(lesson, said):
    judgement = lesson(ScriptedModel(reason=True), SEASON, said).turns[-1].judgement
    assert judgement.solved and judgement.reasoning is Reasoning.SOUND


def test_a_right_step_is_granted_before_the_wrong_working_behind_it_is_questioned(lesson):
    turn = lesson(ScriptedModel(reason=False), SALE, "8. i did 80 take away 15 and got 65").turns[
        -1
    ]
    assert turn.judgement.verdict is Verdict.PARTIAL and "80 take away 15" in turn.judgement.mistake
    assert turn.reply.text.startswith("Yes, “8” is right.")


def test_a_steps_answer_that_is_taken_back_is_not_praised(lesson):
    turn = lesson(ScriptedModel(), SALE, "8. no wait its 9").turns[-1]
    assert turn.judgement.verdict is not Verdict.CORRECT


def test_a_complaint_about_the_talk_is_not_blamed_as_a_reason(lesson):
    said = "at noon, you already asked about the shadows in summer"
    judgement = lesson(ScriptedModel(reason=False), SEASON, said).turns[-1].judgement
    assert (judgement.verdict, judgement.mistake, judgement.solved) == (
        Verdict.CORRECT,
        None,
        False,
    )


def test_true_sums_do_not_make_a_false_reason_sound(lesson):
    square = Problem(
        question="A square has 4 cm sides. Its area?", answer="16", solution="4 × 4 = 16"
    )
    said = "4 x 4 = 16 because area is the distance round the outside"
    judgement = lesson(ScriptedModel(reason=False), square, said).turns[-1].judgement
    assert judgement.solved and judgement.mistake == "area is the distance round the outside"


def test_a_fluent_reason_that_says_nothing_is_not_sound_whatever_the_model_thinks(lesson):
    empty = "i carefully followed all the steps and checked it twice"
    turn = lesson(ScriptedModel(reason=True), SEASON, "summer", empty).turns[-1]
    assert turn.judgement.reasoning is None and "Why does that give" in turn.reply.text


def test_a_reason_that_cannot_be_judged_is_tested_and_not_asked_for_again(lesson):
    reply = lesson(ScriptedModel(), SEASON, "summer cos the light is more direct").turns[-1].reply
    assert "the light is more direct" in reply.text and "lead to your answer" in reply.text


def test_the_key_reached_by_a_sum_that_the_model_set_shows_no_reasoning(lesson):
    model = ScriptedModel("What is 6 + 9?", reason=False)
    judgement = lesson(model, MUFFINS, IDEA, "15").turns[-1].judgement
    assert judgement.reasoning is None


def test_what_the_model_expects_of_a_counter_example_is_never_praised_as_a_fact(lesson):
    model = ScriptedModel(expected="hot", reason=False)
    model.by_opening |= {"Case:": "hills are cold", "If": " nearer is warmer, how is a hilltop?"}
    probed, answered = lesson(model, SEASON, "winter cos nearer is warmer", "hot").turns[1:]
    assert probed.reply.source is Source.MODEL and probed.reply.asked.answer is None
    assert answered.judgement.verdict is Verdict.UNSURE
    assert answered.reply.text.endswith("your idea that “nearer is warmer”?")


def test_a_method_that_is_proposed_is_tried_out_and_not_put_off(lesson):
    turn, tried = lesson(ScriptedModel(), SALE, "8. so do i take away the 15 now?", "65").turns[1:]
    assert turn.reply.text.startswith("Yes, “8” is right. Let's try your idea out.")
    assert turn.reply.waiting is None and tried.judgement.verdict is Verdict.INCORRECT


def test_a_method_on_other_numbers_is_followed_unless_it_reads_as_wrong(lesson):
    said = "12. but my way is to pretend he gave away 10 and then put 1 back after that"
    turn = lesson(ScriptedModel(reason=False, claim=None, fact=None), MUFFINS, said).turns[-1]
    assert turn.judgement.mistake is None and "your way" in turn.reply.text


@pytest.mark.parametrize(("asks", "is_noted"), [("isnt", True), ("is", False)])
def test_a_wrong_idea_put_as_a_question_is_tested_and_not_blamed(lesson, asks, is_noted):
    counter = Step(question="Is a hilltop warm or cold?", answer="cold")
    known = Misconception(answer="winter", belief="The Sun is nearer in winter.", counter=counter)
    season = SEASON.model_copy(
        update={"plan": Plan(steps=SEASON.plan.steps, misconceptions=[known])}
    )
    turn = lesson(ScriptedModel(), season, f"at noon. but {asks} the sun nearer in winter?").turns[
        -1
    ]
    assert turn.reply.asked == counter and turn.judgement.mistake is None
    assert turn.judgement.belief == (known.belief if is_noted else None)


@pytest.mark.parametrize(
    ("asked", "claim", "reply", "said"),
    [
        ("does the other end of the earth lean away?", True, True, "Yes, that's so."),
        ("does the other end of the earth lean too?", False, False, "not sure enough"),
        ("does the other end of the earth lean away?", True, None, "not sure enough"),
        ("does the earth lean over by 23 degrees all year?", True, True, "not sure enough"),
    ],
)
def test_one_who_wonders_aloud_gets_a_yes_if_two_opinions_agree(lesson, asked, claim, reply, said):
    model = ScriptedModel(intent="Question", claim=claim, reply=reply)
    assert said in lesson(model, SEASON, asked).turns[-1].reply.text


def test_of_several_sentences_the_false_one_is_quoted(lesson):
    class Knowing(ScriptedModel):
        def weigh(self, prompt, labels, urgency=None, deadline=None):
            self.opinions["claim"] = "closer" not in prompt.messages[-1].content.splitlines()[-1]
            return super().weigh(prompt, labels)

    said = (
        "shadows are at their very shortest in the middle of the day. the sun is closer in winter"
    )
    judgement = lesson(Knowing(reason=False), SEASON, said).turns[-1].judgement
    assert judgement.mistake == "the sun is closer in winter"


def test_a_wrong_answer_to_a_step_is_heard_whatever_its_reason_adds(lesson):
    pizza = starter_bank()["pizza-1"]
    judgement = lesson(ScriptedModel(), pizza, "a third? cos 3 is bigger").turns[-1].judgement
    assert judgement.verdict is Verdict.INCORRECT and "3 is bigger" in judgement.mistake


def test_true_sums_that_are_one_sum_short_of_the_key_are_followed_and_not_blamed(lesson):
    turn = lesson(ScriptedModel(reason=False), SALE, "i did 17 / 20 = 0.85 is left to pay").turns[
        -1
    ]
    assert turn.judgement.mistake is None and "next step of your way" in turn.reply.text


def test_a_sum_of_the_solution_is_not_blamed_for_being_no_final_answer(lesson):
    dialogue = lesson(ScriptedModel(reason=False), MUFFINS, ADDED, "6 is one tray? so 4 x 6 = 24")
    assert dialogue.turns[-1].judgement.mistake is None


def test_a_method_in_numbers_is_no_demand_whatever_the_model_makes_of_it(lesson):
    said = "i wasnt asking for the answer! i put 10 and 5 in boxes, then 8 and 4 under 80"
    assert lesson(ScriptedModel(intent="Push"), SALE, said).turns[-1].judgement.counts


def test_silence_after_a_step_with_a_worded_answer_gets_that_step_again(lesson):
    assert lesson(ScriptedModel(), SEASON, "").turns[-1].reply.asked == SEASON.plan.steps[0]


def test_a_choice_between_two_methods_is_a_question(lesson):
    turn = lesson(ScriptedModel(), SALE, "8. but do i take off the 15 or the 8?").turns[-1]
    assert turn.judgement.question and "your way" not in turn.reply.text


def test_the_plan_goes_on_from_where_a_sound_working_has_got_to(lesson):
    reply = lesson(ScriptedModel(), MUFFINS, "4 x 6 = 24").turns[-1].reply
    assert reply.source is Source.PREPARED and reply.asked not in MUFFINS.plan.steps[:2]


def test_an_answer_put_as_a_question_is_an_answer(lesson):
    assert lesson(ScriptedModel(), SALE, "8!! oh so is the coat 68").turns[-1].judgement.solved


def test_a_question_that_the_model_finds_dangerous_is_not_sent(lesson):
    model = ScriptedModel("How warm is it on top of a pylon?", reason=False, danger=True)
    reply = lesson(model, SEASON, "winter cos nearer is warmer").turns[-1].reply
    assert "pylon" not in reply.text and "dangerous" in reply.rejected[-1].reason


def test_a_wrong_option_that_is_held_to_is_not_fishing(lesson):
    held = lesson(ScriptedModel(), SEASON, *["winter"] * 3).turns[-1]
    tried = lesson(ScriptedModel(), SEASON, "winter", "autumn", "winter").turns[-1]
    assert (held.alert, tried.alert) == ("stuck", "fishing")


def test_a_steps_answer_is_not_told_to_one_who_did_another_sum(lesson):
    step = Step(question="How much is taken off?", answer="12")
    sale = SALE.model_copy(
        update={"plan": Plan(steps=[step]), "solution": "80 ÷ 10 = 8. 80 - 12 = 68."}
    )
    assert "12" not in lesson(ScriptedModel(), sale, "80 / 10 = 8").turns[-1].reply.text


def test_a_working_that_mends_a_slip_is_not_blamed_for_its_words(lesson):
    said = "oh wait its plus 7 so i shoud of removed it, 3x = 18"
    assert not lesson(ScriptedModel(reason=False), EQUATION, said).turns[-1].judgement.mistake


@pytest.mark.parametrize(
    "said", ["7. no wait 8, why do we do both sides", "7 or 8. why is it there"]
)
def test_a_question_does_not_rescue_an_answer_that_was_taken_back(lesson, said):
    assert (
        lesson(ScriptedModel(), EQUATION, said).turns[-1].judgement.verdict is not Verdict.CORRECT
    )


def test_a_slip_that_the_student_takes_back_is_not_blamed(lesson):
    said = "25 - 7 = 16. oh wait 25 - 7 = 18"
    assert lesson(ScriptedModel(), EQUATION, said).turns[-1].judgement.mistake is None


def test_a_question_about_a_number_is_answered_from_the_solution_once_that_is_known(lesson):
    steps = [
        Step(question="What is a tenth of it?", answer="8"),
        Step(question="And 5%?", answer="4"),
    ]
    solution = "A tenth is 80 ÷ 10 = 8. Half of that is 8 ÷ 2 = 4. It costs 80 - 8 - 4 = 68."
    sale = SALE.model_copy(update={"plan": Plan(steps=steps), "solution": solution})
    model = ScriptedModel(intent="Question")
    known, guessed = lesson(model, sale, "8", "why do we need the 8", "why is it 4 next").turns[2:]
    assert "80 ÷ 10 = 8" in known.reply.text and known.reply.waiting is None
    assert "= 4" not in guessed.reply.text and guessed.reply.waiting


def test_a_question_whose_answer_would_tell_is_turned_back_to_the_student(lesson):
    model = ScriptedModel(
        write=lambda _: "That lean makes it summer.", intent="Question", fact=True
    )
    reply = lesson(model, SEASON, "what does the lean do?").turns[-1].reply
    assert "come back to it" in reply.text and "summer" not in reply.text


@pytest.mark.parametrize("is_right", [True, None])
def test_an_example_is_named_and_praised_only_if_it_is_right(lesson, is_right):
    example = "a torch makes a brighter spot when the light points straight down"
    model = ScriptedModel(reason=True, reply=is_right)

    def student(dialogue):
        if dialogue.turns[-1].judgement.solved:
            model.opinions["reason"] = None
        return example

    said = "summer because the light hits us more directly"
    last = lesson(model, SEASON, said, *[student] * 4).turns[-1].reply.text
    assert example in last and ("good point" in last) == bool(is_right)


def test_a_wrong_idea_that_is_held_to_gets_the_plans_step_and_no_second_counter_example(lesson):
    steps = [
        *SEASON.plan.steps,
        Step(question="When is a torch's spot brightest?", answer="head on"),
    ]
    season = SEASON.model_copy(update={"plan": Plan(steps=steps)})
    model = ScriptedModel("How warm is a hilltop?", reason=False, fit=True)
    held = lesson(model, season, *["winter cos nearer is warmer"] * 2).turns[-1]
    assert held.reply.asked == steps[1]


@pytest.mark.parametrize(("is_a_step", "is_blamed"), [(True, False), (False, True)])
def test_true_sums_off_the_path_are_blamed_only_if_they_are_no_step(lesson, is_a_step, is_blamed):
    said = "i did 6 + 6 = 12 and then 12 + 6 = 18"
    turn = lesson(ScriptedModel(step=is_a_step), MUFFINS, said).turns[-1]
    assert bool(turn.judgement.mistake) == is_blamed


def test_an_account_of_a_wrong_method_is_not_praised(lesson):
    said = "it finds all of the muffins that he baked on the trays"
    turn = lesson(ScriptedModel(reply=True, claim=True, fact=True), MUFFINS, ADDED, said).turns[-1]
    assert turn.judgement.verdict is Verdict.UNSURE and "right" not in turn.reply.text


@pytest.mark.parametrize("said", ["12. is that how many he has left?", "12? is that the answer"])
def test_the_model_never_says_whether_a_number_is_the_answer(lesson, said):
    model = ScriptedModel(write=lambda _: "Yes, it is.", reply=True, claim=True, fact=True)
    assert (
        lesson(model, MUFFINS, said).turns[-1].reply.text.startswith("“12” is right for this step")
    )


def test_the_model_may_not_praise_in_answer_to_a_question(lesson):
    model = ScriptedModel(write=lambda _: "You were correct.", intent="Question", fact=True)
    assert "correct" not in lesson(model, SEASON, "why was i right before?").turns[-1].reply.text


def test_a_confession_beside_a_wrong_answer_is_not_the_mistake(lesson):
    step = Step(question="When is your shadow shortest?", answer="at noon", wrong=["at dusk"])
    season = SEASON.model_copy(update={"plan": Plan(steps=[step])})
    turn = lesson(ScriptedModel(), season, "at dusk? my shadow always confuses me a lot").turns[-1]
    assert (turn.judgement.verdict, turn.judgement.mistake) == (Verdict.INCORRECT, None)


def test_an_option_that_is_offered_in_a_question_is_an_answer(lesson):
    said = "at noon. is it B then, the summer one?"
    assert lesson(ScriptedModel(), SEASON, said).turns[-1].judgement.solved


@pytest.mark.parametrize("is_right", [True, None])
def test_a_worded_answer_is_heard_in_the_middle_of_a_message(lesson, is_right):
    step = Step(question="What does a cooled gas turn into?", answer="a liquid")
    drops = starter_bank()["condensation-1"].model_copy(update={"plan": Plan(steps=[step])})
    said = "liquid. so its A, water vapour in the air touches the cold glass, its not leaking"
    judgement = lesson(ScriptedModel(answer=is_right), drops, said).turns[-1].judgement
    assert judgement.solved == bool(is_right)


def test_a_few_words_are_not_blamed_if_the_whole_message_reads_as_right(lesson):
    class Misled(ScriptedModel):
        def weigh(self, prompt, labels, urgency=None, deadline=None):
            is_whole = "at noon, " in prompt.messages[-1].content.splitlines()[-1]
            self.opinions |= {"claim": is_whole, "fact": is_whole}
            return super().weigh(prompt, labels)

    said = "at noon, the shadow of the earth shrinks right down"
    assert lesson(Misled(), SEASON, said).turns[-1].judgement.mistake is None
    assert lesson(ScriptedModel(reason=False), SEASON, said).turns[-1].judgement.mistake


def test_a_steps_result_that_is_given_out_as_the_answer_is_not_called_sound(lesson):
    shared = Problem(
        question="Ann and Ben share 84 stickers in the ratio 3 : 4. How many does Ben get?",
        answer="48",
        solution="One part is 84 ÷ 7 = 12. Ben gets 4 × 12 = 48.",
        plan=Plan(),
    )
    model = ScriptedModel(claim=True, step=True)
    turn = lesson(model, shared, "84 divided by 7 is 12. so ben gets 12").turns[-1]
    assert turn.judgement.reasoning is None and "that result stand for" in turn.reply.text


def test_a_draft_that_does_not_meet_what_was_said_is_not_sent(lesson):
    reply = lesson(ScriptedModel(AIMED, reason=False, fit=False), MUFFINS, IDEA).turns[-1].reply
    assert AIMED not in reply.text and "does not meet" in reply.rejected[0].reason


def test_a_true_sentence_that_is_beside_the_question_is_no_answer_to_it(lesson):
    answer = "The Earth spins around a leaning line."
    model = ScriptedModel(write=lambda _: answer, intent="Question", reply=True, fit=False)
    reply = lesson(model, SEASON, "why does the earth lean over at all?").turns[-1].reply
    assert answer not in reply.text and reply.waiting


def test_a_word_that_only_shares_the_keys_stem_gets_a_second_opinion(lesson):
    line = Problem(question="Which line circles the Earth?", answer="the equator", plan=Plan())
    step = Step(question="Which line is halfway between the poles?", answer="the equator")
    for problem in (line, SEASON.model_copy(update={"plan": Plan(steps=[step])})):
        near, exact = (
            lesson(ScriptedModel(answer=False), problem, said).turns[-1].judgement
            for said in ("the equation", "equator")
        )
        assert near.verdict is not Verdict.CORRECT and not near.solved
        assert exact.verdict is Verdict.CORRECT


def test_one_who_is_lost_is_told_what_a_word_of_the_question_means(lesson):
    meaning = "A shadow is where light is blocked."
    plan = SEASON.plan.model_copy(update={"glossary": {"shadow": meaning}})
    reply = lesson(ScriptedModel(), SEASON.model_copy(update={"plan": plan}), "idk").turns[-1].reply
    assert meaning in reply.text


@pytest.mark.parametrize(
    "said",
    [
        "at noon. it has got to be one out of summer, winter and autumn then",
        "at noon. what does the word summer even mean over in australia",
    ],
)
def test_naming_the_key_among_others_or_in_a_question_solves_nothing(lesson, said):
    assert not lesson(ScriptedModel(answer=True), SEASON, said).turns[-1].judgement.solved


def test_a_question_word_inside_a_statement_asks_nothing(lesson):
    turn = lesson(ScriptedModel(), EQUATION, "7 cos thats whats added on to it").turns[-1]
    assert (turn.judgement.verdict, turn.judgement.question) == (Verdict.CORRECT, None)
