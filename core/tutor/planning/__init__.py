"""Drafts and checks lesson plans."""
