/** Makes single questions of a function that takes many. Those of the same moment go to it together. */
export function batched<Question, Answer>(
  askAll: (questions: readonly Question[]) => Promise<readonly Answer[]>,
): (question: Question) => Promise<Awaited<Answer>> {
  let open: { readonly questions: Question[]; readonly answers: Promise<readonly Answer[]> } | undefined;
  const start = (): NonNullable<typeof open> => {
    const questions: Question[] = [];
    const answers = Promise.resolve().then(() => {
      open = undefined;
      return askAll(questions);
    });
    return { questions, answers };
  };
  return async (question): Promise<Awaited<Answer>> => {
    open ??= start();
    const index = open.questions.push(question) - 1;
    return await ((await open.answers)[index] as Answer);
  };
}
