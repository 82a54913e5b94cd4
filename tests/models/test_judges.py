import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np


def test_a_text_embeds_the_same_alone_and_in_a_padded_batch(judges):
    alone = judges.embed(["Ice melts."])[0]
    # Trailing spaces tokenise alike but miss the cache.
    batch = judges.embed(["A far longer sentence that pads the other one out.", "Ice melts. "])
    assert np.allclose(np.linalg.norm(batch, axis=1), 1, atol=1e-5)
    assert batch[1] @ alone > 0.999 > batch[0] @ alone


def test_pairs_in_several_languages_come_back_in_order(judges):
    found = judges.entail(
        [
            ("The dog is asleep.", "The dog is awake."),
            ("El perro negro está dormido.", "El perro está dormido."),
            ("The black dog is asleep.", "The dog is asleep."),
            ("小狗在睡觉。", "小狗没有睡觉。"),
        ]
    )
    assert [chances.entails > chances.contradicts for chances in found] == [
        False,
        True,
        True,
        False,
    ]


def test_what_is_remembered_and_the_other_models_do_not_wait_for_a_batch(judges, monkeypatch):
    def encode(texts):
        begun.set()
        go_on.wait()
        return np.zeros((len(texts), 384))

    begun, go_on = threading.Event(), threading.Event()
    known = judges.embed(["Ice melts."])
    monkeypatch.setattr(judges, "_encode", encode)
    with ThreadPoolExecutor() as pool:
        pool.submit(judges.embed, ["A text that holds the embedder up."])
        begun.wait()
        try:
            assert (pool.submit(judges.embed, ["Ice melts."]).result(60) == known).all()
            assert pool.submit(judges.entail, [("The cat sat.", "The cat ran.")]).result(120)
        finally:
            go_on.set()
