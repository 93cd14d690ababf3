import type { Buildable, Library } from "../library.ts";
import { compiledLibrary, mavenLibrary } from "./maven-library.ts";

export const jvmLibraries: readonly Library[] = [
  mavenLibrary("Java", "org.jsoup:jsoup:1.18.3", "org.jspecify:jspecify:1.0.0"),
  mavenLibrary("Java", "com.google.code.gson:gson:2.11.0"),
  mavenLibrary("Java", "org.apache.commons:commons-collections4:4.4"),
  mavenLibrary("Kotlin", "com.squareup.okhttp3:okhttp:4.12.0"),
  mavenLibrary("Kotlin", "com.squareup:kotlinpoet:1.14.2"),
  mavenLibrary("Kotlin", "org.jetbrains.exposed:exposed-core:0.45.0"),
  mavenLibrary("Kotlin", "com.squareup.leakcanary:shark:2.14", "org.jetbrains.kotlin:kotlin-stdlib:1.9.24"),
];

export const jvmBuildables: readonly Buildable[] = [
  compiledLibrary("Java", "com.google.code.gson:gson:2.11.0"),
  compiledLibrary("Kotlin", "com.squareup.leakcanary:shark:2.14", "org.jetbrains.kotlin:kotlin-stdlib:1.9.24"),
];
