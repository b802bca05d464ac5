import type * as Luxon from "luxon";
import { calendar } from "#calendar";

export const YEAR_FIRST: RegExp = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?=$|[T ])/i;
export const YEAR_LAST: RegExp = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?=$|,? )/;

/** Which of the first two numbers in 01/02/2024 is the day. */
export type DateOrder = "day-first" | "month-first";

const ZONE = String.raw`(?:\s*(z|utc?|gmt|[ecmp][sd]t)(?![a-z]))?(?:\s*([+-]\d\d?(?::?\d\d)?)(?: utc)?)?`;
const CLOCK = new RegExp(String.raw`(?<!\d)(\d\d?:\d\d?)(?::([0-5]?\d|60)(?!\d))?([.,]\d+)?\s*([ap]m)?${ZONE}`, "i");
const ISO_DATE_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:/;
/** Other spellings, rewritten for the patterns above. */
const RESPELLINGS: [RegExp, string][] = [
  [/^(\d{4})(\d\d)(\d\d)[T ]/i, "$1-$2-$3 "], // 20200105T100000Z
  [/^(\d{4}-\d\d-\d\d)[T ](\d\d)(\d\d)(\d\d)/i, "$1 $2:$3:$4"],
  [/^(\d{4}-\d\d-\d\d)[T ](\d\d)(\d\d)/i, "$1 $2:$3"],
  [/(?<=\d{4}|[-/.]\d\d) (\d\d?)\.(\d\d)\.(\d\d)/, " $1:$2:$3"], // 05-JAN-20 10.00.00
  [/(?<=^[^:]*\d{4}),? (?=(utc?|gmt|[ecmp][sd]t)\b|[+-]\d{4})/i, " 0:00 "], // A zone with no clock.
];

const MONTH = "(?<month>jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>\d{4}|\d\d)`;
/** Any words before the date, such as its weekday, are passed over. */
const NAMED_MONTH: RegExp[] = [
  String.raw`${DAY}\W*${MONTH}\W*${YEAR}`,
  String.raw`${MONTH}\W*${DAY}\W+${YEAR}`,
  String.raw`(?<year>\d{4})\W*${MONTH}\W*${DAY}`,
  String.raw`${MONTH}\W+(?<year>\d{4})`,
].map((date) => new RegExp(String.raw`^(?:[a-z]+\W+)*${date}$`, "i"));

const IN_UTC = { zone: "utc", locale: "en-US" };
const MAX_REMEMBERED = 100_000;

/** Luxon takes many microseconds a call, but a long column holds few distinct days, minutes and zones. */
function remembering(parse: (text: string) => Luxon.DateTime | undefined): (text: string) => number {
  const known = new Map<string, number>();
  return (text) => {
    let seconds = known.get(text);
    if (seconds === undefined) {
      if (known.size === MAX_REMEMBERED) known.clear();
      seconds = parse(text)?.toSeconds() ?? Number.NaN;
      known.set(text, seconds);
    }
    return seconds;
  };
}

const midnightOf = {
  unknown: remembering((text) => parseDay(text)),
  "day-first": remembering((text) => parseDay(text, "day-first")),
  "month-first": remembering((text) => parseDay(text, "month-first")),
};

const sinceMidnight = remembering((clock) =>
  calendar().fromFormat(`1970 ${clock}`, /m$/i.test(clock) ? "y h:ma" : "y H:m", IN_UTC),
);

const behindUtc = remembering((zone) => {
  const digits = zone.replace(/^([+-])(\d\d?):?(\d\d)?$/, (_, sign, hours, minutes = "00") => {
    return sign + hours.padStart(2, "0") + minutes;
  });
  return calendar().fromRFC2822(`1 Jan 1970 00:00 ${digits.toUpperCase().replace(/^(UTC?|Z)$/, "GMT")}`, IN_UTC);
});

/** Unix seconds, or NaN if the text is no date or the calendar has no such day. With no zone it is UTC. */
export function parseDate(text: string, order?: DateOrder): number {
  const midnight = midnightOf[order ?? "unknown"];
  const spelled = ISO_DATE_TIME.test(text) ? text : respell(text);
  const clock = CLOCK.exec(spelled);
  if (!clock) return midnight(spelled);
  const [whole, minute, second = "0", fraction = "0", half = "", zoneName, offset] = clock;
  const day = midnight(`${spelled.slice(0, clock.index)} ${spelled.slice(clock.index + whole.length)}`);
  const zone = offset ?? zoneName;
  const seconds = day + sinceMidnight(minute + half) + Number(second) + (zone ? behindUtc(zone) : 0);
  return seconds + Number(fraction.replace(",", "."));
}

function respell(text: string): string {
  return RESPELLINGS.reduce((spelled, [pattern, spelling]) => spelled.replace(pattern, spelling), text);
}

/** Takes what is left of a text without its clock. */
function parseDay(text: string, order?: DateOrder): Luxon.DateTime | undefined {
  const date = text.replace(/\(.*\)|(?<=\d)T(?= )|\bat\b/gi, "").replace(/^\W+|[\s,:.]+$/g, "");
  const numbered = YEAR_FIRST.exec(date) ?? (order && YEAR_LAST.exec(date));
  if (numbered && numbered[0] === date) {
    const [, first, second, third] = numbered;
    if (first.length === 4) return calendar().fromFormat(`${first} ${second} ${third}`, "y M d", IN_UTC);
    const format = order === "day-first" ? "y d M" : "y M d";
    return calendar().fromFormat(`${fullYear(third)} ${first} ${second}`, format, IN_UTC);
  }
  const named = NAMED_MONTH.map((pattern) => pattern.exec(date)?.groups).find(Boolean);
  return named && calendar().fromFormat(`${fullYear(named.year)} ${named.month} ${named.day ?? 1}`, "y MMM d", IN_UTC);
}

/** Two-digit years turn over at 69, as in POSIX. */
function fullYear(digits: string): string {
  return digits.length > 2 ? digits : `${Number(digits) < 69 ? 20 : 19}${digits}`;
}
