"""ROUGE and BLEU of a reply against the reference's.

ROUGE is counted here because rouge-score takes two seconds to import, and its ROUGE-L needs memory
in the square of a text's length. The tests hold the two to the same figures.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from rapidfuzz.distance import LCSseq
from sacrebleu.metrics import BLEU

from core.research.evaluation.sheets import Tally
from core.research.evaluation.tokens import composed, has_chinese, words

_BLEU = {chinese: BLEU(tokenize="zh" if chinese else "13a") for chinese in (False, True)}
_ORDERS = 4


def overlap(reply: str, reference: str) -> dict[str, Tally]:
    """Tallies that add up over turns: (F1, 1) for each ROUGE, and BLEU's n-gram counts."""
    ours, theirs = words(reply), words(reference)
    bleu = _BLEU[has_chinese(reference + reply)]
    counted = bleu.corpus_score([composed(reply)], [[composed(reference)]])
    return {
        "rouge1": _f1(Counter(ours), Counter(theirs)),
        "rouge2": _f1(Counter(pairwise(ours)), Counter(pairwise(theirs))),
        "rougeL": (2 * LCSseq.similarity(ours, theirs) / max(len(ours) + len(theirs), 1), 1),
        "bleu4": (counted.sys_len, counted.ref_len, *counted.counts, *counted.totals),
    }


def corpus_bleu(tally: Sequence[float]) -> float:
    """From 0 to 100, with sacreBLEU's default smoothing."""
    length, reference_length, *grams = map(int, tally)
    matched, written = grams[:_ORDERS], grams[_ORDERS:]
    score = BLEU.compute_bleu(matched, written, length, reference_length, smooth_method="exp")
    return score.score


def _f1(ours: Counter, theirs: Counter) -> Tally:
    return 2 * (ours & theirs).total() / max(ours.total() + theirs.total(), 1), 1
