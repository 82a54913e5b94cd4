import csv
import io
import json
from random import Random

import krippendorff
import pandas as pd
import pytest
from sklearn.metrics import cohen_kappa_score

from core.research.evaluation.references import read_dialogues
from core.research.review import statistics
from core.research.review.agreement import in_words
from core.research.review.export import export
from core.research.review.questions import TIE, Task
from core.research.review.ratings import adjudicate
from core.research.review.sources import built_in_gold
from core.research.review.tables import tables
from tests.reviewing import Bench, careful, design, dialogue, specimens

CANDIDATES = {"best": "A question?", "worst": "It is this."}


@pytest.fixture(autouse=True)
def few_resamples(monkeypatch):
    monkeypatch.setattr("core.research.intervals.RESAMPLES", 40)


def two_tutors(count=3, blurter="Blurt"):
    good = [dialogue(n, candidates=CANDIDATES) for n in range(count)]
    return specimens(*good, *(dialogue(n, blurter, tells=True) for n in range(count)))


def table(bench, title):
    [found] = [each for each in tables(bench.ratings) if each.title == title]
    return {row[0]: dict(zip(found.header, row, strict=True)) for row in found.rows}, found.notes


def records(bench, name):
    return [json.loads(line) for line in export(bench.reviews, bench.round, name).splitlines()]


def test_the_results_give_each_tutors_figures_without_the_gold(school):
    bench = Bench(school, two_tutors() + built_in_gold(), design(*Task))
    bench.rate()
    rows, _ = table(bench, "What the people found")
    assert rows["NDAR (% yes)"] == {
        "Measure": "NDAR (% yes)",
        "Athena-7B": "100.0 [100.0, 100.0]",
        "Blurt": "50.0 [50.0, 50.0]",
        "n": "6",
    }
    assert rows["Guidance (1 to 5)"]["Blurt"].startswith("1.00")
    assert rows["State confirmed (%)"]["Blurt"].startswith("100.0")
    assert rows["Preferred (%)"]["Athena-7B"].startswith("100.0")
    assert table(bench, "Indirectness")[0]["worst"]["Mean rank"].startswith("2.00")


def test_a_round_that_nobody_has_begun_has_no_figures_and_says_why(school):
    rows, notes = table(Bench(school, two_tutors(), design(*Task)), "How the people agree")
    assert {row["Krippendorff's alpha"] for row in rows.values()} == {"n/a"}
    assert statistics.TOO_FEW in notes[-1]


def test_constant_columns_and_missing_ratings_are_explained(school):
    bench = Bench(school, two_tutors(), design())
    bench.rate("Ines", "Jun")
    for number, sheet in list(bench.sheets("Kofi").items())[:15]:
        for key in sheet.questions:
            bench.annotator("Kofi").answer(number, key, 1)
    rows, notes = table(bench, "How the people agree")
    assert (rows["SPR"]["Same answer"], rows["SPR"]["Fleiss' kappa"]) == ("100%", "n/a")
    assert f"SPR: {statistics.ALL_THE_SAME}" in notes
    assert any(note.startswith("PRR, NDAR, IAR: Kofi has given only one answer") for note in notes)
    assert any(note.startswith("PRR, NDAR: ") and "leave out 2 that" in note for note in notes)


def test_a_split_stays_out_of_the_results_until_it_is_adjudicated(school):
    bench = Bench(school, specimens(dialogue(1)), design(raters=("Ines", "Jun")))
    bench.rate("Ines")
    bench.rate("Jun", rule=lambda sheet, key: int(key != "spr"))
    rows, notes = table(bench, "What the people found")
    assert "SPR (% yes)" not in rows and "for want of a majority: 1." in notes[-1]
    [(item, key)] = bench.ratings.disputes()
    adjudicate(bench.reviews, item, key, 0, "Ms Okafor")
    assert table(bench, "What the people found")[0]["SPR (% yes)"]["Athena-7B"] == "0.0"
    assert table(bench, "How the people agree")[0]["SPR"]["Same answer"] == "0%"


