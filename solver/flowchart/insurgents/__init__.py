"""What two or more of the Insurgents' charts share."""
