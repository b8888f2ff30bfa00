import { importRoster, inviteStudents, previewRoster } from "@shellyard/db";
import { LabError, LIMITS, rosterQuery, rosterReport } from "@shellyard/protocol";
import { readRoster, writeCsv } from "@shellyard/roster";
import { courseInstructor } from "../../shared/access/rules.ts";
import { download } from "../../shared/http/download.ts";
import { showLink } from "../../shared/http/show-link.ts";
import { byId, feature, json, route } from "../../shared/routing/route.ts";
import { enforceLostAccess } from "./lost-access.ts";

const bytes = { schema: { type: "string", format: "binary" } } as const;
const NOT_YOURS = "Another course or an administrator made this account, and can invite them.";

export const rosterRoutes = feature()
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/roster",
      summary: "Preview or import a class list: CSV, .xlsx or a list of addresses",
      maxBodyBytes: LIMITS.rosterBytes,
      request: {
        params: byId,
        query: rosterQuery,
        body: { required: true, content: { "*/*": bytes } },
      },
      responses: { 200: json(rosterReport, "The file's students, and how each stood before.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const { dryRun, removeAbsent, updateNames, ...options } = c.req.valid("query");
      const roster = await readRoster(new Uint8Array(await c.req.arrayBuffer()), options);
      if (removeAbsent && roster.badRows.length > 0) {
        const why = "A student whose row cannot be read would be removed.";
        throw new LabError("invalid", `${why} Correct the file, or remove nobody.`);
      }
      const by = { courseId: course.id, actorId: user.id };
      const { students, absent, sections, repeats, stopped } = dryRun
        ? { ...(await previewRoster(lab.db, by, roster.students)), stopped: [] }
        : await importRoster(lab.db, by, roster.students, { removeAbsent, updateNames });
      if (stopped.length > 0) await enforceLostAccess(lab, stopped);
      return c.json(
        { ...roster, students, absent, sections, skipped: [...roster.skipped, ...repeats] },
        200,
      );
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/invitations",
      summary: "Make an invitation link for every student who cannot log in yet",
      request: { params: byId },
      responses: {
        200: { description: "A sheet for a mail merge.", content: { "text/csv": bytes } },
      },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const invitations = await inviteStudents(lab.db, { courseId: course.id, actorId: user.id });
      const rows = invitations.map(({ login, name, link }) => {
        const shown = link && showLink(c, link);
        return [login, name, shown?.url, shown?.expiresAt.slice(0, 10), shown ? "" : NOT_YOURS];
      });
      const sheet = writeCsv([["Login", "Name", "Link", "Expires", "Note"], ...rows]);
      return c.body(sheet, 200, download("invitations.csv", "text/csv; charset=utf-8"));
    },
  );
