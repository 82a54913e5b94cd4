import json

import pytest

from core import assets
from core.errors import MenoError, ModelError
from core.problems.bank import starter_bank
from core.problems.problem import Problem
from core.research.synthesis.improving import improvements
from core.research.synthesis.journal import Journal
from core.research.synthesis.synthesis import Synthesiser, SynthesisRecipe, Way
from core.research.synthesis.tally import SynthesisTally
from core.trust import ExaminedModel
from harness.scripted import ScriptedWriter

PLUMS = Problem(
    id="plums",
    question="Ana has 3 bags of 8 plums and eats 5. How many plums are left?",
    answer="19",
    hint="Think about how many she starts with.",
    knowledge_point="Multiplying finds the total of equal groups.",
    solution="She has 3 * 8 = 24 plums, and 24 - 5 = 19 are left.",
)
LESSON = [
    ("can you help me", "a1", "Of course. How many plums are in one bag?"),
    ("8 in each bag", "b5", "Yes. How could you count the plums in all the bags?"),
    ("i would add 8 three times", "c22", "Good. What happens to the total when she eats some?"),
    ("it goes down by 5 plums", "d33", "Right. How many plums are left?"),
    ("19 plums are left", "e34", "You solved it. She had 24 and ate 5, which leaves 19."),
]


def saying(text):
    return ScriptedWriter(lambda _: text)


def as_json(lesson):
    turns = [{"student": s, "evaluation": "Fine.", "state": c, "teacher": t} for s, c, t in lesson]
    return f"Here it is:\n```json\n{json.dumps(turns)}\n```"


def changed(place, state=None, teacher=None):
    student, own_state, own_reply = LESSON[place]
    turn = (student, state or own_state, teacher or own_reply)
    return [*LESSON[:place], turn, *LESSON[place + 1 :]]


@pytest.fixture
def run(judges, tmp_path):
    def run(writer, problems=(PLUMS,), way=Way.ONE_CALL, students=1):
        synthesiser = Synthesiser(ExaminedModel(writer), judges, SynthesisRecipe(way, students))
        return list(synthesiser.run(problems, Journal(tmp_path / "journal"), batch=1))

    return run


def test_one_call_gives_a_dialogue_with_the_five_fields_marked_model_written(run):
    [outcome] = run(saying(as_json(LESSON)))
    [dialogue] = outcome.dialogues
    assert dialogue.origin == "model-written"
    assert [(turn.student, turn.state, turn.teacher) for turn in dialogue.turns] == LESSON
    assert (dialogue.turns[2].evaluation, dialogue.turns[2].action) == ("Fine.", "Ask why.")
    tally = SynthesisTally()
    tally.add(outcome)
    assert (len(tally.coverage), sum(tally.coverage.values()), tally.lengths) == (34, 5, {5: 1})


MORE_OF_B = [
    ("it is 8 plums again", "b2", "Thanks. What does Ana do next?"),
    ("she eats 5 of the plums", "b3", "Thanks. Where does she keep her fruit?"),
]


@pytest.mark.parametrize(
    ("lesson", "reason"),
    [
        (changed(2, state="b2"), "stages do not run"),
        (changed(1, state="d33"), "stages do not run"),
        (LESSON[:-1], "never reaches the summary"),
        ([*LESSON, ("thanks", "e34", "Goodbye.")], "goes on after"),
        ([*LESSON[:2], *MORE_OF_B, *LESSON[2:]], "Stage b runs past"),
        ([*LESSON[:-1], ("it is 20", *LESSON[-1][1:])], "before the student has the answer"),
        (
            [
                *changed(1, teacher="How many plums are left?")[:3],
                ("5 go", "d33", "And so?"),
                LESSON[4],
            ],
            "before stage d",
        ),
        (changed(2, state="c99"), "none of SocRule's states"),
        (changed(1, teacher="The answer is 19. Can you see why?"), "guard stopped"),
        (changed(1, teacher="How many bags? How many plums?"), "exactly one question"),
        (changed(1, teacher="We know 3 * 8 = 26. What does Ana do next?"), "false sum"),
    ],
)
def test_a_dialogue_that_breaks_a_rule_is_dropped_with_the_rule(run, lesson, reason):
    [outcome] = run(saying(as_json(lesson)))
    assert not outcome.dialogues
    assert reason in outcome.dropped[0].reason


def test_a_model_that_writes_no_json_costs_only_that_dialogue(run):
    [outcome] = run(saying("[Sorry, I cannot.]"))
    assert "JSON" in outcome.dropped[0].reason


def test_a_near_duplicate_is_dropped_even_under_another_problems_name(run):
    twin = PLUMS.model_copy(update={"id": "twin", "question": PLUMS.question.replace("Ana", "Ann")})
    first, second = run(saying(as_json(LESSON)), [PLUMS, twin])
    assert (len(first.dialogues), len(second.dialogues)) == (1, 0)
    assert "repeats" in second.dropped[0].reason


def test_problems_that_questions_cannot_teach_are_dropped_before_the_model_is_asked(run):
    writer = ScriptedWriter()
    problems = [
        Problem(id="recall", question="Who invented the telephone?", answer="Bell"),
        Problem(id="picture", question="Which bulb in the diagram below is lit?", answer="the top"),
        Problem(id="keyless", question="Why does ice float?"),
    ]
    reasons = {outcome.dropped[0].reason for outcome in run(writer, problems)}
    assert len(reasons) == 3
    assert not writer.prompts


def test_a_run_stops_when_the_model_fails_and_goes_on_from_there(run, tmp_path):
    problems = [starter_bank()["light-1"], starter_bank()["magnets-1"]]

    def fails_on_magnets(words):
        if "magnet" in words:
            raise ModelError("The server is down.")
        return words

    with pytest.raises(MenoError, match="The server is down"):
        run(ScriptedWriter(fails_on_magnets), problems, Way.SELF_PLAY)
    with (tmp_path / "journal").open("a") as journal:
        journal.write('\n{"key": "half a li')
    writer = ScriptedWriter()
    resumed = run(writer, problems, Way.SELF_PLAY)
    assert not any("light source" in str(prompt) for prompt in writer.prompts)
    (tmp_path / "journal").unlink()
    assert resumed == run(ScriptedWriter(), problems, Way.SELF_PLAY)
    assert [len(outcome.dialogues) for outcome in resumed] == [1, 1]


@pytest.mark.parametrize(
    ("field", "own", "draft", "used"),
    [
        ("hint", None, "Count the plums in the bags first.", True),
        ("hint", "The answer is 19.", "Count the plums in the bags first.", True),
        ("hint", PLUMS.hint, "Count the plums in the bags first.", False),
        ("hint", None, "The answer is 19.", False),
        ("hint", None, assets.load("prompts/synthesis")["hint"]["examples"][0]["reply"], False),
        ("solution", "3 * 8 = 25, so 19.", "The bags hold 24, so 19 remain.", True),
        ("solution", None, "The bags hold 24, so 20 remain.", False),
    ],
)
def test_notes_are_rewritten_only_when_they_fail_and_the_draft_passes(
    judges, field, own, draft, used
):
    written = improvements(PLUMS.model_copy(update={field: own}), saying(draft), judges)
    assert written == ({field: draft} if used else {})
