import { lazy } from "../../core/collections.js";
import { packagePath, readJson } from "../../core/files.js";
import { compileDomain, type Domain } from "./domain.js";
import { type DomainFile, domainSchema } from "./format.js";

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
