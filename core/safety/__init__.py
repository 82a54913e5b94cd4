"""Disclosures in a child's message, and what no tutor should say."""
