/** Joins without normalising, because `link/..` is not the same as `.`. */
export function absolute(directory: string, path: string): string {
  return path.startsWith("/") ? path : child(directory, path);
}

export function child(directory: string, name: string): string {
  return directory.endsWith("/") ? directory + name : `${directory}/${name}`;
}

export function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/")) || "/";
}

/** Whether `path` is `directory` or lies below it. Both are normalised. */
export function isWithin(path: string, directory: string): boolean {
  if (!path.startsWith(directory)) return false;
  return directory === "/" || path.length === directory.length || path[directory.length] === "/";
}
