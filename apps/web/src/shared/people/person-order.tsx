import type { PersonOrder } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { preference } from "../ui/preference.ts";

const ORDERS: Record<PersonOrder, string> = {
  surname: "By surname",
  name: "By first name",
  login: "By login",
};

/** One order for every list of people. */
export const usePersonOrder = preference<PersonOrder>("person-order", "surname");

export function PersonOrderChoice(): ReactNode {
  const [order, setOrder] = usePersonOrder();
  return (
    <select
      className="input"
      aria-label="Sort"
      value={order}
      onChange={({ target }) => setOrder(target.value as PersonOrder)}
    >
      {Object.entries(ORDERS).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
