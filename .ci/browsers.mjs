// Checks the styles and scripts against the oldest browsers that docs/it/browsers.md promises, by MDN's data.
//
// A newer feature passes only where an old browser does without it: in a style, under an @supports that
// names it or after a declaration of the same property; in a script, followed by "?."; or anywhere, if it
// is listed as optional below.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { ancestor as visit } from "acorn-walk";
import { generate, parse as parseStyle, walk } from "css-tree";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** What happens in a browser that lacks each. */
const optional = {
  "(forced-colors)": "no colours are forced",
  "(scripting)": "controls for use with and without script both show",
  ":-webkit-scrollbar": "scroll bars look as usual",
  ":-webkit-scrollbar-corner": "scroll bars look as usual",
  ":-webkit-scrollbar-thumb": "scroll bars look as usual",
  ":focus-visible": "the browser draws its own ring",
  "@page": "paper has the browser's margins",
  "-webkit-tap-highlight-color": "taps are not highlighted anyway",
  "-webkit-text-size-adjust": "text is not inflated anyway",
  "accent-color": "ticks have the browser's colour",
  "align-content: start": "grids have it all the same, and only they use it",
  "align-self: end": "grids have it all the same, and only they use it",
  "break-after": "a page may end on a heading",
  "color-scheme": "fields and scroll bars stay light",
  "container-type": "only container units need it",
  cursor: "a phone has no pointer",
  exitFullscreen: "the browser's own full screen serves",
  exponentialRampToValueAtTime: "the bell may fade less smoothly",
  "field-sizing": "a long phrase scrolls in its field",
  "font-family: system-ui": "the next typeface is used",
  "forced-color-adjust": "forced colours reach the drawings too",
  fullscreenElement: "the browser's own full screen serves",
  isComposing: "Enter may end a word and save the preset at once",
  "print-color-adjust": "bars print only if backgrounds are asked for",
  resize: "a phone resizes no fields anyway",
  "scrollbar-width": "the scroll bar is wider",
  submitter: "input.js supplies it",
  "text-wrap": "lines are less even",
  "user-select: all": "a link is selected by dragging",
};

const read = (file) => readFileSync(file, "utf8");
const promise = /iOS ([\d.]+), Safari ([\d.]+), Chrome (\d+) or Firefox (\d+)/.exec(read("docs/it/browsers.md"));
if (!promise) throw new Error("docs/it/browsers.md names no oldest browsers");
const oldest = { safari_ios: promise[1], safari: promise[2], chrome: promise[3], firefox: promise[4] };

/** Lists the promised browsers that lack a feature. A style may make do with part of one, or with a prefix. */
function lacking(feature, { partly = false, prefix } = {}) {
  if (!feature?.__compat) return [];
  const has = (support, version) =>
    !support.flags && !support.alternative_name && (!support.prefix || support.prefix === prefix) &&
    (partly || !support.partial_implementation) &&
    parseFloat(String(support.version_added).replace(/^≤.*/, "0")) <= Number(version) &&
    !(parseFloat(support.version_removed) <= Number(version));
  return Object.entries(oldest)
    .filter(([browser, version]) => ![feature.__compat.support[browser]].flat().some((support) => has(support, version)))
    .map((browser) => browser.join(" "));
}

function report(file, line, name, browsers) {
  if (browsers.length === 0 || Object.hasOwn(optional, name)) return;
  console.error(`${file}:${line}: ${name} is not in ${browsers.join(", ")}`);
  process.exitCode = 1;
}

/** MDN files these units by family. */
function unit(name) {
  const families = { cq: "container_query_length_units", dv: "viewport_percentage_units_dynamic", lv: "viewport_percentage_units_large", sv: "viewport_percentage_units_small" };
  return css.types.length[families[name.slice(0, 2)] ?? name];
}

