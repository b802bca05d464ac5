import { excerpt, MatineeError } from "@matinee/core";
import { type FeatureMatrix, valuesOfKind } from "../data/features.ts";
import type { CheckedOptions } from "./options.ts";

type AttributeFilter = Pick<CheckedOptions, "genres" | "tags" | "years">;

const MOST_CHOICES = 40;

/** 1 for each item that passes. */
export function applyAttributeFilter(features: FeatureMatrix, { genres, tags, years }: AttributeFilter): Uint8Array {
  const { starts, members } = features;
  const passes = new Uint8Array(starts.length - 1).fill(1);
  const keepOnly = (wanted: readonly boolean[]): void => {
    for (let item = 0; item < passes.length; item++) {
      let found = false;
      for (let at = starts[item]; at < starts[item + 1]; at++) found ||= wanted[members[at]];
      passes[item] &= +found;
    }
  };
  if (genres.length > 0) keepOnly(wantedGenres(features, genres));
  if (tags.length > 0) keepOnly(wantedTags(features, tags));
  if (years) keepOnly(wantedYears(features, years));
  return passes;
}

function wantedGenres(features: FeatureMatrix, genres: readonly string[]): boolean[] {
  const values = valuesOfKind(features, "genre");
  const known = values.filter((value) => value !== undefined).sort();
  const unknown = genres.find((genre) => !known.some((other) => folded(other) === folded(genre)));
  if (unknown !== undefined) {
    const names = known.slice(0, MOST_CHOICES).map((genre) => excerpt(genre).slice(1, -1));
    const choices = known.length > 0 ? `Choose from ${names.join(", ")}.` : "The model has no genres.";
    throw new MatineeError("BAD_OPTION", `There is no genre ${excerpt(unknown)}. ${choices}`);
  }
  const wanted = new Set(genres.map(folded));
  return values.map((value) => value !== undefined && wanted.has(folded(value)));
}

function wantedTags(features: FeatureMatrix, tags: readonly string[]): boolean[] {
  const wanted = new Set(tags.map(folded));
  const genres = valuesOfKind(features, "genre");
  return valuesOfKind(features, "tag").map((tag, at) => {
    const names = tag === undefined ? [genres[at]] : [tag, tag.slice(tag.indexOf(":") + 1), tag.replace(":", "=")];
    return names.some((name) => name !== undefined && wanted.has(folded(name)));
  });
}

function wantedYears(features: FeatureMatrix, span: NonNullable<AttributeFilter["years"]>): boolean[] {
  const { from = -Infinity, to = Infinity } = span;
  const years = valuesOfKind(features, "year").map(Number);
  if (years.every(Number.isNaN)) throw new MatineeError("BAD_OPTION", "The model has no release years.");
  if (!(from <= to)) throw new MatineeError("BAD_OPTION", `years cannot run from ${excerpt(from)} to ${excerpt(to)}.`);
  return years.map((year) => year >= from && year <= to);
}

function folded(text: string): string {
  return text.normalize().toLowerCase();
}
