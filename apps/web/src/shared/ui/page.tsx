import { type ReactNode, useEffect, useId } from "react";
import "./page.css";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Shellyard`;
  }, [title]);
}

interface PageProps {
  title: string;
  summary?: ReactNode;
  actions?: ReactNode;
  /** Forms read better in a narrow column; tables want the width. */
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, summary, actions, narrow, children }: PageProps): ReactNode {
  useTitle(title);
  return (
    <div className="page stack" data-narrow={narrow}>
      <header className="page-header">
        <div>
          <h1>{title}</h1>
          {summary && <p className="muted">{summary}</p>}
        </div>
        {actions && <div className="row wrap">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

interface SectionProps {
  title: string;
  summary?: ReactNode;
  children: ReactNode;
}

/** A part of a page, with what it is for on the left and its content on the right. */
export function Section({ title, summary, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section className="section" aria-labelledby={id}>
      <div>
        <h2 id={id}>{title}</h2>
        {summary && <p className="muted small">{summary}</p>}
      </div>
      <div className="stack">{children}</div>
    </section>
  );
}

/** The row of search box and filters above a table. */
export function Filters({ children }: { children: ReactNode }): ReactNode {
  return <search className="filters row">{children}</search>;
}
