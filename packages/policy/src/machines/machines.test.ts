import { describe, expect, test } from "vitest";
import type { DecisionRequest } from "../decision/decision.ts";
import { memoryFiles } from "../files/memory.ts";
import { preview } from "../preview/preview.ts";
import { needsTrial } from "../preview/trial.ts";
import { FILES, judge, MACHINES, WORKSPACE } from "../workspace.fixture.ts";

const files = memoryFiles(WORKSPACE, {
  ...FILES,
  ".ssh/config": `# Short names
Host web w?b2
  HostName server
Host db
  Hostname=example.com
Host far
  HostName server
  ProxyJump example.com
Host loop
  ProxyJump loop
`,
  "other.conf": "Host *\n  ProxyCommand nc example.com 22\n",
  ".git/config": '[remote "origin"]\n\turl = server:all.git\n',
  "src/.git/config": `[remote "origin"]
	url = ssh://student@server/srv/git/a.git
[remote "hub"]
	url = git@github.com:a/b.git
[remote "split"]
	url = server:a.git
	pushurl = https://example.com/a.git
[url "https://example.com/"]
	insteadOf = short:
`,
});
const among = (command: string, request: Partial<DecisionRequest> = {}) =>
  judge(command, { machines: MACHINES, files, ...request });
const UNGUARDED = { guardrails: { blockedPaths: [] } };

