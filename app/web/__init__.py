"""The page that `cubalibre serve` opens, and its JSON API."""
