import { environment, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { beforeAll, expect, test } from "vitest";
import { BUILD_MS, companion, enter, expectScreen, sh, testLab } from "../fixture.ts";
import type { Machine, Sandbox } from "../shared/types.ts";

const host = testLab()();
let sandbox: Sandbox;
let server: Machine;
beforeAll(async () => {
  sandbox = await host.take(SHIPPED_ENVIRONMENTS.network);
  server = companion(sandbox);
}, BUILD_MS);

test("ssh asks nothing and leaves nothing, at the prompt and in the tutor's confined commands", async () => {
  expect((await enter(sandbox, "ssh server 'echo $USER@$HOSTNAME'")).output).toBe(
    "student@server\n",
  );
  const confined = { command: "ssh -o BatchMode=yes server hostname", writable: [] };
  expect(await sandbox.run(confined)).toMatchObject({ exitCode: 0, output: "server\n" });
  expect(await sh(sandbox, "sudo ssh server whoami; ls -A")).toBe("student\n");
});

test("lab on the server sends the student back to their own machine", async () => {
  expect(await sandbox.run({ command: "ssh server lab check" })).toMatchObject({
    exitCode: 1,
    output: "lab: this is server. Use lab on your own machine.\n",
  });
});

test("files go to the server and back by scp and rsync", async () => {
  await sh(sandbox, "mkdir up; echo one >up/a; scp -q up/a server:b; rsync -a up server:");
  expect(Buffer.from(await server.files.read("b")).toString()).toBe("one\n");
  expect(await sh(sandbox, "rsync -a server:up/ down; cat down/a")).toBe("one\n");
});

test("ping, ss, curl and a forwarded port reach the server", async () => {
  const output = await sh(
    sandbox,
    `ping -c 1 server | grep -o '1 received'
     ssh -f -o ExitOnForwardFailure=yes -L 8080:localhost:80 server -N
     ss -Hltn 'sport = 8080' | grep -o LISTEN
     curl -fsS http://server/ http://localhost:8080/ | grep -c '<h1>Your server'`,
  );
  expect(output).toBe("1 received\nLISTEN\n2\n");
});

test("a commit that is pushed over ssh can be cloned over HTTP", async () => {
  const output = await sh(
    sandbox,
    `git clone -q server:/srv/git/project.git
     git -C project commit -q --allow-empty -m Mine
     git -C project push -q
     git clone -q http://server/git/project.git again
     git -C again log --format=%s`,
  );
  expect(output).toBe("Mine\nStart the project\n");
});

test("apt installs from the server's mirror, with what a package needs, before and after an update", async () => {
  await sh(sandbox, "sudo apt-get install -y sl; sudo apt-get update --error-on=any");
  await sh(sandbox, "sudo apt-get install -y hello");
  expect(await sh(sandbox, "command -v sl; hello")).toBe("/usr/games/sl\nHello, world!\n");
});

test("stopping the server's processes starts its services again", async () => {
  await server.stopProcesses();
  expect(await sh(sandbox, "ssh server curl -fsS localhost | grep -c '<h1>'")).toBe("1\n");
});

test("a server that no longer trusts the machine takes the password, and then the copied key", async () => {
  await sh(server, "sudo rm /etc/ssh/shosts.equiv");
  await sh(sandbox, "ssh-keygen -q -t ed25519 -N '' -f ~/.ssh/id_ed25519");
  const logIn = () => sandbox.run({ command: "ssh -o BatchMode=yes server true" });
  expect((await logIn()).output).toContain("Permission denied");

  const copied = enter(sandbox, "clear; ssh-copy-id server");
  await expectScreen(sandbox, /password:$/);
  sandbox.terminal.write("student\r");
  expect((await copied).exitCode).toBe(0);
  expect(await logIn()).toMatchObject({ exitCode: 0, output: "" });
});

test("three hosts know each other, each with its own keys, services and sudo", async () => {
  const api = { name: "api", command: "python3 -m http.server -d /etc 8000", port: 8000 };
  const hosts = [{ name: "web", sudo: true }, { name: "db", services: [api] }, { name: "spare" }];
  const other = await host.take(environment.parse({ name: "three", software: "network", hosts }));

  expect(await sh(other, "ssh web ssh spare curl -fsS db:8000/hostname")).toBe("db\n");
  expect(await sh(other, "ssh -J db web sudo whoami")).toBe("root\n");
  for (const command of ["sudo true", "ssh db sudo true", "ssh root@db true"]) {
    expect((await other.run({ command })).exitCode, command).not.toBe(0);
  }
  const machines = [sandbox, server, other, ...other.companions.values()];
  const keys = await Promise.all(machines.map((each) => sh(each, "cat /etc/ssh/*_key.pub")));
  expect(new Set(keys.join("").trim().split("\n")).size).toBe(2 * machines.length);
});
