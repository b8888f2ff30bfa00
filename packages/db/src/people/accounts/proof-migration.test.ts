import { randomUUID } from "node:crypto";
import { createEmptyDatabase } from "@shellyard/testing/database";
import { expect, onTestFinished, test } from "vitest";
import { applySteps, findSchema } from "../../backup/schemas.ts";
import { inLongTransaction } from "../../backup/transaction.ts";
import { migrate } from "../../postgres/connection.ts";

const JOINED = { rule: "member-joined" };
const ADDED = { rule: "member-added" };
const ROSTER = { rule: "roster", isAboutNobody: true };
const ACCEPTED = { rule: "account-link-used", reason: "An invitation was accepted." };
const RESET = { rule: "account-link-used", reason: "A password reset link was used." };
const BLANK = { isAboutNobody: true };

/** Each account as release 0.1.0 stored it, and its course's audit from then on, a row a day. */
const ACCOUNTS = {
  chosen: {
    joined: [{}, JOINED],
    "joined-then-listed": [{}, JOINED, ROSTER],
    "joined-then-reset": [{}, JOINED, RESET],
    "joined-then-connected": [{ identity: "https://login.example.edu 1" }, JOINED],
    "joined-then-swept": [{}, BLANK, ROSTER],
  },
  proven: {
    invited: [{}, ADDED, ACCEPTED],
    "invited-then-rejoined": [{}, ROSTER, ACCEPTED, JOINED],
    "listed-then-swept": [{}, ROSTER, BLANK],
    "added-then-swept": [{}, BLANK, ACCEPTED],
    unclaimed: [{ password_hash: null }, BLANK],
    "signed-on": [
      { password_hash: null, identity: "https://login.example.edu CN=Student 2" },
      BLANK,
      JOINED,
    ],
    "made-by-an-administrator": [{ home_course_id: null }, JOINED],
    administrator: [{ is_admin: true }, JOINED],
  },
};

test("the migrations keep identities, and find chosen logins even after retention", async () => {
  const { db, url, drop } = await createEmptyDatabase();
  onTestFinished(drop);
  await inLongTransaction(url, "read write", async (tx) => {
    await applySteps(tx, 0, findSchema(({ tag }) => tag === "0006_warm_sandboxes").steps);
    const all = Object.entries({ ...ACCOUNTS.chosen, ...ACCOUNTS.proven });
    for (const [login, [columns, ...rows]] of all) {
      const [id, course_id] = [randomUUID(), randomUUID()];
      await tx`insert into courses (id, title) values (${course_id}, 'Course')`;
      const user = { id, login, name: login, password_hash: "hash", home_course_id: course_id };
      await tx`insert into users ${tx({ ...user, ...columns })}`;
      for (const [day, { rule = null, reason = null, isAboutNobody }] of rows.entries()) {
        await tx`
          insert into audit (course_id, seq, at, kind, student_id, rule, reason, content_hash, hash)
          values (${course_id}, ${day}, now() + ${`${day} days 20 ms`}::text::interval, 'staff',
            ${isAboutNobody ? null : id}, ${rule}, ${reason}, '', '')`;
      }
    }
  });
  await migrate(url);
  expect(await db.execute("select issuer, subject from identities order by 2")).toEqual([
    { issuer: "https://login.example.edu", subject: "1" },
    { issuer: "https://login.example.edu", subject: "CN=Student 2" },
  ]);
  const chosen = await db.execute("select login from users where chosen_login = login");
  expect(chosen.map(({ login }) => login).sort()).toEqual(Object.keys(ACCOUNTS.chosen).sort());
});
