<!-- Under an expression's field: the question about it, its fault, or how an older study had it. -->
<script lang="ts">
  import type { Ambiguity } from '../../../../shared/core/errors';
  import type { Remedy } from '../../../../shared/core/warning';
  import { rewritingOf } from '../../../../shared/study/rewritten';
  import { getStudy } from '../../../study/context';
  import ExpressionReadings from '../../../ui/forms/ExpressionReadings.svelte';
  import Warnings from '../../../ui/controls/Warnings.svelte';
  import Refusal from './Refusal.svelte';

  interface Props {
    expression: string;
    /** The worker's answer, unless that is about another expression. */
    answer?: { refusal: string | undefined; ambiguity: Ambiguity | undefined };
    onrewrite: (expression: string) => void;
  }

  const { expression, answer, onrewrite }: Props = $props();
  const { sums } = getStudy();

  function readAfresh(remedy: Remedy): void {
    if (!('expression' in remedy)) return;
    sums.forgetRewriting(remedy.expression);
    onrewrite(remedy.expression);
  }
</script>

{#if answer?.ambiguity}
  <div class="card"><ExpressionReadings ambiguity={answer.ambiguity} {onrewrite} /></div>
{:else if answer?.refusal !== undefined}
  <Refusal text={answer.refusal} />
{:else}
  <Warnings warnings={rewritingOf(expression, sums.state)} onremedy={readAfresh} />
{/if}
