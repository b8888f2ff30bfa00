import { Compass } from "lucide-react";
import { type ReactNode, type RefObject, Suspense, useEffect, useRef } from "react";
import { Link, Redirect, Route, Switch, useLocation, useRoute } from "wouter";
import { sittingHref } from "../shared/assignments/queries.ts";
import { SectionScope } from "../shared/sections/filter.tsx";
import { EmptyState, Loading } from "../shared/ui/feedback.tsx";
import { menuIsOpen } from "../shared/ui/menu.tsx";
import { Page } from "../shared/ui/page.tsx";
import { preference } from "../shared/ui/preference.ts";
import { useUrlFilter } from "../shared/ui/url-filter.ts";
import type { Me } from "../shared/viewer/me.ts";
import { ViewerContext } from "../shared/viewer/viewer.ts";
import { CourseHome } from "./course-home.tsx";
import { ErrorBoundary } from "./error-boundary.tsx";
import { SideBar, TopBar } from "./navigation.tsx";
import { ROUTES } from "./routes.ts";

const useLastCourse = preference<string>("course", "");

/** The frame around every signed-in page, and the choice of page. */
export function SignedInLayout({ me }: { me: Me }): ReactNode {
  const [location] = useLocation();
  const main = useFocusOnArrival(location);
  const [, params] = useRoute("/courses/:courseId/*?");
  const [lastCourse, setLastCourse] = useLastCourse();
  const wanted = me.courses.find(({ id }) => id === (params?.courseId ?? lastCourse));
  const course = wanted ?? me.courses[0];
  useEffect(() => {
    if (wanted) setLastCourse(wanted.id);
  }, [wanted, setLastCourse]);

  const [assignmentId] = useUrlFilter("assignment");
  const [exam] = me.exams;
  const isAtExam =
    location.endsWith("/lab") && me.exams.some((each) => each.assignmentId === assignmentId);
  if (exam && !isAtExam) return <Redirect replace to={sittingHref(exam)} />;

  const foreignCourse = params !== null && !wanted;
  const routes = ROUTES.filter(({ allows }) => !foreignCourse && allows?.(me, course) !== false);
  const home = course ? <CourseHome me={me} course={course} /> : <Redirect replace to="/courses" />;

  return (
    <ViewerContext value={{ me, course }}>
      <a className="skip-link" href="#content">
        Skip to the content
      </a>
      <TopBar />
      <div className="app-body">
        <Switch>
          {routes
            .filter(({ area }) => area === "teach")
            .map(({ path }) => (
              <Route key={path} path={path} component={SideBar} />
            ))}
        </Switch>
        <main id="content" tabIndex={-1} key={location} ref={main}>
          <ErrorBoundary>
            <Suspense fallback={<Loading />}>
              <Switch>
                {routes.map(({ path, area, page: Content }) => (
                  <Route key={path} path={path}>
                    {area === "teach" ? (
                      <SectionScope>
                        <Content />
                      </SectionScope>
                    ) : (
                      <Content />
                    )}
                  </Route>
                ))}
                <Route path={/^\/(login)?$/}>{home}</Route>
                {wanted && <Route path="/courses/:courseId">{home}</Route>}
                <Route component={NotFound} />
              </Switch>
            </Suspense>
          </ErrorBoundary>
        </main>
      </div>
    </ViewerContext>
  );
}

/** Takes the keyboard and a screen reader to each new page, as loading one would. */
function useFocusOnArrival(location: string): RefObject<HTMLElement | null> {
  const main = useRef<HTMLElement>(null);
  const last = useRef(location);
  useEffect(() => {
    const moved = location !== last.current;
    last.current = location;
    const isBusy = menuIsOpen() || main.current?.contains(document.activeElement);
    if (moved && !isBusy) main.current?.focus();
  }, [location]);
  return main;
}

function NotFound(): ReactNode {
  const back = (
    <Link className="button" href="/">
      Go to the start
    </Link>
  );
  return (
    <Page title="Page not found">
      <EmptyState icon={Compass} title="There is nothing here for you" action={back}>
        The address is wrong, or the page belongs to another course or role.
      </EmptyState>
    </Page>
  );
}
