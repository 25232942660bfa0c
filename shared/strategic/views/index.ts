// Every view of a tree or a matrix that has figures. The export dialog and `--view` both read this list.
import { dominance } from './dominance';
import { envelope } from './envelope';
import { matrix } from './matrix';
import { replies } from './replies';
import { search } from './search';
import { tree } from './tree';

export const TREE_FIGURE_VIEWS = { tree, matrix, dominance, replies, envelope, search };

export type TreeFigureView = keyof typeof TREE_FIGURE_VIEWS;
