"""Answer validation (Kozareva, Vázquez & Montoyo 2006): does T support H? See docs/validation.md."""
