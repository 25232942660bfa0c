<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import IconButton from './IconButton.svelte';

  interface Props {
    /** The buttons' names. */
    labels: [first: string, previous: string, next: string, last: string];
    step: number;
    last: number;
    onstep: (step: number) => void;
    animation?: { label: string; running: boolean; run: () => void; pause: () => void };
  }

  const { labels, step, last, onstep, animation }: Props = $props();

  function to(wanted: number): { disabled: boolean; onclick: () => void } {
    return {
      disabled: wanted === step || wanted < 0 || wanted > last,
      onclick: () => onstep(wanted),
    };
  }
</script>

<span class="cluster">
  <IconButton icon={ChevronFirst} label={labels[0]} {...to(0)} />
  <IconButton icon={ChevronLeft} label={labels[1]} {...to(step - 1)} />
  {#if animation}
    <IconButton
      icon={animation.running ? Pause : Play}
      label={animation.running ? 'Pause' : animation.label}
      disabled={last === 0}
      onclick={animation.running ? animation.pause : animation.run}
    />
  {/if}
  <IconButton icon={ChevronRight} label={labels[2]} {...to(step + 1)} />
  <IconButton icon={ChevronLast} label={labels[3]} {...to(last)} />
</span>
