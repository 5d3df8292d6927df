"""The page, the handlers of its requests (`api`), and the shell that serves both over HTTP (`server`)."""
