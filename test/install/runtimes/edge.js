import { serve } from "./answers.js";

export default { fetch: async (request) => new Response(await serve(await request.arrayBuffer())) };
