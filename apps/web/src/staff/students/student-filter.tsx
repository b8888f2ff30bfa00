import { LIMITS } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { courseApi, read } from "../../shared/api/client.ts";
import { usePersonOrder } from "../../shared/people/person-order.tsx";
import { useSectionFilter } from "../../shared/sections/filter.tsx";
import { useUrlFilter } from "../../shared/ui/url-filter.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { storyHref } from "./story-href.ts";

/** Names by login. Whoever is missing, having left or being past the first page, goes by login. */
export function useNames(): Map<string, string> {
  const { id } = useCourse();
  const [sort] = usePersonOrder();
  const section = useSectionFilter();
  const { data } = useQuery({
    queryKey: ["members", id, "names", sort, section],
    async queryFn() {
      const query = { ...section, sort, limit: LIMITS.pageItems };
      const { items } = await read(courseApi.members.$get({ param: { id }, query }));
      return new Map(items.map(({ login, name }) => [login, name]));
    },
    staleTime: 60_000,
  });
  return data ?? new Map();
}

/** An option for each student, whose value is their login. */
export function StudentOptions(): ReactNode {
  return [...useNames()].map(([login, name]) => (
    <option key={login} value={login}>
      {name} ({login})
    </option>
  ));
}

/** Narrows a page to one student, whose login is `student` in the address. */
export function StudentFilter(): ReactNode {
  const [student, setStudent] = useUrlFilter("student");
  const names = useNames();
  return (
    <select
      className="input"
      aria-label="Student"
      value={student}
      onChange={(event) => setStudent(event.target.value)}
    >
      <option value="">Everyone</option>
      {student && !names.has(student) && <option>{student}</option>}
      <StudentOptions />
    </select>
  );
}

export function studentHref(courseId: string, page: "history" | "audit", login: string): string {
  return `/courses/${courseId}/${page}?${new URLSearchParams({ student: login })}`;
}

/** A student's name, which leads to their story. */
export function StudentLink({ login, name }: { login: string; name?: string | null }): ReactNode {
  const { id } = useCourse();
  const names = useNames();
  return (
    <Link href={storyHref(id, login)} title={login}>
      {name ?? names.get(login) ?? login}
    </Link>
  );
}
