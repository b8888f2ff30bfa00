import { once } from "node:events";
import { createServer } from "node:net";
import { requestStop } from "@shellyard/db";
import { afterAll, expect, test, vi } from "vitest";
import { startStack } from "./stack/stack.ts";

const stack = await startStack({ env: { SHELLYARD_POOL_SIZE: "0", SHELLYARD_CAPACITY: "3" } });
afterAll(stack.stop);

/** A first build fetches packages. */
const BUILD = { timeout: 600_000, interval: 100 };
const course = `/courses/${stack.courseId}`;

const instructor = await stack.person("instructor");

const usePractice = (name) => instructor.call("PUT", `${course}/environment`, { name });

/** An environment once its build has ended. */
const built = (name) =>
  vi.waitUntil(async () => {
    const { items } = await instructor.call("GET", `${course}/environments`);
    return items.find((it) => it.name === name && ["ready", "failed"].includes(it.state));
  }, BUILD);

async function end(session) {
  await session.person.call("DELETE", session.path);
  await session.reaches("ended");
}

test(
  "from their next sandbox a student has a server, which takes a place and goes with them",
  BUILD,
  async () => {
    const session = await (await stack.person()).session();
    await usePractice("network");
    await built("network");
    expect((await session.view()).machines).toMatchObject({ environment: "base" });

    await session.post("reset");
    await session.reaches("ready");
    expect((await session.view()).machines.hosts).toEqual([{ name: "server", sudo: true }]);
    const { output } = await (await session.terminal()).run("ssh server hostname");
    expect(output.trim()).toBe("server");

    const next = await (await stack.person()).askForSession();
    await next.event("session.state", ({ reason }) => /more room/.test(reason));
    await requestStop(stack.db, session.id, "suspended");
    await session.reaches("suspended");
    await next.reaches("ready");
    await end(next);
    await vi.waitFor(async () => {
      expect([await stack.containers(), await stack.networks()]).toEqual([[], []]);
    }, 30_000);
  },
);

test(
  "a student waits for a first build, and keeps the last good one when a later one fails",
  BUILD,
  async () => {
    const administrator = await stack.person("instructor");
    await stack.db.execute(
      `update users set is_admin = true where id = '${administrator.account.id}'`,
    );
    const path = `${course}/environments/tools`;
    // The build waits for this port, so that the student is sure to arrive during it.
    await using gate = createServer();
    const reached = once(gate.listen(0, "127.0.0.1"), "connection");
    await once(gate, "listening");
    const wait = `RUN bash -c 'read </dev/tcp/127.0.0.1/${gate.address().port}'`;
    const dockerfile = `${wait} && echo ${stack.courseId} | tee /etc/made`;
    await administrator.call("PUT", path, { dockerfile });
    await usePractice("tools");

    const session = await (await stack.person()).askForSession();
    await vi.waitUntil(async () => (await session.view()).awaitsBuild, 30_000);
    (await reached)[0].end("go\n");
    await built("tools");
    await session.reaches("ready");
    expect((await instructor.call("GET", `${path}/builds`)).items[0].log).toContain("Step");

    const services = [{ name: "web", command: "exit 1", port: 8080 }];
    await instructor.call("PUT", path, { dockerfile, services });
    expect(await built("tools")).toMatchObject({
      error: expect.stringContaining("The service web on shellyard did not"),
      earlierInUse: true,
    });
    await session.post("reset");
    await session.reaches("ready");
    expect((await (await session.terminal()).run("cat /etc/made")).output).toContain(
      stack.courseId,
    );
    await end(session);
  },
);

test("a student whose files outgrow the course's new, smaller disk still gets them", async () => {
  await usePractice("base");
  const session = await (await stack.person()).session();
  await (await session.terminal()).run("yes | head -c 9M > large");
  await instructor.call("PUT", `${course}/environments/small`, { diskMiB: 8 });
  await usePractice("small");
  await session.post("reset");
  await session.reaches("ready");
  expect((await session.view()).machines.environment).toBe("small");
  expect(await session.read("large")).toHaveLength(9 * 2 ** 20);
  await end(session);
});
