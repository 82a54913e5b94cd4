"""What leaves a round: its tables, its labels, and dialogues to train on."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import chain, count
from typing import Any

from tabulate import tabulate

from core.research.review.agreement import centred
from core.research.review.questions import TIE, Task
from core.research.review.ratings import Ratings
from core.research.review.round import Item, ItemKind, Label, Round
from core.research.review.specimen import Specimen
from core.research.review.store import Reviews
from core.research.review.tables import ReviewTable, tables
from core.spreadsheet import csv_bytes

COLUMNS = (
    *("item", "kind", "dialogue", "turn", "tutor", "gold", "question", "candidate", "value"),
    *("rater", "role", "given_by", "given_at", "student", "teacher", "state"),
    *("candidate_dialogue", "centred_rank"),
)


FILES = {
    "tables.md": None,
    "tables.tex": None,
    "labels.csv": None,
    "labels.jsonl": None,
    "corrected-states.jsonl": Task.STATE,
    "preferred-replies.jsonl": Task.COMPARISON,
}
"""Each with the task that it needs, if it needs one."""


def export(reviews: Reviews, round_: Round, name: str) -> bytes:
    # Read first: whatever is deleted in between is then missing from the ratings too.
    specimens = reviews.all_specimens(round_)
    ratings = Ratings(reviews, round_)
    files = _Files(ratings, specimens)
    makers: dict[str, Callable[[], bytes]] = {
        "tables.md": lambda: markdown(tables(ratings)),
        "tables.tex": lambda: latex(tables(ratings)),
        "labels.csv": files.labels_csv,
        "labels.jsonl": files.labels_jsonl,
        "corrected-states.jsonl": files.corrected_states,
        "preferred-replies.jsonl": files.preferred_replies,
    }
    return makers[name]()


class _Files:
    def __init__(self, ratings: Ratings, specimens: dict[int, Specimen]) -> None:
        self._ratings = ratings
        self._specimens = specimens

    def labels_csv(self) -> bytes:
        return csv_bytes([COLUMNS, *([row[name] for name in COLUMNS] for row in self._rows())])

    def labels_jsonl(self) -> bytes:
        return _jsonl(self._rows())

    def corrected_states(self) -> bytes:
        """Whole dialogues. `corrected_state` stands wherever people confirmed or changed one."""
        dialogues: dict[int, dict[str, Any]] = {}
        for item in self._ratings.asked("state"):
            if item.turn is not None and (state := self._ratings.settled(item, "state")):
                if item.dialogue not in dialogues:
                    dialogues[item.dialogue] = _dialogue(self._specimens[item.dialogue])
                dialogues[item.dialogue]["turns"][item.turn]["corrected_state"] = state
        return _jsonl(_own_ids(dialogues.values()))

    def preferred_replies(self) -> bytes:
        """Each winning dialogue, with `preferred` on its turns from where the two differ."""
        dialogues = []
        for item in self._ratings.asked("preference"):
            side = self._ratings.settled(item, "preference")
            if item.other is None or side in (None, TIE):
                continue
            pair = [self._specimens[item.dialogue], self._specimens[item.other]]
            winner, loser = pair[side], pair[1 - side]
            dialogue = _dialogue(winner)
            for at, turn in enumerate(winner.turns):
                differs = winner.talk[: at + 1] != loser.talk[: at + 1]
                if differs and turn.teacher and not turn.context_only:
                    dialogue["turns"][at]["preferred"] = True
            # Training would take a dialogue with no mark as good throughout.
            if any("preferred" in turn for turn in dialogue["turns"]):
                dialogues.append(dialogue)
        return _jsonl(_own_ids(dialogues))

    def _rows(self) -> Iterator[dict[str, Any]]:
        """One for each label, and in a ranking one for each candidate."""
        for label in self._ratings.labels:
            item = self._ratings.all_items[label.item]
            if label.value == "":
                continue
            row = self._row(item, label)
            if item.kind is not ItemKind.RANKING or not isinstance(label.value, list):
                yield row
                continue
            for (name, text), rank in zip(item.candidates.items(), label.value, strict=True):
                yield row | {
                    **{"candidate": name, "teacher": text, "value": rank},
                    "candidate_dialogue": item.sources.get(name, item.name),
                    "centred_rank": centred(rank, len(item.candidates)),
                }

    def _row(self, item: Item, label: Label) -> dict[str, Any]:
        turn = None if item.turn is None else self._specimens[item.dialogue].turns[item.turn]
        row = {
            **{"item": item.id, "kind": item.kind, "dialogue": item.name, "turn": item.turn},
            **{"tutor": item.tutor, "gold": item.gold is not None, "question": label.question},
            **{"candidate": None, "value": label.value, "rater": label.rater, "role": label.role},
            "given_by": label.role.given_by,
            "given_at": datetime.fromtimestamp(label.given_at, UTC).isoformat(timespec="seconds"),
            **{"student": turn and turn.student, "teacher": turn and turn.teacher},
            **{"state": item.state, "candidate_dialogue": None, "centred_rank": None},
        }
        if item.kind is ItemKind.COMPARISON and isinstance(label.value, int):
            tutors = list(item.candidates)
            row |= {"candidate": tutors[1], "value": [*tutors, "neither"][label.value]}
            row["candidate_dialogue"] = item.candidates[tutors[1]]
        return row


def _dialogue(specimen: Specimen) -> dict[str, Any]:
    turn = {"student", "evaluation", "state", "action", "teacher"}
    fields: Any = dict.fromkeys(("id", "group", "origin", "problem"), True)
    fields["turns"] = {"__all__": turn}
    return specimen.model_dump(mode="json", include=fields, exclude_defaults=True)


def _own_ids(dialogues: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Two tutors' files often use the same ids, and a file that repeats one cannot be read."""
    taken = set()
    for each in dialogues:
        names = chain([each["id"]], (f"{each['id']} ({number})" for number in count(2)))
        taken.add(name := next(name for name in names if name not in taken))
        yield each | {"id": name}


