// Bundles the program, the API and the worker into dist/, with every library at its locked version.
// Node runs no TypeScript under node_modules, so the package cannot ship the sources. A checkout
// runs the bundle too, since it loads several times faster.
import { relative, sep } from "node:path";
import { defineConfig, type EnvironmentOptions, type Plugin } from "vite";
import { checkoutPath, ENTRY_POINTS } from "../../apps/cli/src/host/checkout.ts";

const PLACE = /\bimport\.meta\.(url|dirname|filename)\b/g;

/** Tells each module that it is where its source was, which is where its data files are packed. */
const keepPlaces: Plugin = {
  name: "keep-places",
  transform: {
    filter: { id: { exclude: /\/node_modules\// }, code: "import.meta." },
    handler(code, id) {
      const source = relative(checkoutPath("dist"), id).replaceAll(sep, "/");
      const place = [
        'import { fileURLToPath as __toPath } from "node:url";',
        `const __url = new URL(${JSON.stringify(source)}, import.meta.url).href;`,
        'const __place = { url: __url, filename: __toPath(__url), dirname: __toPath(new URL(".", __url)) };',
      ];
      return [...place, code.replace(PLACE, "__place.$1")].join("\n");
    },
  },
};

/** Importing an entry point runs it, so no code that others need may be put in one. */
const keepEntriesApart: Plugin = {
  name: "keep-entries-apart",
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    const imported = new Set(
      chunks.flatMap((chunk) => [...chunk.imports, ...chunk.dynamicImports]),
    );
    const shared = chunks.find((chunk) => chunk.isEntry && imported.has(chunk.fileName));
    if (shared) this.error(`Other chunks import the entry point ${shared.fileName}.`);
  },
};

/** Each is bundled alone. Bundled together, one entry point's chunks come to import another's. */
function bundleOf([name, source]: [string, string], index: number): [string, EnvironmentOptions] {
  const options: EnvironmentOptions = {
    consumer: "server",
    // Each library's files are chosen as Node would choose them.
    resolve: { noExternal: true, mainFields: [], conditions: ["node"] },
    build: {
      target: "esnext",
      emptyOutDir: index === 0,
      license: { fileName: `licenses/${name}.md` },
      rolldownOptions: {
        input: { [name]: source },
        // Native speed-ups, which their users do without. The package is the same for every system.
        external: [/\.node$/, "cpu-features", "msgpackr-extract", "bufferutil", "utf-8-validate"],
        output: { chunkFileNames: `${name}-[name]-[hash].js` },
      },
    },
  };
  return [name.replaceAll("-", "_"), options];
}

const environments = Object.fromEntries(Object.entries(ENTRY_POINTS).map(bundleOf));

export default defineConfig({
  root: checkoutPath(),
  logLevel: "warn",
  envDir: false,
  plugins: [keepPlaces, keepEntriesApart],
  // Libraries written for CommonJS expect it.
  define: { __dirname: "import.meta.dirname" },
  environments,
  builder: {
    async buildApp(builder) {
      for (const [name, environment] of Object.entries(builder.environments)) {
        if (name in environments) await builder.build(environment);
      }
    },
  },
});
