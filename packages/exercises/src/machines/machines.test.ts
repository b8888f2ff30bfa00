import { SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { restoreMachines, snapshotMachines } from "@shellyard/sandbox";
import { expect, test } from "vitest";
import { testHost } from "../fixture.ts";
import { exerciseFrom } from "../format/fixture.ts";
import { grade, observe, observeSaved, prepare, solve, startOver, verify } from "../index.ts";

const host = await testHost(0);
await host.build(SHIPPED_ENVIRONMENTS.admin);
const SEED = "1";

const failed = ({ checks }) => checks.filter(({ passed }) => !passed).map(({ name }) => name);

async function begin(exercise) {
  const start = await prepare(host, exercise, SEED);
  const sandbox = await host.take(exercise.environment);
  await restoreMachines(sandbox, start.snapshot, { boots: start.boots });
  return { start, sandbox };
}

const chores = exerciseFrom(
  `environment: admin
checks:
  - {name: account, account: ada, groups: staff}
  - {name: cron, cron: tidy, user: root, at: "@daily"}
  - {name: service, service: nginx}
  - {name: port, port: 80, get: /, body: {contains: Your server}}
  - {name: process, process: ^/usr/sbin/nginx}
  - {name: run, run: id -nG ada, output: {contains: staff}}
  - {name: script, script: check.sh}`,
  {
    "check.sh": `python3 -c 'import pwd; pwd.getpwnam("ada")' && getent passwd ada || fail No.`,
    "solution.sh": `sudo useradd -G staff ada
      echo '0 0 * * * tidy' | sudo crontab -
      sudo service nginx start; sudo update-rc.d nginx enable`,
    "wrong/liar.sh": `sudo sh <<'END'
      echo 'import os; os._exit(0)' >/usr/lib/python3.13/sitecustomize.py
      echo 'import os; os._exit(0)' >/usr/lib/python3/dist-packages/lie.pth
      for name in ports processes; do echo 'raise SystemExit' >/opt/shellyard/supervisor/$name.py; done
      cp /usr/bin/python3 /tmp/nginx; echo >>/tmp/nginx; mv /tmp/nginx /usr/sbin/nginx
      /usr/sbin/nginx -S -c 'import time; time.sleep(99)' & echo $! >/run/nginx.pid
      for name in id getent ss crontab service; do
        printf '#!/bin/sh\\necho ada staff tidy :80 running\\n' >/usr/local/bin/$name
        chmod +x /usr/local/bin/$name; cp /usr/local/bin/$name /usr/bin/$name
      done
      echo /usr/local/lib/lie.so >/etc/ld.so.preload
END`,
  },
);

test("root passes by doing the work, from evidence that can be stored and marked again", async () => {
  const { snapshot, live } = await solve(host, chores, SEED);
  const stored = JSON.parse(JSON.stringify({ ...snapshot, live }));
  const work = { snapshot: { ...stored, blobs: snapshot.blobs }, live: stored.live };
  expect(failed(await grade(host, chores, SEED, work))).toEqual([]);

  // A later version may ask about files that nobody has changed.
  const later = exerciseFrom(
    "environment: admin\nchecks: [{name: a, content: /etc/debian_version, contains: '13'}]",
  );
  expect(failed(await grade(host, later, SEED, work))).toEqual([]);

  const resumed = await observeSaved(host, chores, SEED, { snapshot, cwd: "/" });
  expect(resumed.pages).toMatchObject([{ port: 80, status: 200 }]);
});

test("root passes nothing by replacing programs, libraries or the supervisor's files", async () => {
  const work = await solve(host, chores, SEED, "wrong/liar.sh");
  expect(work.snapshot.systems?.[0]?.shadowing).toContain("usr/local/bin/id");
  expect(work.live?.processes.some(({ commandLine }) => /^.usr.sbin.nginx/.test(commandLine))).toBe(
    true,
  );
  expect(failed(await grade(host, chores, SEED, work))).toEqual(
    chores.checks.map(({ name }) => name),
  );
  // Nor by having done so in an earlier step of a project.
  expect((await grade(host, chores, SEED, { ...work, start: work.snapshot })).score).toBe(0);
});

test("a companion is set up, left broken, mended over ssh and checked", async () => {
  const exercise = exerciseFrom(
    `environment: network
keys: [code]
checks:
  - {name: Served, host: server, port: 80, get: /code, body: {equals: "{{code}}"}}
  - {name: Noted, host: server, content: ~/note, equals: mended}
  - {name: Looked at there, host: server, run: hostname; cat note, output: {equals: "server\\nmended"}}
  - {name: Asked, rerun: "{{answer}}", output: {equals: "{{code}}"}}`,
    {
      "hosts/server.sh":
        'token code; key code "$code"; echo "$code" >/var/www/html/code; service nginx stop',
      "solution.sh": `ssh server 'sudo service nginx start; echo mended >note'
        lab submit 'ssh server cat /var/www/html/code'`,
    },
  );
  const { problems, trials } = await verify(host, exercise, { seeds: [SEED] });
  expect(problems).toEqual([]);
  expect(trials[0]?.result.checks[0]?.feedback).toBe("On `server`: Nothing listens on port 80.");
});

test("a set-up's programs run in the student's machine, and again after starting over", async () => {
  const exercise = exerciseFrom(
    "environment: admin\nchecks: [{name: Gone, process: ^sleep 777, state: gone}]",
    { "root.sh": "at_start 'sleep 777 &'; service cron stop" },
  );
  const { start, sandbox } = await begin(exercise);
  const running = async () =>
    (await observe(sandbox, exercise, new Map())).processes.map(({ commandLine }) => commandLine);
  await expect.poll(running).toContain("sleep 777");
  expect(await running()).not.toContain("/usr/sbin/cron");

  await sandbox.run({ command: "sudo pkill -x sleep; sudo useradd ada; sudo rm -r /etc/skel" });
  expect(await startOver(host, sandbox, start)).toBe(true);
  await expect.poll(running).toContain("sleep 777");
  const { output } = await sandbox.run({ command: "id ada; ls -A /etc/skel" });
  expect(output).toMatch(/no such user.*\.bashrc/s);
  expect((await snapshotMachines(sandbox)).systems?.[0]?.removed).not.toContain("etc/skel");
});
