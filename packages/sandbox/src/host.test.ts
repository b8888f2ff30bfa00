import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { WORKSPACE } from "@shellyard/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { docker, enter, expectScreen, processNames, sh, testLab } from "./fixture.ts";

const newHost = testLab();
const containersOf = async (worker) =>
  (
    await docker.listContainers({ all: true, filters: { label: [`shellyard.worker=${worker}`] } })
  ).map(({ Id }) => Id);

test("the pool hands out each sandbox once, refills, and is removed on close", async () => {
  const worker = randomUUID();
  const host = newHost({ worker, poolSize: 1 });
  await expect.poll(() => host.warm).toBe(1);
  const [warm] = await containersOf(worker);
  const [first, second] = await Promise.all([host.take(), host.take()]);
  expect(first.id).toBe(warm);
  await sh(first, "touch mine /tmp/mine");
  expect(await sh(second, "ls -A . /tmp")).toBe(".:\n\n/tmp:\n");

  await expect.poll(() => host.warm).toBe(1);
  await Promise.all([host.close(), first.destroy()]);
  expect(await containersOf(worker)).toEqual([second.id]);
  await expect(host.take()).rejects.toMatchObject({ code: "closed" });
  await expect(first.run({ command: "true" })).rejects.toMatchObject({ code: "closed" });
});

test("a student has no network, no capabilities, no way to gain any, and a read-only system", async () => {
  const sandbox = await newHost().take();
  const output = await sh(
    sandbox,
    "grep -E '^(CapPrm|CapEff|CapAmb|NoNewPrivs)' /proc/self/status; grep ' / ' /proc/mounts; tail -n +2 /proc/net/route",
  );
  expect(output).toMatch(
    /^CapPrm:\t0+\nCapEff:\t0+\nCapAmb:\t0+\nNoNewPrivs:\t1\n\S+ \/ \S+ ro,.*\n$/,
  );
});

test("a container that dies at launch gives an error and is removed, and the next launch works", async () => {
  const worker = randomUUID();
  let isBroken = true;
  const engine = Object.create(docker);
  engine.createContainer = (options) =>
    docker.createContainer(
      isBroken ? { ...options, Entrypoint: ["sh", "-c", "echo oops >&2"] } : options,
    );
  const host = newHost({ worker, docker: engine });
  await expect(host.take()).rejects.toMatchObject({
    code: "launch",
    message: expect.stringContaining("oops"),
  });
  expect(await containersOf(worker)).toEqual([]);
  isBroken = false;
  expect(await sh(await host.take(), "echo fine")).toBe("fine\n");
});

test.each([
  ["the engine", "PidsLimit"],
  ["the kernel", "processes"],
])("a sandbox is refused if %s has dropped a limit", async (culprit, name) => {
  const worker = randomUUID();
  const engine = Object.create(docker);
  engine.createContainer = async (options) => {
    const container = await docker.createContainer({
      ...options,
      HostConfig: { ...options.HostConfig, PidsLimit: -1 },
    });
    if (culprit === "the kernel") container.inspect = async () => options;
    return container;
  };
  await expect(newHost({ worker, docker: engine }).take()).rejects.toThrow(
    `does not enforce ${name}`,
  );
  expect(await containersOf(worker)).toEqual([]);
});

test("a missing image or runtime is named", async () => {
  await expect(newHost({ image: "shellyard-sandbox:missing" }).take()).rejects.toThrow(
    "shellyard-sandbox:missing",
  );
  await expect(newHost({ runtime: "no-such-runtime" }).take()).rejects.toThrow("no-such-runtime");
});

test("a killed container fails what was running, says so, and is removed", async () => {
  const worker = randomUUID();
  const sandbox = await newHost({ worker }).take();
  const ending = Promise.all([
    once(sandbox, "closed"),
    sandbox.run({ command: "sleep 100" }).catch((error) => error.code),
  ]);
  await docker.getContainer(sandbox.id).kill();
  expect(await ending).toEqual([["The sandbox has stopped."], "closed"]);
  await expect.poll(() => containersOf(worker)).toEqual([]);
  await expect(newHost({ worker }).adopt(sandbox.id)).rejects.toMatchObject({ code: "closed" });
});

