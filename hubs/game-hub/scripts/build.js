// Builds dist/: the Rust crates as WebAssembly, types from their schemas, then the TypeScript.
// DOMINOES_APP_QUICK=1 builds the WebAssembly as a debug build of the standalone app does.
// DOMINOES_HUB_BIND names a `dominoes-hub-bind` that is already built.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { compile } from "json-schema-to-typescript";
import ts from "typescript";
import { HUB, WORKSPACE, cargoTargetDir, read, run } from "./run.js";

const TARGET = "wasm32-unknown-unknown";
const GENERATED = join(HUB, "src/generated");
const DIST = join(HUB, "dist");

/** Builds in the standalone app's directory, with its profile and flags, to reuse its dependencies. */
function compileWasm() {
  if (!existsSync(read("rustc", ["--print", "target-libdir", "--target", TARGET]))) {
    run("rustup", ["target", "add", TARGET]);
  }
  const targetDir = join(cargoTargetDir(), "web-app");
  const profile = process.env.DOMINOES_APP_QUICK ? "wasm-quick" : "wasm";
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const env = {
    ...process.env,
    CARGO_TARGET_DIR: targetDir,
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=`,
  };
  // Naming the app, which has no library to build, gives every shared dependency its features there.
  const packages = ["dominoes-hub-core", "dominoes-hub-board", "dominoes-app"];
  const selection = packages.flatMap((name) => ["--package", name]);
  run("cargo", ["build", ...selection, "--lib", "--target", TARGET, "--profile", profile], { env });
  return join(targetDir, TARGET, profile);
}

/** Reads a generated file that is not to be shipped. */
function readAndRemove(name) {
  const bytes = readFileSync(join(GENERATED, name));
  rmSync(join(GENERATED, name));
  return bytes;
}

function write(name, text) {
  writeFileSync(join(GENERATED, name), text);
}

/** Writes a module whose default export is `text`. */
function writeText(name, text) {
  write(`${name}.js`, `export default ${JSON.stringify(text)};\n`);
  write(`${name}.d.ts`, "declare const text: string;\nexport default text;\n");
}

/** Embeds the core's WebAssembly: a sibling file would be lost when the hub bundles its backend. */
function embedCore() {
  writeText("core-base64", readAndRemove("core_bg.wasm").toString("base64"));
}

/** The hub's bundle has no file for a thread to start from, so its program travels as a URL. */
function embedSearchThread() {
  const urlOf = (program) =>
    `data:text/javascript;base64,${Buffer.from(program).toString("base64")}`;
  const glue = urlOf(readFileSync(join(GENERATED, "core.js")));
  const source = readFileSync(join(HUB, "src/module/search-thread.ts"), "utf8");
  const program = ts.transpile(source.replace("../generated/core.js", glue), { target: "es2023" });
  writeText("search-thread-url", urlOf(program));
}

/** Each schema repeats the definitions that it uses; merged, each type is written once. */
async function writeTypes(file, schemas) {
  const $defs = {};
  for (const [name, { $defs: own, ...schema }] of Object.entries(schemas)) {
    Object.assign($defs, own, { [name]: schema });
  }
  const root = { anyOf: Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` })), $defs };
  const options = {
    additionalProperties: false,
    bannerComment: "// Generated from the JSON Schemas of dominoes-module.",
  };
  write(
    `${file}.ts`,
    await compile(JSON.parse(JSON.stringify(root, bareReferences)), "Wire", options),
  );
}

/** A reference with a description beside it would become a numbered copy of its type. */
function bareReferences(_key, value) {
  return value?.$ref ? { $ref: value.$ref } : value;
}

/** The client's eager part names the styles without loading any WebAssembly. */
function writeAbout(catalogs, spanishStyleNames) {
  const stylesOf = ({ tableOptions }) => tableOptions.find(({ id }) => id === "style").choices;
  const styles = [catalogs.dominoes, catalogs.trains].flatMap(stylesOf);
  const names = {
    en: Object.fromEntries(styles.map(({ value, label }) => [value, label])),
    es: spanishStyleNames,
  };
  const { version } = JSON.parse(readFileSync(join(HUB, "package.json"), "utf8"));
  write(
    "about.ts",
    `export const VERSION = "${version}";
/** The line games come first in STYLE_NAMES.en. */
export const LINE_STYLE_COUNT = ${stylesOf(catalogs.dominoes).length};
export const STYLE_NAMES: Record<"en" | "es", Record<string, string>> = ${JSON.stringify(names)};\n`,
  );
}

for (const dir of [GENERATED, DIST]) rmSync(dir, { recursive: true, force: true });
const { DOMINOES_HUB_BIND } = process.env;
if (!DOMINOES_HUB_BIND) run("cargo", ["build", "--package", "dominoes-hub-bind"]);
run(DOMINOES_HUB_BIND ?? join(cargoTargetDir(), "debug/dominoes-hub-bind"), [
  compileWasm(),
  GENERATED,
]);
embedCore();
embedSearchThread();
const { schemas, catalogs, spanishStyleNames } = JSON.parse(readAndRemove("described.json"));
for (const [file, ofOneGame] of Object.entries(schemas)) await writeTypes(file, ofOneGame);
writeAbout(catalogs, spanishStyleNames);
run(process.execPath, ["node_modules/typescript/bin/tsc"]);
cpSync(GENERATED, join(DIST, "generated"), {
  recursive: true,
  filter: (path) => !path.endsWith(".ts"),
});
cpSync(join(WORKSPACE, "LICENSE"), join(HUB, "LICENSE"));
