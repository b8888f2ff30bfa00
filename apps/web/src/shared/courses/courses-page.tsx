import type { CourseView } from "@shellyard/protocol";
import { Archive, ArchiveRestore, Copy, Ellipsis, GraduationCap, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { SetAsideNotice } from "../account/set-aside-notice.tsx";
import { ModelNotice } from "../model/model-notice.tsx";
import { roleLabel } from "../people/roles.ts";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { EmptyState, ErrorMessage } from "../ui/feedback.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { Page } from "../ui/page.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { useViewer } from "../viewer/viewer.ts";
import { ArchiveDialog, useToggleArchived } from "./archive-dialog.tsx";
import { DeleteDialog } from "./delete-dialog.tsx";
import { NewCourseDialog } from "./new-course-dialog.tsx";

type Task =
  { kind: "create"; course?: CourseView } | { kind: "archive" | "delete"; course: CourseView };

export default function CoursesPage(): ReactNode {
  const { courses, account, user } = useViewer().me;
  const [task, setTask] = useState<Task>();
  const restore = useToggleArchived();
  const close = (): void => setTask(undefined);

  const actionsOf = (course: CourseView): ReactNode => (
    <Menu label={`Actions for ${course.title}`} icon={Ellipsis}>
      <MenuItem icon={Copy} onSelect={() => setTask({ kind: "create", course })}>
        Copy
      </MenuItem>
      {course.archived ? (
        <MenuItem icon={ArchiveRestore} onSelect={() => restore.mutate(course)}>
          Restore
        </MenuItem>
      ) : (
        <MenuItem icon={Archive} onSelect={() => setTask({ kind: "archive", course })}>
          Archive
        </MenuItem>
      )}
      <MenuItem icon={Trash2} onSelect={() => setTask({ kind: "delete", course })}>
        Delete
      </MenuItem>
    </Menu>
  );
  const columns: Column<CourseView>[] = [
    {
      header: "Course",
      cell: ({ id, title, archived }) => (
        <span className="row">
          <Link href={`/courses/${id}`}>{title}</Link>
          {archived && <Badge>Archived</Badge>}
        </span>
      ),
    },
    {
      header: "Your role",
      fit: true,
      cell: ({ role }) => (user.isAdmin ? "Administrator" : roleLabel(role)),
    },
  ];
  if (account.mayCreateCourses) {
    columns.push({
      header: "Actions",
      fit: true,
      cell: (course) => course.role === "instructor" && actionsOf(course),
    });
  }

  const join = (
    <Link className="button" href="/join">
      Enter a join code
    </Link>
  );
  const create = account.mayCreateCourses && (
    <Button variant="primary" icon={Plus} onClick={() => setTask({ kind: "create" })}>
      New course
    </Button>
  );
  const empty = create ? (
    <EmptyState icon={GraduationCap} title="Create your first course" action={create}>
      Give it a title, and then bring in your students from a roster file or with a join code.
      {user.isAdmin && (
        <>
          {" "}
          If someone else will teach, invite them under <Link href="/users">Users</Link>.
        </>
      )}
    </EmptyState>
  ) : (
    <EmptyState icon={GraduationCap} title="You are not in a course yet" action={join}>
      Ask your instructor to add you, or for a join code.
    </EmptyState>
  );
  return (
    <Page
      narrow
      title="Courses"
      actions={
        courses.length > 0 && (
          <>
            {join}
            {create}
          </>
        )
      }
    >
      {user.isAdmin && <ModelNotice />}
      <SetAsideNotice />
      <ErrorMessage error={restore.error} />
      <Table
        label="Courses"
        columns={columns}
        rows={courses}
        rowKey={({ id }) => id}
        empty={empty}
      />
      {task?.kind === "create" && <NewCourseDialog original={task.course} onClose={close} />}
      {task?.kind === "archive" && <ArchiveDialog course={task.course} onClose={close} />}
      {task?.kind === "delete" && <DeleteDialog course={task.course} onClose={close} />}
    </Page>
  );
}
