// Users' files cross to Python by name, and are copied into a worker only when it lacks them.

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
