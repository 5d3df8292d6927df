"""The four charts, the Event instructions, and the bot that follows them (8.0)."""
