import { fitAndServe } from "./fitted.js";

fitAndServe().then(postMessage, reportError);
