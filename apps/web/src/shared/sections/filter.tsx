import type { SectionFilter, SectionView } from "@shellyard/protocol";
import { createContext, type ReactNode, use } from "react";
import { Loading } from "../ui/feedback.tsx";
import { preference } from "../ui/preference.ts";
import { useCourse, useViewer } from "../viewer/viewer.ts";
import { useSections } from "./queries.ts";
import "./sections.css";

const ALL = "all";
const ShownSection = createContext<SectionView | undefined>(undefined);
const choices = new Map<string, ReturnType<typeof preference<string>>>();

/** The section that the staff pages are narrowed to, if any. */
export function useShownSection(): SectionView | undefined {
  return use(ShownSection);
}

/** For the query, and the query's key, of any list of students or of their work. */
export function useSectionFilter(): SectionFilter {
  return { sectionId: useShownSection()?.id };
}

/** Remembered for each person and course. Until they choose, an assistant has their own section. */
function useChoice(sections: SectionView[] = []): [SectionView | undefined, (id: string) => void] {
  const { id: courseId, role } = useCourse();
  const { user } = useViewer().me;
  const name = `section.${user.id}.${courseId}`;
  const useStored = choices.get(name) ?? preference<string>(name, "");
  choices.set(name, useStored);
  const [chosen, choose] = useStored();
  if (chosen === ALL) return [undefined, choose];
  const own = sections.find(({ staff }) => role === "assistant" && staff.includes(user.login));
  return [sections.find(({ id }) => id === chosen) ?? own, choose];
}

/** Holds a staff page back until its section is known, so that it never shows the wrong students. */
export function SectionScope({ children }: { children: ReactNode }): ReactNode {
  const sections = useSections();
  const [shown] = useChoice(sections.data);
  return <ShownSection value={shown}>{sections.isFetched ? children : <Loading />}</ShownSection>;
}

export function SectionPicker(): ReactNode {
  const { data: sections = [] } = useSections();
  const [shown, choose] = useChoice(sections);
  if (sections.length === 0) return null;
  return (
    <select
      className="input section-picker"
      aria-label="Section"
      data-narrowed={shown !== undefined}
      value={shown?.id ?? ALL}
      onChange={({ target }) => choose(target.value)}
    >
      <option value={ALL}>All sections</option>
      {sections.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
