import { version, type Warning } from "@rie/model";
import { folded } from "../../editing/findings-text.ts";
import type { Review } from "../result.ts";
import { errorText } from "./wording.ts";

const rules = {
  "new-error": ["error", "An error that the change adds"],
  boundary: ["error", "An import that breaks a boundary"],
  "new-cycle": ["warning", "An import that closes a runtime cycle"],
  "type-regression": ["warning", "A type that has become less exact"],
  unchecked: ["note", "Code that could not be checked"],
  "breaking-api-change": ["warning", "A change of the public API that can break its users"],
  "api-change": ["note", "A compatible change of the public API"],
  "route-removed": ["warning", "A route that is no longer served"],
  "route-change": ["note", "A new route, or one with another handler or other middleware"],
  "unused-code": ["note", "Code that the change leaves unused"],
} as const;

interface Finding {
  readonly rule: keyof typeof rules;
  readonly text: string;
  readonly file: string;
  readonly line?: number | undefined;
}

/** SARIF 2.1.0. Code scanning takes paths from the top of the checkout, where `prefix` starts. */
export function sarifOf(review: Review, prefix: string): string {
  const ids = Object.keys(rules);
  const placeless = folded(review.warnings.filter(isAboutTheRun)).map(({ file, message }) =>
    file ? `${file}: ${message}` : message,
  );
  const run = {
    tool: {
      driver: {
        name: "RIE",
        version,
        rules: Object.entries(rules).map(([id, [level, text]]) => ({
          id,
          shortDescription: { text },
          defaultConfiguration: { level },
        })),
      },
    },
    invocations: [
      {
        executionSuccessful: true,
        toolExecutionNotifications: [...placeless, ...review.notes].map((note) => ({
          level: "note",
          message: messageOf(note),
        })),
      },
    ],
    results: findingsIn(review).map(({ rule, text, file, line = 1 }) => ({
      ruleId: rule,
      ruleIndex: ids.indexOf(rule),
      level: rules[rule][0],
      message: messageOf(text),
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: uriOf(prefix + file), uriBaseId: "%SRCROOT%" },
            region: { startLine: Math.max(line, 1) },
          },
        },
      ],
    })),
    properties: { since: review.since, bump: review.bump, tests: review.tests.map(({ file }) => file) },
  };
  const log = { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
  // JSON leaves these as they are, and a terminal would obey them.
  return JSON.stringify(log, null, 2).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Code scanning would open an alert for each file whose types were not checked. */
function isAboutTheRun({ kind, file, line }: Warning): boolean {
  return !file || (kind === "unchecked" && !line);
}

function findingsIn({ errors, warnings, api, routes, unused }: Review): Finding[] {
  return [
    ...errors.map((one): Finding => ({ ...one, rule: "new-error", text: errorText(one) })),
    ...warnings
      .filter((one) => !isAboutTheRun(one))
      .map(({ kind, message, file = "", line }): Finding => {
        const rule = kind.replace("_", "-");
        return { rule: rule in rules ? (rule as Finding["rule"]) : "unchecked", text: message, file, line };
      }),
    ...api.map(({ name, entry, change, breaking, reason, before, after, file, line }): Finding => {
      const signatures = [before, after].filter(Boolean).join(" → ");
      const text = `${name} in ${entry} was ${change}${reason ? ` (${reason})` : ""}: ${signatures}`;
      return { rule: breaking ? "breaking-api-change" : "api-change", text, file, line };
    }),
    ...routes.flatMap(({ change, method, path, reason, file, line }): Finding[] => {
      const text = `${method} ${path} was ${change}${reason ? `: ${reason}` : ""}.`;
      if (change === "removed") return [{ rule: "route-removed", text, file }];
      return change === "reached" ? [] : [{ rule: "route-change", text, file, line }];
    }),
    ...unused.map(
      ({ symbol, kind, file, line }): Finding => ({
        rule: "unused-code",
        text: `The ${kind} ${symbol} is unused now.`,
        file,
        line,
      }),
    ),
  ];
}

/** In a message, braces would make a placeholder, and square brackets before a round one a link. */
function messageOf(text: string): { text: string } {
  const unlinked = text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text;
  return { text: unlinked.replace(/[{}]/g, "$&$&") };
}

function uriOf(file: string): string {
  return Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/");
}
