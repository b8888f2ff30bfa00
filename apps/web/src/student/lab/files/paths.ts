import { WORKSPACE } from "@shellyard/protocol";

/** An absolute path as the file routes take it, or undefined if it is outside the workspace. */
export function workspacePath(absolute: string): string | undefined {
  return `${absolute}/`.startsWith(`${WORKSPACE}/`)
    ? absolute.slice(WORKSPACE.length + 1)
    : undefined;
}

export function joinPath(folder: string, name: string): string {
  return folder ? `${folder}/${name}` : name;
}

export function folderLabel(folder: string): string {
  return folder ? `~/${folder}` : "~";
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Whether a path is `top`, or is below it. */
export function isWithin(path: string, top: string): boolean {
  return `${path}/`.startsWith(`${top}/`);
}

/** Where a path is once `from`, which may be a folder above it, has become `to`. */
export function afterMove(path: string, from: string, to: string): string {
  return isWithin(path, from) ? to + path.slice(from.length) : path;
}

/** The unsaved draft that a move would overwrite, if any. */
export function draftOverwrittenBy(drafts: string[], from: string, to: string): string | undefined {
  return drafts.find((path) => isWithin(path, to) && !isWithin(path, from));
}
