"""Making a corpus as in section 5 of Pais & Dias 2020: people label pairs, and the majority decides."""
