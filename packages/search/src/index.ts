export { Corpus, rowName } from "./corpus/corpus.ts";
export type { Passages } from "./corpus/passages.ts";
export { purposeLines } from "./corpus/rows.ts";
export { corpusOf, updateSearchRows } from "./corpus/search-rows.ts";
export { Embeddings } from "./embeddings/embeddings.ts";
export { type Evidence, either, Matches } from "./ranking/matches.ts";
export { filePrior } from "./ranking/priors.ts";
export { byScore, type Hit, type Ranking, rank } from "./ranking/rank.ts";
export { parseQuery, queryNotes } from "./terms/query.ts";
