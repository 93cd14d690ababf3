import ts from "@typescript/typescript6";
import { type Change, insertion, type Kind, type Source, wordPattern } from "./source.ts";

export const breakingInModules: Record<string, Kind> = {
  "removed export": eachCalled(({ source, statement }) => {
    const start = statement.getStart();
    return { source, start, end: start + "export ".length, text: "" };
  }),
  "new required parameter": eachCalled(({ source, fn: { parameters } }) =>
    insertion(source, parameters.pos, parameters.length > 0 ? "_seeded: symbol, " : "_seeded: symbol"),
  ),
  "renamed member of an Angular component": eachAngularComponent((source, { members }) =>
    members
      .filter(ts.isMethodDeclaration)
      // What the class does not call itself is there for its template.
      .filter(({ name }) => !name.getText().startsWith("ng") && !source.text.includes(`this.${name.getText()}`))
      .map(({ name }) => insertion(source, name.end, "Seeded")),
  ),
};

export const harmlessInModules: Record<string, Kind> = {
  "new optional parameter": eachCalled(({ source, fn: { parameters } }) => {
    const last = parameters.at(-1);
    if (last?.dotDotDotToken) return [];
    return insertion(source, last?.end ?? parameters.pos, `${last ? ", " : ""}_seeded?: symbol`);
  }),
  "added statement in a function": eachCalled(({ source, fn: { body } }) =>
    body && ts.isBlock(body) ? insertion(source, body.getStart() + 1, " void 0;") : [],
  ),
  "added member of an Angular component": eachAngularComponent((source, { members }) => [
    insertion(source, members.pos, " seeded = 0;"),
  ]),
};

/** An exported function of a plain module that a component calls. */
interface Called {
  readonly source: Source;
  readonly statement: ts.Statement;
  readonly fn: ts.FunctionDeclaration | ts.ArrowFunction;
}

function eachCalled(change: (called: Called) => Change | Change[]): Kind {
  return ({ components, modules }) =>
    modules.flatMap((source) =>
      source.script.statements.flatMap((statement) => {
        if (!/^export (?!default )/.test(statement.getText())) return [];
        const variable = ts.isVariableStatement(statement) ? statement.declarationList.declarations[0] : undefined;
        const fn = variable?.initializer ?? statement;
        if (!ts.isFunctionDeclaration(fn) && !ts.isArrowFunction(fn)) return [];
        const call = new RegExp(`${wordPattern((variable ?? fn).name?.getText() ?? "")}\\(`);
        const hasParentheses = source.text[fn.parameters.pos - 1] === "(";
        return hasParentheses && components.some(({ text }) => call.test(text))
          ? change({ source, statement, fn })
          : [];
      }),
    );
}

function eachAngularComponent(changes: (source: Source, component: ts.ClassDeclaration) => Change[]): Kind {
  return ({ modules }) =>
    modules.flatMap((source) =>
      source.script.statements
        .filter(ts.isClassDeclaration)
        .flatMap((found) => (found.getText().startsWith("@Component(") ? changes(source, found) : [])),
    );
}
