import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { createInterface } from "node:readline";
import type Docker from "dockerode";
import { z } from "zod";
import { SandboxError } from "../errors.ts";
import { engineError, hasStatus } from "./engine.ts";

const SOURCES = join(import.meta.dirname, "../../../../sandbox-images/base");

const progress = z.object({ stream: z.string().optional(), error: z.string().optional() });

export interface ImageOptions {
  /** A Debian 13 image to build on. */
  base?: string;
  /** Gets each line that a build prints. Not called when the image exists. */
  onProgress?(line: string): void;
}

/** Builds the sandbox image unless the engine has it. Its tag is a hash of its sources and base. */
export async function ensureSandboxImage(
  docker: Docker,
  { base = "debian:trixie-slim", onProgress }: ImageOptions = {},
): Promise<string> {
  const files = await sourceFiles();
  const hash = createHash("sha256").update(base);
  for (const file of files) hash.update(`\0${file}\0`).update(await readFile(join(SOURCES, file)));
  const name = `shellyard-sandbox:${hash.digest("hex").slice(0, 12)}`;

  try {
    if (await exists(docker, name)) return name;
    const output = await docker.buildImage(
      { context: SOURCES, src: files },
      // The host's network, because an engine that is only for sandboxes needs no bridge.
      { t: name, buildargs: { BASE: base }, networkmode: "host", forcerm: true },
    );
    await follow(output, onProgress);
    return name;
  } catch (cause) {
    throw engineError("The sandbox image could not be built", cause);
  }
}

async function sourceFiles(): Promise<string[]> {
  const entries = await readdir(SOURCES, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(SOURCES, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((file) => !/(^|\/)(\.|__pycache__)/.test(file))
    .sort();
}

async function exists(docker: Docker, image: string): Promise<boolean> {
  try {
    await docker.getImage(image).inspect();
    return true;
  } catch (error) {
    if (hasStatus(error, 404)) return false;
    throw error;
  }
}

/** A build reports its failure in the stream, under status 200. */
async function follow(
  output: NodeJS.ReadableStream,
  onProgress?: (line: string) => void,
): Promise<void> {
  let recent: string[] = [];
  for await (const json of createInterface({ input: output })) {
    const { stream = "", error } = progress.parse(JSON.parse(json || "{}"));
    const lines = stream.split(/[\r\n]+/).filter((line) => line.trim());
    for (const line of lines) onProgress?.(line);
    recent = [...recent, ...lines].slice(-5);
    if (error) {
      const detail = [...recent, error.slice(-200)].join("\n");
      throw new SandboxError("engine", `The sandbox image could not be built:\n${detail}`);
    }
  }
}
