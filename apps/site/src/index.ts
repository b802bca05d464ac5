export { type Site, writeSite } from "./write.ts";
