import { appendFile, mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { NewEvent } from "@shellyard/protocol";
import { Result } from "../results/result.ts";
import type { Trace } from "../results/trace.ts";
import { parseJson } from "../shared/json-file.ts";

const RESULTS = "results.jsonl";

/** The files of a run. Each trial is stored as it ends, so that an interruption loses no other. */
export class RunFolder {
  readonly path: string;
  readonly #results = new Map<string, Result>();
  #appending: Promise<unknown> = Promise.resolve();

  private constructor(path: string) {
    this.path = path;
  }

  static async open(path: string, suite: string): Promise<RunFolder> {
    await mkdir(path, { recursive: true }).catch((error) => {
      throw new Error(`${path} cannot be used as a folder (${error.code}). Choose another --out.`);
    });
    const folder = new RunFolder(path);
    const file = join(path, RESULTS);
    const text = await readFile(file, "utf8").catch((error) =>
      error.code === "ENOENT" ? "" : Promise.reject(error),
    );
    // A last line with no line break was cut off as it was being written.
    for (const [index, line] of text.split("\n").slice(0, -1).entries()) {
      const result = parseJson(line, Result, `${file}, line ${index + 1}`);
      if (result.suite !== suite)
        throw new Error(`${path} holds a run of ${result.suite}. Choose another --out.`);
      folder.#results.set(result.trace, result);
    }
    await folder.tidy();
    return folder;
  }

  get results(): Result[] {
    const byPath = new Intl.Collator("en", { numeric: true }).compare;
    return [...this.#results.values()].sort((a, b) => byPath(a.trace, b.trace));
  }

  find(tracePath: string): Result | undefined {
    return this.#results.get(tracePath);
  }

  async add(trace: Trace): Promise<void> {
    await this.write(trace.result.trace, JSON.stringify(trace, null, 2));
    this.#results.set(trace.result.trace, trace.result);
    await this.#append(RESULTS, JSON.stringify(trace.result));
  }

  async events({ trace }: Result): Promise<NewEvent[]> {
    const text = await readFile(join(this.path, trace), "utf8").catch(() => "{}");
    return (JSON.parse(text) as Partial<Trace>).events ?? [];
  }

  log(line: string): Promise<unknown> {
    return this.#append("run.log", `${new Date().toISOString()} ${line}`);
  }

  /** Leaves one line for each trial, in order. */
  tidy(): Promise<void> {
    return this.write(
      RESULTS,
      this.results.map((result) => `${JSON.stringify(result)}\n`).join(""),
    );
  }

  async write(name: string, content: string): Promise<void> {
    const path = join(this.path, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(`${path}.new`, content);
    await rename(`${path}.new`, path);
  }

  #append(name: string, line: string): Promise<unknown> {
    this.#appending = this.#appending.then(() => appendFile(join(this.path, name), `${line}\n`));
    return this.#appending;
  }
}
