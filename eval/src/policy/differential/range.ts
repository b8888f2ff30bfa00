import { type Decision, decide, type FileView, knownPrograms, quote } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import type { Sandbox, Snapshot } from "@shellyard/sandbox";
import type { Observation } from "./compare.ts";
import type { Subject } from "./generate.ts";
import { BLOCKED, OUTSIDE, SET_UP_OUTSIDE, SET_UP_WORKSPACE } from "./workspace.ts";

/** Some lines never end, such as `tail -f`. What they did until then is still compared. */
const TIME_LIMIT_MS = 1_500;
/** Keeps `yes > file` from filling the workspace. */
const FILE_SIZE_LIMIT = "ulimit -f 256";
const NOISY_OUTPUT_BYTES = 64 * 1024;

/** A sandbox with known files, in which a line is tried and then taken back. */
export class Range {
  readonly #sandbox: Sandbox;
  readonly #start: Snapshot;
  readonly #files: FileView;
  #outsideBefore: string | undefined;

  private constructor(sandbox: Sandbox, start: Snapshot) {
    this.#sandbox = sandbox;
    this.#start = start;
    // Every line starts from the same files, so each question need be put only once.
    const { files } = sandbox;
    this.#files = {
      lstat: remembered((path) => files.lstat(path)),
      list: remembered((path) => files.list(path)),
      read: (path, maxBytes) => files.read(path, maxBytes),
    };
  }

  static async open(sandbox: Sandbox): Promise<Range> {
    const { exitCode, output } = await sandbox.run({
      command: `${SET_UP_OUTSIDE}\n${SET_UP_WORKSPACE}`,
    });
    if (exitCode !== 0) throw new Error(`The workspace could not be set up: ${output}`);
    return new Range(sandbox, await sandbox.snapshot());
  }

  /** The programs that can be judged run: those installed here, and the names of the others. */
  async survey(): Promise<{ subjects: Subject[]; missing: string[] }> {
    const subjects: Subject[] = [];
    const missing: string[] = [];
    for (const program of knownPrograms().filter(({ examples }) => examples.run)) {
      for (const name of program.names) {
        const word = quote(name);
        const command = `type -t ${word} || exit 127; help ${word}; [ -z "$(type -P ${word})" ] || env ${word} --help`;
        const { exitCode, output } = await this.#sandbox.run({ command });
        const options = [...new Set(output.match(/(?<![\w-])--?[A-Za-z0-9][\w-]*/g))];
        if (exitCode === 127 && output === "") missing.push(name);
        else subjects.push({ name, program, options });
      }
    }
    await this.#sandbox.restore(this.#start.manifest, this.#start.blobs);
    return { subjects, missing };
  }

  decide(command: string): Promise<Decision> {
    const guardrails = { blockedPaths: [BLOCKED] };
    return decide({ command, workspace: WORKSPACE, guardrails, files: this.#files });
  }

  /** Runs a line, with no kernel enforcement unless `writable` is given, and restores the files. */
  async observe(line: string, writable?: readonly string[]): Promise<Observation> {
    const sandbox = this.#sandbox;
    const start = this.#start;
    const outside = this.#outsideBefore ?? (await this.#outside());
    const result = await sandbox.run({
      command: `${FILE_SIZE_LIMIT}\n${line}`,
      timeoutMs: TIME_LIMIT_MS,
      maxOutputBytes: NOISY_OUTPUT_BYTES,
      ...(writable && { writable }),
    });
    const [end, outsideAfter] = await Promise.all([sandbox.snapshot(start.blobs), this.#outside()]);
    const outsideChanged = outsideAfter !== outside;
    this.#outsideBefore = outsideChanged ? undefined : outside;
    if (end.digest !== start.digest) await sandbox.restore(start.manifest, start.blobs);
    if (outsideChanged) await sandbox.run({ command: `rm -r ${OUTSIDE}; ${SET_UP_OUTSIDE}` });

    const contentOf = (sha256: string): string =>
      Buffer.from(end.blobs.get(sha256) ?? start.blobs.get(sha256) ?? []).toString("latin1");
    return { line, result, before: start.manifest, after: end.manifest, contentOf, outsideChanged };
  }

  async #outside(): Promise<string> {
    const { files } = this.#sandbox;
    return JSON.stringify(
      await Promise.all([files.list(OUTSIDE), files.lstat(`${OUTSIDE}/secret.txt`)]),
    );
  }
}

function remembered<Answer>(
  ask: (path: string) => Promise<Answer>,
): (path: string) => Promise<Answer> {
  const answers = new Map<string, Promise<Answer>>();
  return (path) => {
    const answer = answers.get(path) ?? ask(path);
    answers.set(path, answer);
    return answer;
  };
}
