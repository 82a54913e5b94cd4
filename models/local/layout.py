"""Lays the pieces of a pass end to end, and decides which of them attend together.

Pieces that attend together read one copy of each token that any of them has seen, so a prompt that
a class shares is copied once. A mask keeps each piece to its own history.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np
import torch

from models.local.scheduler import Piece


class Costs(NamedTuple):
    """In the time that one token takes to attend to one other."""

    copy: float
    """Of one cached token."""
    call: float


@dataclass(frozen=True)
class Group:
    rows: slice
    """Its tokens' places in the pass."""
    slots: torch.Tensor
    """Where everything that they have seen is kept."""
    visible: torch.Tensor
    """[row, slot]"""


@dataclass(frozen=True)
class Layout:
    tokens: torch.Tensor
    positions: torch.Tensor
    slots: torch.Tensor
    """Where this pass's tokens are to be kept."""
    wanted: torch.Tensor
    """The places of the tokens whose logits are wanted, in the order of the pieces."""
    groups: list[Group]


def grouped(pieces: Sequence[Piece], costs: Costs) -> list[list[Piece]]:
    """A piece joins its neighbours if that costs less than attending alone."""

    def cost(slots: int, rows: int) -> float:
        return costs.call + slots * (costs.copy + rows)

    groups: list[list[Piece]] = []
    seen: set[int] = set()
    rows = 0
    for piece in sorted(pieces, key=lambda piece: piece.request.slots):
        path, count = piece.request.slots, len(piece.tokens)
        new = set(path) - seen
        apart = cost(len(seen), rows) + cost(len(path), count)
        if not groups or cost(len(seen) + len(new), rows + count) > apart:
            groups.append([])
            seen, new, rows = set(), set(path), 0
        groups[-1].append(piece)
        seen |= new
        rows += count
    return groups


def lay_out(pieces: Sequence[Piece], groups: list[list[Piece]], device: torch.device) -> Layout:
    ordered = list(chain.from_iterable(groups))
    lengths = accumulate(len(piece.tokens) for piece in ordered)
    ends = {piece.request: end for piece, end in zip(ordered, lengths, strict=True)}
    columns = (
        (piece.tokens for piece in ordered),
        map(_positions, ordered),
        (piece.request.slots[-len(piece.tokens) :] for piece in ordered),
        (range(ends[piece.request] - piece.wanted, ends[piece.request]) for piece in pieces),
    )
    tokens, positions, slots, wanted = (
        torch.tensor([*chain.from_iterable(each)], dtype=torch.long, device=device)
        for each in columns
    )
    attending = [_group(members, ends[members[-1].request], positions) for members in groups]
    return Layout(tokens, positions, slots, wanted, attending)


def _group(members: list[Piece], end: int, positions: torch.Tensor) -> Group:
    paths = [np.array(piece.request.slots) for piece in members]
    slots = np.unique(np.concatenate(paths))
    # Each slot's place in each piece's history. One that is not in it lies beyond every token.
    places = np.full((len(members), len(slots)), np.iinfo(np.int32).max, np.int32)
    for row, path in zip(places, paths, strict=True):
        row[slots.searchsorted(path)] = np.arange(len(path))
    owners = np.repeat(np.arange(len(members)), [len(piece.tokens) for piece in members])
    rows = slice(end - len(owners), end)
    kept, place, owner = (torch.from_numpy(x).to(positions.device) for x in (slots, places, owners))
    return Group(rows, kept, place[owner] <= positions[rows, None])


def _positions(piece: Piece) -> range:
    return range(len(piece.request.slots))[-len(piece.tokens) :]
