import { spawnSync } from 'node:child_process';

/** A Python that has NetworkX and igraph. */
export const python = ['/usr/bin/python3', 'python3'].find(
  (program) => spawnSync(program, ['-c', 'import networkx, igraph']).status === 0,
);

export const withoutPython = !python && !process.env.PLYSCOPE_REQUIRE?.includes('python');
