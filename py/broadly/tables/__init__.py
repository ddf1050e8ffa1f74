"""Document counts: how they are stored, and how joint counts are read from them."""
