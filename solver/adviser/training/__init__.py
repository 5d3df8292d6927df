"""Learning the adviser's weights from its own games. It needs the `train` extra."""
