// @ts-expect-error: Pyodide's script has no types.
export { default as create } from "pyodide/pyodide.asm.mjs";
