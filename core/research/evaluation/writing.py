"""The paper's protocol: a tutor writes each reply from the reference's history and advice."""

from collections.abc import Sequence

from core.engine import Judges
from core.errors import ModelError
from core.research.evaluation.references import LabelledDialogue
from core.research.evaluation.replay import Cue, problem_of, replay
from core.research.evaluation.sheets import Attempt, RatingSheet
from core.text.wording import joined
from core.tutor.consultant import Consultant
from core.tutor.dialogue import Advice, Dialogue, Source
from core.tutor.interruptions import interruption
from core.tutor.paper import PaperTutor
from core.tutor.situation import Situation
from core.tutor.socrule import STATES, legal_states
from core.tutor.tutor import Tutor


def written_by(
    tutor: Tutor | PaperTutor, reference: LabelledDialogue, cues: Sequence[Cue], judges: Judges
) -> RatingSheet:
    """The advice is the cues', so it is the same for every system whatever plan it drafts."""
    problem = problem_of(reference)
    prepared = tutor.prepare(problem)
    own = cues if prepared == problem else replay(reference, judges, prepared)
    attempts = []
    for cue, its_own in zip(cues, own, strict=True):
        if cue.recorded.teacher:
            state = STATES[cue.advice.state]
            action = cue.recorded.action or state.action
            attempt = Attempt(cue.turn, None, action, state.move == "summary")
            situation = _advised_alike(its_own.situation, cues)
            if isinstance(tutor, Tutor):
                _meno(tutor, situation, cue.advice, attempt)
            else:
                _paper(tutor, situation, cue.advice, attempt)
            attempts.append(attempt)
    return RatingSheet(reference, attempts)


def choose_states(
    consultant: Consultant | PaperTutor, sheet: RatingSheet, cues: Sequence[Cue]
) -> None:
    """Each state is chosen after the reference's own earlier ones."""
    for attempt in sheet.attempts:
        situation, recorded = cues[attempt.turn].situation, cues[attempt.turn].recorded
        if recorded.right_state is None:
            continue
        try:
            if isinstance(consultant, PaperTutor):
                attempt.state = consultant.consult(situation).state
            else:
                legal = legal_states(situation.dialogue, situation.judgement)
                attempt.state = consultant.advise(situation, legal).state
        except ModelError:
            attempt.marks |= {"state_accuracy": None, "stage_accuracy": None}


def _advised_alike(situation: Situation, cues: Sequence[Cue]) -> Situation:
    turns = tuple(
        turn.model_copy(update={"advice": cue.advice})
        for turn, cue in zip(situation.dialogue.turns, cues, strict=False)
    )
    dialogue = situation.dialogue.model_copy(update={"turns": turns})
    return Situation(dialogue, situation.problem, situation.message, situation.reading)


def _meno(tutor: Tutor, situation: Situation, advice: Advice, attempt: Attempt) -> None:
    if advice.state == "a0" and (invitation := interruption(Dialogue(id=""), situation.message)):
        attempt.text = attempt.first_draft = attempt.planned = invitation.reply.text
        attempt.mark("prepared", True)
        return
    reply = tutor.reply(situation, advice)
    if reply.trouble:  # The plan stood in for a model that was down, which says nothing of it.
        attempt.marks |= {"prepared": None, "first_draft_rejected": None}
        return
    move = tutor.move(situation, advice)
    attempt.text = attempt.first_draft = reply.text
    attempt.planned = joined(situation.language, move.opening, move.words)
    if reply.rejected:
        attempt.first_draft = joined(situation.language, move.opening, reply.rejected[0].draft)
    attempt.mark("prepared", reply.source is Source.PREPARED)
    if reply.rejected or reply.source is Source.MODEL:
        attempt.mark("first_draft_rejected", bool(reply.rejected))


def _paper(tutor: PaperTutor, situation: Situation, advice: Advice, attempt: Attempt) -> None:
    try:
        attempt.text = attempt.first_draft = tutor.reply(situation, advice).text
    except ModelError:
        attempt.text = None
