const HEAD = /^((?:.*\/)?)\.git\/HEAD$/;

/** The folder of each Git repository among some paths, with its closing slash. */
export function repositoriesIn(paths: Iterable<string>): string[] {
  return [...paths].flatMap((path) => HEAD.exec(path)?.[1] ?? []);
}

export function isGitData(path: string): boolean {
  return /(^|\/)\.git\//.test(path);
}
