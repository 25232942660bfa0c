<!-- Stands under a drawing that is replayed: the buttons, a slider, and the step's sentence. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { formatCount } from '../../../shared/core/text';
  import Stepper from './Stepper.svelte';

  interface Props extends ComponentProps<typeof Stepper> {
    label: string;
    sentence: string;
    /** Where the replay stands, if it is not counted in steps. */
    place?: string;
    /** Whether the sentence is to be read from the back of a room. */
    large?: boolean;
    /** More controls, at the end of the row. */
    children?: Snippet;
  }

  const { label, sentence, place, large = false, children, ...stepper }: Props = $props();

  const { step, last, onstep } = $derived(stepper);
</script>

<section aria-label={label}>
  <div class="row">
    <Stepper {...stepper} />
    <input class="grow" type="range" aria-label="Step" max={last} bind:value={() => step, onstep} />
    <span class="muted count">{place ?? `Step ${formatCount(step)} of ${formatCount(last)}`}</span>
    {@render children?.()}
  </div>
  <p class={{ large }} role="status">{sentence}</p>
</section>

<style>
  section {
    padding: 5px 14px 0 6px;
    border-top: 1px solid var(--border);
  }

  /* Wide enough for most counts, so that the slider does not move under the pointer. */
  .count {
    min-width: 8.5em;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  /* Of one height whatever it says, so that the drawing keeps its size. */
  p {
    height: 44px;
    padding: 2px 8px;
    font-size: 14px;
    overflow-y: auto;
  }

  .large {
    height: 4.4em;
    font-size: clamp(16px, 1.15vw, 22px);
    line-height: 1.35;
  }
</style>
