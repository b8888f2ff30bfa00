import { type RefObject, useEffect, useRef } from "react";
import { sessionApi } from "../../../../shared/api/client.ts";

const PAUSE_MS = 1_000;
/** A heading counts as the reading position once it is in this top part of the pane. */
const READING_ZONE = 0.3;

/** Prefixed, so that no heading can take the id of a part of the lab. */
export function headingId(anchor: string): string {
  return `page-${anchor}`;
}

/** Brings a heading into view, opening any fold that it is in. */
export function goToHeading(anchor: string): HTMLElement | null {
  const heading = document.getElementById(headingId(anchor));
  for (
    let fold = heading?.closest("details");
    fold;
    fold = fold.parentElement?.closest("details")
  ) {
    fold.open = true;
  }
  heading?.scrollIntoView({ block: "start" });
  return heading;
}

/** Opens a page where its reader left it, or where a link points, and keeps their place. */
export function usePlace(sessionId: string, saved: string | null): RefObject<HTMLElement | null> {
  const pane = useRef<HTMLElement>(null);
  const place = useRef(saved);
  useEffect(() => {
    const element = pane.current;
    if (!element) return;
    const start = new URLSearchParams(`at=${location.hash.slice(1)}`).get("at") || place.current;
    if (start) goToHeading(start);

    let timer: ReturnType<typeof setTimeout> | undefined;
    const save = (): void => {
      const section = sectionIn(element);
      if (section === place.current) return;
      place.current = section;
      // Failing to save the reading position does too little harm to show an error.
      sessionApi.progress.$put({ param: { id: sessionId }, json: { section } }).catch(() => {});
    };
    const onScroll = (): void => {
      clearTimeout(timer);
      timer = setTimeout(save, PAUSE_MS);
    };
    element.addEventListener("scroll", onScroll, { passive: true });
    return () => {
      clearTimeout(timer);
      element.removeEventListener("scroll", onScroll);
    };
  }, [sessionId]);
  return pane;
}

function sectionIn(pane: HTMLElement): string | null {
  const { top, height } = pane.getBoundingClientRect();
  const passed = [...pane.querySelectorAll<HTMLElement>("[data-anchor]")].findLast(
    (heading) =>
      !heading.closest("details") &&
      heading.getBoundingClientRect().top < top + height * READING_ZONE,
  );
  return passed?.dataset.anchor ?? null;
}
