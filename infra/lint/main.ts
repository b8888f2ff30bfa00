// The step of `npm run lint` that refuses import circles between folders.
// To check other folders than the listed ones, name them: `node infra/lint/main.ts apps/web/src`.
import { describeCircle, findCircles, readImports } from "./folder-circles.ts";

/** The folders under each of these must import in one direction, at every depth. */
const ROOTS = [
  "apps/api/src",
  "apps/cli/src",
  "apps/web/src",
  "apps/worker/src",
  "eval/src",
  "packages/agent/src",
  "packages/builtin-tutor/src",
  "packages/bus/src",
  "packages/db/src",
  "packages/exercises/src",
  "packages/lti/src",
  "packages/model-client/src",
  "packages/models/src",
  "packages/policy/src",
  "packages/protocol/src",
  "packages/roster/src",
  "packages/rules/src",
  "packages/testing/src",
];

const named = process.argv.slice(2);
const circles = (named.length > 0 ? named : ROOTS).flatMap((root) =>
  findCircles(readImports(root)).map((circle) => describeCircle(root, circle)),
);

if (circles.length > 0) {
  console.error(circles.join("\n\n"));
  console.error("\nMove what both sides need into a folder that imports neither of them.");
  process.exitCode = 1;
}
