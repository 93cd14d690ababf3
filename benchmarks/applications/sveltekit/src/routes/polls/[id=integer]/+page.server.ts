import { castVote, findPoll } from "$lib/server/polls";
import type { Actions, PageServerLoad } from "./$types";

export const load = (({ params }) => ({ poll: findPoll(params.id) })) satisfies PageServerLoad;

export const actions = {
  default: async ({ params, request }) => castVote(params.id, String((await request.formData()).get("answer"))),
} satisfies Actions;
