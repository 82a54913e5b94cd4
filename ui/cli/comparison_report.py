"""The table and plots of `meno simulate --compare`."""

import json
import math
import sys
from pathlib import Path

from plotly.subplots import make_subplots
from rich import box
from rich.console import Console
from rich.table import Table

from core.research.simulation.comparison import MARKOV, ComparisonResult
from core.research.simulation.strategy import StrategyMethod
from core.spreadsheet import csv_bytes

MEASURES = {
    "p_teacher": ("p̄ t", "Mean p-value, teacher"),
    "p_student": ("p̄ s", "Mean p-value, students"),
    "p": ("p̄", "Mean p-value"),
    "mad_teacher": ("MAD t", "MAD, teacher (lower is closer)"),
    "mad_student": ("MAD s", "MAD, students (lower is closer)"),
    "codes": ("N̄", "Codes in a lesson"),
    "cosine_teacher_student": ("cos t→s", "Cosine, teacher to student"),
    "cosine_student_teacher": ("cos s→t", "Cosine, student to teacher"),
    "pairs_teacher_student": ("D̄ t→s", "Teacher-to-student pairs in a lesson"),
    "pairs_student_teacher": ("D̄ s→t", "Student-to-teacher pairs in a lesson"),
    "own_code": ("own code", "Lines that are of their code"),
    "own_code_by_code": ("by code", "The same, averaged over codes"),
}
WIDTH = 170
_CEILING, _SIMULATED, _BASELINE = "#b45309", "#0f766e", "#566469"

Figures = dict[str, str | float | None]


def report(results: list[ComparisonResult], out: Path, as_json: bool) -> None:
    """The first result is the ceiling."""
    rows = [_figures(result) for result in results]
    if as_json:
        print(*map(json.dumps, rows), sep="\n")
    else:
        Console(width=WIDTH).print(_table(rows))
    table: list[list[str | float | None]] = [list(rows[0]), *(list(row.values()) for row in rows)]
    (out / "comparison.csv").write_bytes(csv_bytes(table))
    (out / "comparison.html").write_text(_plots(rows), encoding="utf-8")
    print(f"The table and plots are in {out}: comparison.csv and comparison.html.", file=sys.stderr)


def _figures(result: ComparisonResult) -> Figures:
    lines, codes = result.agreement or (math.nan, math.nan)
    numbers = result.likeness._asdict() | {"own_code": lines, "own_code_by_code": codes}
    known = {name: None if math.isnan(each) else round(each, 4) for name, each in numbers.items()}
    setting: Figures = {"method": result.name, "epsilon": result.epsilon}
    return setting | known | {"on_target": result.on_target}


def _table(rows: list[Figures]) -> Table:
    headings = [MEASURES[name][0] if name in MEASURES else name for name in rows[0]]
    table = Table(*(each.replace("_", " ") for each in headings), box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*(f"{x:.3f}" if isinstance(x, float) else str(x or "") for x in row.values()))
    return table


def _plots(rows: list[Figures]) -> str:
    """Each measure against ε. Plotly's script is inside the file, so it opens with no network."""
    figure = make_subplots(4, 3, subplot_titles=[title for _, title in MEASURES.values()])
    ceiling, *others = rows
    widest = max(0.05, *(float(row["epsilon"] or 0) for row in others))
    series = {str(ceiling["method"]): [ceiling | {"epsilon": x} for x in (0, widest)]}
    for row in others:
        series.setdefault(str(row["method"]), []).append(row)
    styles: dict[object, dict[str, object]] = {
        ceiling["method"]: {"mode": "lines", "line": {"color": _CEILING, "dash": "dot"}},
        MARKOV: {"mode": "lines+markers", "line": {"color": _BASELINE, "dash": "dash"}},
        StrategyMethod.EPSILON_GREEDY: {"mode": "lines+markers", "line": {"color": _SIMULATED}},
        StrategyMethod.RECOMMENDATION: {
            "marker": {"color": _SIMULATED, "symbol": "diamond", "size": 10}
        },
        StrategyMethod.CONCEPT: {"marker": {"color": "#3b4a8c", "symbol": "square", "size": 9}},
        StrategyMethod.PURE: {"marker": {"color": "#9d174d", "symbol": "x", "size": 9}},
    }
    for place, measure in enumerate(MEASURES):
        for name, points in series.items():
            figure.add_scatter(
                x=[point["epsilon"] for point in points],
                y=[point[measure] for point in points],
                name=name,
                legendgroup=name,
                showlegend=not place,
                row=1 + place // 3,
                col=1 + place % 3,
                **{"mode": "markers"} | styles[name],
            )
    figure.update_xaxes(title="ε", row=4)
    figure.update_layout(title="Simulated lessons against real ones", template="plotly_white")
    return figure.to_html(default_height=1000, config={"displaylogo": False})
