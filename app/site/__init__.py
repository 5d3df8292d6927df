"""The page with no server: the package runs in a browser's worker. `make site` builds it."""
