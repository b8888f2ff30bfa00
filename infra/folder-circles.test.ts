import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { checkoutPath } from "../apps/cli/src/host/checkout.ts";

/** For each folder just under `root`, those that it imports. Files in `root` count as one folder. */
function importsByFolder(root) {
  const folderOf = (path) => (path.includes("/") ? path.split("/")[0] : ".");
  const imports = new Map();
  for (const file of globSync("**/*.ts", { cwd: root, exclude: ["**/*.{test,fixture}.ts"] })) {
    const targets = imports.get(folderOf(file)) ?? new Set();
    for (const [, path] of readFileSync(join(root, file), "utf8").matchAll(/from "(\.[^"]+)"/g)) {
      targets.add(folderOf(join(dirname(file), path)));
    }
    targets.delete(folderOf(file));
    imports.set(folderOf(file), targets);
  }
  return imports;
}

test.each(["packages/agent/src"])("the folders of %s import in one direction", (root) => {
  const left = importsByFolder(checkoutPath(root));
  expect(left.size).toBeGreaterThan(5);
  const leaf = () => [...left].find(([, targets]) => targets.isDisjointFrom(left))?.[0];
  for (let folder = leaf(); folder; folder = leaf()) left.delete(folder);
  expect([...left.keys()]).toEqual([]);
});
