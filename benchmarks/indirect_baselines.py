"""What IndirectScore has to beat on the question triples, and which words mark each rank.

python -m benchmarks.indirect_baselines DATA
"""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from rouge_score.rouge_scorer import RougeScorer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.feature_selection import mutual_info_classif

from benchmarks.common.report import report
from benchmarks.common.triples import RANKS, ranking, triples_in
from models.hub import fetch

ENCODER, LAYER = "FacebookAI/roberta-base", 10
"""The layer is the one that BERTScore's authors chose for this model."""
YES_OR_NO = re.compile(r"(?i)(is|are|do|does|did|have|has|could|should|would|can|will)\b")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()

    triples = triples_in(args.data)
    questions = [triple.candidates[rank] for triple in triples for rank in RANKS]
    answers = [triple.problem.answer or "" for triple in triples for _ in RANKS]

    def ranked(scores: np.ndarray, tie: float = 0) -> dict[str, str]:
        return ranking(
            triples, [dict(zip(RANKS, row, strict=True)) for row in scores.reshape(-1, 3)], tie
        )

    figures: dict[str, object] = {}
    for name, measure in (("rouge_l", _rouge_l), ("bertscore", _bertscore)):
        overlap = measure(questions, answers)
        figures[name] = {"as_the_paper_reads_it": ranked(overlap), "reversed": ranked(-overlap)}
    is_open = [not YES_OR_NO.match(question) for question in questions]
    # With only two values most pairs tie, and a coin would settle them.
    figures["opens_like_yes_or_no"] = ranked(np.array(is_open, float), tie=0.5)
    figures["telling_words"] = _telling_words(questions)
    report(figures, args.json)


def _rouge_l(questions: Sequence[str], answers: Sequence[str]) -> np.ndarray:
    scores = map(RougeScorer(["rougeL"]).score, answers, questions)
    return np.array([score["rougeL"].fmeasure for score in scores])


def _bertscore(questions: Sequence[str], answers: Sequence[str]) -> np.ndarray:
    from bert_score import score  # After `models`, which sets transformers up.

    return score(questions, answers, str(fetch(ENCODER)), LAYER)[2].numpy()


def _telling_words(questions: Sequence[str]) -> dict[str, dict[str, float]]:
    """The ten words commoner in each rank that have most mutual information with it, in nats."""
    counter = CountVectorizer(binary=True, stop_words="english")
    has_word = counter.fit_transform(questions).toarray()
    words, found = counter.get_feature_names_out(), {}
    for rank in RANKS:
        is_of_rank = np.resize(RANKS, len(questions)) == rank
        shared = mutual_info_classif(has_word, is_of_rank, discrete_features=True)
        shared *= has_word[is_of_rank].mean(axis=0) > has_word.mean(axis=0)
        found[rank] = {str(words[at]): float(shared[at]) for at in np.argsort(-shared)[:10]}
    return found


if __name__ == "__main__":
    main()
