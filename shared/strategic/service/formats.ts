import { treeCsv } from '../formats/csv';
import { treeDot } from '../formats/dot';
import { treeEfg } from '../formats/efg-writer';
import { treeGraphml } from '../formats/graphml';
import { treeNfg } from '../formats/nfg-export';
import type { TreeFormat } from '../formats/source';

/** What a tree can be exported as. */
export const TREE_FORMATS: readonly TreeFormat[] = [
  treeEfg,
  treeGraphml,
  treeDot,
  treeCsv,
  treeNfg,
];
