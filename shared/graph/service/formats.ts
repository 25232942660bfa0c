import { graphCsv } from '../formats/csv';
import { graphDot } from '../formats/dot';
import { graphGraphml } from '../formats/graphml';
import type { GraphFormat } from '../formats/source';
import { graphSvg } from '../formats/svg';
import { graphEfg } from './efg';

/** What a game of positions can be exported as, in the order that the command line names them. */
export const GRAPH_FORMATS: readonly GraphFormat[] = [
  graphGraphml,
  graphSvg,
  graphDot,
  graphCsv,
  graphEfg,
];
