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

describe("patterns of paths", () => {
  test.each([
    ["private/*", "cat private/answers.txt", "refuse blocked-path"],
    ["private/*", "ls private", "refuse blocked-path"],
    ["private/**/*", "touch private/new", "refuse blocked-path"],
    ["*.py", "cat cart.py", "refuse blocked-path"],
    ["*.py", "cd src; cat ./m*", "refuse blocked-path"],
    ["*.py", "touch docs/.new.py", "refuse blocked-path"],
    ["*.py", "rm -r src", "refuse blocked-path"],
    ["*.py", "rm -r docs", "ask delete"],
    ["*.py", "cat notes.txt; ls src", "run read-only"],
    ["./*.py", "cat src/main.py", "run read-only"],
    ["src/*.py", "mv src lib", "refuse blocked-path"],
    ["*/read??.[a-m]d", "cat docs/readme.md", "refuse blocked-path"],
    ["**/answers.txt", "cat link-private/answers.txt", "refuse blocked-path"],
    ["link-private/a*", "cat private/answers.txt", "refuse blocked-path"],
    ["pri*", "cat private/answers.txt", "refuse blocked-path"],
    ["data[1].csv", "cat 'data[1].csv'", "refuse blocked-path"],
    ["café", "cat cafe\u0301", "refuse blocked-path"],
  ])("with %s blocked, %s gets %s", async (pattern, command, expected) => {
    expect(await answer(command, { guardrails: { blockedPaths: [pattern] } })).toBe(expected);
  });

  test("a pattern makes files read-only", async () => {
    const guardrails = { readOnlyPaths: ["*.py"] };
    expect(await answer("echo >> src/util.py", { guardrails })).toBe("refuse read-only-path");
  });

  test("a refusal names the pattern, and no file that it matched", async () => {
    const { reason } = await judge("cat src/*", { guardrails: { blockedPaths: ["*.py"] } });
    expect(reason).toBe("`**/*.py` is blocked by a guardrail.");
  });
});

test.each([
  ["/bin/rm", "rm notes.txt", true],
  ["/usr/bin/rm *", "/bin/rm notes.txt", true],
  ["rm -r", "rm docs -vr", true],
  ["rm -r", "rm notes.txt", false],
  ["ls -la", "ls -a src -l", true],
  ["ls ~/src", "ls ~/src", true],
  ["git commit", "git -C src commit", true],
  ["git commit", "git add commit", false],
  ["chmod 777", "chmod -R 777 src", true],
  ["cart.py", "./cart.py", true],
  ["find -delete", "find src -delete", true],
  ["find -delete", "find src -depth -ls", false],
])("denying %s, %s is refused for it: %s", async (pattern, command, denied) => {
  const { rule } = await judge(command, { guardrails: { deny: [pattern] } });
  expect(rule === "guardrail-deny").toBe(denied);
});
