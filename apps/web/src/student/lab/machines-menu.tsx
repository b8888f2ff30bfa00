import { type MachinesView, OWN_HOST, plural } from "@shellyard/protocol";
import { Server } from "lucide-react";
import type { ReactNode } from "react";
import { Menu } from "../../shared/ui/menu.tsx";
import "./machines-menu.css";

const OWN_USER = {
  student: "This terminal.",
  sudo: "This terminal. You have sudo.",
  root: "This terminal. You are root.",
};

/** Tells a student which machines they have, unless it is just the usual one. */
export function MachinesMenu({ machines }: { machines: MachinesView | null }): ReactNode {
  if (!machines) return null;
  const { environment, user, hosts } = machines;
  if (environment === "base" && user === "student" && hosts.length === 0) return null;
  const count = plural(1 + hosts.length, "machine");
  return (
    <Menu label={`Your ${count}`} icon={Server} text={count}>
      <p className="muted small">Environment: {environment}</p>
      <hr />
      <dl className="machines">
        <dt className="mono">{OWN_HOST}</dt>
        <dd className="muted small">{OWN_USER[user]}</dd>
        {hosts.map(({ name, sudo }) => (
          <div key={name}>
            <dt className="mono">{name}</dt>
            <dd className="muted small">
              Log in with <code>ssh {name}</code>. {sudo && "You have sudo."}
            </dd>
          </div>
        ))}
      </dl>
    </Menu>
  );
}
