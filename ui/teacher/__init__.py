"""The class teacher's dashboard."""
