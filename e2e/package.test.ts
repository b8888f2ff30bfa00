import { execFile } from "node:child_process";
import { mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { checkoutPath } from "../apps/cli/src/host/checkout.ts";
import manifest from "../package.json" with { type: "json" };
import { newLab } from "./lab.ts";

const SLOW = { timeout: 400_000 };

/** A folder outside the checkout, and a shell's environment with only the machine's own Node. */
async function elsewhere() {
  const { path, remove } = await mkdtempDisposable(join(tmpdir(), "shellyard package-"));
  onTestFinished(remove);
  const folders = process.env.PATH.split(delimiter).filter(
    (name) => !name.includes("node_modules"),
  );
  const npms = Object.keys(process.env).filter((name) =>
    /^npm_(command|lifecycle|package|config_local)|^NODE_ENV$/.test(name),
  );
  const env = {
    ...Object.fromEntries(npms.map((name) => [name, undefined])),
    PATH: folders.join(delimiter),
    npm_config_prefer_offline: "true",
    SHELLYARD_DATA: "",
    XDG_DATA_HOME: join(path, "data"),
    XDG_CONFIG_HOME: join(path, "config"),
  };
  const run = async (program, args, { cwd = path, env: more = {}, input = "" } = {}) => {
    const options = { cwd, env: { ...process.env, ...env, ...more } };
    const running = promisify(execFile)(program, args, options);
    running.child.stdin.end(input || undefined);
    return (await running).stdout.trim();
  };
  return { path, env, run };
}

/** Starts the installed lab, and sees that it has its pages and the user's data folder. */
async function startInstalled({ path, env }, program) {
  const lab = await newLab({ command: [program, "start"], cwd: path });
  const running = await lab.start(env);
  const file = join(env.XDG_DATA_HOME, "shellyard/demo-accounts.json");
  const accounts = JSON.parse(await readFile(file, "utf8"));
  const page = await (await fetch(lab.url, { headers: { accept: "text/html" } })).text();
  expect((await fetch(lab.url + page.match(/\/assets\/[^"]+\.js/)[0])).status).toBe(200);
  return { lab, running, accounts };
}

test("from its tarball, the package runs a lab and every kind of command", SLOW, async () => {
  const machine = await elsewhere();
  const { path, run } = machine;
  const tarball = await run("npm", ["pack", "--silent", "--pack-destination", path], {
    cwd: checkoutPath(),
  });
  await writeFile(join(path, "package.json"), "{}");
  await run("npm", ["install", `./${tarball}`]);
  const program = join(path, "node_modules/.bin/shellyard");
  const own = { DATABASE_URL: "", REDIS_URL: "" };
  const shellyard = (line, input) => run(program, line.split(" "), { env: own, input });
  const { lab, running, accounts } = await startInstalled(machine, program);

  expect(await shellyard("--version")).toBe(manifest.version);
  await expect(shellyard("strat")).rejects.toMatchObject({ code: 2 });
  expect(await shellyard("policy rules")).toContain("create-directory");
  expect(await shellyard("workers list")).toMatch(/ up$/m);

  const [{ login, password }] = accounts.students;
  expect(await shellyard(`login ${lab.url}`, `${login}\n${password}\n`)).toContain(login);
  await shellyard("chat", "create a folder called notes\ny\n");
  expect(await shellyard("shell", "echo [$(ls)]\n")).toContain("[notes]");

  await shellyard("exercise new first");
  expect(await shellyard("exercise verify first --seeds=1")).toContain("1 of 1 verified");
  await shellyard("eval scenarios --oracle --scenario-id=explain-pipe --out=trial");
  expect(await readFile(join(path, "trial/results.jsonl"), "utf8")).toContain('"passed":true');

  await shellyard("backup lab.backup");
  running.signalGroup("SIGINT");
  expect(await running.ended).toBe(0);
  await expect(fetch(`${lab.url}/healthz`)).rejects.toThrow();
  await shellyard("restore --force lab.backup");
});

test("from a git URL, a global install runs a lab, which stops if it is killed", SLOW, async () => {
  const machine = await elsewhere();
  const { path, run } = machine;
  // A repository of the files as they are now, whether or not they have been committed.
  const repository = join(path, "shellyard.git");
  await run("git", ["init", "--quiet", "--bare", repository]);
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.edu"];
  const git = (...args) =>
    run("git", [...author, "--git-dir", repository, "--work-tree=.", ...args], {
      cwd: checkoutPath(),
    });
  await git("add", "--all");
  await git("commit", "--quiet", "--no-gpg-sign", "--message=Everything");

  await run("npm", ["install", "--global", "--prefix", path, `git+file://${repository}`]);
  const { running } = await startInstalled(machine, join(path, "bin/shellyard"));
  running.signalNpm("SIGKILL");
  await running.ended;
  expect(running.output).toContain("Stopped. The data is kept.");
});
