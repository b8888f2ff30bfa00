import { expect, test } from "vitest";
import { isExposed, labAddress } from "./address.ts";

test.each([
  ["lab.example.edu", "https://lab.example.edu"],
  [" HTTPS://Lab.Example.edu:443/courses/1/lab?x#y\n", "https://lab.example.edu"],
  ["lab.example.edu:8443/", "https://lab.example.edu:8443"],
  ["localhost:8080", "http://localhost:8080"],
  ["127.0.0.1:443", "http://127.0.0.1:443"],
  ["[::1]:8080", "http://[::1]:8080"],
  ["127.0.0.1.example.edu", "https://127.0.0.1.example.edu"],
])("%j is the lab at %s", (given, origin) => {
  expect(labAddress(given)).toBe(origin);
});

test.each(["", "ftp://lab.example.edu", "a b", "me@example.edu", "https://me:pw@example.edu"])(
  "%j is no address",
  (given) => {
    expect(() => labAddress(given)).toThrow("looks like");
  },
);

test("only plain HTTP that leaves the machine is exposed", () => {
  const addresses = ["http://lab.example.edu", "https://lab.example.edu", "http://127.0.0.1:8080"];
  expect(addresses.map(isExposed)).toEqual([true, false, false]);
});
