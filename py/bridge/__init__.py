"""The page's way into Python: one module a view, each function called as "module.function"."""


def report_progress(label: str, done: float = 0, total: float = 0) -> None:
    """Tell the page how far the running call is. Cheap enough for an inner loop; total 0 is unknown."""
