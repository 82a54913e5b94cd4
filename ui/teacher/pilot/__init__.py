"""The class by skill, what to reteach, and a pilot from its set-up to its report."""