def test_a_decision_stays_in_view_while_it_counts_and_can_be_withdrawn(school):
    bench = Bench(school, specimens(dialogue(1)), design(raters=("Ines", "Jun")))
    bench.rate("Ines")
    bench.rate("Jun", rule=lambda sheet, key: int(key != "spr"))
    [(item, key)] = bench.ratings.disputes()
    adjudicate(bench.reviews, item, key, 0, "Ms Okafor")
    bench.rate("Jun")
    assert (bench.ratings.disputes(), bench.ratings.settled(item, key)) == ([(item, key)], 0)
    bench.reviews.withdraw_decision(item, key)
    assert (bench.ratings.disputes(), bench.ratings.settled(item, key)) == ([], 1)


def test_agreement_on_rankings_of_any_length_can_be_worked_out_from_the_export(school):
    found = [dialogue(n, candidates=list("abcde"[: 2 + n % 4])) for n in range(12)]
    bench, dice = (
        Bench(school, specimens(*found), design(Task.RANKING, raters=("I", "J"))),
        Random(1),
    )
    bench.rate(
        rule=lambda sheet, key: dice.sample(range(1, len(sheet.sides) + 1), len(sheet.sides))
    )
    labels = pd.read_csv(io.BytesIO(export(bench.reviews, bench.round, "labels.csv")))
    grid = labels.pivot(index="rater", columns=["item", "candidate"], values="centred_rank").values
    alpha = krippendorff.alpha(grid, level_of_measurement="ordinal")
    kappa = cohen_kappa_score(*(2 * grid).astype(int), labels=range(-4, 5), weights="quadratic")
    rows, notes = table(bench, "How the people agree")
    assert rows["Indirectness"]["Krippendorff's alpha"].startswith(f"{alpha:.2f} ")
    assert rows["Indirectness"]["Cohen's kappa"].startswith(f"{kappa:.2f} ")
    assert any("centred_rank" in note for note in notes)


@pytest.mark.parametrize("task", [Task.COMPARISON, Task.RANKING])
def test_the_export_names_both_dialogues_of_a_pair(school, task):
    def replying(tutor, text):
        return dialogue(1, tutor, id=f"by-{tutor}", turns=[{"student": "Help", "teacher": text}])

    bench = Bench(school, specimens(replying("A", "Why?"), replying("B", "How?")), design(task))
    bench.rate("Ines")
    last = records(bench, "labels.jsonl")[-1]
    assert (last["dialogue"], last["candidate_dialogue"]) == ("by-A", "by-B")


@pytest.mark.parametrize(
    ("estimate", "word"),
    [
        ((0.85, (0.7, 0.9), 40), "Good"),
        ((0.7, (0.5, 0.9), 40), "Fair"),
        ((0.4, (0.1, 0.6), 40), "Poor"),
        ((0.7, (-0.1, 1), 12), "May be only chance"),
        ((1, (1, 1), 4), "Too few to say"),
        ((None,), "Cannot be measured"),
    ],
)
def test_an_agreement_is_given_a_plain_word(estimate, word):
    assert in_words(statistics.ReviewEstimate(*estimate)) == word


def test_neighbouring_scores_are_averaged_and_distant_ones_are_disputed(school):
    bench = Bench(school, specimens(dialogue(1)), design(Task.SCALES, raters=("Ines", "Jun")))
    bench.rate("Ines")
    bench.rate("Jun", rule=lambda sheet, key: {"clarity": 3, "comment": ""}.get(key, 4))
    ratings = bench.ratings
    assert [key for _, key in ratings.disputes()] == ["clarity"]
    assert ratings.settled(ratings.items[0], "guidance") == 4.5


