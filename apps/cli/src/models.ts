// What a user's own module gets as `@matinee/models`, where that package is not installed beside it.

export * from "@matinee/models";
