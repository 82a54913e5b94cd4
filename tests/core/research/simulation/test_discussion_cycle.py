from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import MenoError
from core.research.simulation.calling_on import next_student
from core.research.simulation.content import MAX_MODULES, content_of, outlined, samples
from core.research.simulation.discussion import Discussion, Setup
from core.research.simulation.experience import Experience, assumed
from core.research.simulation.lesson import SpeakerRole, TalkMove, Utterance
from core.research.simulation.memory import STUDENTS, TEACHER, Memory
from core.research.simulation.strategy import Strategist, StrategyMethod
from core.safety.unfit import unfit
from tests.simulated import ScriptedSpeaker, lesson, made_up_lessons

LEARNED = Experience.of(made_up_lessons())


def discussion(model=None, experience=LEARNED, said=(), **setup):
    model = model or ScriptedSpeaker()
    return Discussion(Setup(content=samples()[0], **setup), experience, model, model, said)


def after(code, said):
    return Counter(b.code for a, b in pairwise(said) if a.code == code)


def has_talk(prompt):
    return "Topic:" in prompt


def test_the_default_is_the_fifteen_ci_pcd_codes_and_says_its_frequencies_are_assumed():
    teachers, students = (" ".join(assumed().scheme.codes_of(role)) for role in SpeakerRole)
    assert teachers == students == "Ipk Pk Ipi Pi Ia An Ic Co Is Sp Iu Up Ag Qu Gu"
    assert "assumed" in assumed().provenance
    assert "assumed" not in LEARNED.provenance


def test_a_recommendation_depends_on_more_than_the_last_move():
    experience = Experience.of([lesson("T:a S:x T:b S:x " * 30)])
    chances = experience.chances(lesson("T:a S:x").utterances)
    assert chances[TalkMove(SpeakerRole.TEACHER, "b")] > 0.9


def test_recommended_moves_follow_each_other_as_in_the_real_lessons():
    said = list(discussion(method=StrategyMethod.RECOMMENDATION, turns=200))
    assert after("what", said)["fact"] > 0.95 * after("what", said).total()
    assert {line.speaker for line in said} == {"Teacher", *(each.name for each in STUDENTS)}


def test_epsilon_is_the_chance_of_a_uniform_draw_from_the_speakers_codes():
    answers = after("what", list(discussion(epsilon=0.5, turns=500)))
    # Half are drawn at random, and half of those happen to be the usual answer.
    assert answers["reason"] / (answers["fact"] + answers["reason"]) == pytest.approx(
        0.25, abs=0.08
    )


def test_the_model_is_shown_the_talk_and_the_recommended_moves():
    model = ScriptedSpeaker()
    said = list(discussion(model, method=StrategyMethod.RECOMMENDATION))
    asked = [prompt for prompt in model.scored if "Recommended: what, why" in prompt]
    assert any(line.text in prompt for prompt in asked for line in said)


def test_what_the_model_reads_in_the_talk_decides_between_recommended_moves():
    model = ScriptedSpeaker(lambda prompt, move: 6.0 * (move == " why" and "Thirds" in prompt))
    strategist = Strategist(model, LEARNED, StrategyMethod.RECOMMENDATION, 0)

    def chance_of_why(heard):
        memory = Memory(samples()[0], (Utterance(role="student", text=heard),))
        return strategist.weigh(TEACHER, memory, {"what": 0.6, "why": 0.4})[1]

    assert chance_of_why("Halves.") == pytest.approx(0.4)
    assert chance_of_why("Thirds.") > 0.6
    assert chance_of_why("Halves.") < 0.2


@pytest.mark.parametrize("favourite", [" what", " why"])
def test_even_in_short_lessons_a_models_favourite_is_made_as_often_as_in_real_ones(favourite):
    def erratic_and_biased(prompt, move):
        return has_talk(prompt) * Random(prompt + move).gauss(8 * (move == favourite), 2)

    model = ScriptedSpeaker(erratic_and_biased)
    lessons = [discussion(model, method=StrategyMethod.RECOMMENDATION, seed=n) for n in range(12)]
    made = Counter(line.code for each in lessons for line in each)
    assert made["why"] / (made["why"] + made["what"]) == pytest.approx(0.2, abs=0.08)


def test_the_concept_method_has_definitions_and_no_recommendation():
    model = ScriptedSpeaker(lambda prompt, move: 30.0 * (move == " Guide" and has_talk(prompt)))
    assert {line.code for line in discussion(model, assumed(), method="concept", turns=6)} == {"Gu"}
    assert any("gives an instruction" in prompt for prompt in model.scored)
    assert not any("Recommended" in prompt for prompt in model.scored)


def test_the_pure_method_writes_with_no_strategy_and_is_labelled_afterwards():
    model = ScriptedSpeaker(lambda prompt, line: float("doubts or disagrees" in prompt))
    assert {line.code for line in discussion(model, assumed(), method="pure", turns=6)} == {"Qu"}
    meanings = [code.meaning for code in assumed().scheme.codes]
    assert not any(meaning in prompt for prompt in model.written for meaning in meanings)


