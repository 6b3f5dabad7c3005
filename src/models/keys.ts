import { InputError } from "../core/errors.js";
import type { Json, ModelSpec } from "../core/model.js";
import { isOwnHost, providerOf } from "./providers.js";

const HIDDEN = "[key]";
const KEY_SHAPE = /\b(Bearer\s+\S{8}|(sk-|xai-|gsk_|hf_|tgp_|AIza)(?=[\w-]*[\dA-Z])[\w-]{20})/;
const KEY_FIELD = /authorization|api[-_]?key|secret|password|credential|(access|auth|api|bearer)[-_]?token$/i;
const KEY_HEADER = /auth|key$|token$|cookie/i;

/** A provider's usual key is sent only to that provider's own host. */
export function findKey(spec: ModelSpec, given: string | undefined, env: NodeJS.ProcessEnv): string | null {
  const key = given?.trim() || keyFromEnv(spec, env);
  if (key !== null && /[^ -~]/.test(key)) {
    throw new InputError(
      `The key for ${spec.provider} contains a line break or a stray character. Copy it again.`,
    );
  }
  return key;
}

export function keyVariables(spec: ModelSpec): readonly string[] {
  const { keyEnvs, cloud } = providerOf(spec);
  return spec.keyEnv ? [spec.keyEnv] : cloud || isOwnHost(spec) ? keyEnvs : [];
}

function keyFromEnv(spec: ModelSpec, env: NodeJS.ProcessEnv): string | null {
  const names = keyVariables(spec);
  const [first] = names;
  const key = names.map((name) => env[name]?.trim()).find(Boolean);
  if (key) return key;
  if (!first || (providerOf(spec).cloud && !spec.keyEnv)) return null;
  // Do not print anything that is not a variable name: it may be the key itself.
  const variable = /^[A-Z_][A-Z\d_]*$/.test(first) ? first : "the variable that --api-key-env names";
  throw new InputError(
    `There is no key for ${spec.provider}. Set ${variable} in the environment or in .env.`,
  );
}

/** Local servers take keys like "EMPTY" or "x", which can also occur in play. */
function isWord(key: string): boolean {
  return /^([a-z]{1,15}|.{1,5})$/i.test(key);
}

/** A spec is stored and published, so it must hold no key. The error never quotes the value. */
export function refuseKeys(spec: ModelSpec, known: readonly (string | null | undefined)[]): void {
  const keys = known.flatMap((key) => (key?.trim() && !isWord(key.trim()) ? [key.trim()] : []));
  const holdsKey = (text: string): boolean =>
    KEY_SHAPE.test(text) || keys.some((key) => text.includes(key) || text.includes(encodeURIComponent(key)));
  const refuse = (place: string): never => {
    throw new InputError(
      `${place} seems to hold a key, and settings are stored with the run. ` +
        "Put the key in an environment variable and give that variable's name to --api-key-env.",
    );
  };
  const visit = (value: Json, path: string): void => {
    if (typeof value === "string" && holdsKey(value)) refuse(`The setting ${path}`);
    if (typeof value !== "object" || value === null) return;
    for (const [name, inner] of Object.entries(value)) {
      if (holdsKey(name)) refuse(`The setting ${path}`);
      const named = KEY_FIELD.test(name) || (/headers$/i.test(path) && KEY_HEADER.test(name));
      if (named && typeof inner === "string") refuse(`The setting ${path}.${name}`);
      visit(inner, `${path}.${name}`);
    }
  };

  visit(spec.params ?? {}, "params");
  if (spec.keyEnv && (holdsKey(spec.keyEnv) || !/^[a-z_]\w*$/i.test(spec.keyEnv))) refuse("--api-key-env");
  if (spec.baseUrl && (holdsKey(spec.baseUrl) || /\/\/[^/]*@|[?&][^=]*(key|token|sig)/i.test(spec.baseUrl))) {
    refuse("The base URL");
  }
}

export interface Scrubber {
  reply(text: string): string;
  /** Also hides short and partly masked keys. */
  error(text: string): string;
}

export function scrubber(key: string | null): Scrubber {
  if (key === null) return { reply: (text) => text, error: (text) => text };
  const forms = [key, encodeURIComponent(key), JSON.stringify(key).slice(1, -1), key.replaceAll("/", "\\/")];
  const anyForm = forms.map((form) => form.replace(/[^\w]/g, "\\$&")).join("|");
  const pattern = new RegExp(isWord(key) ? `(?<!\\w)(${anyForm})(?!\\w)` : anyForm, "g");
  return {
    reply: (text) => (isWord(key) ? text : text.replace(pattern, HIDDEN)),
    error: (text) => text.replace(pattern, HIDDEN).replace(/\b[\w-]{1,20}\*{4,}[\w-]*/g, HIDDEN),
  };
}
