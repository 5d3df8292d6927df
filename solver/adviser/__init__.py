"""The adviser."""
