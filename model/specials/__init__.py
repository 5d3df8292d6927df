"""The Special Activities as checked actions (4.0), on the same pattern as the Operations."""
