import { expect, test, vi } from "vitest";
import { testHost } from "../fixture.ts";
import { exerciseFrom } from "../format/fixture.ts";
import { prepare } from "./prepare.ts";
import { SharedSetups } from "./shared-setups.ts";

const host = await testHost(1);

const withSetup = (script) =>
  exerciseFrom("keys: [code]\nchecks: [{ name: A, exists: a }]", { "setup.sh": script });
const pathsOf = ({ snapshot }) => snapshot.manifest.map(({ path }) => path);

test("a class's set-ups share a container, and nothing passes from one student to the next", async () => {
  const exercise = withSetup(
    'token code; key code "$code"; touch "$code" "/tmp/$code"; ls /tmp >seen',
  );
  const take = vi.fn((environment) => host.take(environment));
  const setups = new SharedSetups({ take });
  for (const seed of ["ada", "ben"]) await setups.runFor(exercise, seed);
  await setups.close();
  const starts = await Promise.all(["ada", "ben"].map((seed) => prepare({ take }, exercise, seed)));

  expect(take).toHaveBeenCalledOnce();
  expect((await take.mock.results[0].value).isOpen).toBe(false);
  expect(starts[0].secrets).not.toEqual(starts[1].secrets);
  for (const start of starts) {
    const [code] = start.secrets;
    expect(pathsOf(start).toSorted()).toEqual([code, "seen"]);
    const { sha256 } = start.snapshot.manifest.find(({ path }) => path === "seen");
    expect(Buffer.from(start.snapshot.blobs.get(sha256)).toString()).toBe(`${code}\n`);
  }
});

test("a start is made in the shared container, and is the same as one that is made alone", async () => {
  const exercise = withSetup('token code; key code "$code"; touch "$code" shared');
  const take = vi.fn((environment) => host.take(environment));
  const setups = new SharedSetups({ take });
  const ada = await setups.prepare(exercise, "ada");
  const ben = await setups.prepare(exercise, "ben");
  await setups.close();

  expect(take).toHaveBeenCalledOnce();
  expect(ada.secrets).not.toEqual(ben.secrets);
  const alone = await prepare(host, { ...exercise, hash: "not remembered" }, "ben");
  expect([pathsOf(ben), ben.secrets]).toEqual([pathsOf(alone), alone.secrets]);
});

test("a set-up that trips over an earlier one's traces gets a new container", async () => {
  const exercise = withSetup("mkdir /dev/shm/once; key code 1");
  const setups = new SharedSetups(host);
  await setups.runFor(exercise, "ada");
  await expect(setups.runFor(exercise, "ben")).resolves.toBeGreaterThan(0);
  await expect(setups.runFor(withSetup("false"), "ada")).rejects.toMatchObject({ code: "broken" });
  await setups.close();
});

test("a stop while the container starts does not wait for the set-up", async () => {
  const stopping = new AbortController();
  const take = vi.fn((environment) => host.take(environment).finally(() => stopping.abort()));
  const setups = new SharedSetups({ take });
  const running = setups.runFor(withSetup("key code 1"), "ada", stopping.signal);
  await expect(running).rejects.toMatchObject({ name: "AbortError" });
  await setups.close();
  expect((await take.mock.results[0].value).isOpen).toBe(false);
});
