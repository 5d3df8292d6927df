"""Picking the words and branches out of the grammar's tree."""

from typing import Any

from .words import Word

Node = Any  # a lark.Tree, which is not imported until a line needs it


def branches(node: Node, *names: str) -> list[Node]:
    return [child for child in node.children if getattr(child, "data", None) in names]


def leaves(node: Node, *roles: str) -> list[Word]:
    """The node's own words that have one of these roles."""
    return [child.value for child in node.children if getattr(child, "type", None) in roles]


def words_of(node: Node) -> list[Word]:
    """Every word under the node, in order."""
    return [token.value for token in node.scan_values(lambda token: True)]
