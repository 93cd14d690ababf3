import { termOf } from "./terms.ts";

// What people say, and what programmers write for it. The groups are about software at large, not about any one kind.
const groups = `
  add append insert push, create make build construct generate new,
  remove delete drop erase discard purge prune evict trim, clear reset flush,
  destroy dispose teardown cleanup release finalize, update change modify edit patch mutate,
  get fetch retrieve obtain load read, find search lookup locate, choose pick select, save store persist write keep,
  send emit dispatch post submit publish notify tell, receive incoming listen,
  start begin launch init initialize startup boot bootstrap, stop halt end terminate abort cancel kill,
  finish complete end done, run execute invoke perform call, check validate verify ensure assert,
  detect guess infer sniff notice, convert transform turn map translate cast, split parse tokenize,
  serialize encode stringify marshal, deserialize decode parse unmarshal, merge combine join concat compose,
  copy clone duplicate, compare equal diff, sort order rank, filter exclude skip ignore omit, allow permit enable,
  prevent block forbid deny reject stop, calculate compute derive, show display render draw paint, hide collapse,
  wait delay sleep pause, retry again attempt backoff, throw raise, error exception failure fail,
  undo revert rollback, restore recover, login signin authenticate auth, logout signout, register signup,
  permission privilege access role, password passphrase secret credential, user account member, limit max maximum cap,
  min minimum, size length long, count number total, expire timeout ttl stale, old previous earlier prior,
  last latest recent, first initial, several multiple many, concurrent parallel simultaneous,
  cycle circular loop recursive, nested depth inner, list array, map dictionary hash,
  option config configuration setting preference, argument parameter arg param, property field attribute member,
  picture image photo img, folder directory dir, url uri link href, payload body content, message msg, database db,
  row record, primary master leader, replica slave follower secondary, paginate page offset skip, transaction tx txn,
  connection conn, request req, response res reply, context ctx, callback cb handler listener hook, identifier id,
  document doc, element node, text string str, regex regexp, temporary temp tmp, button btn, dialog modal popup,
  divider separator delimiter, idle inactive away, lock mutex, queue buffer, cache memoize, lazy defer,
  asynchronous async, synchronize sync, environment env, application app, package pkg, library lib, source src,
  destination dest target, position pos offset location, index idx, value val, command cmd, repository repo,
  organization org, language lang locale, translate i18n localize, encrypt cipher crypto, compress zip gzip, day date,
  newline eol, animate smooth transition, automatic auto, dependency dep depend, reference ref, expression expr,
  statement stmt, definition def, utility util`;

const related = new Map<string, Set<string>>();
for (const group of groups.split(",")) {
  const terms = group.trim().split(" ").map(termOf);
  for (const term of terms) related.set(term, new Set([...(related.get(term) ?? []), ...terms]));
}

/** The terms that code may use for the same thing. */
export function synonymsOf(term: string): string[] {
  return [...(related.get(term) ?? [])].filter((other) => other !== term);
}
