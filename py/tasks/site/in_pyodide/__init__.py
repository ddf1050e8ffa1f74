"""Scripts that the build runs in Pyodide, through web/build/python.mjs."""
