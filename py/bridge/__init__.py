"""The page's way into Python: one module a view, each function called as "module.function".

A `@page_call` takes and returns JSON, declared in full: see `bridge.calls`.
"""

from bridge.progress import report_progress

__all__ = ["report_progress"]
