"""Keys that are compared exactly, one module to a kind. Each has `find(text, wanted)`, which gives
the places in a message where such an answer stands, and how each compares with the key."""
