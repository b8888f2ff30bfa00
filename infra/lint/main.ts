// The step of `npm run lint` that refuses import circles between folders.
// To check only some folders, name them: `node infra/lint/main.ts apps/web/src`.
import { globSync } from "node:fs";
import { describeCircle, findCircles, readImports } from "./folder-circles.ts";

/** The folders under each of these must import in one direction, at every depth. */
const ROOTS = globSync(["{apps,packages}/*/src", "eval/src"]);

const named = process.argv.slice(2);
const circles = (named.length > 0 ? named : ROOTS).flatMap((root) =>
  findCircles(readImports(root)).map((circle) => describeCircle(root, circle)),
);

if (circles.length > 0) {
  console.error(circles.join("\n\n"));
  console.error("\nMove what both sides need into a folder that imports neither of them.");
  process.exitCode = 1;
}
