"""Explanations, all made from the records that a bot's steps leave."""

from .explanations import Explanation, explanation
from .proofs import proof
from .why_not import WhyNot, why_not

__all__ = ["Explanation", "WhyNot", "explanation", "proof", "why_not"]