def test_the_csv_has_a_row_for_each_label_and_keeps_a_formula_as_text(school):
    bench = Bench(school, two_tutors(1), design(*Task, raters=("Ines",)))
    bench.rate(rule=lambda sheet, key: "=1+1" if key == "comment" else careful(sheet, key))
    text = export(bench.reviews, bench.round, "labels.csv").decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    said = {(row["question"], row["candidate"], row["value"]) for row in rows}
    assert said >= {
        ("comment", "", "'=1+1"),
        ("indirectness", "best", "1"),
        ("indirectness", "worst", "2"),
        ("preference", "Blurt", "Athena-7B"),
    }
    assert {(row["rater"], row["given_by"]) for row in rows} == {("Ines", "person")}
    lines = records(bench, "labels.jsonl")
    assert len(lines) == len(rows) == 2 * (4 + 4 + 3 + 6) + 2 + 1
    assert "=1+1" in [line["value"] for line in lines]


def test_corrected_states_export_as_dialogues_with_the_majoritys_state(school, tmp_path):
    bench = Bench(school, specimens(dialogue(1)) + built_in_gold(), design(Task.STATE))
    bench.rate("Ines")
    bench.rate("Jun", "Kofi", rule=lambda sheet, key: "b3" if sheet.state == "b2" else sheet.state)
    [exported] = records(bench, "corrected-states.jsonl")
    states = [(turn["state"], turn["corrected_state"]) for turn in exported["turns"]]
    assert states == [("b2", "b3"), ("d33", "d33"), ("e34", "e34")]
    (path := tmp_path / "states.jsonl").write_text(json.dumps(exported))
    assert read_dialogues(path)[0].problem.answer == "101"


def test_two_tutors_dialogues_with_one_id_can_still_be_trained_on(school, tmp_path):
    bench = Bench(school, specimens(dialogue(1), dialogue(1, "Other")), design(Task.STATE))
    bench.rate("Ines")
    path = tmp_path / "states.jsonl"
    path.write_bytes(export(bench.reviews, bench.round, "corrected-states.jsonl"))
    assert [each.id for each in read_dialogues(path)] == ["sum-1", "sum-1 (2)"]


def test_a_dialogue_that_won_only_by_stopping_sooner_has_no_reply_to_train_on(school):
    longer = dialogue(1, "Other")
    shorter = dialogue(1, turns=longer["turns"][:1])
    bench = Bench(school, specimens(shorter, longer), design(Task.COMPARISON))
    bench.rate(rule=lambda sheet, key: int(len(sheet.sides[1]) < len(sheet.sides[0])))
    assert table(bench, "What the people found")[0]["Preferred (%)"]["Athena-7B"] == "100.0"
    assert records(bench, "preferred-replies.jsonl") == []


def test_only_the_reply_that_people_preferred_is_marked_for_training(school):
    def ending(number, tutor, reply):
        turns = [{"student": "Help", "teacher": "How?"}, {"student": "No idea", "teacher": reply}]
        return dialogue(number, tutor, turns=turns)

    pairs = [(ending(n, "A", "It is so."), ending(n, "B", "Why?")) for n in (1, 2)]
    bench = Bench(school, specimens(*pairs[0], *pairs[1]), design(Task.COMPARISON))
    bench.rate(rule=lambda sheet, key: TIE if sheet.key == "102" else careful(sheet, key))
    [exported] = records(bench, "preferred-replies.jsonl")
    marks = [(turn["teacher"], turn.get("preferred")) for turn in exported["turns"]]
    assert marks == [("How?", None), ("Why?", True)]
    assert table(bench, "What the people found")[0]["Preferred (%)"]["B"].startswith("75.0")


def test_a_tutors_name_stays_text_in_the_papers_tables(school):
    bench = Bench(school, two_tutors(2, r"x|<b>\input{y}_1 & 5%"), design(Task.COMPARISON))
    bench.rate()
    markdown, latex = (export(bench.reviews, bench.round, f"tables.{e}") for e in ("md", "tex"))
    assert rb"x\|\<b\>\\input{y}\_1 \& 5%" in markdown
    assert rb"\textbackslash{}input\{y\}\_1 \& 5\%" in latex
    assert rb"\input" not in latex
