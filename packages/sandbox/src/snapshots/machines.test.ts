import { SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { enter, processNames, sh, testLab } from "../fixture.ts";
import { blobNames, restoreMachines, snapshotMachines } from "./machines.ts";

const { admin, network } = SHIPPED_ENVIRONMENTS;
const host = testLab()();
await host.build(admin);

test("root's work comes back in another sandbox, and enabled services start again", async () => {
  const first = await host.take(admin);
  await sh(
    first,
    `sudo useradd -m ada; sudo groupadd crew; sudo usermod -aG crew student
    echo '5 4 * * * true' | sudo crontab -u ada -
    sudo install -d -o ada -g crew -m 2750 /srv/deck
    sudo install -o ada -m 4711 /dev/null $'/srv/deck/odd\\xff name'
    sudo ln $'/srv/deck/odd\\xff name' /srv/second-name; sudo ln -s deck /srv/link
    sudo rm -r /usr/share/man/man8 /etc/issue; sudo mkdir /etc/issue
    sudo touch by-root; sudo touch -d 2001-01-01 /etc/motd
    echo 127.0.0.9 shop | sudo tee -a /etc/hosts
    sudo dpkg -i /srv/mirror/pool/hello_*
    sudo systemctl enable nginx; sudo update-rc.d cron disable`,
  );
  const look = `id ada; id -nG; sudo crontab -lu ada; hello; dpkg -s hello | grep Status
    sudo find /srv/deck /srv/link /srv/second-name /etc/issue by-root -printf '%p %y %m %u %g %n %l\\n'
    date -r /etc/motd; getent hosts shop; ls /usr/share/man`;
  const before = await sh(first, look);
  const saved = await snapshotMachines(first);
  expect(saved.skipped).toEqual([]);

  const second = await host.take(admin);
  expect(await restoreMachines(second, saved)).toBe(true);
  expect(await sh(second, look)).toBe(before);
  expect(before).toContain("student crew");
  const names = await processNames(second);
  expect(names).toEqual(expect.arrayContaining(["nginx", "rsyslogd"]));
  expect(names).not.toContain("cron");
  await sh(second, "logger ahoy; until sudo grep -q ahoy /var/log/syslog; do sleep 0.02; done");
});

test("a save reads only what has changed, and names what is past the limit", async () => {
  const sandbox = await host.take(admin);
  await sh(sandbox, "sudo service rsyslog stop; echo one | sudo tee /etc/one");
  const first = await snapshotMachines(sandbox);
  expect(first.systems?.[0]?.manifest.length).toBeLessThan(40);

  await sh(sandbox, "echo two | sudo tee /usr/share/doc/two; sudo truncate -s 200M /var/huge");
  const second = await snapshotMachines(sandbox, blobNames(first));
  expect([...second.blobs.values()].map(String)).toEqual(["two\n"]);
  expect(second.skipped).toEqual(["/var/huge"]);
});

test("a companion's files, its home among them, come back and are served", async () => {
  const first = await host.take(network);
  await sh(first, "ssh server 'echo home >note; echo page | sudo tee /var/www/html/new'");
  await sh(first, "ssh server 'echo 127.0.0.9 shop | sudo tee -a /etc/hosts'");
  const second = await host.take(network);

  expect(await restoreMachines(second, await snapshotMachines(first))).toBe(false);
  expect(await sh(second, "ssh server cat note; curl -s server/new")).toBe("home\npage\n");
  // Its /etc/hosts has the student's line, and the new address of their own machine.
  expect(await sh(second, "ssh server 'getent hosts shop; ping -c1 -W1 shellyard'")).toMatch(
    /shop/,
  );
});

test("the supervisor outlives root, and sees the machine without any of its programs", async () => {
  const sandbox = await host.take(admin);
  await enter(sandbox, "sudo service nginx start");
  const typed = await enter(sandbox, "sudo sh -c 'kill -9 1; kill -STOP 1; cat /proc/1/environ'");
  expect(typed.output).toContain("Permission denied");
  await enter(
    sandbox,
    "sudo sh -c 'echo >/srv/é; rm /etc/passwd; mkfifo /etc/passwd; rm -rf /opt /usr/lib/python3*'",
  );

  expect(await sandbox.system.ports()).toEqual([{ port: 80, address: "0.0.0.0" }]);
  expect(await processNames(sandbox)).toContain("nginx");
  const { files } = await sandbox.system.changes();
  expect(files.removed).toEqual(expect.arrayContaining(["opt", "usr/lib/python3"]));
  expect(files.manifest.map(({ path }) => path)).toContain("srv/é");
});

test("a command that is confined or guarded cannot become root", async () => {
  const sandbox = await host.take(admin);
  for (const limit of [{ writable: [] }, { blocked: ["secret"] }, { readOnly: ["notes"] }]) {
    const { output } = await sandbox.run({ command: "sudo id -u", ...limit });
    expect(output).toContain("no new privileges");
  }
});
