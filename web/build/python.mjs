// Runs a Python script in Pyodide, whose bytecode the host's Python cannot write.
// Usage: node python.mjs SCRIPT FOLDER. The script runs in FOLDER.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script = "", folder = ""] = process.argv.slice(2);
// A fixed seed orders sets the same way in every build, so unchanged files keep their names.
// Bytecode is a tenth smaller without the columns that tracebacks underline.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/job", folder);
pyodide.FS.chdir("/job");
try {
  await pyodide.runPythonAsync(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
