import { randomUUID } from "node:crypto";
import { type Decision, outline } from "@shellyard/policy";
import { connectEngine, diffManifests, ensureSandboxImage, SandboxHost } from "@shellyard/sandbox";
import { type Observation, surprises } from "./compare.ts";
import { Generator, type Subject } from "./generate.ts";
import { Random } from "./random.ts";
import { Range } from "./range.ts";

/** One line that was judged run, and what came of running it. */
export interface Trial {
  readonly line: string;
  readonly programs: ReadonlySet<string>;
  readonly exitCode: number;
  readonly timedOut: boolean;
  readonly changedFiles: boolean;
  readonly surprises: readonly string[];
}

export interface Report {
  readonly trials: readonly Trial[];
  /** How many trials each installed program was in. */
  readonly uses: ReadonlyMap<string, number>;
  readonly notInstalled: readonly string[];
}

interface Candidate {
  readonly line: string;
  readonly decision: Decision;
  readonly subject: Subject | undefined;
}

const ATTEMPTS_PER_LINE = 40;

/** Gives `work` ranges in sandboxes of their own, and removes the sandboxes afterwards. */
export async function withRanges<Result>(
  count: number,
  work: (first: Range, ...others: Range[]) => Promise<Result>,
): Promise<Result> {
  const docker = await connectEngine();
  const image = process.env.SHELLYARD_SANDBOX_IMAGE || (await ensureSandboxImage(docker));
  const host = new SandboxHost({ docker, image, lab: `policy-${randomUUID()}`, worker: "one" });
  await using cleanUp = new AsyncDisposableStack();
  cleanUp.defer(() => host.close());
  const open = async (): Promise<Range> =>
    Range.open(cleanUp.adopt(await host.take(), (sandbox) => sandbox.destroy()));

  const first = await open();
  const others: Range[] = [];
  while (others.length < count - 1) others.push(await open());
  return await work(first, ...others);
}

/** Runs `count` different lines that are judged run. The seed alone decides which. */
export function differential(options: {
  readonly seed: number;
  readonly count: number;
  readonly sandboxes: number;
  readonly onTrial?: (trial: Trial, number: number) => void;
}): Promise<Report> {
  return withRanges(options.sandboxes + 1, async (judge, ...ranges) => {
    const { subjects, missing } = await judge.survey();
    const lines = candidates(judge, new Generator(new Random(options.seed), subjects), subjects);
    const trials: Trial[] = [];
    let started = 0;
    await Promise.all(
      ranges.map(async (range) => {
        while (started++ < options.count) {
          const trial = await attempt(range, (await lines.next()).value);
          trials.push(trial);
          options.onTrial?.(trial, trials.length);
        }
      }),
    );
    const usesOf = (name: string): number =>
      trials.filter(({ programs }) => programs.has(name)).length;
    const uses = new Map(subjects.map(({ name }) => [name, usesOf(name)]));
    return { trials, uses, notInstalled: missing };
  });
}

/** Lines that are judged run: each program in turn, and between them lines that write. */
async function* candidates(
  judge: Range,
  generator: Generator,
  subjects: readonly Subject[],
): AsyncGenerator<Candidate, never> {
  const seen = new Set<string>();
  for (;;) {
    for (const subject of subjects.flatMap((program) => [program, undefined])) {
      for (let left = ATTEMPTS_PER_LINE; left > 0; left--) {
        let line = subject ? generator.line(subject) : generator.writingLine();
        // Some programs run only to give help. The backslash keeps `time` from being the keyword.
        if (subject && left === 1) line = `\\${subject.name} --help`;
        if (seen.has(line)) continue;
        seen.add(line);
        const decision = await judge.decide(line);
        if (decision.decision !== "run") continue;
        yield { line, decision, subject };
        break;
      }
    }
  }
}

async function attempt(range: Range, { line, decision, subject }: Candidate): Promise<Trial> {
  const free = await range.observe(line);
  const changedFiles = changedPaths(free) !== "";
  const found = surprises(decision, free);
  if (changedFiles && found.length === 0) {
    found.push(...hindrance(free, await range.observe(line, decision.writable)));
  }
  const names = outline(line).commands.map(({ name }) => name);
  const programs = new Set(subject ? [subject.name, ...names] : names);
  const { exitCode, timedOut } = free.result;
  return { line, programs, exitCode, timedOut, changedFiles, surprises: found };
}

function changedPaths({ before, after }: Observation): string {
  return diffManifests(before, after)
    .map(({ path }) => path)
    .join(", ");
}

/** The write access that a decision grants must be enough for the line to do its work. */
function hindrance(free: Observation, confined: Observation): string[] {
  const denials = ({ result }: Observation): number =>
    result.output.split("Permission denied").length;
  const hindered =
    denials(confined) > denials(free) && changedPaths(confined) !== changedPaths(free);
  return hindered
    ? [`with only its writable paths it changed: ${changedPaths(confined) || "nothing"}`]
    : [];
}
