import json

import pytest

from core.errors import MenoError
from core.research.evaluation.references import LabelledDialogue
from core.research.evaluation.replay import replay
from core.tutor.consultant import Consultant
from core.tutor.correction import Correction
from core.tutor.socrule import states_of
from ui.cli import main
from ui.startup import Models, Settings


def dialogue(number, **labels):
    """The table reads the second message as b6."""
    return {
        "problem": {"question": f"What is {number} times 3?", "answer": str(3 * number)},
        "turns": [
            {"student": "hi", "state": "a1", "teacher": f"What is {number} + {number}?"},
            {"student": "1", "teacher": "How many is that?", **labels},
        ],
    }


def chosen(consultant, judges):
    *_, cue = replay(LabelledDialogue(**dialogue(40)), judges)
    return consultant.advise(cue.situation, states_of("b")).state


@pytest.fixture
def fit(tmp_path, judges, monkeypatch):
    monkeypatch.setattr(Models, "judges", judges)

    def fit(dialogues):
        labelled, out = tmp_path / "labelled.jsonl", tmp_path / "consultant.json"
        labelled.write_text("\n".join(map(json.dumps, dialogues)))
        with pytest.raises(SystemExit) as ended:
            main(["train", "consultant", str(labelled), "--out", str(out)])
        return ended.value.code or out

    return fit


def test_annotators_corrections_outweigh_the_tutors_own_labels(fit, judges, capsys):
    own = [dialogue(number, state="b6") for number in range(2, 8)]
    corrected = [dialogue(number, state="b6", corrected_state="b7") for number in range(8, 13)]
    served = Models(Settings(consultant=fit(own + corrected))).consultant
    assert (chosen(Consultant(judges), judges), chosen(served, judges)) == ("b6", "b7")
    assert "11 turns, 5 from annotators" in capsys.readouterr().out


def test_the_accuracy_that_is_reported_is_on_problems_left_out(fit, capsys):
    fit([dialogue(2, state="b7")] * 9 + [dialogue(3, state="b4")] * 9)
    assert "left out of the fit: 0.0%" in capsys.readouterr().out


def test_dialogues_with_no_labels_are_refused(fit):
    assert "No turn has a `state`" in fit([dialogue(2)])


def test_an_earlier_fit_is_never_written_over(fit):
    fit([dialogue(2, state="b7")])
    assert "is there already" in fit([dialogue(2, state="b6")])


def test_weights_for_another_embedder_or_a_broken_file_are_refused(fit, judges):
    path = fit([dialogue(2, state="b7")])
    weights = json.loads(path.read_text())
    path.write_text(json.dumps(weights | {"landmark": weights["landmark"][::-1]}))
    with pytest.raises(MenoError, match="another embedder"):
        Correction.read(path, judges)
    path.write_text(json.dumps(weights | {"signs": {}}))
    with pytest.raises(MenoError, match="every state's weights"):
        Correction.read(path, judges)
