"""The phrase lists of the guard and of safety, matched against text as `folded` leaves it."""

import re
from functools import cache, lru_cache

from core.assets import load
from core.text.notation import UNSPACED, compile_list
from core.text.words import normalised


@lru_cache(maxsize=1024)
def folded(text: str) -> str:
    """Lower case, with no accents or apostrophes, and no punctuation but " . " and " ? "."""
    text = normalised(text.replace("\n", " . ").replace("`", " ")).replace("'", "")
    text = re.sub(r"(?<!\d)\.|\.(?!\d)|[!;]", " . ", text).replace("?", " ? ")
    return " ".join(re.sub(r"[^\w.?]|_", " ", text).split())


@cache
def pattern(file: str, name: str) -> re.Pattern[str]:
    """The list `name` of `assets/words/<file>.yaml`, in all languages: children mix them."""
    words = load(f"words/{file}")
    either = []
    for language, phrases in words["patterns"][name].items():
        any_of = compile_list(phrases, words.get("terms", {}), language)
        either.append(any_of if language == UNSPACED else rf"(?<![a-z0-9])(?:{any_of})(?![a-z0-9])")
    return re.compile("|".join(either))
