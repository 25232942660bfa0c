<script lang="ts">
  import type { OutcomeClass } from '../../../../shared/values/algebra/value';
  import { classTone } from '../../../../shared/values/views/colours';
  import { CLASS_WORDS } from '../../../../shared/values/views/sum-words';
  import Badge from '../../../ui/controls/Badge.svelte';

  const { outcome, partizan }: { outcome: OutcomeClass; partizan: boolean } = $props();
</script>

<span class="row" title={CLASS_WORDS[outcome]}>
  <Badge tone={classTone(outcome, partizan)} text={outcome} />
</span>
