"""The `broadly` command."""
