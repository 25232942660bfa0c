<!-- The field in which the sum is typed, with examples to try and whatever is to be said of it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { getStudy } from '../../../study/context';
  import ExpressionField from './ExpressionField.svelte';
  import ExpressionNotes from './ExpressionNotes.svelte';

  type Props = Required<Pick<ComponentProps<typeof ExpressionNotes>, 'answer'>> & {
    examples: string[];
  };

  const { answer, examples }: Props = $props();

  const { sums } = getStudy();
</script>

<div class="row">
  <ExpressionField
    label="Expression"
    value={sums.expression}
    invalid={answer.refusal !== undefined && !answer.ambiguity}
    oninput={(text) => sums.set(text, true)}
  />
</div>
<p class="row wrap small">
  <span class="muted">Try</span>
  {#each examples as example (example)}
    <button class="link" onclick={() => sums.set(example)}>{example}</button>
  {/each}
</p>
<ExpressionNotes expression={sums.expression} {answer} onrewrite={(text) => sums.set(text)} />

<style>
  p {
    gap: 2px 14px;
  }
</style>
