<script lang="ts">
  import type { Tone } from '../../../shared/figure/styles';
  import Glossed from './Glossed.svelte';

  /** `linked` is for a badge that is not itself inside a button. */
  const {
    tone,
    text,
    linked = false,
  }: { tone: Tone | 'trap'; text: string; linked?: boolean } = $props();
</script>

<span
  class={['small', { trap: tone === 'trap' }]}
  style:background="var(--{tone}Soft)"
  style:border-color="var(--{tone === 'trap' ? 'trapSoft' : `${tone}Line`})"
>
  {#if linked}<Glossed {text} />{:else}{text}{/if}
</span>

<style>
  span {
    flex: none;
    padding: 0 7px;
    border: 1px solid;
    border-radius: 5px;
    font-weight: 500;
    white-space: nowrap;
    color: var(--ink);
  }

  .trap {
    color: var(--trap);
  }
</style>
