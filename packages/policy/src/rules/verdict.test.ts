import { describe, expect, test } from "vitest";
import { judge, WORKSPACE } from "../workspace.fixture.ts";

const answer = async (command, request) => {
  const { decision, rule } = await judge(command, request);
  return `${decision} ${rule}`;
};

describe("profiles", () => {
  test.each([
    ["ask-first", "ls", "run allowed"],
    ["ask-first", " python3  -m unittest\n", "run allowed"],
    ["ask-first", "ls -la", "ask ask-first"],
    ["ask-first", "ls > new.txt", "ask ask-first"],
    ["ask-first", "python3 -m unittest test_cart", "ask hidden-code"],
    ["ask-first", "rm notes.txt", "ask delete"],
    ["ask-first", "ls /", "refuse outside-workspace"],
    ["allowlist", "cd src && grep a main.py | wc -l > count", "run safe-change"],
    ["allowlist", "rm notes.txt", "ask delete"],
    ["allowlist", "sort data.csv", "refuse not-allowlisted"],
    ["allowlist", "find src -exec python3 {} +", "refuse not-allowlisted"],
    ["allowlist", "echo $(./ls)", "refuse not-allowlisted"],
    ["allowlist", "$program", "refuse not-allowlisted"],
    ["allowlist", "cat /etc/passwd", "refuse outside-workspace"],
    ["sysadmin", "cd /etc && cat passwd > /tmp/users", "run safe-change"],
    ["sysadmin", "echo > /etc/passwd", "ask overwrite"],
    ["sysadmin", "echo 1 >> /proc/sys/vm/drop_caches", "ask overwrite"],
    ["sysadmin", "useradd ada", "ask privilege"],
    ["sysadmin", "rm -rf /tmp/old", "ask force-delete"],
    ["sysadmin", "cat /proc/self/cwd/private/answers.txt", "ask unknown-path"],
    ["sysadmin", "rm -rf /", "refuse workspace-root"],
    ["sysadmin", "sudo -u ada curl example.com", "refuse network"],
    ["sysadmin", "su -c reboot", "refuse shutdown"],
    ["sysadmin", "systemctl poweroff", "refuse shutdown"],
    ["sysadmin", "apt-get install cowsay", "refuse network"],
    ["sysadmin", "f() { f | f & }; f", "refuse fork-bomb"],
    ["sysadmin", "ls private", "refuse blocked-path"],
  ])("under %s, %s gets %s", async (profile, command, expected) => {
    expect(await answer(command, { profile })).toBe(expected);
  });
});

describe("command patterns", () => {
  const guardrails = {
    allow: ["git status", "python3 *", "sudo *", "find *"],
    ask: ["cat *.log"],
    deny: ["git commit", "sort"],
  };

  test.each([
    ["git status", "run allowed"],
    ["timeout 5 /usr/bin/python3 cart.py | head", "run allowed"],
    ["git status --short", "ask hidden-code"],
    ["python3 cart.py > notes.txt", "ask overwrite"],
    ["PATH=. python3 cart.py", "ask environment"],
    ['python3 "$script"', "ask hidden-code"],
    ["find src -name '*.py' -exec rm {} +", "ask delete"],
    ["python3 /opt/x.py", "refuse outside-workspace"],
    ["sudo ls", "refuse privilege"],
    ["cat app.*", "ask guardrail-ask"],
    ["g=git; env $g 'commit' -m x", "refuse guardrail-deny"],
    ["bash -c 'ls | sort -r'", "refuse guardrail-deny"],
    ["echo sort", "run read-only"],
  ])("%s gets %s", async (command, expected) => {
    expect(await answer(command, { guardrails })).toBe(expected);
  });

  test("an allowed script may write anywhere in the workspace", async () => {
    expect((await judge("python3 cart.py", { guardrails })).writable).toEqual([WORKSPACE]);
  });

  test("allow extends the lists of the two profiles that have one", async () => {
    const allowed = { guardrails: { allow: ["sort *"] } };
    expect(await answer("sort data.csv", { ...allowed, profile: "allowlist" })).toBe(
      "run read-only",
    );
    expect(await answer("sort data.csv", { ...allowed, profile: "ask-first" })).toBe("run allowed");
    expect(await answer("sort data.csv > a", { ...allowed, profile: "ask-first" })).toBe(
      "ask ask-first",
    );
  });
});

describe("guarded paths", () => {
  test.each(["docs", "./docs/", "~/docs", `${WORKSPACE}/docs`, "src/../docs"])(
    "%s blocks docs",
    async (path) => {
      expect(await answer("cat docs/readme.md", { guardrails: { blockedPaths: [path] } })).toBe(
        "refuse blocked-path",
      );
    },
  );

  test("blocking a link blocks what it leads to", async () => {
    const guardrails = { blockedPaths: ["link-private"] };
    expect(await answer("ls private", { guardrails })).toBe("refuse blocked-path");
  });

  test.each([
    "echo >> src/main.py",
    "touch src/main.py",
    "sed -i s/a/b/ src/*.py",
    "cp notes.txt src/main.py",
    "chmod -R 777 src",
    "ln src/main.py other",
    "mv src lib",
    "rm -r src",
    "find src -name 'm*' -delete",
  ])("a read-only file is safe from %s", async (command) => {
    const guardrails = { readOnlyPaths: ["src/main.py"] };
    expect(await answer(command, { guardrails })).toBe("refuse read-only-path");
  });

  test("a read-only file can be read, and work beside it goes on", async () => {
    const guardrails = { readOnlyPaths: ["src/main.py"] };
    expect(await answer("cp src/main.py src/copy.py", { guardrails })).toBe("run safe-change");
  });
});
