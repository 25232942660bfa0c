import { spawnSync } from 'node:child_process';

const installed = spawnSync('dot', ['-V']).status === 0;

export const withoutGraphviz = !installed && !process.env.PLYSCOPE_REQUIRE?.includes('graphviz');

/** Draws a DOT text as SVG, with whichever engine the text asks for. */
export function graphviz(input) {
  const options = { input, encoding: 'utf8', timeout: 30_000, maxBuffer: 2 ** 28 };
  return spawnSync('dot', ['-Tsvg'], options);
}
