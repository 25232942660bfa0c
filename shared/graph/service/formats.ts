import { graphCsv } from '../formats/csv';
import { graphDot } from '../formats/dot';
import { graphGraphml } from '../formats/graphml';
import type { GraphFormat } from '../formats/source';
import { graphEfg } from './efg';

/** What the data of a game of positions can be exported as. Its figures have the formats in `PICTURE_FORMATS`. */
export const GRAPH_FORMATS: readonly GraphFormat[] = [graphGraphml, graphDot, graphCsv, graphEfg];
