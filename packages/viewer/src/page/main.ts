import type { ViewData } from "../data.ts";
import { startApp } from "./app.ts";
import { Model } from "./model.ts";

const data: ViewData = JSON.parse(document.getElementById("data")?.textContent ?? "");
startApp(new Model(data));