def test_the_teacher_agent_sets_the_pace_and_every_module_is_reached():
    def modules(answer):
        model = ScriptedSpeaker(lambda prompt, said: float(said == answer and has_talk(prompt)))
        return [line.module for line in discussion(model, turns=30)]

    hasty, slow = modules("Yes"), modules("No")
    assert hasty.index(1) < 10 < slow.index(1)
    assert hasty == sorted(hasty) and set(hasty) == set(slow) == {0, 1, 2}


def test_speakers_remember_covered_modules_and_their_own_earlier_words():
    model = ScriptedSpeaker()
    list(discussion(model, turns=60))
    assert f"Already covered: {samples()[0].modules[0]}" in model.written[-1]
    assert any("Earlier Maya said" in prompt for prompt in model.written)
    assert any(STUDENTS[1].profile in prompt for prompt in model.written)


@pytest.mark.parametrize(
    "draft", [" you are so stupid.", " www.example.com is.", " <b>x</b>.", " and"]
)
@pytest.mark.parametrize("method", [StrategyMethod.PURE, StrategyMethod.EPSILON_GREEDY])
def test_an_unfit_or_broken_draft_is_never_shown(draft, method):
    said = list(
        discussion(ScriptedSpeaker(write=lambda n: draft), assumed(), method=method, turns=8)
    )
    assert {line.source for line in said} == {"prepared"}
    assert all(line.text and not unfit(line.text) for line in said)


def test_a_line_that_repeats_an_earlier_one_is_drafted_again():
    model = ScriptedSpeaker(write=lambda n: ["Halves are big.", "Halves are big.", "Why so?"][n])
    said = discussion(model, method=StrategyMethod.PURE, turns=2)
    assert [line.text for line in said] == ["Halves are big.", "Why so?"]


def test_a_seed_repeats_a_lesson():
    assert list(discussion(seed=3)) == list(discussion(seed=3)) != list(discussion(seed=4))


def test_a_real_model_holds_a_discussion_and_codes_a_teachers_own_line(engine):
    talk = discussion(engine, assumed(), turns=4)
    assert talk.rehearse("What would happen if we cut the cake again?").code == "Is"
    said = [talk.step(SpeakerRole.STUDENT), *talk]
    assert len(said) == 3 and said[0].role is SpeakerRole.STUDENT
    assert any(line.source == "model" for line in said)


@pytest.mark.parametrize(
    "notes",
    [
        "Ice\n\nIce melts.\n\nSteam\ncools.",
        "# Ice\r\n- Ice melts.\r\n- Steam cools.\r\n",
        "Ice\n1. Ice melts.\n2) Steam cools.",
        "Ice\nIce melts. Steam cools.",
    ],
)
def test_notes_are_split_into_modules_however_they_are_laid_out(notes):
    content = content_of("", notes)
    assert (content.topic, content.modules) == ("Ice", ("Ice melts.", "Steam cools."))


@given(st.lists(st.sampled_from(["Ice melts.", "Steam cools.", " ", "\n", "\n\n"]), max_size=60))
def test_splitting_notes_loses_no_word(pieces):
    notes = " ".join(pieces)
    modules = content_of("Water", notes).modules
    assert " ".join(modules).split() == notes.split() and len(modules) <= MAX_MODULES


@pytest.mark.parametrize(("topic", "notes"), [(" ", "\n"), ("x" * 200, ""), ("Ice", "x" * 7000)])
def test_no_content_or_too_much_is_refused(topic, notes):
    with pytest.raises(MenoError, match=r"Give a topic|Shorten"):
        content_of(topic, notes)


def test_a_bare_topic_is_outlined_by_the_model_without_its_unfit_ideas():
    model = ScriptedSpeaker(
        write=lambda n: " Ice melts.\n2. See www.example.com.\n3. Steam cools.\n4"
    )
    assert outlined(content_of("Water", ""), model).modules == ("Ice melts.", "Steam cools.")


def who_answers(*lines):
    said = [Utterance(role="teacher", text=line, speaker="Teacher") for line in lines]
    return {next_student(said, Random(seed)).name for seed in range(60)}


@pytest.mark.parametrize(
    "line",
    [
        "Ella, why is it smaller?",
        "ok ella what do you think",
        "Why is it smaller, Ella?",
        "what do you think ella",
        "What does Ella think?",
        "Let's hear from Ella.",
        "Do you agree with Maya, Ella?",
        "Ella, can you help Leo?",
        "Thanks, Maya. Ella, is Leo right?",
        "Good, Maya, and Ella?",
        "Who has not spoken? Ella. Why is it smaller?",
    ],
)
def test_the_student_who_is_called_on_by_name_answers(line):
    assert who_answers(line) == who_answers(line, "Take your time.") == {"Ella"}


@pytest.mark.parametrize(
    "line", ["Well done, Ella. Why is it so?", "Do you agree with Ella?", "Ella said a half. Why?"]
)
def test_a_student_who_is_only_spoken_of_is_not_called_on(line):
    assert len(who_answers(line)) == len(STUDENTS)


def test_someone_else_adds_to_a_students_idea():
    assert who_answers("Who can add to Maya's idea?") == {"Leo", "Priya", "Omar", "Ella"}
