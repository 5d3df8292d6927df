"""Learning the adviser's weights from its own games."""
