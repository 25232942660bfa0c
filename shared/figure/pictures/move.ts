import { capitalise } from '../../core/text';

export interface MoveName {
  /** Worded for the player who makes it: "hit 3 with 1". */
  label: string;
  /** Whether the label is the user's own text, whose letter case may be all that tells two moves apart. */
  verbatim?: boolean;
}

/** A move's label as it stands alone, or begins a sentence. */
export function moveTitle({ label, verbatim }: MoveName): string {
  return verbatim ? label : capitalise(label);
}

/** One of the real moves that symmetry has merged into one. */
export interface MergedMove extends Pick<
  Move<unknown>,
  'label' | 'action' | 'arrow' | 'gestures' | 'labels'
> {
  /** It turns the position that stands for them all into the one that this move leaves. */
  symmetry: number;
}

/** A move to a position of type `P`, with what is needed to show it and to play it on a picture. */
export interface Move<P> extends MoveName {
  to: P;
  /** In the written notation: "¹3". */
  action: string;
  /** What an arrow calls it, where `action` would repeat the position that the arrow leads to. */
  arrow?: string;
  /** The ways to play it on the picture, each the parts to choose in order. */
  gestures: string[][];
  /** A label for each gesture, where they are different acts that come to the same position. */
  labels?: string[];
  /** In a game that uses symmetry. The move has the words and the gestures of the first. */
  ways?: MergedMove[];
  /** How well it suits one of the game's preferences. Higher is better. */
  merit?: (preference: string) => number;
}
