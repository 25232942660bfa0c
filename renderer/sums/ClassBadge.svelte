<script lang="ts">
  import type { OutcomeClass } from '../../shared/model/values/value';
  import { CLASS_WORDS } from '../../shared/view/sum-words';
  import Badge from '../controls/Badge.svelte';

  const { outcome }: { outcome: OutcomeClass } = $props();
</script>

<span class="row" title={CLASS_WORDS[outcome]}>
  <Badge tone={outcome === 'P' ? 'second' : 'first'} text={outcome} />
</span>
