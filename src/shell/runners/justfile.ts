// Reads a justfile: https://github.com/casey/just/blob/master/GRAMMAR.md
export interface Recipe {
  line: number;
  /** Each with its arguments, unquoted. */
  attributes: Map<string, string[]>;
  parameters: { name: string; variadic: boolean; fallback?: string }[];
  dependencies: { name: string; args: string[] }[];
  body: { text: string; line: number }[];
}

export interface Justfile {
  recipes: Map<string, Recipe>;
  /** Their expressions as written. */
  variables: Map<string, string>;
  exported: string[];
  settings: Map<string, string>;
  aliases: Map<string, string>;
  imports: string[];
  /** Each module's path, where it names one. */
  modules: Map<string, string | undefined>;
}

/** Strings, backticks, comments, names and single signs. */
export const tokensOf = (text: string): string[] =>
  (text.match(/"(?:[^"\\]|\\.)*"|'[^']*'|`[^`]*`|#.*|:=|[\w-]+(?:::[\w-]+)*|\S/g) ?? []).filter(
    (token) => !token.startsWith('#'),
  );

export const unquoted = (token: string): string => token.slice(1, -1);

/** The tokens up to the bracket that closes the one just taken. */
function takeGroup(tokens: string[]): string[] {
  let depth = 1;
  const end = tokens.findIndex((token) => {
    depth += Number(token === '(') - Number(token === ')');
    return depth === 0;
  });
  return tokens.splice(0, end === -1 ? tokens.length : end + 1).slice(0, -1);
}

function readHeader(tokens: string[]): Pick<Recipe, 'parameters' | 'dependencies'> {
  const parameters: Recipe['parameters'] = [];
  const dependencies: Recipe['dependencies'] = [];
  let variadic = false;
  for (let token = tokens.shift(); token !== undefined && token !== ':'; token = tokens.shift()) {
    const last = parameters.at(-1);
    if (token === '=' && last) {
      const value = tokens.shift();
      last.fallback = value === '(' ? takeGroup(tokens).join(' ') : value;
    } else if (token === '*' || token === '+') variadic = true;
    else if (token !== '$') parameters.push({ name: token, variadic });
  }
  for (let token = tokens.shift(); token !== undefined; token = tokens.shift()) {
    const [name = '', ...args] = token === '(' ? takeGroup(tokens) : [token];
    if (/^\w/.test(name)) dependencies.push({ name, args });
  }
  return { parameters, dependencies };
}

/** As in [linux, script("bash", "-e")] and [group: "ci"]. */
function readAttributes(tokens: string[]): Recipe['attributes'] {
  const attributes: Recipe['attributes'] = new Map();
  for (let name = tokens.shift(); name !== undefined; name = tokens.shift()) {
    if (!/^\w/.test(name)) continue;
    const opener = tokens.shift();
    const args = opener === '(' ? takeGroup(tokens) : opener === ':' ? tokens.splice(0, 1) : [];
    attributes.set(name, args.filter((token) => /^["']/.test(token)).map(unquoted));
  }
  return attributes;
}

/** Of a recipe's versions for several systems, the one for Linux stands for all. */
const isForOtherSystem = ({ attributes }: Recipe): boolean =>
  [...attributes.keys()].some((name) => /^(windows|macos|android|dragonfly|\w+bsd)$/.test(name)) &&
  !attributes.has('linux') &&
  !attributes.has('unix');

function readStatement(tokens: string[], file: Justfile): boolean {
  const [keyword = '', name = '', third] = tokens.filter((token) => token !== '?');
  const assigned = tokens.indexOf(':=');
  const value = tokens.slice(assigned + 1).join(' ');
  if (keyword === 'export' && assigned === 2) file.exported.push(name);
  if (keyword === 'alias' && assigned === 2) file.aliases.set(name, value);
  else if (keyword === 'set' && !tokens.includes(':')) file.settings.set(name, assigned === -1 ? 'true' : value);
  else if (keyword === 'import' && /^["']/.test(name)) file.imports.push(unquoted(name));
  else if (keyword === 'mod' && !tokens.includes(':')) file.modules.set(name, third && unquoted(third));
  else if (assigned !== -1) file.variables.set(tokens[assigned - 1] ?? '', value);
  else return false;
  return true;
}

export function parseJustfile(text: string): Justfile {
  const file: Justfile = {
    recipes: new Map(),
    variables: new Map(),
    exported: [],
    settings: new Map(),
    aliases: new Map(),
    imports: [],
    modules: new Map(),
  };
  let recipe: Recipe | undefined;
  let attributes = '';
  let pending = '';
  for (const [index, line] of text.split('\n').entries()) {
    if (pending === '' && /^(\s|$)/.test(line)) recipe?.body.push({ text: line, line: index + 1 });
    else if (line.endsWith('\\') && !line.startsWith('#')) pending += line.slice(0, -1);
    else if (line.startsWith('[')) attributes += `${line}\n`;
    else {
      const tokens = tokensOf(pending + line).filter((token, at) => at > 0 || token !== '@');
      [pending, recipe] = ['', undefined];
      if (tokens.length === 0) continue;
      if (!readStatement(tokens, file) && tokens.includes(':')) {
        const [name = '', ...header] = tokens;
        recipe = { line: index + 1, attributes: readAttributes(tokensOf(attributes)), body: [], ...readHeader(header) };
        if (!file.recipes.has(name) || !isForOtherSystem(recipe)) file.recipes.set(name, recipe);
      }
      attributes = '';
    }
  }
  return file;
}
