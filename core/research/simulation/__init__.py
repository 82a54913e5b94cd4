"""A simulated class: strategy-guided discussion, its measures, and the demo's replay."""
