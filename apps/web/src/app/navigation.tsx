import type { CourseView } from "@shellyard/protocol";
import {
  ChevronsUpDown,
  CircleHelp,
  CircleUser,
  Eye,
  GraduationCap,
  KeyRound,
  Library,
  LogOut,
  Moon,
  Plug,
  Sun,
  Users,
} from "lucide-react";
import type { ReactNode } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { SectionPicker } from "../shared/sections/filter.tsx";
import { IconButton } from "../shared/ui/button.tsx";
import { Dialog } from "../shared/ui/dialog.tsx";
import { ErrorMessage } from "../shared/ui/feedback.tsx";
import { Menu, MenuItem } from "../shared/ui/menu.tsx";
import { useTheme } from "../shared/ui/theme.ts";
import { useLogOut } from "../shared/viewer/me.ts";
import { useViewer } from "../shared/viewer/viewer.ts";
import { helpHref, type NavLink, navLinks, ROUTES } from "./routes.ts";

export function TopBar(): ReactNode {
  const { me, course } = useViewer();
  const { theme, toggle } = useTheme();
  const isOpen = useIsOpen();
  const teaching = navLinks("teach", me, course);
  const links = me.exams.length > 0 ? [] : navLinks("top", me, course);
  return (
    <header className="top-bar">
      <Link href="/" className="brand row">
        <img src="/icon.svg" alt="" />
        Shellyard
      </Link>
      <CoursePicker />
      <nav aria-label="Main">
        {teaching[0] && (
          <NavItem
            href={teaching[0].href}
            label="Course"
            icon={GraduationCap}
            current={teaching.some(isOpen)}
          />
        )}
        {links.map((link) => (
          <NavItem key={link.href} {...link} current={isOpen(link)} />
        ))}
      </nav>
      <HelpLink />
      <IconButton
        label={theme === "dark" ? "Use the light theme" : "Use the dark theme"}
        icon={theme === "dark" ? Sun : Moon}
        onClick={toggle}
      />
      <AccountMenu />
    </header>
  );
}

/** Opens in a tab of its own, so that a terminal or a half-filled form stays as it is. */
function HelpLink(): ReactNode {
  const linkTo = (href: string): ReactNode => (
    <a
      className="button"
      data-variant="quiet"
      data-square
      href={href}
      target="_blank"
      aria-label="Help"
      title="Help"
      rel="noopener"
    >
      <CircleHelp />
    </a>
  );
  return (
    <Switch>
      {ROUTES.map(({ path, help }) => (
        <Route key={path} path={path}>
          {linkTo(helpHref(help))}
        </Route>
      ))}
      <Route>{linkTo("/help/")}</Route>
    </Switch>
  );
}

export function SideBar(): ReactNode {
  const { me, course } = useViewer();
  const isOpen = useIsOpen();
  return (
    <nav className="side-bar" aria-label="Course">
      <SectionPicker />
      {navLinks("teach", me, course).map((link) => (
        <NavItem key={link.href} {...link} current={isOpen(link)} />
      ))}
    </nav>
  );
}

function useIsOpen(): (link: NavLink) => boolean {
  const [location] = useLocation();
  return ({ href }) => `${location}/`.startsWith(`${href}/`);
}

/** On a phone the links scroll sideways, and the open page's may be out of sight. */
function reveal(link: HTMLElement | null): void {
  const row = link?.parentElement;
  if (link && row) row.scrollLeft = link.offsetLeft - (row.clientWidth - link.offsetWidth) / 2;
}

function NavItem({ href, label, icon: Icon, current }: NavLink & { current: boolean }): ReactNode {
  return (
    <Link
      href={href}
      ref={current ? reveal : undefined}
      className="nav-item row"
      aria-current={current ? "page" : undefined}
    >
      <Icon />
      {label}
    </Link>
  );
}

const nameOf = ({ title, archived }: CourseView): string =>
  archived ? `${title} (archived)` : title;

function CoursePicker(): ReactNode {
  const { me, course } = useViewer();
  const [, navigate] = useLocation();
  if (!course) return null;
  if (me.courses.length === 1) return <span className="course-name fill">{nameOf(course)}</span>;
  return (
    <div className="course-name row">
      <Menu label={`Course: ${nameOf(course)}`} icon={ChevronsUpDown} text={nameOf(course)}>
        {me.courses.map((each) => (
          <MenuItem key={each.id} onSelect={() => navigate(`/courses/${each.id}`)}>
            {nameOf(each)}
          </MenuItem>
        ))}
      </Menu>
    </div>
  );
}

function AccountMenu(): ReactNode {
  const { user } = useViewer().me;
  const logOut = useLogOut();
  const [, navigate] = useLocation();
  return (
    <>
      <Menu label={`Account: ${user.name}`} icon={CircleUser} text={user.name}>
        <p className="muted small">Logged in as {user.login}</p>
        <hr />
        <MenuItem icon={Library} onSelect={() => navigate("/courses")}>
          Courses
        </MenuItem>
        {user.isAdmin && (
          <MenuItem icon={Users} onSelect={() => navigate("/users")}>
            Users
          </MenuItem>
        )}
        {user.isAdmin && (
          <MenuItem icon={Plug} onSelect={() => navigate("/lms")}>
            LMS
          </MenuItem>
        )}
        <MenuItem icon={KeyRound} onSelect={() => navigate("/account")}>
          Password and devices
        </MenuItem>
        <MenuItem icon={Eye} onSelect={() => navigate("/privacy")}>
          Privacy
        </MenuItem>
        <hr />
        <MenuItem icon={LogOut} onSelect={() => logOut.mutate()}>
          Log out
        </MenuItem>
      </Menu>
      {logOut.error && (
        <Dialog title="You are still logged in" onClose={logOut.reset}>
          <ErrorMessage error={logOut.error} />
        </Dialog>
      )}
    </>
  );
}
