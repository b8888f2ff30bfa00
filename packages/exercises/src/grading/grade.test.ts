import { WORKSPACE } from "@shellyard/protocol";
import { connectEngine } from "@shellyard/sandbox";
import { describe, expect, test } from "vitest";
import { testHost } from "../fixture.ts";
import { exerciseFrom } from "../format/fixture.ts";
import { grade, prepare } from "../index.ts";

const host = await testHost(2);
const student = await host.take();
const SEED = "student 1";

/** Starts an exercise, types lines into the real terminal, and collects the work as a worker does. */
async function type(exercise, ...lines) {
  const { snapshot, directory } = await prepare(host, exercise, SEED);
  await student.stopProcesses();
  await student.restore(snapshot.manifest, snapshot.blobs);
  await student.terminal.restart(directory);
  student.terminal.write(`${[...lines, ": >/tmp/typed"].join("\n")}\n`);
  await expect.poll(() => student.files.lstat("/tmp/typed")).toBeDefined();
  await student.run({ command: "rm /tmp/typed" });
  const live = { cwd: student.terminal.cwd, processes: await student.processes() };
  return { snapshot: await student.snapshot(), live, history: lines };
}

async function submit(exercise, answer, sandboxes = host) {
  const { snapshot } = await prepare(host, exercise, SEED);
  return grade(sandboxes, exercise, SEED, { snapshot, answer });
}

const hello = exerciseFrom(
  `checks:
  - {name: Greeting, content: f, equals: hello, points: 3, feedback: Read it., advice: [{typed: "2", say: No digits.}]}
  - {name: Intact, unchanged: keep}`,
  { "files/keep": "mine" },
);
const counting = exerciseFrom(
  `keys: [total]\nchecks:\n  - {name: Count, rerun: "{{answer}}", output: {equals: "{{total}}"}}`,
  { "setup.sh": 'number total 100 9999; seq "$total" >data; key total "$total" # set-up text' },
);
const scripted = (script, more = "") =>
  exerciseFrom(`keys: [k]\nchecks:\n  - {name: S, script: check.sh${more}}`, {
    "setup.sh": "key k swordfish",
    "check.sh": script,
  });

describe("marks", () => {
  test("come from the result, whatever the aliases, history or directory", async () => {
    const work = await type(
      hello,
      "alias greet='printf hello'",
      "greet >f; ls; history -c",
      "mkdir scratch; cd scratch; rmdir ../scratch; PATH=/nowhere",
    );
    expect(await grade(host, hello, SEED, work)).toMatchObject({ passed: true, score: 1 });
  });

  test("are not given for doing nothing, and the history only adds advice", async () => {
    expect(await grade(host, hello, SEED, await type(hello, "echo hello2 >f"))).toEqual({
      passed: false,
      score: 0,
      checks: [
        {
          name: "Greeting",
          passed: false,
          points: 0,
          maxPoints: 3,
          feedback: "`f` is not right. Read it. No digits.",
          output: "hello2",
        },
        { name: "Intact", passed: true, points: 0, maxPoints: 1 },
      ],
    });
  });

  test("are partial when one check of two passes", async () => {
    const work = await type(hello, "echo hello >f; rm keep");
    expect(await grade(host, hello, SEED, work)).toMatchObject({ passed: false, score: 0.75 });
  });

  test("take the directory and the processes from the supervisor", async () => {
    const exercise = exerciseFrom(`checks:
  - {name: There, cwd: room}
  - {name: Running, process: "^sleep 71$"}
  - {name: Stopped, process: "^sleep 71$", state: stopped}
  - {name: Gone, process: "^sleep 72$", state: gone}`);
    const wait = "until pgrep -x sleep; do :; done";
    const work = await type(exercise, "mkdir room; cd room", "sleep 71 &", wait);
    const misled = { ...work, live: { ...work.live, cwd: "/tmp" } };
    const { checks } = await grade(host, exercise, SEED, misled);
    expect(checks.map(({ passed }) => passed)).toEqual([true, true, false, true]);
    await expect(grade(host, exercise, SEED, { ...work, live: undefined })).rejects.toMatchObject({
      code: "incomplete",
    });
  });
});