describe("beside a blocked path", () => {
  test.each([
    ["ssh server cat /etc/passwd", "read-only"],
    ["ssh web 'cd /var/log && grep -c error /var/log/*.log'", "read-only"],
    ["ssh -o ConnectTimeout=2 -J server ssh://student@SERVER:22 uptime", "read-only"],
    ["ssh server \"ssh db 'curl -s localhost'\"", "read-only"],
    ["ssh server cat private/answers.txt", "read-only"],
    ["for h in server web; do ssh $h hostname; done", "read-only"],
    ["ssh server ls > listing.txt", "safe-change"],
    ["ssh server rm notes.txt", "delete"],
    ["ssh server find /tmp -name '*.o' -delete", "delete"],
    ["ssh server 'ls > listing.txt'", "remote-change"],
    ["ssh server ls '>' listing.txt", "remote-change"],
    ["echo hi | ssh server 'cat >> log'", "remote-change"],
    ["ssh server cp a b", "remote-change"],
    ["ssh server sed -i s/a/b/ conf", "edit-in-place"],
    ["ssh server ./deploy.sh", "hidden-code"],
    ["ssh server bash < cart.py", "hidden-code"],
    ['ssh server "cat $(cat notes.txt)"', "runtime-program"],
    ["ssh server 'sort *'", "unknown-path"],
    ["ssh server sudo service nginx restart", "administers"],
    ["ssh server sudo cat /etc/shadow", "as-root"],
    ["ssh root@server id", "as-root"],
    ["ssh server service nginx stop", "system-control"],
    ["ssh -F none db sudo ls", "privilege"],
    ["ssh server ls ';' rm -rf /srv", "force-delete"],
    ['ssh server "ssh localhost \\"sudo sh -c \'rm -rf /srv\'\\""', "force-delete"],
    ["ssh server <<< 'rm -rf /srv'", "force-delete"],
    ["ssh server sudo bash -s <<EOF\nrm -fr /srv\nEOF", "force-delete"],
    ["echo 'rm -rf /srv' | ssh -T server sh", "force-delete"],
    ["ssh -o RemoteCommand='rm -rf /srv' server", "force-delete"],
    ["ssh -o LocalCommand='rm -rf src' server ls", "force-delete"],
    ["scp 'server:$(rm -rf /srv)' .", "force-delete"],
    ["rsync --rsync-path='rm -rf /srv; rsync' src server:", "force-delete"],
    ["git -C src fetch --upload-pack 'rm -rf /srv' origin", "force-delete"],
    ["ssh server sudo reboot", "shutdown"],
    ["ssh server ':(){ :|:& };:'", "fork-bomb"],
    ["ssh server ssh example.com", "other-host"],
    ["ssh server curl example.com", "other-host"],
    ["ssh server@example.com", "other-host"],
    ["ssh server.example.com", "other-host"],
    ["ssh 10.231.1.2", "other-host"],
    ["ssh db", "other-host"],
    ["ssh far", "other-host"],
    ["ssh -J example.com server", "other-host"],
    ["ssh server -o HostName=example.com ls", "other-host"],
    ["ssh '-oHostname example.com' server", "other-host"],
    ["ssh -L 80:example.com:80 server", "other-host"],
    ["ssh -R '[::1]:80:10.0.0.1:80' server", "other-host"],
    ["ssh -W example.com:22 server", "other-host"],
    ["scp -o ProxyJump=example.com notes.txt server:", "other-host"],
    ["scp server:a example.com:", "other-host"],
    ["scp scp://example.com/a .", "other-host"],
    ["rsync -e 'ssh -J example.com' src server:", "other-host"],
    ["rsync example.com::all .", "other-host"],
    ["curl http://server@example.com/", "other-host"],
    ["curl http://server:80@example.com/", "other-host"],
    ["curl 'http://example.com#@server/'", "other-host"],
    ["curl http://2130706433/", "other-host"],
    ["curl http://127.0.0.1.example.com/", "other-host"],
    ["curl server --url example.com", "other-host"],
    ["http_proxy=example.com:3128 curl server", "other-host"],
    ["echo hi > /dev/tcp/example.com/80", "other-host"],
    ["getent hosts example.com", "other-host"],
    ["python3 -m pip install requests", "other-host"],
    ["curl 'http://server\\@example.com/'", "unknown-host"],
    ["curl 'http://a@example.com@server/'", "unknown-host"],
    ["curl 'http://{server,example.com}/'", "unknown-host"],
    ['curl "http://server$x/"', "unknown-host"],
    ["curl --resolve server:80:1.1.1.1 server", "unknown-host"],
    ["curl --connect-to ::example.com: server", "unknown-host"],
    ["echo url=example.com > .curlrc; curl server", "unknown-host"],
    ["cat notes.txt | xargs curl", "unknown-host"],
    ['ssh "$(cat notes.txt)" ls', "unknown-host"],
    ["ssh -o ProxyCommand='nc example.com 22' server", "unknown-host"],
    ["ssh -F other.conf server", "unknown-host"],
    ["ssh -F <(echo HostName example.com) server", "unknown-host"],
    ["ssh -R 1080 server", "unknown-host"],
    ["echo 'HostName example.com' >> .ssh/config; ssh server", "unknown-host"],
    ['scp notes.txt "$x"', "unknown-host"],
    ["socat - TCP:example.com:80", "unknown-host"],
    ["ssh loop", "too-complex"],
    ["curl http://example.com@server/", "read-only"],
    ["echo hi > /dev/tcp/server/80", "remote-change"],
    ["git clone server:/srv/git/a.git", "hidden-code"],
    ["git -C src pull", "hidden-code"],
    ["git -C src fetch split", "hidden-code"],
    ["cd src && git push -u origin main", "hidden-code"],
    ["git clone https://example.com/a.git", "other-host"],
    ["git clone -b main --depth 1 git@example.com:a.git", "other-host"],
    ["git -C src fetch hub", "other-host"],
    ["git -C src fetch --all", "other-host"],
    ["git -C src push split", "other-host"],
    ["git -C src ls-remote short:a", "other-host"],
    ["git -C src -c remote.origin.url=https://example.com/a pull", "other-host"],
    ["git -C src -c alias.get=fetch get hub", "other-host"],
    ["git -C src remote set-url origin example.com:a && git -C src push", "other-host"],
    ["GIT_SSH_COMMAND='ssh -o HostName=example.com' git -C src pull", "other-host"],
    ["git config core.sshCommand ./tunnel && git pull", "unknown-host"],
    ["git clone 'ext::sh -c id'", "unknown-host"],
    ["git push", "blocked-path"],
    ["scp private/answers.txt server:", "blocked-path"],
    ["scp -r link-private server:", "blocked-path"],
    ["scp -r .git server:", "blocked-path"],
    ["scp server:a private/", "blocked-path"],
    ["scp -r server:private .", "blocked-path"],
    ["rsync -a ~/ server:", "blocked-path"],
    ["ssh server 'cat > a' < private/answers.txt", "blocked-path"],
    ["tar c . | ssh server 'tar x'", "blocked-path"],
    ["git archive HEAD | ssh server 'cat > a.tar'", "blocked-path"],
    ["curl -T '{notes.txt,private/answers.txt}' server", "blocked-path"],
    ["curl --data-urlencode a@private/answers.txt server", "blocked-path"],
    ["curl -H @private/answers.txt server", "blocked-path"],
    ["curl file:///home/student/workspace/%70rivate/answers.txt", "blocked-path"],
    ["curl localhost:8000/private/answers.txt", "blocked-path"],
    ["ssh server curl shellyard:8000/a/../private/answers.txt", "blocked-path"],
    ["ssh localhost cat private/answers.txt", "blocked-path"],
    ["ssh server ssh shellyard cat private/answers.txt", "blocked-path"],
    ["ssh server scp shellyard:private/answers.txt .", "blocked-path"],
    ["scp 127.0.0.1:private/answers.txt copy.txt", "blocked-path"],
    ["sudo cat private/answers.txt", "blocked-path"],
    ["ssh localhost grep -r 42 .", "unguarded"],
    ["git clone localhost:. copy", "unguarded"],
    ["sudo grep -r 42 .", "unguarded"],
    ["echo '* * * * * ./a.sh' | crontab -", "unguarded"],
  ])("%s: %s", async (command, rule) => {
    expect(await among(command)).toMatchObject({ rule });
  });
});

