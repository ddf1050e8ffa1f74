"""The page's way into Python: one module a view, each function called as "module.function"."""

from bridge.progress import report_progress

__all__ = ["report_progress"]
