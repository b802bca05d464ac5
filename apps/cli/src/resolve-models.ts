import type { ResolveHook } from "node:module";

/** Lets a user's own module, in any folder, import the command's copy of the library. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    if (specifier !== "@matinee/models") throw error;
    return next(new URL("models.js", import.meta.url).href, context);
  }
};