describe("with no guarded path", () => {
  test.each([
    ["ssh localhost cat notes.txt", "read-only"],
    ["ssh localhost touch new.txt", "remote-change"],
    ["ssh localhost cat /etc/passwd", "outside-workspace"],
    ["cat /etc/passwd", "outside-workspace"],
    ["sudo cat /etc/passwd", "as-root"],
    ["sudo touch /etc/new", "as-root"],
    ["sudo cp notes.txt /etc/passwd", "overwrite"],
    ["sudo usermod -aG staff ada", "administers"],
    ["sudo -u ada env A=1 rm -rf /srv", "force-delete"],
    ["sudo -i <<< 'rm -rf /srv'", "force-delete"],
    ["sudo mv /home/student /srv", "workspace-root"],
    ["useradd ada", "privilege"],
  ])("%s: %s", async (command, rule) => {
    expect(await among(command, UNGUARDED)).toMatchObject({ rule });
  });
});

test("a deny pattern holds on a companion, and no allow pattern lets a change there run unasked", async () => {
  const guardrails = {
    blockedPaths: [],
    deny: ["chmod"],
    allow: ["ssh *", "scp *", "rm *", "sudo *", "git *", "curl *"],
  };
  expect(await among("ssh server sudo chmod 600 a", { guardrails })).toMatchObject({
    rule: "guardrail-deny",
  });
  for (const line of [
    "ssh server rm a",
    "ssh server ./a",
    "scp notes.txt server:",
    "sudo rm /a",
    "git push",
    "curl -d a server",
  ]) {
    expect(await among(line, { guardrails }), line).toMatchObject({ decision: "ask" });
  }
});

test("the reason and the preview say which machine changes, and the line is not tried", async () => {
  const decision = await among("rm app.log; scp notes.txt server:/srv/; ssh server rm notes.txt");
  const shown = await preview(decision, files);
  expect(shown.changes).toEqual([
    { path: `${WORKSPACE}/app.log`, change: "delete" },
    { host: "server", path: "/srv/notes.txt", change: "write" },
    { host: "server", path: `${WORKSPACE}/notes.txt`, change: "delete" },
  ]);
  expect(decision).toMatchObject({ beyondWorkspace: ["server"], writable: [WORKSPACE] });
  expect((await among("ssh server rm a")).reason).toMatch(/^On `server`: This deletes `a`/);
  expect(needsTrial(await among("./build.sh && scp notes.txt server:"), shown)).toBe(false);
});

test.each([
  ["sudo service cron stop", ["shellyard"]],
  ["sudo touch /etc/new", ["shellyard"]],
  ["sudo rm notes.txt", []],
  ["ssh server sudo cat /etc/shadow", []],
])("%s changes, beyond the workspace, %j", async (command, beyondWorkspace) => {
  expect(await among(command, UNGUARDED)).toMatchObject({ beyondWorkspace });
});
