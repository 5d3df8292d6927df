"""The map of Cuba. Public: `Space` and `cuba_map`."""

from .cuba import cuba_map
from .spaces import Space

__all__ = ["Space", "cuba_map"]
