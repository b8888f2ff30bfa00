import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

/** Writes a .br and a .gz beside each text file, so that the API compresses nothing per request. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "dist" }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css|html)$/.test(file))) {
      const path = join(dir, name);
      const bytes = readFileSync(path);
      writeFileSync(`${path}.br`, brotliCompressSync(bytes));
      writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
    }
  },
};

export default defineConfig({
  plugins: [react(), precompress],
  build: {
    license: { fileName: "licenses.md" },
    // An inlined font would need a looser Content-Security-Policy.
    assetsInlineLimit: 0,
    // The lab's one chunk is mostly React and xterm.js. A test holds its compressed size down.
    chunkSizeWarningLimit: 900,
  },
  server: {
    proxy: {
      "^/(api/|help|healthz|readyz|metrics)": {
        target: `http://127.0.0.1:${process.env.PORT ?? 8080}`,
        ws: true,
      },
    },
  },
});
