"""What the teacher model and the consultant learn from. `models/training` does the tuning."""
