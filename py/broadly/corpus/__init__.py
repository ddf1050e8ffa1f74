"""From a corpus to a table."""
