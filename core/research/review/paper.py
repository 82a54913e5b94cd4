"""A round's tables in Markdown and LaTeX. Tutors' and annotators' names stay text in both."""

import re
from collections.abc import Sequence

from tabulate import tabulate

from core.research.review.tables import ReviewTable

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
