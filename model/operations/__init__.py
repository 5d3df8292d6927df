"""The Operations as checked actions (3.0).

Each `..._bar` function gives the reason why an action is illegal, or None. The action itself raises
`IllegalMove` with that reason.
"""
