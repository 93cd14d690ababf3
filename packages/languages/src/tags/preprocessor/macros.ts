// A grammar loses its way at a macro that stands where the language allows no name. Such macros are blanked.
import { builtIns, Code, qualifiers } from "./code.ts";
import { trimInType, trimWords } from "./surplus-words.ts";

type Block = "declarations" | "statements" | "constants";

const suffixes = new Set(["const", "noexcept", "override", "final"]);
const access = /^p(?:ublic|rotected|rivate)$/;
/** Of a macro's arguments, so many tokens are looked at. */
const mostSeen = 200;

export function withoutMacros(text: string): string {
  const code = new Code(text);
  const blocks: Block[] = ["declarations"];
  /** The tokens since the last statement. */
  let head = new Set<string>();
  for (let at = 0; at < code.tokens.length; at++) {
    const block = blocks.at(-1);
    if (!code.isGone(at) && block !== "constants") trimAt(code, at, block === "statements", head);
    trimUnknownForm(code, at);
    if (!code.isGone(at) && !code.isGone(at + 1)) trimInType(code, at);
    if (code.isGone(at)) continue;
    const sign = code.textAt(at);
    if (/^(?:class|struct|union)$/.test(sign)) trimTypeName(code, at + 1);
    if (sign === "{") blocks.push(blockAfter(head, block));
    else if (sign === "}" && blocks.length > 1) blocks.pop();
    const isLabel = sign === ":" && access.test(code.textAt(at - (code.isGone(at - 1) ? 2 : 1)));
    if (/^[;{}]$/.test(sign) || isLabel) head = new Set();
    else if (!head.has("operator") || head.has("(")) head.add(sign === "=" && head.has("template") ? "" : sign);
  }
  return code.toString();
}

function blockAfter(head: ReadonlySet<string>, outer: Block | undefined): Block {
  if (head.has("(") || head.has("=") || head.has("operator")) return "statements";
  if (head.has("enum")) return "constants";
  return outer === "statements" && !head.has("struct") && !head.has("class") ? outer : "declarations";
}

function trimAt(code: Code, at: number, isStatement: boolean, head: Set<string>): void {
  if (head.size === 0) {
    const end = isStatement ? endOfStatementMacro(code, at) : endOfDeclarationMacro(code, at);
    if (end > at) code.remove(at, end);
    else if (!isStatement && trimFunctionHead(code, at)) head.add("(");
    else trimWords(code, at, !isStatement);
  } else if (!isStatement && !head.has("=")) trimDeclarator(code, at);
  else if (code.textAt(at - 1) === "if") code.remove(at, Math.min(at + 1, code.afterMacro(at)));
  if (!code.isGone(at) && (isStatement || head.has("="))) trimArguments(code, at);
}

/** `for_each(item, list) {`, `TRY {`, and a macro that needs no semicolon. */
function endOfStatementMacro(code: Code, at: number): number {
  const call = code.afterCall(at);
  if (code.isName(at) && call > at + 1 && code.textAt(call) === "{") return call;
  const end = code.afterMacro(at);
  if (code.textAt(end) === "{") return end;
  return code.opensLine(end) && (code.tokens[end]?.type === "word" || code.textAt(end) === "}") ? end : at;
}

