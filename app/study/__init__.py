"""What simulated games add up to: statistics, tables, a CSV file, a plot and one game's account."""
