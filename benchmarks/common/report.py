"""Prints a benchmark's figures."""

import json
from typing import Any

import yaml


def report(figures: dict[str, Any], as_json: bool) -> None:
    rounded = json.loads(json.dumps(figures), parse_float=lambda text: round(float(text), 3))
    text = (
        json.dumps(rounded)
        if as_json
        else yaml.safe_dump(rounded, sort_keys=False, allow_unicode=True)
    )
    print(text, flush=True)
