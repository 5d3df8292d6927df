"""Explanations, all made from the records that a bot's steps leave."""

from .why_not import WhyNot, why_not

__all__ = ["WhyNot", "why_not"]
