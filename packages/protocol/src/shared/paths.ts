// Apart from the schemas, so that the lab's page can use it without loading zod.

export function namesIn(path: string): string[] {
  return path.split("/").filter((name) => name !== "" && name !== ".");
}

/** A relative path in its shortest form. An absolute one is left as it is. */
export function shortestPath(path: string): string {
  return path.startsWith("/") ? path : namesIn(path).join("/") || ".";
}
