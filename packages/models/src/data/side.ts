export type Side = "user" | "item";