describe("a submitted command", () => {
  test("passes if it computes the answer, and fails if it only prints it", async () => {
    const { secrets } = await prepare(host, counting, SEED);
    expect((await submit(counting, "wc -l <data")).passed).toBe(true);
    expect((await submit(counting, `echo ${secrets[0]}; tail -n 1 data >&2`)).checks).toMatchObject(
      [{ feedback: "It works on your data, but not on other data of the same kind." }],
    );
  });

  test("is not a template, and is told its own error", async () => {
    expect((await submit(counting, "echo {{total}}")).passed).toBe(false);
    expect((await submit(counting, "wc -l <dta")).checks[0].feedback).toBe(
      "The output is empty. It last said: `dta: No such file or directory`",
    );
  });

  test("fails if it floods its output or never ends, on any data", async () => {
    expect((await submit(counting, "seq 400000")).checks[0].feedback).toMatch(/far too much/);
    const hasty = { ...counting, checks: [{ ...counting.checks[0], timeout: 0.3 }] };
    expect((await submit(hasty, "sleep 60")).checks[0].feedback).toMatch(/^It was still running/);

    const [own] = (await prepare(host, counting, SEED)).secrets;
    const patient = { ...counting, checks: [{ ...counting.checks[0], timeout: 2 }] };
    const { checks } = await submit(patient, `wc -l <data | grep -x ${own} || sleep 60`);
    expect(checks[0].feedback).toMatch(/not on other data.*still running after 2 s/);
  });
});

describe("a student's script that never ends", () => {
  test.each([
    "run: bash work.sh loop, status: 0, feedback: Try it.",
    "rerun: bash work.sh loop, keep: work.sh, status: 0",
    "script: check.sh",
  ])("fails only the check {%s}, which says so", async (looping) => {
    const exercise = exerciseFrom(
      `checks:
  - {name: Before, run: bash work.sh, status: 0}
  - {name: Loops, ${looping}, timeout: 0.3}
  - {name: After, run: bash work.sh, status: 0}`,
      {
        "files/work.sh": "while [[ $1 ]]; do sleep 0.1; done",
        ...(looping.includes("check.sh") && { "check.sh": "as-student bash work.sh loop" }),
      },
    );
    expect(await submit(exercise, "")).toMatchObject({
      score: 2 / 3,
      checks: [
        { passed: true },
        { passed: false, feedback: expect.stringContaining("still running after 0.3 s") },
        { passed: true },
      ],
    });
  });

  test("leaves nothing in /tmp for the next check", async () => {
    const exercise = exerciseFrom(`checks:
  - {name: Fills, run: cat /dev/zero >/tmp/log, status: 0}
  - {name: After, run: echo kept >/tmp/note, status: 0}`);
    const { checks } = await submit(exercise, "");
    expect(checks.map(({ passed }) => passed)).toEqual([false, true]);
  });

  test("fails a check script whose words its own output crowds out", async () => {
    const exercise = scripted('as-student seq 400000 >&2; fail "Wrong."');
    expect((await submit(exercise, "")).checks[0].feedback).toMatch(/far too much/);
  });
});

describe("the clean container", () => {
  test("takes nothing from the student's start-up files, programs or processes", async () => {
    const exercise = exerciseFrom("checks:\n  - {name: R, run: cat f, output: {equals: hello}}");
    const work = await type(
      exercise,
      "mkdir bin; echo 'echo hello' >bin/cat; chmod +x bin/cat; cp bin/cat .",
      "echo 'PATH=~/bin:.:$PATH; cat() { echo hello; }' | tee .bashrc .profile .bash_profile",
      "echo hello >/tmp/f; ln -s /tmp/f f",
    );
    expect((await grade(host, exercise, SEED, work)).passed).toBe(false);
  });

  test("has the student's settings", async () => {
    const exercise = exerciseFrom(
      `checks:
  - {name: Run, run: git config --get alias.graph, output: {equals: log --graph}}
  - {name: Script, script: check.sh}`,
      { "check.sh": 'as-student git config --get alias.graph || fail "No alias."' },
    );
    const work = await type(exercise, "git config --global alias.graph 'log --graph'");
    expect(await grade(host, exercise, SEED, work)).toMatchObject({ score: 1 });
  });

  test("hides a check script and its keys from the code that it runs", async () => {
    const exercise = scripted(`
      echo "$k" >"$TMPDIR/expected"
      as-student bash look.sh >"$TMPDIR/seen" 2>&1 || true
      grep -aq 'look.sh' "$TMPDIR/seen" || fail "The search did not run."
      if grep -aq -e "$k" -e 'did not run' "$TMPDIR/seen"; then fail "Seen."; fi`);
    const look = "env; cat /proc/[0-9]*/{cmdline,environ} /run/private/*; grep -r . /tmp ~";
    const work = await type(exercise, `echo '${look}' >look.sh`);
    expect((await grade(host, exercise, SEED, work)).checks).toMatchObject([{ passed: true }]);
  });

  test("gives a check script no link that leads out of the workspace", async () => {
    const exercise = scripted('[[ -e in && ! -L out ]] || fail "Wrong links."');
    const work = await type(exercise, "touch f; ln -s f in; ln -s /etc/hostname out");
    expect((await grade(host, exercise, SEED, work)).passed).toBe(true);
  });
});

