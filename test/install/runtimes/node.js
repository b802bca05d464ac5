import { fitAndServe } from "./fitted.js";

fitAndServe().then((answers) => process.stdout.write(answers));
