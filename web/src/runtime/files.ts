// Users' files cross to Python by name, and are copied into a worker only when it lacks them.
import { Failure } from "./failure";

const paths = new WeakMap<File, string>();
let count = 0;

export function pathOf(file: File): string {
  const name = file.name.replace(/[/\\\0]|^\.*$/g, "_");
  const path = paths.get(file) ?? `/files/${++count}/${name}`;
  paths.set(file, path);
  return path;
}

/** A call's arguments as JSON, with a path in place of each file. */
export function encode(args: object): { json: string; files: File[] } {
  const files: File[] = [];
  const json = JSON.stringify(args, (_, value) => {
    if (!(value instanceof File)) return value;
    files.push(value);
    return pathOf(value);
  });
  return { json, files };
}

const contents = new WeakMap<File, ArrayBuffer>();

/** Read once: a browser refuses to read a file again after it has changed on disk. */
export async function contentOf(file: File): Promise<ArrayBuffer> {
  try {
    const content = contents.get(file) ?? (await file.arrayBuffer());
    contents.set(file, content);
    return content;
  } catch {
    throw new Failure("input", `${file.name} could not be read. Is it a folder, or was it moved or changed?`);
  }
}

/** Equal for equal arguments, files included. */
export const keyOf = (args: object) => encode(args).json;