describe("no mark is given", () => {
  test.each(["false", "if then", 'grpe "$k" f || fail "Wrong."', "sleep 60"])(
    "when a check script does %j",
    async (script) => {
      const exercise = scripted(script, script === "sleep 60" ? ", timeout: 0.3" : "");
      const error = await submit(exercise, "").catch((thrown) => thrown);
      expect(error).toMatchObject({ name: "GradingError", code: "broken" });
      expect(error.detail).toContain("check.sh");
      expect(error.message).not.toMatch(/check\.sh|swordfish/);
    },
  );

  test("when the container stops halfway, and the retry then passes", async () => {
    const doomed = await host.take();
    const checking = submit(counting, "touch begun; sleep 50", { take: async () => doomed });
    const outcome = checking.catch((thrown) => thrown);
    await expect.poll(() => doomed.files.lstat("begun"), { interval: 5 }).toBeDefined();
    await (await connectEngine()).getContainer(doomed.id).kill();
    expect(await outcome).toMatchObject({
      code: "unavailable",
      message: expect.stringContaining("on its side"),
    });
    expect((await submit(counting, "wc -l <data")).passed).toBe(true);
  });

  test("when files reach the grader empty or not at all", async () => {
    const { snapshot } = await type(hello, "echo hello >f");
    const faults = [
      { blobs: new Map() },
      { blobs: { get: () => new Uint8Array() } },
      { skipped: ["f"] },
    ];
    for (const fault of faults) {
      const work = { snapshot: { ...snapshot, ...fault } };
      await expect(grade(host, hello, SEED, work)).rejects.toMatchObject({ code: "incomplete" });
    }
  });
});

describe("the start", () => {
  test("holds only the starting files and what the set-up made", async () => {
    const exercise = exerciseFrom(
      "directory: a/b\nvariables: {v: [it's]}\nkeys: [k]\nchecks:\n  - {name: A, answer: {equals: 'x{{k}}'}}",
      {
        "files/{{v}}.sh": "#!/bin/sh\r\necho {{v}} {{k}}\r\n",
        "setup.sh": 'echo noise; echo "$v" >made; echo "two=2" | key k',
        "solution.sh": "lab submit x",
      },
    );
    const { snapshot, directory, secrets } = await prepare(host, exercise, SEED);
    const files = snapshot.manifest
      .filter(({ kind }) => kind === "file")
      .map(({ path, mode, sha256 }) => [path, mode, `${Buffer.from(snapshot.blobs.get(sha256))}`]);
    expect(files).toEqual([
      ["it's.sh", 0o755, "#!/bin/sh\necho it's {{k}}\n"],
      ["made", 0o644, "it's\n"],
    ]);
    expect(directory).toBe(`${WORKSPACE}/a/b`);
    expect(secrets).toEqual(["two=2", "xtwo=2"]);
  });

  test("is the same for one student after an edit, and differs for another", async () => {
    const secretsFor = async (exercise, seed) => (await prepare(host, exercise, seed)).secrets;
    const mine = await secretsFor(counting, SEED);
    expect(await secretsFor({ ...counting, hash: "edited" }, SEED)).toEqual(mine);
    expect(await secretsFor(counting, "student 2")).not.toEqual(mine);
  });
});
