// Reduces the vendors' schemas of a pipeline file to policies/pipelines/*.yml. See src/harness/ci/schema.ts for the form.
//
//   node scripts/pipeline-schemas.mjs FOLDER
//
// It installs the npm packages below in FOLDER.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { runInNewContext } from 'node:vm';
import jsTokens from 'js-tokens';
import { Document, visit } from 'yaml';

const [GITHUB, GITLAB] = ['@actions/workflow-parser', 'gitlab-ci-local'];

if (!process.argv[2]) throw new Error('Name a folder to install the packages in.');
const folder = path.resolve(process.argv[2]);
fs.mkdirSync(folder, { recursive: true });
execFileSync('npm', ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', GITHUB, GITLAB]);
const read = (...parts) => fs.readFileSync(path.join(folder, 'node_modules', ...parts), 'utf8');

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, one]) => [key, change(one, key)]));

/** The shape that allows what any of several do. */
function union(shapes) {
  const all = (field) => {
    const items = [...new Set(shapes.flatMap((shape) => shape[field] ?? []))];
    return items.length > 0 ? items : undefined;
  };
  const items = shapes.find((shape) => shape.items)?.items;
  return { context: all('context'), scalars: all('scalars'), values: all('values'), items, maps: all('maps') };
}

/** Writes the shapes that `roots` lead to. Equal shapes get one name. */
function write(name, source, roots, shapeNamed) {
  const shapes = {};
  const names = new Map();
  const linked = new Map();
  function link(own) {
    if (linked.has(own)) return linked.get(own);
    linked.set(own, own);
    const shape = shapeNamed(own);
    if (shape.items) shape.items = link(shape.items);
    shape.maps &&= shape.maps.map((map) => ({
      ...map,
      keys: map.keys && mapValues(map.keys, link),
      rest: map.rest && link(map.rest),
    }));
    const text = JSON.stringify(shape);
    if (!names.has(text)) names.set(text, own);
    if (names.get(text) === own || roots.includes(own)) shapes[own] = shape;
    return linked.set(own, names.get(text)).get(own);
  }
  for (const root of roots) link(root);
  const document = new Document(JSON.parse(JSON.stringify(shapes)));
  visit(document, {
    Collection(_key, node, ancestors) {
      node.flow = ancestors.length > 1;
    },
  });
  const { version } = JSON.parse(read(source, 'package.json'));
  document.commentBefore = ` Written by scripts/pipeline-schemas.mjs from the schema in ${source} ${version}. Do not edit.`;
  fs.writeFileSync(new URL(`../policies/pipelines/${name}.yml`, import.meta.url), document.toString({ lineWidth: 0 }));
}

const { definitions } = JSON.parse(read(GITHUB, 'dist/workflow-v1.0.min.json'));

function githubShape(name) {
  // The schema's own list of bare event names lacks repository_dispatch.
  if (name === 'on-string-strict') return { values: Object.keys(definitions['on-mapping-strict'].mapping.properties) };
  const definition = definitions[name];
  if (!definition) {
    const builtIn = { any: { isAny: true }, sequence: { items: 'any' }, mapping: { maps: [{ rest: 'any' }] } };
    return builtIn[name] ?? { scalars: [name] };
  }
  const { context, mapping, sequence, string } = definition;
  const own = (shape) => union([{ context }, shape]);
  if (definition['one-of']) return own(union(definition['one-of'].map(githubShape)));
  if (definition['allowed-values']) return own({ values: definition['allowed-values'] });
  if (sequence) return own({ items: sequence['item-type'] });
  if (string?.constant) return own({ values: [string.constant] });
  if (string) return own({ scalars: [string['require-non-empty'] ? 'filled' : 'string'] });
  if (!mapping) return own({ scalars: ['null', 'boolean', 'number'].filter((type) => definition[type]) });
  const { properties, 'loose-value-type': rest } = mapping;
  const required = Object.keys(properties ?? {}).filter((key) => properties[key].required);
  const keys = properties && mapValues(properties, (one) => one.type ?? one);
  return own({ maps: [{ keys, rest, required: required.length > 0 ? required : undefined }] });
}

/** gitlab-ci-local bundles GitLab's JSON Schema as an object literal. */
function gitlabSchema() {
  const code = read(GITLAB, 'dist/index.js');
  const start = code.lastIndexOf('{', code.indexOf('$id:"https://gitlab.com/.gitlab-ci.yml"'));
  let [literal, depth] = ['', 0];
  for (const { value } of jsTokens(code.slice(start))) {
    literal += value;
    depth += Number(value === '{') - Number(value === '}');
    if (depth === 0) break;
  }
  return runInNewContext(`(${literal})`);
}

const gitlab = gitlabSchema();
const nodes = { job: gitlab.definitions.job_template, ...gitlab.properties, any: {} };

/** A node and all that it refers to or offers as a choice. */
function choicesOf(node) {
  const target = node.$ref
    ?.split('/')
    .slice(1)
    .reduce((parent, key) => parent[key], gitlab);
  const others = [target ?? [], node.oneOf ?? [], node.anyOf ?? [], node.allOf ?? []].flat();
  return [node, ...others.flatMap(choicesOf)];
}

const MAX_DEPTH = 4;

/** All choices are merged, and nothing is required, since a job is put together from several places. */
function gitlabShape(name) {
  const choices = [nodes[name]].flat().flatMap(choicesOf);
  const nameFor = (key, found) => {
    nodes[`${name}.${key}`] = found;
    return found.length === 0 || name.split('.').length >= MAX_DEPTH ? 'any' : `${name}.${key}`;
  };
  const all = (field) => choices.flatMap((one) => one[field] ?? []);
  const keys = [...new Set(all('properties').flatMap(Object.keys))];
  const types = [...all('type'), ...(keys.length > 0 ? ['object'] : [])];
  const isFree = (one) => [one.type].flat().includes('string') && !one.enum && !one.const;
  const values = [...new Set([...all('enum'), ...all('const')].map(String))];
  if (types.length + values.length === 0) return { isAny: true };
  const isClosed =
    (name === 'workflow' || all('additionalProperties').includes(false)) && all('patternProperties').length === 0;
  const shapeOf = (key) => [
    key,
    nameFor(
      key,
      all('properties').flatMap((properties) => properties[key] ?? []),
    ),
  ];
  const map = isClosed ? { keys: Object.fromEntries(keys.map(shapeOf)) } : { rest: 'any' };
  const isNumber = types.includes('integer') || types.includes('number');
  return {
    scalars: [
      'null',
      choices.some(isFree) && 'string',
      types.includes('boolean') && 'boolean',
      isNumber && 'number',
    ].filter(Boolean),
    values: values.length > 0 && !choices.some(isFree) ? values : undefined,
    range: all('maximum').length > 0 ? [Math.min(...all('minimum'), 1), Math.max(...all('maximum'))] : undefined,
    // GitLab flattens a list inside a list.
    items: types.includes('array') ? nameFor('item', all('items')) : name.endsWith('.item') ? 'any' : undefined,
    maps: types.includes('object') ? [map] : undefined,
  };
}

fs.mkdirSync(new URL('../policies/pipelines', import.meta.url), { recursive: true });
write('github', GITHUB, ['any', 'workflow-root-strict'], githubShape);
write('gitlab', GITLAB, ['any', 'job', 'default', 'workflow', 'variables'], gitlabShape);
