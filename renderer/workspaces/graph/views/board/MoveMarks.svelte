<!-- The arrows and chips on a board. The parts under them have the same facts in their names. -->
<script lang="ts" generics="M extends PlayableMove">
  import {
    courseShapes,
    chipShapes,
    judgementWords,
  } from '../../../../../shared/graph/views/board/draw';
  import { namedFor, type PlayableMove } from '../../../../../shared/figure/pictures/gestures';
  import { moveTitle } from '../../../../../shared/figure/pictures/move';
  import type { Mark } from '../../../../../shared/graph/views/board/marks';
  import { getTheme } from '../../../../ui/theme';
  import Shapes from '../../../../ui/figures/Shapes.svelte';

  interface Props {
    marks: Mark<M>[];
    pointed: M | undefined;
    onmove: (move: M, parts: string[]) => void;
  }

  const { marks, pointed, onmove }: Props = $props();

  const theme = getTheme();
</script>

<g aria-hidden="true">
  {#each marks.filter(({ course, ghost, led }) => course ?? ghost ?? led) as mark, index (index)}
    <g class={['course', { faint: pointed && pointed !== mark.move }]}>
      <Shapes shapes={courseShapes(mark, theme.palette)} />
    </g>
  {/each}
  {#each marks as mark, index (index)}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
    <g
      class={['chip', { piece: mark.ofPiece, faint: pointed && pointed !== mark.move }]}
      onclick={() => onmove(mark.move, mark.gesture)}
    >
      <title>
        {moveTitle(namedFor(mark.move, mark.gesture))}, {judgementWords(mark.judgement)}
      </title>
      <Shapes shapes={chipShapes(mark, theme.palette)} />
    </g>
  {/each}
</g>

<style>
  /* A click on a piece's chip picks up the piece. */
  .course,
  .piece {
    pointer-events: none;
  }

  .chip {
    cursor: pointer;
  }

  .chip:hover {
    filter: drop-shadow(0 0 2px var(--accent));
  }

  .faint {
    opacity: 0.25;
  }
</style>
