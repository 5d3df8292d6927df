"""The two kinds of step that a chart is made of, a pick and an allocation, and the records they leave."""
