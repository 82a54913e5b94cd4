"""Does the slow part of a start once, in the process that scripted servers are forked from."""

from importlib import import_module

from core.problems.bank import starter_bank
from core.safety.phrases import screen

_SLOW = (
    "harness.scripted",
    "ui.server",
    "ui.student.page",
    "streamlit.web.server.starlette.starlette_app",
    "plotly.graph_objects",
    "scipy.stats",
    "sklearn.linear_model",
)
for _name in _SLOW:
    import_module(_name)
starter_bank()
screen("Its patterns are compiled once, here.")
