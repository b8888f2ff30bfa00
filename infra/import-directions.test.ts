import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { checkoutPath } from "../apps/cli/src/host/checkout.ts";

const TABLE = [
  ...readFileSync(checkoutPath("docs/developers/architecture.md"), "utf8").matchAll(
    /^\| `((?:packages|apps)\/[\w-]+|eval)` +\|.*\| (.*?) +\|$/gm,
  ),
].map(([, folder, allowed]) => ({ folder, allowed: allowed.split(", ") }));

/** The names of the files in which the linter finds an import that goes the wrong way. */
function refused(files) {
  using root = mkdtempDisposableSync(join(tmpdir(), "shellyard-imports-"));
  const { overrides } = JSON.parse(readFileSync(checkoutPath("biome.json"), "utf8"));
  const config = JSON.stringify({ linter: { rules: { preset: "none" } }, overrides });
  for (const [path, text] of Object.entries({ ...files, "biome.json": config })) {
    mkdirSync(dirname(join(root.path, path)), { recursive: true });
    writeFileSync(join(root.path, path), text);
  }
  const args = ["lint", "--reporter=rdjson", "--max-diagnostics=none"];
  const options = { cwd: root.path, encoding: "utf8" };
  const { stdout } = spawnSync(checkoutPath("node_modules/.bin/biome"), args, options);
  return JSON.parse(stdout)
    .diagnostics.map(({ location }) => location.path)
    .sort();
}

test("the linter allows just the imports that the architecture's table does", () => {
  const pairs = TABLE.flatMap(({ folder, allowed }) =>
    TABLE.filter((other) => other.folder !== folder).map((other) => {
      const name = basename(other.folder);
      const isPackage = other.folder.startsWith("packages/");
      const may = allowed.includes(name) || (isPackage && allowed.includes("any package"));
      return {
        path: `${folder}/src/${name}.ts`,
        text: `import { x } from "@shellyard/${name}";`,
        may,
      };
    }),
  );
  expect(pairs.length).toBeGreaterThan(200);
  const wrong = pairs.filter(({ may }) => !may).map(({ path }) => path);
  const files = Object.fromEntries(pairs.map(({ path, text }) => [path, text]));
  expect(refused(files)).toEqual(wrong.sort());
});

test("the narrower permissions hold, and no way round is open", () => {
  const wrong = {
    "apps/api/src/docker.ts": 'import Docker from "dockerode";',
    "apps/web/src/server.ts": 'import { startApi } from "@shellyard/api";',
    "packages/db/src/late.ts": 'await import("@shellyard/sandbox");',
    "packages/db/src/passed-on.ts": 'export * from "@shellyard/sandbox";',
    "packages/db/src/relative.ts": 'import { x } from "../../sandbox/src/index.ts";',
  };
  const right = {
    "apps/api/src/format.ts": 'import { x } from "@shellyard/exercises/format";',
    "apps/web/src/types.ts": 'import type { Api } from "@shellyard/api";',
    "packages/db/src/x.test.ts": 'import { x } from "@shellyard/testing/rows";',
  };
  expect(refused({ ...wrong, ...right })).toEqual(Object.keys(wrong));
});
