// The capstone's regularised movie and user effects, and one more: how many years old the film was when it was rated.

import { groupedEffects } from "@matinee/models";

function yearsSinceRelease({ time, itemInfo }) {
  // NaN, and so no effect, where the time or the year is missing.
  return new Date(time * 1000).getUTCFullYear() - itemInfo?.year;
}

export default ({ lambda }) => groupedEffects({ name: "years-since-release", effects: [yearsSinceRelease], lambda });
