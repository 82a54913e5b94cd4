"""The demo's simulated students, and the recording of their lessons."""
