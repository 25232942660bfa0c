<script lang="ts">
  import type { Tone } from '../../shared/view/types';

  const { tone, text }: { tone: Tone | 'trap'; text: string } = $props();
</script>

<span
  class={['small', { trap: tone === 'trap' }]}
  style:background="var(--{tone}Soft)"
  style:border-color="var(--{tone === 'trap' ? 'trapSoft' : `${tone}Line`})"
>
  {text}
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
