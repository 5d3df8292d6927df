"""What a bot does in a position."""
