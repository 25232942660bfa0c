import { joinSentences, type Figure } from '../../document/figure';
import { scenePages } from '../../document/scene-pages';
import { LIGHT } from '../../figure/palette';
import { layOutSlice, type Direction } from './layout';
import { paintSlice, sliceKey } from './paint';
import type { TreeSlice } from './slice';

export interface SliceSource {
  slice: TreeSlice;
  direction: Direction;
  title: string;
  /** The rules in words, and the verdict if it may be told. */
  words: string;
}

export function sliceFigure({ slice, direction, title, words }: SliceSource): Figure {
  return {
    title,
    caption: joinSentences(words, ...slice.notes),
    legend: [{ title: 'Key', entries: sliceKey(slice) }],
    layOut(room) {
      const layout = layOutSlice(slice, direction);
      return scenePages(paintSlice(layout, null, LIGHT), layout, room);
    },
  };
}
