"""Which part of a chart a refused turn departs from."""
