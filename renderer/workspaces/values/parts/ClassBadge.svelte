<script lang="ts">
  import type { OutcomeClass } from '../../../../shared/values/algebra/value';
  import { CLASS_TONES } from '../../../../shared/values/views/colours';
  import { CLASS_WORDS } from '../../../../shared/values/views/sum-words';
  import Badge from '../../../ui/controls/Badge.svelte';

  const { outcome }: { outcome: OutcomeClass } = $props();
</script>

<span class="row" title={CLASS_WORDS[outcome]}>
  <Badge tone={CLASS_TONES[outcome]} text={outcome} />
</span>
