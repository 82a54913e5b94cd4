"""A 4-bit model on this machine, serving a whole class in one batch."""