def _jsonl(records: Iterable[dict[str, Any]]) -> bytes:
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in records).encode()


_MARKDOWN = re.compile(r"([\\`*_<>|&!#~]|\](?=\())")
_LATEX = str.maketrans(
    {symbol: rf"\{symbol}" for symbol in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
)


def markdown(tables: Sequence[ReviewTable]) -> bytes:
    def plain(text: str) -> str:
        return _MARKDOWN.sub(r"\\\1", " ".join(text.split()))

    blocks = []
    for table in tables:
        header, *rows = ([plain(cell) for cell in row] for row in (table.header, *table.rows))
        grid = tabulate(rows, header, "github", disable_numparse=True)
        blocks += [f"## {table.title}", grid, *map(plain, table.notes)]
    return ("\n\n".join(blocks) + "\n").encode()


def latex(tables: Sequence[ReviewTable]) -> bytes:
    def plain(text: str) -> str:
        # At the start of a row, either would be read as part of the line break before it.
        return re.sub(r"^(?=[\[*])", "{}", " ".join(text.split()).translate(_LATEX))

    lines = [r"% Needs \usepackage{booktabs}."]
    for table in tables:
        header, *rows = (
            " & ".join(map(plain, row)) + r" \\" for row in (table.header, *table.rows)
        )
        lines += [
            r"\begin{table*}\centering\small",
            rf"\begin{{tabular}}{{{'l' * len(table.header)}}}",
            *(r"\toprule", header, r"\midrule", *rows, r"\bottomrule"),
            r"\end{tabular}",
            rf"\caption{{{plain(' '.join([f'{table.title}.', *table.notes]))}}}",
            "\\end{table*}\n",
        ]
    return "\n".join(lines).encode()
