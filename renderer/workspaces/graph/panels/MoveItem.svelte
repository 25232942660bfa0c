<!-- One move in a list, in the window or in an exported page. -->
<script lang="ts">
  import type { Outcome } from '../../../../shared/core/players';
  import { moveTitle, type MoveName } from '../../../../shared/figure/pictures/move';
  import type { Picture } from '../../../../shared/figure/pictures/picture';
  import type { Quality } from '../../../../shared/graph/analysis/ranking';
  import { moveVerdictInFull, type Prospect } from '../../../../shared/graph/words/verdict';
  import Badge from '../../../ui/controls/Badge.svelte';
  import Thumbnail from '../../../ui/figures/Thumbnail.svelte';

  const REMARKS: Record<Quality, string> = {
    best: 'best',
    weaker: '',
    slip: 'slip: gives up the win',
    trap: 'trap move',
  };

  interface Judged {
    result: Outcome;
    quality: Quality;
    to: Prospect;
  }

  interface Props {
    move: MoveName;
    /** Of the position that it leads to. */
    picture: Picture | undefined;
    pictureName: string;
    /** Left out while the answers are hidden. */
    judged: Judged | undefined;
    details: string;
    /** Between Left and Right, the best move has another meaning, which is by its value. */
    partizan: boolean;
    current?: boolean;
    disabled?: boolean;
    onclick: (event: MouseEvent) => void;
    onpoint: (isPointed: boolean) => void;
  }

  const {
    move,
    picture,
    pictureName,
    judged,
    details,
    partizan,
    current,
    disabled,
    onclick,
    onpoint,
  }: Props = $props();

  function remarkOn({ quality, result, to }: Judged): string {
    if (quality !== 'best' || !partizan || to.margin !== undefined) return REMARKS[quality];
    return result === 'win' ? 'fastest' : 'slowest';
  }
</script>

{#snippet verdict()}
  {#if judged}
    <Badge tone={judged.result} text={moveVerdictInFull(judged.result, judged.to)} />
  {/if}
{/snippet}

<li>
  <button
    class="item move"
    aria-current={current}
    aria-disabled={disabled}
    {onclick}
    onpointermove={() => onpoint(true)}
    onpointerleave={() => onpoint(false)}
    onfocus={() => onpoint(true)}
    onblur={() => onpoint(false)}
  >
    {#if picture}<Thumbnail {picture} name={pictureName} lazy />{/if}
    <span class="words grow">
      <span class="row">
        <strong class="grow">{moveTitle(move)}</strong>
        {#if !picture}{@render verdict()}{/if}
      </span>
      <span class="row muted small">
        {#if picture}{@render verdict()}{/if}
        <span class="grow">{details}</span>
        {#if judged}<span class={judged.quality}>{remarkOn(judged)}</span>{/if}
      </span>
    </span>
  </button>
</li>

<style>
  li {
    content-visibility: auto;
    contain-intrinsic-height: auto 47px;
  }

  .move {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  .move > :global(svg) {
    flex: none;
    width: auto;
    max-width: 34%;
    height: 42px;
  }

  .words > .small {
    flex-wrap: wrap;
    row-gap: 0;
  }

  .grow {
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 500;
  }

  .trap,
  .slip {
    color: var(--trap);
  }

  [aria-disabled='true'] {
    opacity: 0.45;
  }
</style>
