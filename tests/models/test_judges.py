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
