export const LF = 0x0a;
export const CR = 0x0d;
export const SPACE = 0x20;
export const QUOTE = 0x22;
export const DOT = 0x2e;
export const ZERO = 0x30;
export const TILDE = 0x7e;