/** `Q_OBJECT` on a line of its own, and `DEFINE_FLAG(int, size);`. */
function endOfDeclarationMacro(code: Code, at: number): number {
  const end = code.afterMacro(at);
  if (end === at || wrapsFunction(code, at)) return at;
  if (/^(?:template|namespace|using)$/.test(code.textAt(end))) return end;
  if (code.textAt(end) === ";") return end > at + 1 ? end + 1 : at;
  if (!code.opensLine(end) || (code.tokens[end]?.type !== "word" && !/^[}~[]?$/.test(code.textAt(end)))) return at;
  // It may be the type of what the next line names.
  const isNamed = code.isName(end) && code.afterMacro(end) === end && !code.types.has(code.textAt(end));
  return isNamed && /^[(;=,[]$/.test(code.textAt(end + 1)) ? at : end;
}

/** `EXPORT(void open(int flags))`. */
function wrapsFunction(code: Code, at: number): boolean {
  const end = code.afterMacro(at);
  const name = code.textAt(end - 2) === ")" ? (code.pairOf(end - 2) ?? 0) - 1 : 0;
  if (name <= at + 2 || name > at + 12) return false;
  return code.tokens.slice(at + 2, name + 1).every(({ type, text }) => type === "word" || text === "*");
}

/** A macro that writes a function's head. `TEST(Cart, adds) {` is shown as `TEST adds() {`. */
function trimFunctionHead(code: Code, at: number): boolean {
  const end = code.afterMacro(at);
  if (wrapsFunction(code, at)) {
    code.remove(at, at + 2);
    code.remove(end - 1, end);
  } else if (end > at + 1 && code.textAt(end) === "{") {
    const name = end === at + 6 && code.textAt(at + 3) === "," ? at + 4 : at + 2;
    const isKeyword = qualifiers.has(code.textAt(name)) || builtIns.has(code.textAt(name));
    const isNamed = code.isName(name) && !isKeyword && /^[,)]$/.test(code.textAt(name + 1)) && code.hasRoomAfter(name);
    if (isNamed) {
      code.remove(at + 1, name);
      code.remove(name + 1, end);
      code.callAfter(name);
    } else code.remove(at + 2, end - 1);
  } else return false;
  return true;
}

/** In a parameter or after `template <…>`, `CALL` in `(CALL *handler)(…)`, and `LOCKS(mutex)` after a function's parameters. */
function trimDeclarator(code: Code, at: number): void {
  const before = code.textAt(at - 1);
  const end = code.afterMacro(at);
  const opener = before === ")" ? code.pairOf(at - 1) : undefined;
  const isAfterCall = opener !== undefined && !/^(?:decltype|_*typeof_*)$/.test(code.textAt(opener - 1));
  if (before === "(" && code.textAt(at + 1) === "*" && code.textAt(at + 3) + code.textAt(at + 4) === ")(")
    code.remove(at, end);
  else if (/^[<,]$/.test(before) && code.textAt(end) === ">") code.remove(at + 1, end);
  else if (/^(?:[(,>]|template)$/.test(before) || before + code.textAt(at - 2) === "]]") trimWords(code, at);
  else if (isAfterCall || before === "]" || (suffixes.has(before) && code.textAt(at - 2) === ")")) {
    let next = at;
    while (code.afterMacro(next) > next) next = code.afterMacro(next);
    if (/^(?:[;{=:,]|->)$/.test(code.textAt(next)) || suffixes.has(code.textAt(next))) code.remove(at, next);
  }
}

/** Those of a macro may be types or statements, as in `container_of(link, struct item, next)`. */
function trimArguments(code: Code, at: number): void {
  const end = code.afterMacro(at);
  const inner = end > at + 3 ? code.tokens.slice(at + 2, Math.min(end, at + mostSeen)) : [];
  const isNoValue = ({ text }: { text: string }, position: number): boolean =>
    qualifiers.has(text) ||
    builtIns.has(text) ||
    /^(?:;|throw)$/.test(text) ||
    (/^[*&<>=,]$/.test(text) && /^[,)]$/.test(inner[position + 1]?.text ?? ""));
  if (inner.some(isNoValue)) code.remove(at + 2, end - 1);
}

/** `class API Cart {`. */
function trimTypeName(code: Code, first: number): void {
  let name = first;
  while (code.afterMacro(name) > name && code.isName(code.afterMacro(name))) name = code.afterMacro(name);
  if (!/^(?:[{:<]|final)$/.test(code.textAt(name + 1))) return;
  code.remove(first, name);
  code.types.add(code.textAt(name));
}

/** The grammar of C++ knows neither the default in `(Options options = {})`, nor `new Node*[size]`, nor Qt's `public slots:`. */
function trimUnknownForm(code: Code, at: number): void {
  const text = code.textAt(at);
  if (text === "=" && /^\{\}[,)]$/.test(code.textAt(at + 1) + code.textAt(at + 2) + code.textAt(at + 3))) {
    if (code.isName(at - 1) && code.textAt(at - 2) !== ".") code.remove(at, at + 3);
  } else if (text === "*" && code.textAt(at + 1) === "[" && code.textAt(at - 2) === "new") code.remove(at, at + 1);
  else if (/^(?:slots|Q_SLOTS)$/.test(text) && access.test(code.textAt(at - 1))) code.remove(at, at + 1);
  else if (/^(?:signals|Q_SIGNALS)$/.test(text) && /^[;{}]:$/.test(code.textAt(at - 1) + code.textAt(at + 1)))
    code.remove(at, at + 2);
}
