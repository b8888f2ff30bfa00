import { globSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";

/** One file's import of another. Both paths are relative to the root that is being checked. */
export interface Import {
  from: string;
  to: string;
}

/** For each folder, the folders that it imports, each with the imports that do so. */
type FolderGraph = Map<string, Map<string, Import[]>>;

/** Matches `from "./x"`, `import "./x"` and `import("./x")`, for values and types alike. */
const RELATIVE_IMPORT = /\b(?:from |import |import\(\s*)"(\.\.?\/[^"]+)"/g;

/** A test may import whatever it needs to set its case up. */
const TEST_CODE = /\.test\.tsx?$|fixture\.tsx?$|(^|\/)testing\//;

export function readImports(root: string): Import[] {
  const files = globSync("**/*.{ts,tsx}", { cwd: root }).map((file) => file.replaceAll(sep, "/"));
  if (files.length === 0) throw new Error(`${root} holds no TypeScript. Has it been moved?`);
  return files
    .filter((file) => !TEST_CODE.test(file))
    .sort()
    .flatMap((from) =>
      [...readFileSync(join(root, from), "utf8").matchAll(RELATIVE_IMPORT)].map(
        ([, path = ""]) => ({
          from,
          to: posix.join(posix.dirname(from), path),
        }),
      ),
    );
}

/**
 * The two folders between which an import passes, at the depth where its paths part: from `a/b/x.ts`
 * to `a/c/d/y.ts` is from `a/b` to `a/c`. The files that lie directly in `a` count as one, `a/*`.
 */
function foldersOf({ from, to }: Import): [string, string] {
  const source = [...from.split("/").slice(0, -1), "*"];
  const target = [...to.split("/").slice(0, -1), "*"];
  const depth = source.findIndex((name, index) => name !== target[index]) + 1;
  return [source.slice(0, depth).join("/"), target.slice(0, depth).join("/")];
}

function folderGraph(imports: Import[]): FolderGraph {
  const graph: FolderGraph = new Map();
  for (const each of imports) {
    const [source, target] = foldersOf(each);
    if (source === target) continue;
    const targets = graph.get(source) ?? new Map<string, Import[]>();
    graph.set(source, targets.set(target, [...(targets.get(target) ?? []), each]));
  }
  return graph;
}

/** A step of a circle: one folder imports the next. */
export interface Step {
  source: string;
  target: string;
  imports: Import[];
}

/** Searches breadth first, so the circle that it finds is a shortest one. */
function circleThrough(start: string, graph: FolderGraph): Step[] | undefined {
  const paths = new Map<string, Step[]>([[start, []]]);
  for (const [source, path] of paths) {
    for (const [target, imports] of graph.get(source) ?? []) {
      const longer = [...path, { source, target, imports }];
      if (target === start) return longer;
      if (!paths.has(target)) paths.set(target, longer);
    }
  }
  return undefined;
}

/** The shortest circle through each folder that is on one, each circle once. */
export function findCircles(imports: Import[]): Step[][] {
  const graph = folderGraph(imports);
  const circles = new Map<string, Step[]>();
  for (const folder of graph.keys()) {
    const circle = circleThrough(folder, graph);
    const folders = circle?.map((step) => step.source).sort();
    if (circle) circles.set(String(folders), circle);
  }
  return [...circles.values()];
}

const IMPORTS_SHOWN = 3;

export function describeCircle(root: string, circle: Step[]): string {
  const lines = circle.flatMap(({ source, target, imports }) => [
    `  ${source} imports ${target} (${imports.length})`,
    ...imports.slice(0, IMPORTS_SHOWN).map(({ from, to }) => `    ${from} → ${to}`),
  ]);
  return [`Folders of ${root} import each other in a circle:`, ...lines].join("\n");
}