/** Names the feature that a node of a stylesheet uses, and finds its data. */
function styleFeature(node, { declaration, rule }) {
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, css["at-rules"][node.name]];
    case "Feature":
      return [`(${node.name})`, css["at-rules"].media[node.name]];
    case "FeatureRange":
      return ["a range in a media query", css["at-rules"].media.range_syntax];
    case "NestingSelector":
      return ["nesting", css.selectors.nesting];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${node.name}`, css.selectors[node.name]];
    case "Declaration":
      return [node.property, rule && css.properties[node.property]];
    case "Identifier":
      return [`${declaration?.property}: ${node.name}`, css.properties[declaration?.property]?.[node.name]];
    case "Dimension":
      return [node.unit, unit(node.unit)];
    case "Function":
      return [`${node.name}()`, css.types[node.name] ?? css.types.color[node.name] ?? css.types.gradient[node.name]];
    default:
      return [];
  }
}

function checkStyle(file) {
  const guards = []; // for each at-rule that is open, the features that it tests
  walk(parseStyle(read(file), { positions: true, parseCustomProperty: true }), {
    enter(node) {
      const [name, feature] = styleFeature(node, this);
      if (node.type === "Atrule") guards.push([]);
      if (this.atrulePrelude && this.atrule.name === "supports") {
        if (!generate(this.atrulePrelude).startsWith("not")) guards.at(-1).push(feature ?? css.properties[name]);
        return;
      }
      if (!feature || guards.flat().includes(feature)) return;
      const declaration = node.type === "Declaration" ? node : this.declaration;
      const earlier = declaration ? this.block.children.toArray().filter((sibling) => sibling.loc.end.offset <= declaration.loc.start.offset) : [];
      const follows = (property) => earlier.some((sibling) => sibling.property === property);
      // A custom property accepts any value, so an earlier one is no fallback.
      if (this.declaration && (declaration.property in optional || (follows(declaration.property) && !declaration.property.startsWith("--")))) return;
      const prefix = follows(`-webkit-${declaration?.property}`) && "-webkit-";
      report(file, node.loc.start.line, name, lacking(feature, { partly: true, prefix }));
    },
    leave(node) {
      if (node.type === "Atrule") guards.pop();
    },
  });
}

const globals = { ...api, ...javascript.builtins };
const instances = { document: api.Document, navigator: api.Navigator, window: api.Window, crypto: api.Crypto };

/** Lists the browsers that lack owner.name. If the owner's type is unknown, any type that has the name will do. */
function lackingMember(owner, name) {
  const type = Object.hasOwn(instances, owner) ? instances[owner] : globals[owner];
  const known = type?.[`${name}_static`] ?? type?.[name];
  const candidates = known ? [known] : Object.values(globals).map((any) => any[name]).filter((member) => member?.__compat?.status?.experimental === false);
  return candidates.map((member) => lacking(member)).sort((a, b) => a.length - b.length)[0] ?? [];
}

function checkScripts(files) {
  // Parsed as a plain script, await outside a function is an error, as it is in the oldest browsers.
  const options = { ecmaVersion: 2022, allowImportExportEverywhere: true, locations: true };
  const scripts = files.map((file) => [file, parseScript(read(file), options)]);
  const own = new Set(); // fields of the scripts' own classes
  for (const [, script] of scripts) {
    visit(script, { MemberExpression: ({ object, property }) => object.type === "ThisExpression" && own.add(property.name) });
  }
  for (const [file, script] of scripts) {
    const check = (node, name, browsers) => report(file, node.loc.start.line, name, browsers);
    const checkMember = (owner, key) => owner === "dataset" || own.has(key.name) || check(key, key.name, lackingMember(owner, key.name));
    const keys = new Set(); // of this script's own objects, so lastTap.at is no array's at()
    visit(script, { ObjectExpression: ({ properties }) => properties.forEach(({ key }) => keys.add(key?.name)) });
    const guarded = (node, parent) => parent.optional && node === (parent.object ?? parent.callee);
    visit(script, {
      Identifier: (node) => check(node, node.name, lacking(globals[node.name])),
      StaticBlock: (node) => check(node, "a static block", lacking(javascript.classes.static.initialization_blocks)),
      ObjectPattern: (node) => node.properties.forEach(({ key }) => key && checkMember(undefined, key)),
      MemberExpression(node, _, ancestors) {
        const parent = ancestors.at(-2);
        if (node.computed || guarded(node, parent) || (keys.has(node.property.name) && parent.callee !== node)) return;
        checkMember(node.object.name ?? node.object.property?.name, node.property);
      },
    });
  }
}

const filesOf = (kind) => readdirSync(`static/${kind}`).filter((name) => name.endsWith(`.${kind}`)).map((name) => `static/${kind}/${name}`);
filesOf("css").forEach(checkStyle);
checkScripts(filesOf("js"));
