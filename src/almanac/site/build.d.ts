/** What the builder hands to the scripts that it bundles, and as much of Pyodide as they use. */

declare module "almanac-build" {
  export type Asset = {
    path: string;
    size: number;
    digest: string;
    part: "page" | "hints" | "python";
    language?: string;
  };
  /** The codes of the site's languages. */
  export const languages: string[];
  /** By path, the pages for the games and languages that the site leaves out. */
  export const signposts: Record<string, string>;
  /** The page for an address that is not kept and cannot be reached. */
  export const offlinePage: string;
  /** The name of this build. */
  export const edition: string;
  export const assets: Record<string, Asset>;
  /** The paths of the styles and the facts that are loaded after the table. */
  export const later: { styles: string; facts: string };
  /** By path, the pages whose addresses have no language's code. */
  export const pages: Record<string, string>;
  export const catalogue: import("../page/types.js").Catalogue;
  /** Where Python looks for the kernels. */
  export const kernelsPath: string;
  /** The questions that need weights. */
  export const searches: string[];
  /** For each game, the assets of the weights that it needs, and where Python looks for each. */
  export const weights: Record<string, Record<string, string>>;
  /** The same for each language but English: the asset of what the engine says. */
  export const reasons: Record<string, Record<string, string>>;
  /** The language of this script, with what the page says in it. */
  export const spoken: typeof import("../page/lib/language.js").language;
  export const sprites: string[];
}

declare module "pyodide" {
  type Replies = { next(): { value: string }; return(): void; destroy(): void };
  export type Python = {
    FS: {
      mkdirTree(path: string): void;
      writeFile(path: string, data: Uint8Array, how: object): void;
    };
    pyimport(name: string): { messages(question: string, request: string): Replies };
  };
  export function loadPyodide(
    options: Record<string, unknown> & { fsInit(files: Python["FS"]): Promise<void> },
  ): Promise<Python>;
}

declare module "pyodide/pyodide.asm.mjs";
declare module "pyodide/pyodide-lock.json";
