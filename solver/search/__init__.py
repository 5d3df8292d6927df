"""Who answers a turn's questions: once, or in every way."""
