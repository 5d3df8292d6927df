"""Checking recorded play."""
