<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tone } from '../../../shared/figure/styles';

  /** `linked` shows the text with links in it, for a badge that is not itself inside a button. */
  const { tone, text, linked }: { tone: Tone | 'trap'; text: string; linked?: Snippet<[string]> } =
    $props();
</script>

<span
  class={['small', tone]}
  style:--fill="var(--{tone}Soft)"
  style:--line="var(--{tone === 'trap' ? 'trapSoft' : `${tone}Line`})"
>
  {#if linked}{@render linked(text)}{:else}{text}{/if}
</span>

<style>
  span {
    flex: none;
    padding: 0 7px;
    border: 1px solid var(--line);
    background: var(--fill);
    border-radius: 5px;
    font-weight: 500;
    white-space: nowrap;
    color: var(--ink);
  }

  /* An outcome has the shape of its nodes. Slanted sides take no border, so one is painted under the fill. */
  .win,
  .loss {
    position: relative;
    padding: 0 10px;
    border-radius: 0;
    clip-path: var(--shape);
  }

  .win {
    --shape: polygon(5px 0, calc(100% - 5px) 0, 100% 100%, 0 100%);
  }

  .loss {
    --shape: polygon(0 0, 100% 0, calc(100% - 5px) 100%, 5px 100%);
  }

  .win::before,
  .loss::before,
  .win::after,
  .loss::after {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 0;
    background: var(--line);
  }

  .win::after,
  .loss::after {
    background: var(--fill);
    clip-path: var(--shape);
  }

  .draw {
    border-radius: 10px;
  }

  .trap {
    color: var(--trap);
  }
</style>
