"""The paper's protocol: a tutor writes each reply from the reference's history and advice."""

from collections.abc import Sequence

from core.engine import Judges
from core.errors import ModelError
from core.research.evaluation.references import LabelledDialogue
from core.research.evaluation.replay import Cue, problem_of, replay
from core.research.evaluation.sheets import Attempt, Sheet
from core.text.wording import joined
from core.tutor.consultant import Consultant
from core.tutor.dialogue import Advice, Dialogue, Source
from core.tutor.interruptions import interruption
from core.tutor.moment import Moment
from core.tutor.paper import PaperTutor
from core.tutor.socrule import STATES, legal_states
from core.tutor.tutor import Tutor


def written_by(
    tutor: Tutor | PaperTutor, reference: LabelledDialogue, cues: Sequence[Cue], judges: Judges
) -> Sheet:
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
            moment = _advised_alike(its_own.moment, cues)
            if isinstance(tutor, Tutor):
                _meno(tutor, moment, cue.advice, attempt)
            else:
                _paper(tutor, moment, cue.advice, attempt)
            attempts.append(attempt)
    return Sheet(reference, attempts)


def choose_states(consultant: Consultant | PaperTutor, sheet: Sheet, cues: Sequence[Cue]) -> None:
    """Each state is chosen after the reference's own earlier ones."""
    for attempt in sheet.attempts:
        moment, recorded = cues[attempt.turn].moment, cues[attempt.turn].recorded
        if recorded.right_state is None:
            continue
        try:
            if isinstance(consultant, PaperTutor):
                attempt.state = consultant.consult(moment).state
            else:
                legal = legal_states(moment.dialogue, moment.judgement)
                attempt.state = consultant.advise(moment, legal).state
        except ModelError:
            attempt.marks |= {"state_accuracy": None, "stage_accuracy": None}


def _advised_alike(moment: Moment, cues: Sequence[Cue]) -> Moment:
    turns = tuple(
        turn.model_copy(update={"advice": cue.advice})
        for turn, cue in zip(moment.dialogue.turns, cues, strict=False)
    )
    dialogue = moment.dialogue.model_copy(update={"turns": turns})
    return Moment(dialogue, moment.problem, moment.message, moment.reading)


def _meno(tutor: Tutor, moment: Moment, advice: Advice, attempt: Attempt) -> None:
    if advice.state == "a0" and (invitation := interruption(Dialogue(id=""), moment.message)):
        attempt.text = attempt.first_draft = attempt.planned = invitation.reply.text
        attempt.mark("prepared", True)
        return
    reply = tutor.reply(moment, advice)
    if reply.trouble:  # The plan stood in for a model that was down, which says nothing of it.
        attempt.marks |= {"prepared": None, "first_draft_rejected": None}
        return
    move = tutor.move(moment, advice)
    attempt.text = attempt.first_draft = reply.text
    attempt.planned = joined(moment.language, move.opening, move.words)
    if reply.rejected:
        attempt.first_draft = joined(moment.language, move.opening, reply.rejected[0].draft)
    attempt.mark("prepared", reply.source is Source.PREPARED)
    if reply.rejected or reply.source is Source.MODEL:
        attempt.mark("first_draft_rejected", bool(reply.rejected))


def _paper(tutor: PaperTutor, moment: Moment, advice: Advice, attempt: Attempt) -> None:
    try:
        attempt.text = attempt.first_draft = tutor.reply(moment, advice).text
    except ModelError:
        attempt.text = None
