import type { Files } from "../../../../fixtures/repository.ts";

export const manifest = { "package.json": { dependencies: { "@angular/core": "^22.0.0" } } };

/** Angular's declarations, cut down to what the tests use. They have the form that its compiler gives every library. */
export const installed: Files = {
  "node_modules/@angular/core/package.json": { name: "@angular/core", version: "22.0.0", types: "index.d.ts" },
  "node_modules/@angular/core/index.d.ts": `
export declare const Component: any, Directive: any, Pipe: any, NgModule: any, Input: any, Output: any;
export declare const HostBinding: any, HostListener: any;
export declare class EventEmitter<T> { emit(value?: T): void }
export declare const input: { <T>(value?: T, options?: object): () => T; required<T>(options?: object): () => T };
export declare function model<T>(value: T): { (): T; set(value: T): void };
export declare function output<T = void>(): { emit(value: T): void };
export declare function forwardRef(get: () => unknown): unknown;
export type ɵɵDeclaration<A, B, C, D = never, E = never> = unknown;
`,
  "node_modules/@angular/common/package.json": { name: "@angular/common", version: "22.0.0", types: "index.d.ts" },
  "node_modules/@angular/common/index.d.ts": `import * as i0 from "@angular/core";
export interface Observable<T> { subscribe(next: (value: T) => void): void }
declare class AsyncPipe {
  transform<T>(source: Observable<T>): T | null;
  static ɵpipe: i0.ɵɵDeclaration<AsyncPipe, "async", true>;
}
declare class NgIf { static ɵdir: i0.ɵɵDeclaration<NgIf, "[ngIf]", never, { "ngIf": { "alias": "ngIf" } }, {}> }
declare class NgFor { static ɵdir: i0.ɵɵDeclaration<NgFor, "[ngFor][ngForOf]", never, { "ngForOf": "ngForOf" }, {}> }
declare class Badge { static ɵcmp: i0.ɵɵDeclaration<Badge, "lib-badge", never, { "size": "size" }, {}> }
export declare class CommonModule {
  static ɵmod: i0.ɵɵDeclaration<CommonModule, never, never, [typeof AsyncPipe, typeof NgIf, typeof NgFor, typeof Badge]>;
}
export { AsyncPipe as A, NgIf, NgFor, Badge };
`,
};

export const sources: Files = {
  "task.ts": `export interface Task {
  title: string;
  minutes: number;
  done?: boolean;
}
export interface User {
  name: string;
}
export interface Look {
  colour?: string;
}
`,
  "row.ts": `import { Component, Directive, EventEmitter, Input, input, model, Output, output } from "@angular/core";
import type { Look, Task } from "./task";
@Directive()
export class Base {
  @Input() dense = false;
}
@Component({
  selector: "app-row",
  template: "<b title=\\"a\\">\\n{{ task().title }}</b>",
  host: { "[class.open]": "open()", "(click)": "toggle()" },
  inputs: ["rank"],
})
export class Row extends Base {
  task = input.required<Task>();
  label = input("", { alias: "caption" });
  open = model(false);
  finished = output<Task>();
  @Output() dropped = new EventEmitter<Task>();
  @Input() look?: Look;
  @Input() summary?: { minutes: number; done?: boolean };
  rank = 0;
  toggle(): void {}
}
`,
  "tools.ts": `import { Directive, Input, Pipe } from "@angular/core";
@Pipe({ name: "first" })
export class FirstPipe {
  transform<T>(items: T[]): T {
    return items[0]!;
  }
}
@Directive({ selector: "[appTip]" })
export class Tip {
  @Input() appTip = "";
}
@Directive({ selector: "[appWith]" })
export class With<T> {
  @Input() appWith!: T;
  @Input() appWithDelay = 0;
  static ngTemplateContextGuard<T>(_: With<T>, context: unknown): context is { $implicit: T } {
    return true;
  }
}
`,
  "list.ts": `import { CommonModule, type Observable } from "@angular/common";
import { Component, forwardRef } from "@angular/core";
import { Row } from "./row";
import type { Task, User } from "./task";
import { FirstPipe, Tip, With } from "./tools";
const tools = [FirstPipe, Tip, With];
@Component({
  imports: [CommonModule, forwardRef(() => Row), ...tools],
  templateUrl: "./list.html",
  styleUrl: "list.css",
})
export class List {
  protected tasks = (): Task[] => [];
  user$!: Observable<User>;
  state: { kind: "idle" } | { kind: "failed"; reason: string } = { kind: "idle" };
  shown = true;
  colour = "";
  finish(_: unknown): void {}
}
`,
  "list.css": "",
  "routes.ts": `import { Sheet as Shown } from "./sheet";
declare function withComponentInputBinding(): unknown;
export const features = [withComponentInputBinding()];
export const routes = [
  { path: ":id", component: Shown },
  { path: "lazy", loadComponent: () => import("./lazy") },
];
`,
  "sheet.ts": `import { Component, Directive, HostBinding, HostListener, Input, input } from "@angular/core";
@Directive()
export class Keyed {
  @Input() id = "";
}
@Component({ template: "" })
export class Sheet extends Keyed {
  tab = input("", { alias: "tab" });
  @HostBinding() hidden = false;
  step = 1;
  @HostListener("window:resize", ["$event.target", "step"])
  resize(_target: unknown, _by: number): void {}
}
`,
  "lazy.ts": `import { Component, input } from "@angular/core";
@Component({ template: "" })
export default class Lazy {
  query = input("");
}
`,
  "list.html": `@for (task of tasks(); track task.title) {
  <app-row #row [task]="task" caption="a" [(open)]="shown" [dense]="shown &amp;&amp; row.rank > 1" [rank]="$index"
    (finished)="finish($event.title)" (dropped)="finish($event.title)" [look]="{ colour }" [summary]="task" />
}
{{ (user$ | async)?.name }} {{ (tasks() | first).title }}
<p *ngIf="user$ | async as user" appTip>{{ user.name }}</p>
<p
  *ngFor="let one of tasks() as all">{{ one.title }} {{ all[0]!.title }}</p>
@switch (state.kind) { @case ("failed") { {{ state.reason }} } }
@let top = tasks()[0]!;
@defer (when shown) { @if (top; as best) { {{ best.title }} } }
<i *appWith="top; delay: 1; let it">{{ it.title }}</i> <lib-badge [size]="1" />
`,
  "list.test.ts": 'import { List } from "./list";\nnew List();\n',
  "other.test.ts": "export {};\n",
  "old/page.ts": `import { Component } from "@angular/core";
@Component({ standalone: false, templateUrl: "page.html" })
export class Page {}
`,
  "old/page.html": '<app-row [task]="1" (closed)="1" />\n',
  "old/row.ts": `import { Component, Input, Output } from "@angular/core";
@Component({ standalone: false, selector: "app-row", template: "" })
export class OldRow {
  @Input() task = 0;
  @Output() closed: any;
}
`,
  "old/module.ts": `import { NgModule } from "@angular/core";
import { Page } from "./page";
import { OldRow } from "./row";
@NgModule({ declarations: [Page, OldRow] })
export class OldModule {}
`,
};
