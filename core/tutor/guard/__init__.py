"""Nothing reaches a student unchecked: give-aways, claims, form, and what is unfit for a child."""
