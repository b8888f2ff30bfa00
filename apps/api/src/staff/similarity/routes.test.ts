import { afterAll, expect, test } from "vitest";
import { handIn, startWith } from "../../testing/handed-in.ts";
import { startTestLab } from "../../testing/lab.ts";
import { addMarkedClass } from "../../testing/marked-class.ts";

const lab = await startTestLab();
afterAll(() => lab.close());

const STARTER = `#!/bin/bash
[ $# -eq 2 ] || { echo "usage: $0 BOAT NIGHTS" >&2; exit 1; }
case $2 in ''|*[!0-9]*) echo "not a number" >&2; exit 2 ;; esac
grep -qx -- "$1" boats.txt || sort -u boats.txt | head -n 3 | sed 's/^/try /' >&2
`;
const OWN = `total=0
for night in $(seq 1 "$2"); do
  if [ $((night % 7)) -eq 0 ]; then total=$(expr $total + 20); else total=$((total + 20)); fi
done
printf '%s owes %d\\n' "$(echo "$1" | tr -s ' ')" "$total" | tee -a bills.log
`;

async function reportOn(exercise, works) {
  const ours = await addMarkedClass(lab, { exercise });
  const logins = [];
  for (const { start = {}, secrets, attempts } of works) {
    const { student, sessionId } = await ours.addStudent();
    await startWith(lab.db, sessionId, start, secrets);
    for (const attempt of attempts) await handIn(lab.db, sessionId, attempt);
    logins.push(student.user.login);
  }
  const grades = async () => (await ours.assistant.get(`${ours.course}/grades`)).body;
  const before = await grades();
  const { body } = await ours.assistant.get(`${ours.exercise}/similarity`);
  expect(await grades()).toEqual(before);
  const forSectionOf = async (login) => {
    const { id } = (await ours.instructor.post(`${ours.course}/sections`, { name: login })).body;
    await ours.instructor.post(`${ours.course}/sections/moves`, { moves: [{ login, join: [id] }] });
    return (await ours.assistant.get(`${ours.exercise}/similarity?sectionId=${id}`)).body;
  };
  return { report: body, logins, forSectionOf };
}

test("a disguised copy is listed with its lines, and students who share only starter code are not", async () => {
  const copy = `# my own work\n${OWN.replaceAll("total", "sum").replaceAll("20", "35")}`;
  const works = [OWN, copy, 'echo "$1 owes $(($2 * 20))"', "echo $1 owes $(($2 * 31))"].map(
    (text) => ({
      start: { "fee.sh": STARTER },
      attempts: [{ files: { "fee.sh": STARTER + text } }],
    }),
  );
  const { report, logins, forSectionOf } = await reportOn("mooring-fee", works);
  expect(report).toMatchObject({ students: 4, compared: 2, pairCount: 1, foreignValues: [] });
  expect((await forSectionOf(logins[1])).pairs).toEqual(report.pairs);
  expect((await forSectionOf(logins[2])).pairs).toEqual([]);
  const [{ first, second }] = report.pairs;
  expect(Object.fromEntries([first, second].map(({ login, scripts }) => [login, scripts]))).toEqual(
    {
      [logins[0]]: [{ path: "fee.sh", lines: [5, 6, 7, 9] }],
      [logins[1]]: [{ path: "fee.sh", lines: [6, 7, 8, 10] }],
    },
  );
});

test("another student's value is listed, even in an early attempt, unless it was in one's own files", async () => {
  const key = ".key-9f3a61c0";
  const { report, logins } = await reportOn("hidden-key", [
    { start: { [key]: "" }, secrets: [key], attempts: [{ answer: key }] },
    {
      secrets: [".key-77aa01bc"],
      attempts: [{ answer: key, score: 0 }, { answer: ".key-77aa01bc" }],
    },
    { start: { decoys: `try ${key}` }, secrets: [".key-0123abcd"], attempts: [{ answer: key }] },
  ]);
  expect(report.foreignValues).toMatchObject([
    { login: logins[1], attempt: 1, path: null, value: key, owners: [{ login: logins[0] }] },
  ]);
});
