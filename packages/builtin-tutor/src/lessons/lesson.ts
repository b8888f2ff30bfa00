/** Something to say, in Markdown, and the requests that follow on from it. */
export interface Lesson {
  text: string;
  next?: string[];
}
