import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import MenoError, Refusal
from core.research.review.planning import plan_round
from core.research.review.questions import Task
from core.research.review.round import ItemKind
from core.research.review.sources import built_in_gold, filtered, imported, last_reply_only
from tests.reviewing import RATERS, design, dialogue, specimens

THIRTY = specimens(*map(dialogue, range(30)))


def names(queue):
    return list(dict.fromkeys(place.item.name for place in queue))


def jsonl(*dialogues):
    return "\n".join(map(json.dumps, dialogues)).encode()


def test_each_turn_is_asked_only_what_applies_to_it():
    plan = plan_round(THIRTY[:1], design(Task.JUDGEMENTS, Task.STATE, Task.SCALES))
    assert [item.questions for item in plan.items] == [
        ("prr", "ndar", "iar", "state"),
        ("prr", "ndar", "iar", "state"),
        ("spr", "iar", "state"),
        ("guidance", "logicality", "flexibility", "repetitiveness", "clarity", "comment"),
    ]


def test_a_turn_with_no_key_action_or_reply_is_not_asked_about_them():
    bare = {"id": "x", "turns": [{"student": "Hi", "teacher": "Why?"}, {"student": "Bye"}]}
    plan = plan_round(specimens(bare, {"turns": []}), design(Task.JUDGEMENTS, Task.STATE))
    assert [item.questions for item in plan.items] == [("prr",)]


def test_a_task_that_does_not_apply_to_one_file_is_named_with_the_file_and_its_need():
    stateless = dialogue(1, None, turns=[{"student": "Help", "teacher": "Why?"}])
    found = imported("ours.jsonl", jsonl(dialogue(1))) + imported("theirs.jsonl", jsonl(stateless))
    gaps = plan_round(found + built_in_gold(), design(Task.JUDGEMENTS, Task.STATE)).gaps
    assert [gap.partition(":")[0] for gap in gaps] == [
        f"{name} does not apply to theirs.jsonl" for name in ("SPR", "IAR", "State")
    ]
    assert gaps[-1].endswith("it needs one of SocRule's states on each turn.")


def test_the_seed_decides_the_sample_and_every_order():
    first, again, other = (plan_round(THIRTY, design(sample=10, seed=s)) for s in (1, 1, 2))
    assert first == again
    assert len(first.specimens) == 10
    assert first.specimens.keys() != other.specimens.keys()


def test_a_sample_tries_each_tutor_on_the_same_problems():
    rivals = specimens(*(dialogue(number, "Other") for number in reversed(range(30))))
    drawn = plan_round(THIRTY + rivals, design(sample=10)).specimens.values()
    assert list(Counter(each.statement for each in drawn).values()) == [2] * 5


def test_dialogues_are_shuffled_for_each_annotator_and_their_turns_are_not():
    queues = plan_round(THIRTY, design()).queues.values()
    assert len({tuple(names(queue)) for queue in queues}) == 3
    assert all([place.item.turn for place in queue] == [0, 1, 2] * 30 for queue in queues)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(1, 3), st.sampled_from([0, 0.2, 1]), st.integers(0, 99))
def test_every_item_gets_its_raters_and_the_work_is_even(per_item, shared, seed):
    plan = plan_round(THIRTY, design(raters_per_item=per_item, shared=shared, seed=seed))
    hands = [names(queue) for queue in plan.queues.values()]
    times = Counter(name for hand in hands for name in hand)
    everyone = round(30 * shared)
    assert sorted(times.values()) == [per_item] * (30 - everyone) + [3] * everyone
    assert max(map(len, hands)) - min(map(len, hands)) <= 1


def test_gold_dialogues_go_to_everyone_on_top_of_the_sample():
    plan = plan_round(THIRTY + built_in_gold(), design(sample=3, raters_per_item=1))
    assert [len(names(queue)) for queue in plan.queues.values()] == [1 + 4] * 3
    assert plan.overlap == 0


def test_the_built_in_gold_checks_every_kind_of_item():
    two_tutors = specimens(dialogue(1, candidates=["A?", "B?"]), dialogue(1, "Other", tells=True))
    plan = plan_round(two_tutors + built_in_gold(), design(*Task))
    checked = {item.kind for item in plan.items if item.gold}
    assert checked == set(ItemKind)


def test_gold_items_ask_nothing_that_the_others_do_not():
    stateless = dialogue(1, turns=[{"student": "Help", "teacher": "Why?"}])
    plan = plan_round(specimens(stateless) + built_in_gold(), design(Task.JUDGEMENTS, Task.STATE))
    assert {item.questions for item in plan.items} == {("prr", "ndar")}


def test_earlier_turns_can_be_left_as_history():
    plan = plan_round([last_reply_only(THIRTY[0])], design())
    assert [item.turn for item in plan.items] == [2]


def test_longer_dialogues_are_expected_to_take_longer():
    wordy = dialogue(1)
    wordy["turns"][0]["student"] += " words" * 200
    short, long = (plan_round(specimens(each), design()) for each in (dialogue(1), wordy))
    assert long.seconds("Ines") - short.seconds("Ines") == pytest.approx(60)


