import pytest

from core.errors import NotFound, Refusal
from core.research.review.annotator import Annotator, LinkClosed, progress
from core.research.review.questions import Task
from core.research.review.round import Label, Role
from core.research.review.sources import built_in_gold
from tests.reviewing import RATERS, Bench, careful, design, dialogue, specimens

CANDIDATES = {"best": "A question?", "medium": "B question?", "worst": "It is this."}


def two_tutors(count):
    good = [dialogue(n, candidates=CANDIDATES) for n in range(count)]
    return specimens(*good, *(dialogue(n, "Blurt-2", tells=True) for n in range(count)))


def test_an_item_is_done_once_all_but_its_comment_is_answered(school):
    annotator = Bench(school, specimens(dialogue(1)), design(Task.SCALES)).annotator()
    *first, last, _comment = annotator.sheet(1).questions
    for key in first:
        annotator.answer(1, key, 3)
    annotator.skip(1)
    assert annotator.queue() == {1: "skipped"}
    annotator.answer(1, last, 3)
    assert annotator.queue() == {1: "done"}


def test_an_annotator_sees_their_own_latest_answer_and_nobody_elses(school):
    bench = Bench(school, specimens(dialogue(1)), design())
    bench.annotator("Ines").answer(1, "prr", 1)
    bench.annotator("Ines").answer(1, "prr", 0)
    item = bench.ratings.items[0]
    bench.reviews.save(Label(item.id, "ndar", Role.JUDGE, "Ines", 1, 0))
    assert bench.sheets("Ines")[1].answers == {"prr": 0}
    assert bench.sheets("Jun")[1].answers == {}


def test_a_turn_is_shown_without_what_came_after_it(school):
    sheet = Bench(school, specimens(dialogue(1)), design()).sheets()[1]
    assert [line.text for line in sheet.lines] == ["I am stuck on sum 1.", "What do you add first?"]
    assert (sheet.key, sheet.state) == ("101", None)
    assert sheet.action


def test_a_tutor_that_names_itself_is_still_unnamed(school):
    turns = [{"student": "Hi athena-7b, what is a base?", "teacher": "I am Athena-7B. Why?"}]
    found = specimens(dialogue(1, turns=turns), dialogue(1, "base", turns=turns[:1] * 2))
    [sheet] = Bench(school, found, design(Task.COMPARISON)).sheets().values()
    assert sheet.lines[0].text == "Hi [tutor], what is a base?"
    assert "athena" not in sheet.model_dump_json().lower()


@pytest.mark.parametrize(
    ("task", "key", "stored"),
    [(Task.RANKING, "indirectness", [1, 2, 3]), (Task.COMPARISON, "preference", 0)],
)
def test_sides_differ_between_annotators_and_the_same_choice_is_stored_alike(
    school, task, key, stored
):
    bench = Bench(school, two_tutors(8), design(task))
    bench.rate()
    sheets = [sheet for name in RATERS for sheet in bench.sheets(name).values()]
    orders = {(sheet.problem, str(sheet.sides)) for sheet in sheets}
    assert len(orders) > 8
    assert [label.value for label in bench.ratings.labels] == [stored] * 24
    assert all(sheet.answers[key] == careful(sheet, key) for sheet in sheets)


@pytest.mark.parametrize(
    ("key", "value"),
    [("prr", 2), ("prr", "1"), ("prr", True), ("state", "z9"), ("spr", 1), ("clarity", 3)],
)
def test_an_answer_that_does_not_fit_its_item_is_refused(school, key, value):
    bench = Bench(school, specimens(dialogue(1)), design(Task.JUDGEMENTS, Task.STATE))
    with pytest.raises(Refusal):
        bench.annotator().answer(1, key, value)
    assert bench.ratings.labels == []


@pytest.mark.parametrize("ranks", [[1, 2], [1, 1, 2], [0, 1, 2], 1])
def test_a_ranking_must_place_every_candidate_once(school, ranks):
    with pytest.raises(Refusal):
        Bench(school, two_tutors(1), design(Task.RANKING)).annotator().answer(
            1, "indirectness", ranks
        )


def test_a_link_stops_when_it_is_replaced_or_its_round_is_closed(school):
    bench = Bench(school, specimens(dialogue(1)), design())
    bench.rate("Ines")
    bench.reviews.renew_link(bench.round, bench.reviews.raters(bench.round)[0].id)
    with pytest.raises(LinkClosed):
        bench.annotator("Ines")
    renewed = Annotator(bench.reviews, bench.reviews.raters(bench.round)[0].token)
    assert set(renewed.queue().values()) == {"done"}
    bench.reviews.set_closed(bench.round, True)
    with pytest.raises(LinkClosed):
        bench.annotator("Jun")


def test_a_teacher_has_only_their_own_rounds(school):
    bench, colleague = Bench(school, specimens(dialogue(1)), design()), school.colleague()
    assert bench.reviews.rounds(colleague.teacher.id) == []
    with pytest.raises(NotFound):
        bench.reviews.round(colleague.teacher.id, bench.round.id)


def test_gold_items_tell_a_careless_annotator_from_one_who_has_not_begun(school):
    bench = Bench(school, specimens(dialogue(1)) + built_in_gold(), design())
    bench.rate("Ines", rule=lambda sheet, key: 1)
    careless, idle, _ = progress(bench.reviews, bench.round)
    assert (careless.gold_right, careless.gold_answered, careless.in_doubt) == (11, 18, True)
    assert (idle.done, idle.gold_answered, idle.in_doubt) == (0, 0, False)


def test_a_gold_score_may_be_off_by_one_and_a_gold_ranking_needs_only_its_last(school):
    gold = dialogue(2, gold={"guidance": 4, "clarity": 3}, candidates=CANDIDATES)
    gold["turns"][-1]["gold"] = {"indirectness": "worst"}
    bench = Bench(
        school,
        specimens(dialogue(1, candidates=CANDIDATES), gold),
        design(Task.SCALES, Task.RANKING),
    )
    bench.rate("Ines")
    ines, *_ = progress(bench.reviews, bench.round)
    assert (ines.gold_answered, [miss.question for miss in ines.gold_missed]) == (3, ["clarity"])


def test_the_time_left_follows_the_annotators_own_pace_and_ignores_breaks(school):
    bench = Bench(school, specimens(*map(dialogue, range(10, 30))), design(Task.STATE))
    places = bench.reviews.places(bench.reviews.raters(bench.round)[0])
    for at, place in enumerate(places[:30]):
        situation = 100 * at + (3600 if at > 20 else 0)
        bench.reviews.save(Label(place.item.id, "state", Role.ANNOTATOR, "Ines", "b2", situation))
    ines, *_ = progress(bench.reviews, bench.round)
    assert ines.seconds_left == pytest.approx(28 * 100)
