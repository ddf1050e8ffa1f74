"""The methods of Pais & Dias 2020, each under its own name."""
