import unicodedata

import pytest
import sacrebleu
from hypothesis import given
from hypothesis import settings as trying
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from core.research.evaluation.figures import difference, figure
from core.research.evaluation.marking import mark_overlap
from core.research.evaluation.measures import MEASURES, MeasureGroup
from core.research.evaluation.recorded import sheet_of
from core.research.evaluation.references import LabelledDialogue
from core.research.evaluation.results import Results
from core.research.evaluation.sheets import System

MEASURE = {measure.key: measure for measure in MEASURES}
ROUGES = ["rouge1", "rouge2", "rougeL"]
PIECES = ["What", "what", "is", "the", "cat's", "cats", "3.5", "$1,200", "a_b", "x-ray", "?", "\n"]
ENGLISH = st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join)


def marked(*pairs):
    """One dialogue, from (reply, reference) pairs."""
    ours, theirs = (
        LabelledDialogue(turns=[{"student": "", "teacher": text} for text in side])
        for side in zip(*pairs, strict=True)
    )
    sheet = sheet_of(theirs, ours)
    mark_overlap(sheet)
    return sheet


def value(key, *pairs):
    return figure(MEASURE[key], [marked(*pairs)], 0).estimate.value


@trying(max_examples=60)
@given(st.lists(st.tuples(ENGLISH, ENGLISH.filter(str.strip)), min_size=1, max_size=4))
def test_english_agrees_with_rouge_score_and_sacrebleu(pairs):
    scores = [RougeScorer(ROUGES).score(reference, reply) for reply, reference in pairs]
    for key in ROUGES:
        mean = sum(each[key].fmeasure for each in scores) / len(scores)
        assert value(key, *pairs) == pytest.approx(100 * mean, abs=1e-5)
    replies, references = zip(*pairs, strict=True)
    bleu = sacrebleu.corpus_bleu(replies, [references]).score
    assert value("bleu4", *pairs) == pytest.approx(bleu, abs=1e-5)


def test_chinese_is_counted_by_character():
    pair = ("月亮会发光吗？", "太阳会发光吗？")
    assert [value(key, pair) for key in ROUGES] == pytest.approx([400 / 6, 60, 400 / 6])
    bleu = sacrebleu.corpus_bleu([pair[0]], [[pair[1]]], tokenize="zh").score
    assert value("bleu4", pair) == pytest.approx(bleu) and bleu > 50


def test_a_word_or_number_inside_chinese_stays_whole():
    assert value("rouge1", ("用print输出12", "用 print 输出 13")) == pytest.approx(80)


def test_an_accent_is_part_of_its_word_however_it_was_saved():
    assert value("rouge1", ("¿Qué año?", "¿Que ano?")) == 0
    text = "¿Cuántos años tiene el niño?"
    for key in (*ROUGES, "bleu4"):
        assert value(key, (unicodedata.normalize("NFD", text), text)) == 100


def test_an_interval_resamples_dialogues_and_not_turns():
    sheets = [marked(*[("same", "same")] * 50), marked(*[("other", "same")] * 50)]
    assert figure(MEASURE["rouge1"], sheets, 0).estimate == (50, (0, 100))
    assert figure(MEASURE["rouge1"], sheets[:1], 0).estimate == (100, None)


def test_a_missing_mark_is_counted_and_does_not_move_the_figure():
    sheets = [marked(("a", "a")) for _ in range(3)]
    for sheet, score in zip(sheets, (5, None, 4), strict=True):
        sheet.mark("clarity", score)
    found = figure(MEASURE["clarity"], sheets, 0)
    assert (found.estimate.value, found.marked, found.missing) == (4.5, 2, 1)
    assert figure(MEASURE["guidance"], sheets, 0) is None


def test_the_report_says_when_the_judge_gave_one_answer_to_everything():
    sheets = [marked(("a", "a")), marked(("a", "a"))]
    for sheet, relevant in zip(sheets, (0, 1), strict=True):
        sheet.attempts[0].mark("prr", relevant)
        sheet.attempts[0].mark("ndar", 1)
    notes = Results("r", set(MeasureGroup), 0, [System("s", sheets)]).notes()
    assert "the same answer every time for NDAR." in next(notes)


def test_a_steady_lead_shows_although_dialogues_differ_widely():
    ours, theirs = ([marked(("a", "a")) for _ in range(4)] for _ in range(2))
    for score, (our, their) in enumerate(zip(ours, theirs, strict=True), 1):
        our.mark("clarity", score + 1)
        their.mark("clarity", score)
    assert difference(MEASURE["clarity"], ours, theirs, 0) == (1, (1, 1))
