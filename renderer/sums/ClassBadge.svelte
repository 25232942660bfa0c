<script lang="ts">
  import type { OutcomeClass } from '../../shared/model/values/value';
  import { classTone } from '../../shared/view/colouring';
  import { CLASS_WORDS } from '../../shared/view/sum-words';
  import Badge from '../controls/Badge.svelte';

  const { outcome, partizan }: { outcome: OutcomeClass; partizan: boolean } = $props();
</script>

<span class="row" title={CLASS_WORDS[outcome]}>
  <Badge tone={classTone(outcome, partizan)} text={outcome} />
</span>