test("a restarted worker gets back the shell, the screen, and the command that ended meanwhile", async () => {
  const before = await newHost().take();
  await enter(before, "X=7; mkdir here; cd here; echo seen$X");
  const waiting = "sleep 100 || echo woken";
  before.terminal.write(`${waiting}\r`);
  await expect.poll(() => processNames(before)).toContain("sleep");
  const halfSent = before.files.write("cut", Buffer.alloc(2 ** 23)).catch((error) => error.code);
  before.detach();
  expect(await halfSent).toBe("closed");
  await (await docker.getContainer(before.id).exec({ Cmd: ["pkill", "sleep"] })).start({
    Detach: true,
  });

  const after = await newHost().adopt(before.id);
  await expectScreen(after, /seen7.*woken\n.*\$$/s);
  const commands = [];
  after.terminal.on("command", ({ command }) => commands.push(command));
  await expect.poll(() => commands).toEqual([waiting]);
  expect(after.terminal.cwd).toBe(`${WORKSPACE}/here`);
  expect((await enter(after, "echo $X")).output).toBe("7\n");
  expect(await after.files.lstat("cut")).toBeUndefined();
});

test("no rubbish on its input ends the supervisor", async () => {
  const before = await newHost().take();
  before.detach();
  const streams = { stream: true, hijack: true, stdin: true, stdout: true };
  const raw = await docker.getContainer(before.id).attach(streams);
  let received = "";
  raw.on("data", (chunk) => {
    received += chunk;
  });

  const op = fc.constantFrom(
    "run",
    "read",
    "write",
    "apply",
    "scan",
    "press",
    "cancel",
    "nonsense",
  );
  const json = fc.oneof(
    fc.jsonValue(),
    fc.record({ id: fc.jsonValue(), op, args: fc.jsonValue() }),
  );
  const line = fc.oneof(
    fc.uint8Array(),
    fc.tuple(json, fc.string()).map(([header, body]) => `t\t${JSON.stringify(header)}\t${body}`),
    json.map((header) => `t\t${JSON.stringify(header)}\t`),
  );
  raw.write('\nt\t{"op":"hello","args":{}}\t\n');
  for (const rubbish of [
    ...(await fc.sample(line, { seed: 1, numRuns: 1000 })),
    `t\t${"[".repeat(99_999)}\t`,
  ]) {
    raw.write(Buffer.concat([Buffer.from(rubbish), Buffer.from("\n")]));
  }
  raw.write('t\t{"id":"last","op":"processes","args":{}}\t\nt\t{"op":"unfini');
  await expect.poll(() => received).toContain('"id":"last"');
  raw.destroy();

  expect(await sh(await newHost().adopt(before.id), "echo alive")).toBe("alive\n");
});

test("a worker that has been replaced can do nothing more, and leaves the sandbox running", async () => {
  const old = await newHost().take();
  const closed = once(old, "closed");
  const current = await newHost().adopt(old.id);
  expect(await closed).toEqual(["Another worker has taken the sandbox."]);
  await expect(old.run({ command: "touch stale" })).rejects.toMatchObject({ code: "closed" });
  await old.destroy();
  expect(await sh(current, "ls")).toBe("");
});

test("only this worker's own leftovers are removed or adopted", async () => {
  const worker = randomUUID();
  const hosts = [
    newHost({ worker }),
    newHost({ worker }),
    newHost({ worker, lab: randomUUID() }),
    newHost(),
  ];
  const [left, kept, otherLab, otherWorker] = await Promise.all(hosts.map((host) => host.take()));
  for (const sandbox of [left, kept]) sandbox.detach();

  const host = newHost({ worker });
  const taking = host.take();
  await expect.poll(() => containersOf(worker), { interval: 10 }).toHaveLength(4);
  expect(await host.removeLeftovers([kept.id])).toBe(1);
  expect((await containersOf(worker)).sort()).toEqual(
    [kept.id, otherLab.id, (await taking).id].sort(),
  );
  for (const { id } of [otherLab, otherWorker])
    await expect(host.adopt(id)).rejects.toMatchObject({ code: "denied" });
});
