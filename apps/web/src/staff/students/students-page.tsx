import type { MemberView, NewMember } from "@shellyard/protocol";
import { Hash, Upload, UserPlus, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { courseApi, read } from "../../shared/api/client.ts";
import { usePages } from "../../shared/api/queries.ts";
import { AccountBadge } from "../../shared/people/account-badge.tsx";
import { AddPersonDialog } from "../../shared/people/add-person-dialog.tsx";
import { PersonOrderChoice, usePersonOrder } from "../../shared/people/person-order.tsx";
import { ROLES } from "../../shared/people/roles.ts";
import { useSectionFilter } from "../../shared/sections/filter.tsx";
import { hasMember, useSections } from "../../shared/sections/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { Choice } from "../../shared/ui/choice.tsx";
import { Callout, EmptyState } from "../../shared/ui/feedback.tsx";
import { SearchBox } from "../../shared/ui/field.tsx";
import { Filters, Page } from "../../shared/ui/page.tsx";
import { type Column, PagedTable } from "../../shared/ui/table.tsx";
import { useUrlChoice, useUrlFilter } from "../../shared/ui/url-filter.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { InvitationsNotice } from "./invitations-notice.tsx";
import { JoinCodeDialog } from "./join-code-dialog.tsx";
import { LmsPairsNotice } from "./lms-pairs-notice.tsx";
import { MemberDialog, MemberMenu, type MemberTask } from "./member-menu.tsx";
import { recordsHref, refreshMembers } from "./members.ts";
import { StudentLink, studentHref } from "./student-filter.tsx";

const GROUPS = [
  { value: "student", label: "Students" },
  { value: "assistant", label: "Assistants" },
  { value: "instructor", label: "Instructors" },
] as const;

export default function StudentsPage(): ReactNode {
  const { id, role: ownRole } = useCourse();
  const mayChange = ownRole === "instructor";
  const [q, search] = useUrlFilter("q");
  const [role, showRole] = useUrlChoice("role", GROUPS);
  const [sort] = usePersonOrder();
  const [task, setTask] = useState<MemberTask | "add" | "code">();
  const close = (): void => setTask(undefined);
  const section = useSectionFilter();
  const members = usePages(["members", id, role, q, sort, section], (cursor) =>
    courseApi.members.$get({ param: { id }, query: { ...section, q, role, sort, cursor } }),
  );
  const shown = members.data?.pages.flatMap(({ items }) => items) ?? [];
  const add = async (json: NewMember): Promise<void> => {
    const member = await read(courseApi.members.$post({ param: { id }, json }));
    showRole(member.role);
    await refreshMembers(id);
    setTask(member.claimed ? undefined : { kind: "link", member });
  };

  const columns = columnsOf(id);
  const { data: sections = [] } = useSections();
  if (sections.length > 0) {
    const cell = ({ login }: MemberView): string =>
      sections.flatMap((each) => (hasMember(each, login) ? each.name : [])).join(", ");
    columns.splice(2, 0, { header: "Sections", cell });
  }
  if (mayChange) {
    columns.push({
      header: "Actions",
      fit: true,
      cell: (member) => <MemberMenu member={member} onTask={setTask} />,
    });
  }
  const importHref = `/courses/${id}/students/import`;
  const actions = (
    <>
      <Button icon={Hash} onClick={() => setTask("code")}>
        Join code
      </Button>
      {mayChange && (
        <>
          <Button icon={UserPlus} onClick={() => setTask("add")}>
            Add a person
          </Button>
          <Link className="button" data-variant="primary" href={importHref}>
            <Upload /> Import a roster
          </Link>
        </>
      )}
    </>
  );
  const isNarrowed = Boolean(q || section.sectionId);
  const isNew =
    mayChange && !isNarrowed && role === "student" && members.isSuccess && shown.length === 0;
  const start = (
    <Link className="button" href={importHref}>
      Import your class list
    </Link>
  );
  const empty = isNew ? (
    <EmptyState icon={Users} title="No students yet" action={start}>
      Bring them in from your LMS or a spreadsheet, or put a join code on the screen.
    </EmptyState>
  ) : (
    <EmptyState icon={Users} title={isNarrowed ? "Nobody matches" : "Nobody has this role yet"} />
  );
  return (
    <Page
      title="Students"
      summary="Open a student to see what they and their tutor have run."
      actions={actions}
    >
      {mayChange && shown.some((each) => each.role === "student" && !each.claimed) && (
        <InvitationsNotice />
      )}
      {mayChange && <LmsPairsNotice />}
      {shown.some(({ proof, fromLms }) => proof === "set-aside" && !fromLms) && (
        <Callout tone="ask">
          <strong>Some accounts are set aside.</strong> They joined by code under a login that has
          since been listed. Each merges with the listed account when its holder accepts the
          invitation, or when an instructor confirms who they are.
        </Callout>
      )}
      <Filters>
        <SearchBox label="Search students" value={q} onSearch={search} />
        <Choice label="Show" look="segments" options={GROUPS} value={role} onChange={showRole} />
        <PersonOrderChoice />
        {shown.length > 0 && (
          <span className="muted">
            {shown.length}
            {members.hasNextPage && "+"} shown
          </span>
        )}
      </Filters>
      <PagedTable
        label="Students"
        query={members}
        columns={columns}
        rowKey={(member) => member.id}
        empty={empty}
      />
      {task === "code" && <JoinCodeDialog onClose={close} />}
      {task === "add" && <AddPersonDialog roles={ROLES} onAdd={add} onClose={close} />}
      {typeof task === "object" && <MemberDialog {...task} onClose={close} />}
    </Page>
  );
}

function columnsOf(courseId: string): Column<MemberView>[] {
  return [
    { header: "Name", cell: ({ login, name }) => <StudentLink login={login} name={name} /> },
    { header: "Login", cell: ({ login }) => <code>{login}</code> },
    { header: "Account", fit: true, cell: (member) => <AccountBadge person={member} /> },
    {
      header: "Records",
      fit: true,
      cell: ({ login }) => (
        <span className="row">
          <Link href={studentHref(courseId, "history", login)}>Commands</Link>
          <span className="muted" aria-hidden>
            ·
          </span>
          <Link href={studentHref(courseId, "audit", login)}>Decisions</Link>
          <span className="muted" aria-hidden>
            ·
          </span>
          <a href={recordsHref(courseId, login)} download>
            Download
          </a>
        </span>
      ),
    },
  ];
}
