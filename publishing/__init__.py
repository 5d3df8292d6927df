"""Builds the site that runs with no server: `make site`."""
