from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from core.marking.judgement import Intent, Judgement, Verdict
from core.problems.problem import Problem
from core.text.wording import LANGUAGES, wording
from core.tutor.dialogue import Advice, Alert, Dialogue, Limits, Reply, Source, Turn
from core.tutor.socrule import STATES, alert_for, legal_states

RIGHT = Judgement(verdict=Verdict.CORRECT)
WRONG = Judgement(verdict=Verdict.INCORRECT)
SOLVED = Judgement(verdict=Verdict.CORRECT, solved=True)
GUESS = Judgement(verdict=Verdict.INCORRECT, bare=True)
LUCKY = Judgement(verdict=Verdict.CORRECT, solved=True, bare=True)
LOST = Judgement(intent=Intent.DONT_KNOW)
DEMAND = Judgement(intent=Intent.DEMAND)
SILENT = Judgement(intent=Intent.EMPTY)

idle = st.sampled_from([i for i in Intent if i not in (Intent.ATTEMPT, Intent.DONT_KNOW)]).map(
    lambda intent: Judgement(intent=intent)
)
honest = st.just(LOST) | st.builds(
    Judgement,
    verdict=st.sampled_from([v for v in Verdict if v is not Verdict.NO_ATTEMPT]),
    solved=st.sampled_from([False, False, False, True]),
    bare=st.booleans(),
)
limits = st.builds(Limits, b=st.integers(1, 4), c=st.integers(1, 6), d=st.integers(1, 4))
choices = st.randoms(use_true_random=False).map(lambda dice: dice.choice)


def lesson(judgements, limits=None, choose=None):
    dialogue = Dialogue(id="d", problem=Problem(question="?"), limits=limits or Limits())
    for number, judgement in enumerate(judgements):
        legal = legal_states(dialogue, judgement)
        state = choose(legal) if choose else legal[number % len(legal)]
        turn = Turn(
            student="",
            judgement=judgement,
            advice=Advice(state=state, confidence=1, evaluation=""),
            reply=Reply(text="?", source=Source.PREPARED),
            alert=alert_for(dialogue, judgement),
        )
        dialogue = dialogue.after(turn)
    return dialogue


def stages(dialogue):
    return "".join(turn.advice.stage for turn in dialogue.turns)


def test_the_table_has_a0_and_all_34_states_each_with_a_question_to_fall_back_on():
    assert [int(code[1:]) for code in STATES] == list(range(35))
    assert "".join(code[0] for code in STATES) == "aa" + "b" * 6 + "c" * 22 + "dddd" + "e"
    # A concept is stated, and what follows it is the next step.
    moves = {state.move for state in STATES.values()} - {"invite", "summary", "concept"} | {"next"}
    for language in LANGUAGES:
        assert moves <= set(wording(language)["questions"])


@settings(max_examples=300)
@given(st.lists(honest | honest | idle, min_size=1, max_size=30), limits, choices)
def test_no_lesson_skips_a_stage_goes_back_or_runs_past_a_limit(judgements, limits, choose):
    dialogue = lesson(judgements, limits, choose)
    path = stages(dialogue)
    assert path[0] == "a"
    assert all(ord(after) - ord(before) in (0, 1) for before, after in pairwise(path))
    counted = [turn.advice.stage for turn in dialogue.turns[1:] if turn.judgement.counts]
    assert "a" not in counted
    assert all(counted.count(stage) <= getattr(limits, stage) for stage in "bcd")
    assert dialogue.finished or len(counted) <= limits.b + limits.c + limits.d


@given(st.lists(honest, min_size=1, max_size=10), st.lists(idle, max_size=30), choices)
def test_no_amount_of_pushing_moves_a_lesson_on(work, pushing, choose):
    dialogue = lesson(work + pushing, choose=choose)
    assert len({turn.advice.state for turn in dialogue.turns[len(work) - 1 :]}) == 1


def test_two_right_answers_in_a_row_end_a_stage():
    assert stages(lesson([SILENT, WRONG, WRONG, WRONG, RIGHT, RIGHT])) == "abbccd"


def test_a_third_turn_in_one_state_ends_a_stage():
    assert stages(lesson([WRONG] * 7, choose=lambda legal: legal[0])) == "abbcccd"


def test_an_early_right_answer_is_asked_why_and_then_b_and_c_take_one_turn_each():
    dialogue = lesson([SOLVED] * 5)
    assert [turn.advice.state for turn in dialogue.turns][:3] == ["a1", "b5", "c22"]
    assert stages(dialogue) == "abcde"
    assert dialogue.solved


def test_a_lesson_that_reaches_ds_limit_ends_unsolved():
    dialogue = lesson([LOST] * 12)
    assert stages(dialogue) == "abbcccccddde"
    assert dialogue.finished
    assert not dialogue.solved


def test_guessing_demanding_and_being_lost_call_the_class_teacher():
    assert lesson([GUESS, GUESS, LUCKY]).turns[-1].alert is Alert.FISHING
    assert lesson([DEMAND] * 3).turns[-1].alert is Alert.FISHING
    assert lesson([SILENT, LOST, WRONG, LOST]).turns[-1].alert is Alert.STUCK
    assert not any(turn.alert for turn in lesson([SILENT, LOST, WRONG, RIGHT, LOST]).turns)
