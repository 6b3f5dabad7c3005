// The database behind `view`, and the site made from it. The file and the named runs may come, go or be replaced.
import { statSync } from "node:fs";
import { InputError } from "../../core/errors.js";
import type { Selection } from "../../report/leaderboard/boards.js";
import { checkQuotations, unmatchedWarnings } from "../../report/leaderboard/quoted.js";
import { type Digests, type Site, siteOf } from "../../report/site/site.js";
import { databasePath } from "../../store/open.js";
import { listRuns, versionOf } from "../../store/runs.js";
import { Store } from "../../store/store.js";

export interface SourceOptions extends Selection {
  db: string;
  onWarning?(message: string): void;
}

export class Source {
  readonly #warned = new Set<string>();
  readonly #empty = Store.empty();
  #opened: { file: string; store: Store; digests: Digests } | undefined;
  #site: Site | undefined;
  #serving = false;

  constructor(private readonly options: SourceOptions) {
    checkQuotations(options.quoted ?? []);
  }

  #open(): Store {
    const { db, onWarning } = this.options;
    const stats = statSync(databasePath(db), { throwIfNoEntry: false });
    const file = stats && `${stats.dev} ${stats.ino}`;
    if (file !== this.#opened?.file) {
      this.#opened?.store.close();
      [this.#opened, this.#site] = [undefined, undefined];
      if (file)
        this.#opened = {
          file,
          store: Store.open(db, { access: "read", onWait: onWarning }),
          digests: new Map(),
        };
    }
    return this.#opened?.store ?? this.#empty;
  }

  /** The site is built again only when more than an episode's steps has changed. */
  current(): { store: Store; site: Site } {
    const store = this.#open();
    return store.read(() => {
      const version = versionOf(store, this.options.atStep);
      if (this.#site?.version !== version) this.#site = this.#build(store, version);
      this.#serving = true;
      return { store, site: this.#site };
    });
  }

  #build(store: Store, version: string): Site {
    const { runs: wanted = [], quoted = [] } = this.options;
    const known = listRuns(store).flatMap(({ name, id }) => [name, String(id)]);
    const runs = wanted.filter((name) => known.includes(name));
    for (const name of wanted.filter((each) => !runs.includes(each)))
      this.#warn(`There is no run "${name}" yet. It will appear once it begins.`);
    // To name no run would be to show them all.
    const from = wanted.length > 0 && runs.length === 0 ? this.#empty : store;
    const build = (quotations: Selection["quoted"]): Site =>
      siteOf(
        from,
        { ...this.options, runs, quoted: quotations },
        { version, digests: this.#opened?.digests },
      );
    try {
      const site = build(quoted);
      for (const warning of unmatchedWarnings(site.leaderboard, quoted)) this.#warn(warning);
      return site;
    } catch (error) {
      // A custom suite's quoted results can be checked only once it has a board, which may be long after the start.
      if (!(error instanceof InputError) || !this.#serving || quoted.length === 0) throw error;
      this.#warn(`The quoted results are left out. ${error.message}`);
      return build([]);
    }
  }

  #warn(message: string): void {
    if (!this.#warned.has(message)) this.options.onWarning?.(message);
    this.#warned.add(message);
  }

  close(): void {
    this.#opened?.store.close();
    this.#empty.close();
  }
}
