// The benchmark's baseline: Pyodide as its manual starts it, with the CDN's files on our host.
import { loadPyodide } from "../pyodide/pyodide.mjs";

const wheel = (name) => `${origin}/wheels/${new URLSearchParams(location.search).get(name)}`;

try {
  const pyodide = await loadPyodide();
  await pyodide.loadPackage(wheel("micropip"));
  await pyodide.pyimport("micropip").install(wheel("numpy"));
  pyodide.pyimport("numpy");
  postMessage("ready");
} catch (error) {
  postMessage("failed");
  throw error;
}
