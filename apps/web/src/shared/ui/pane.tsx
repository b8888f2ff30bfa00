import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import "./pane.css";

interface PaneProps extends ComponentProps<"section"> {
  title: string;
  icon: LucideIcon;
  /** Shown after the title, in what room there is. */
  detail?: ReactNode;
  actions?: ReactNode;
}

/** One part of the lab's screen: a bar with its name and actions, above content that fills it. */
export function Pane(props: PaneProps): ReactNode {
  const { title, icon: Icon, detail, actions, className = "", children, ...rest } = props;
  return (
    <section className={`pane ${className}`} aria-label={title} {...rest}>
      <header className="pane-bar">
        <Icon className="muted" />
        <h2>{title}</h2>
        <span className="fill muted">{detail}</span>
        {actions}
      </header>
      {children}
    </section>
  );
}
