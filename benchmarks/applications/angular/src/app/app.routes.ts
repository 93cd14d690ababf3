import type { Routes } from "@angular/router";
import { hasTasks } from "./tasks/has-tasks";
import { TaskList } from "./tasks/task-list";

export const routes: Routes = [
  { path: "", component: TaskList },
  { path: "report", canActivate: [hasTasks], loadComponent: () => import("./report/report").then((m) => m.Report) },
];
