import pytest

from core.errors import MenoError
from core.research.simulation.batch import Batch
from core.research.simulation.comparison import Comparison, split, stretches
from core.research.simulation.content import samples
from core.research.simulation.discussion import Setup
from core.research.simulation.experience import assumed
from core.research.simulation.metrics import Classifier
from core.research.simulation.scheme import scheme_for
from tests.simulated import ScriptedSpeaker, lesson, made_up_lessons

REAL = made_up_lessons()


@pytest.fixture(scope="module")
def comparison():
    return Comparison(REAL, None, lessons=3, turns=20)


@pytest.mark.parametrize("seed", range(4))
def test_no_group_is_both_learned_from_and_compared_with(seed):
    fitted, held_out = split(REAL, seed)
    assert len(fitted) + len(held_out) == len(REAL) and fitted and held_out
    assert not {each.group for each in fitted} & {each.group for each in held_out}


def test_real_lessons_are_cut_to_the_length_of_the_simulated_ones():
    cut = stretches([lesson("T:a S:b T:c S:d T:e")], 2)
    assert [[line.code for line in each.utterances] for each in cut] == [["a", "b"], ["c", "d"]]


def test_the_markov_baseline_nears_the_ceiling_and_random_moves_fall_short(comparison):
    assert comparison.markov().on_target > 0.4
    assert comparison.markov(epsilon=1).on_target < 0.05


def test_lessons_unlike_the_real_ones_miss_the_target(comparison):
    assert comparison.rated("", 0, stretches(comparison.held_out, 20)).on_target == 1
    assert comparison.rated("", 0, [lesson("T:why S:fact " * 10)] * 3).on_target == 0


def test_the_classifier_tells_when_the_words_are_not_of_their_code():
    classifier = Classifier(scheme_for(REAL), REAL)
    true = lesson("T:what S:fact T:what S:fact T:what S:fact T:why S:reason")
    said = list(true.utterances)
    said[-1] = said[-1].model_copy(update={"text": said[1].text})
    assert classifier.agreement([true]) == (1, 1)
    assert classifier.agreement([true.model_copy(update={"utterances": said})]) == (7 / 8, 3 / 4)


@pytest.mark.parametrize(("real", "cause"), [(REAL[:2], "two groups"), (REAL, "too short")])
def test_too_little_to_compare_with_is_refused(real, cause):
    with pytest.raises(MenoError, match=cause):
        Comparison(real, None, lessons=8, turns=500)


def test_a_batch_resumes_from_its_folder_and_runs_only_what_differs(tmp_path):
    def run(*epsilons):
        model = ScriptedSpeaker()
        setups = [Setup(content=samples()[0], turns=4, epsilon=each) for each in epsilons]
        batch = Batch(assumed(), model, model, lambda: None, tmp_path)
        return list(batch.lessons(setups)), len(model.written)

    first, _ = run(0.1)
    again, written = run(0.1, 0.2)
    assert again[0] == first[0] and again[1].id != first[0].id and written == 4
