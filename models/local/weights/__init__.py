"""How weights are stored and multiplied: NF4, the 8-bit kernels, and an adapter beside them."""
