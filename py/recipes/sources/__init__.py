"""One small reader for each body of text or words that a recipe can draw on."""
