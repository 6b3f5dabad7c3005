import { packagePath, readJson } from "../../core/files.js";
import { compileDomain, type Domain } from "./domain.js";
import { type DomainFile, domainSchema } from "./format.js";

/** Defers `make` to the first call, and keeps the result. */
export function lazy<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

export function bundledPath(name: string): string {
  return packagePath("games", "kitchen", name);
}

export interface LoadedDomain {
  file: DomainFile;
  domain: Domain;
}

export function readDomain(path: string): LoadedDomain {
  const file = readJson(path, domainSchema, 1);
  return { file, domain: compileDomain(file, path) };
}

export const bundledDomain = lazy(() => readDomain(bundledPath("domain.json")));
