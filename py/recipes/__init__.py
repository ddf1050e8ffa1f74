"""How the shipped tables and lexicons are made from openly licensed packages."""