def test_two_tutors_are_paired_on_the_same_problem_and_the_closest_dialogue():
    other_student = dialogue(1, "B", tells=True, id="elsewhere")
    found = specimens(
        dialogue(1, "A"), dialogue(2, "A"), other_student, dialogue(1, "B", tells=True)
    )
    [item] = plan_round(found, design(Task.COMPARISON)).items
    assert item.candidates == {"A": "sum-1", "B": "sum-1"}


def ending(name, tutor, *history):
    turns = [{"student": said, "teacher": "Why?"} for said in history]
    turns[-1]["teacher"] = f"{tutor} on {name}?"
    return dialogue(1, tutor, id=name, turns=turns)


@pytest.mark.parametrize("task", [Task.COMPARISON, Task.RANKING])
def test_dialogues_with_one_opening_are_matched_by_their_ids(task):
    found = specimens(*(ending(name, "A", "Help") for name in "xyz"))
    found += specimens(*(ending(name, "B", "Help") for name in "yzx"))
    items = plan_round(found, design(task)).items
    matched = sorted(tuple((item.sources or item.candidates).values()) for item in items)
    assert matched == [("x", "x"), ("y", "y"), ("z", "z")]


@pytest.mark.parametrize(
    "other",
    [
        ending("y", "B", "Help", "12", "13"),
        ending("y", "B", "Help", "99"),
        ending("x", "B", "Another child"),
    ],
)
def test_another_dialogue_on_the_problem_is_not_set_beside_it_and_that_is_said(other):
    fair = dialogue(2, "A"), dialogue(2, "B", tells=True)
    found = specimens(ending("x", "A", "Help", "12"), other, *fair)
    plan = plan_round(found, design(Task.COMPARISON))
    assert [item.name for item in plan.items] == ["sum-2"]
    assert plan.gaps[0].startswith("Side by side leaves out 2 of the 4")


def test_two_whole_lessons_on_a_problem_are_paired_whatever_their_ids():
    found = specimens(dialogue(1, "A"), dialogue(1, "B", tells=True, id="other"))
    [item] = plan_round(found, design(Task.COMPARISON)).items
    assert item.candidates == {"A": "sum-1", "B": "other"}


def test_different_tutors_replies_to_one_turn_are_ranked_together():
    def replying(tutor, text):
        return dialogue(1, tutor, turns=[{"student": "Help", "teacher": text}])

    found = specimens(replying("A", "Why?"), replying("B", "101?"), replying("C", "Why?"))
    [item] = plan_round(found, design(Task.RANKING)).items
    assert item.candidates == {"A": "Why?", "B": "101?"}


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        (design(tasks=()), "at least one task"),
        (design(raters=()), "Name from 1 to 50"),
        (design(raters=("Jun", "jun")), 'Two annotators are called "jun"'),
        (design(raters_per_item=len(RATERS) + 1), "you named 3"),
        (design(Task.COMPARISON), "needs two tutors, and these dialogues have 1"),
        (design(Task.RANKING), "Indirectness does not apply .* needs candidates"),
    ],
)
def test_a_design_that_cannot_work_is_refused_with_its_cause(wanted, cause):
    with pytest.raises(Refusal, match=cause):
        plan_round(THIRTY, wanted)


def test_filters_pick_by_tutor_length_and_problem_and_keep_the_gold():
    short = dialogue(12, turns=dialogue(12)["turns"][:1])
    found = specimens(dialogue(1), dialogue(2), dialogue(11, "Other"), short) + built_in_gold()[:1]
    picked = filtered(found, ["Athena-7B"], turns=2, words=" WHAT IS 1")
    assert [each.id for each in picked] == ["sum-1", "gold-eggs-good"]


def test_a_file_names_its_tutor_and_cannot_claim_a_stored_lesson():
    [found] = imported("base.jsonl", jsonl(dialogue(1, None, lesson_id="someone-elses")))
    assert (found.tutor, found.lesson_id) == ("base", None)


@pytest.mark.parametrize("yes", [True, 1, "Yes", " yes "])
def test_a_gold_answer_may_be_written_in_any_usual_way(yes):
    turns = [{"student": "Hi", "teacher": "Why?", "gold": {"PRR": yes}}]
    [found] = imported("g.jsonl", jsonl(dialogue(1, turns=turns, gold={"clarity": "4"})))
    assert (found.turns[0].gold, found.gold) == ({"prr": 1}, {"clarity": 4})


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"gold": {"clarity": 7}}, '"7" is not an answer to clarity'),
        ({"gold": {"prr": "yes"}}, '"prr" is not one of the questions here'),
        ({"candidates": list("abcdefghij")}, "at most 9"),
        ({"turns": [{"student": "", "gold": {"indirectness": "x"}}]}, 'no candidate named "x"'),
    ],
)
def test_a_mistake_in_a_file_names_the_file_the_line_and_the_cause(fields, cause):
    with pytest.raises(MenoError, match=f"^mine.jsonl, line 2: .*{cause}"):
        imported("mine.jsonl", jsonl(dialogue(1), dialogue(2, **fields)))
