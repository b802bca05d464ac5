import { DateTime } from "luxon";

export function calendar(): typeof DateTime {
  return DateTime;
}
