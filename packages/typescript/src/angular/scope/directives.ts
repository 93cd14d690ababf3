import type { ClassDeclaration } from "typescript/ast";
import { memo } from "../../resolve/memo.ts";
import type { ProgramView } from "../../resolve/program-view.ts";
import type { Parts } from "../../syntax/nodes.ts";
import { classesIn, identityOf, lineageOf, memberNamed } from "./classes.ts";
import { type DeclaredPort, type Metadata, metadataOf } from "./metadata.ts";

/** A component, a directive or a pipe, with all that it inherits. */
export interface Directive extends Pick<Metadata, "kind" | "name" | "exportAs" | "isComplete"> {
  readonly node: ClassDeclaration;
  readonly lineage: readonly (ClassDeclaration | undefined)[];
  /** Whether the repository declares it, and no library. */
  readonly isOwn: boolean;
  readonly ports: readonly Port[];
  /** Its host directives, each with only the ports that it passes on. */
  readonly hosted: readonly Directive[];
  /** The strings in its decorator that name ports. */
  readonly listed: readonly { readonly at: Parts; readonly name: string; readonly port: Port | undefined }[];
}

export interface Port extends Omit<DeclaredPort, "alias"> {
  /** As a template writes it. */
  readonly name: string;
  /** An aliased port keeps its name when its member is renamed. */
  readonly isAliased: boolean;
  readonly member: Parts | undefined;
}

/** Ends a directive that hosts itself. */
const deepestHost = 5;

/** Reads each class of one program once. */
export class Directives {
  readonly #view: ProgramView;
  readonly #known = new Map<string, Promise<Directive | undefined>>();

  constructor(view: ProgramView) {
    this.#view = view;
  }

  of(node: ClassDeclaration, depth = 0): Promise<Directive | undefined> {
    return memo(this.#known, `${identityOf(node)} ${depth}`, () => this.#read(node, depth));
  }

  async #read(node: ClassDeclaration, depth: number): Promise<Directive | undefined> {
    const own = metadataOf(node);
    if (!own || depth > deepestHost) return undefined;
    const lineage = await lineageOf(this.#view, node);
    const all = [own, ...lineage.slice(1).flatMap((one) => (one && metadataOf(one)) ?? [])];
    const portFor = ({ alias, ...port }: DeclaredPort): Port => ({
      ...port,
      name: (alias ?? port.property) + (port.suffix ?? ""),
      isAliased: alias !== undefined,
      member: memberNamed(lineage, port.property),
    });
    // What a class declares anew replaces what it inherits.
    const ports = new Map(
      all.toReversed().flatMap(({ ports }) => ports.map((port) => [`${port.role} ${port.property}`, portFor(port)])),
    );
    const listed: Directive["listed"][number][] = own.ports.flatMap((port) =>
      port.listedAt ? { at: port.listedAt, name: port.property, port: { ...portFor(port), isAliased: false } } : [],
    );
    const hosted: Directive[] = [];
    let isComplete = !lineage.includes(undefined) && all.every((one) => one.isComplete);
    for (const host of all.flatMap(({ hostDirectives }) => hostDirectives)) {
      const [target] = await classesIn(this.#view, host.directive);
      const directive = target && (await this.of(target, depth + 1));
      isComplete &&= directive?.isComplete === true;
      if (!directive) continue;
      const passed = host.ports.flatMap(({ role, property, alias, listedAt }) => {
        const port = directive.ports.find((one) => one.role === role && one.name === property);
        if (listedAt && own.hostDirectives.includes(host)) listed.push({ at: listedAt, name: property, port });
        return port ? { ...port, name: alias ?? property, isAliased: port.isAliased || alias !== undefined } : [];
      });
      hosted.push({ ...directive, ports: passed }, ...directive.hosted);
    }
    const isOwn = this.#view.sourceAt(node.getSourceFile().fileName) !== undefined;
    const { kind, name, exportAs } = own;
    return { kind, name, exportAs, node, lineage, isOwn, ports: [...ports.values()], hosted, listed, isComplete };
  }
}
