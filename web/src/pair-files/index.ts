// What the views that take a file of pairs have in common.
import "./pair-files.css";

export { MeaningSelect } from "./ColumnPicker";
export { FileInput, focusFileInput } from "./FileInput";
export { Notes } from "./Notes";
export { OpenedFile } from "./OpenedFile";
export { READING, useDescription, useLoadedFile } from "./opened";
