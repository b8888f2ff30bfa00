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
