import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { XMLParser } from 'fast-xml-parser';

export const ROOT = path.resolve(import.meta.dirname, '../..');
export const BIN = path.join(ROOT, 'build/plyscope.js');
export const FIXTURE = path.join(ROOT, 'tests/fixtures/version-1.plyscope');

/** By its real name: the folder for temporary files is behind a link on macOS, and may have a short name on Windows. */
export function temporaryFolder() {
  return fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'plyscope-test-')));
}

/** The plain data of a GraphML file, by `attr.name`. */
export function readGraphml(file) {
  const lists = ['key', 'node', 'edge', 'data'];
  const options = {
    ignoreAttributes: false,
    attributeNamePrefix: '',
    isArray: (name, _, __, attribute) => !attribute && lists.includes(name),
  };
  const { graphml } = new XMLParser(options).parse(fs.readFileSync(file, 'utf8'), true);
  const names = new Map(graphml.key.map((key) => [key.id, key['attr.name']]));
  const flat = ({ data, id, source, target }) => ({
    ...{ id, source, target },
    ...Object.fromEntries(
      data.filter(({ key }) => names.get(key)).map((each) => [names.get(each.key), each['#text']]),
    ),
  });
  return {
    ...flat(graphml.graph),
    nodes: graphml.graph.node.map(flat),
    edges: (graphml.graph.edge ?? []).map(flat),
  };
}
