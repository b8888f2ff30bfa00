import { randomBytes, randomUUID } from "node:crypto";
import { LabError } from "@shellyard/protocol";
import { service } from "@shellyard/testing/services";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connectBus } from "./index.ts";

function connect(labId = randomUUID()) {
  const errors = [];
  const bus = connectBus({ url: service("REDIS_URL"), labId, onError: (e) => errors.push(e) });
  onTestFinished(() => bus.close());
  return { ...bus, labId, errors };
}

test("news reaches its own lab and session alone", async () => {
  const bus = connect();
  const received = [];
  await bus.news.subscribe("mine", (news) => received.push(news));
  const otherLab = connect();
  otherLab.news.publish("mine", { kind: "live", signal: { type: "files.changed" } });
  await otherLab.redis.ping();
  bus.news.publish("theirs", { kind: "live", signal: { type: "files.changed" } });
  bus.news.publish("mine", { kind: "logged" });
  await expect.poll(() => received).toEqual([{ kind: "logged" }]);
});

test("a worker gets jobs for any worker and its own, not another's", async () => {
  const bus = connect();
  const jobs = [];
  onTestFinished(bus.jobs.consume("a", async (job) => void jobs.push(job.sessionId)));
  bus.jobs.attend("b", "theirs");
  bus.jobs.attend("a", "mine");
  bus.jobs.start("anyone's");
  await expect.poll(() => jobs.toSorted()).toEqual(["anyone's", "mine"]);
});

describe("a call", () => {
  const read = { sessionId: "s", name: "readFile", input: { path: "a" } };

  test.each([10, 5_000_000])("brings back %i bytes unchanged", async (size) => {
    const bus = connect();
    const bytes = randomBytes(size);
    await bus.calls.serve("w", async () => bytes);
    expect(bytes.equals(await bus.calls.ask("w", read))).toBe(true);
  });

  test("brings back an expected failure, and hides any other", async () => {
    const bus = connect();
    await bus.calls.serve("known", () =>
      Promise.reject(new LabError("not_found", "No such file.")),
    );
    await bus.calls.serve("broken", () => Promise.reject(new Error("secret")));
    await expect(bus.calls.ask("known", read)).rejects.toMatchObject({
      code: "not_found",
      message: "No such file.",
    });
    await expect(bus.calls.ask("broken", read)).rejects.toThrow("did not answer");
    expect(bus.errors).toMatchObject([{ message: "secret" }]);
  });

  test("to a worker that is gone fails without waiting", async () => {
    await expect(connect().calls.ask("gone", read)).rejects.toMatchObject({ code: "unavailable" });
  });
});

describe("a terminal view", () => {
  const request = () => ({ sessionId: "s", readOnly: false, onOutput: vi.fn(), onLost: vi.fn() });

  test("is lost when output goes missing, and shows nothing after the gap", async () => {
    const bus = connect();
    await bus.terminals.serve("w", ({ type, viewerId }) => {
      if (type !== "attach") return;
      bus.terminals.send(viewerId, { type: "output", offset: 0, bytes: Buffer.from("ab") });
      bus.terminals.send(viewerId, { type: "output", offset: 3, bytes: Buffer.from("d") });
    });
    const viewer = request();
    await bus.terminals.view("w", viewer);
    await expect.poll(() => viewer.onLost).toHaveBeenCalledOnce();
    expect(viewer.onOutput.mock.calls.map(String)).toEqual(["ab"]);
  });

  test("is lost after a break in the connection, even if nothing more is typed or shown", async () => {
    const bus = connect();
    await bus.terminals.serve("w", () => {});
    const url = new URL(service("REDIS_URL"));
    const name = randomUUID();
    url.searchParams.set("connectionName", name);
    const broken = connectBus({ url: url.href, labId: bus.labId, onError: () => {} });
    onTestFinished(() => broken.close());
    const viewer = request();
    await broken.terminals.view("w", viewer);

    const subscribers = await bus.redis.client("LIST", "TYPE", "PUBSUB");
    const [, id] = new RegExp(`^id=(\\d+) .* name=${name} `, "m").exec(subscribers);
    await bus.redis.client("KILL", "ID", id);
    await expect.poll(() => viewer.onLost).toHaveBeenCalledOnce();
  });

  test("is lost when no worker listens", async () => {
    const viewer = request();
    await connect().terminals.view("gone", viewer);
    await expect.poll(() => viewer.onLost).toHaveBeenCalledOnce();
  });
});
