// Bundles the program, the API and the worker into dist/, with every library at its locked version.
// Node runs no TypeScript under node_modules, so the package cannot ship the sources.
import { relative, sep } from "node:path";
import { defineConfig, type Plugin } from "vite";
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

export default defineConfig({
  root: checkoutPath(),
  logLevel: "warn",
  envDir: false,
  plugins: [keepPlaces],
  // Libraries written for CommonJS expect it.
  define: { __dirname: "import.meta.dirname" },
  // Each library's files are chosen as Node would choose them.
  ssr: { noExternal: true, resolve: { mainFields: [], conditions: ["node"] } },
  build: {
    ssr: true,
    target: "esnext",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: ENTRY_POINTS,
      // Native speed-ups, which their users do without. The package is the same for every system.
      external: [/\.node$/, "cpu-features", "msgpackr-extract", "bufferutil", "utf-8-validate"],
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
