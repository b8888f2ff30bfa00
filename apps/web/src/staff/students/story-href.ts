export function storyHref(courseId: string, login: string): string {
  return `/courses/${courseId}/story?${new URLSearchParams({ student: login })}`;
}
