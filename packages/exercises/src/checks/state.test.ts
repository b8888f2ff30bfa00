import { expect, test } from "vitest";
import { exerciseFrom } from "../format/fixture.ts";
import { changed } from "../machines/fixture.ts";
import { judgeState } from "./state.ts";

const image = changed({
  "etc/": "",
  "etc/passwd": "root:x:0:0::/root:/bin/bash\nada:x:1001:1001::/home/ada:/bin/sh\n",
  "etc/group": "ada:x:1001:\nstaff:x:50:bob,ada\nsudo:x:27:adam\n",
  "etc/shadow": "ada:!$6$x:1:0:99999:7:::\n",
  "etc/init.d/": "",
  "etc/init.d/pump": { text: "DAEMON=/usr/sbin/pump\n", mode: 0o755 },
  "etc/rc2.d/": "",
  "var/lib/dpkg/status":
    "Package: sl\nStatus: deinstall ok config-files\n\nPackage: ed\nStatus: install ok installed\n",
});
const originals = new Map([["shellyard", { ...image, manifest: image.systems[0].manifest }]]);
const pump = { program: "/usr/bin/bash", script: "/usr/sbin/pump", commandLine: "bash pump" };
const live = {
  cwd: "/",
  processes: [{ state: "S", commandLine: "x", runs: pump }],
  ports: [{ port: 80, address: "127.0.0.1" }],
  pages: [{ port: 80, path: "/", status: 403, body: "" }],
};

function judge(fields, files = {}, removed = []) {
  const [check] = exerciseFrom(`environment: admin\nchecks: [{name: C, ${fields}}]`).checks;
  const now = changed(files, { removed });
  const context = {
    start: changed({}),
    now,
    originals,
    values: new Map(),
    keys: [],
    directory: ".",
  };
  return judgeState(check, context, live);
}

const JOB = 'cron: tidy, user: ada, at: "0 3 * * *"';
const crontab = (text, mode = 0o600) => ({
  "var/spool/cron/crontabs/ada": { text, mode, uid: 1001 },
});

test.each([
  ["account: ada, groups: [ada, staff], not_in: sudo, shell: /usr/bin/sh, locked: true"],
  ["account: bob, state: absent"],
  ["group: staff"],
  ["package: ed"],
  ["package: sl, state: absent"],
  ["owner: /srv, user: ada, group: 1001", { "srv/": { text: "", uid: 1001 } }],
  ["unchanged: /etc/init.d"],
  ['absent: "**/passwd"'],
  ["absent: /etc/init.d/pump", {}, ["etc/init.d"]],
  ["copy: /srv/p, of: /etc/init.d/pump", { "srv/p": "DAEMON=/usr/sbin/pump\n" }],
  ["link: /etc/p, to: /etc/init.d/pump", { "etc/p": "->../etc/init.d/pump" }],
  [JOB, crontab("# note\nMAILTO=ada\n0 03 * * 0-6 tidy\n")],
  [JOB, { "etc/cron.d/tidy": "0 3 * * * ada tidy\n" }],
  ["service: pump, enabled: false"],
  ["service: pump, enabled: true", { "etc/rc2.d/S01pump": "->../init.d/pump" }],
  ["port: 80, public: false, get: /, status: 403"],
  ["port: 81, state: closed"],
])("`%s` passes (%#)", (fields, files, removed) => {
  expect(judge(fields, files, removed)).toBeUndefined();
});

test.each([
  ["account: ada, groups: sudo", {}, /not in the group `sudo`/],
  ["account: ada, locked: false", {}, /cannot log in/],
  ["account: ada", { "etc/passwd": "#ada:x:1001:1001::/:/bin/sh\n" }, /does not exist/],
  ["package: sl", {}, /not installed/],
  ["owner: /etc/passwd, user: ada", {}, /another user/],
  ["unchanged: /etc/init.d", { "etc/init.d/pump": "" }, /has been changed/],
  [JOB, crontab("#0 3 * * * tidy\n"), /no such job/],
  [JOB, crontab("0 3 * * * tidy"), /no such job/],
  [JOB, crontab("0 3 * * * tidy\nnonsense\n"), /no such job/],
  [JOB, crontab("0 3 * * * tidy\n", 0o644), /no such job/],
  [JOB, crontab("3 0 * * * tidy\n"), /other times/],
  [JOB, { "etc/cron.d/tidy": "0 3 * * * root tidy\n" }, /another user/],
  [JOB, { "etc/cron.d/tidy.sh": "0 3 * * * ada tidy\n" }, /no such job/],
  ["service: pump, state: stopped", { "etc/init.d/pump": "DAEMON=/bin/false" }, /still running/],
  ["service: pump, enabled: true", { "etc/rc2.d/K01pump": "->../init.d/pump" }, /would not start/],
  ["port: 80, public: true", {}, /Only the machine itself/],
  ["port: 80, get: /", {}, /status 403/],
])("`%s` fails, and says why (%#)", (fields, files, finding) => {
  expect(judge(fields, files)).toMatch(finding);
});
