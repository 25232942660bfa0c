<script lang="ts">
  import { siteNoun } from '../../../../../shared/board/nouns';
  import { MAX_SITES, type EndData } from '../../../../../shared/board/schema';
  import Choices from '../../../../ui/controls/Choices.svelte';
  import NumberField from '../../../../ui/forms/NumberField.svelte';
  import DirectionsField from './DirectionsField.svelte';
  import { withResult } from './edits';
  import type { Form } from './form';
  import GroupsField from './GroupsField.svelte';
  import { RESULTS, type CardEnd } from './kinds';
  import SitesField from './SitesField.svelte';
  import Tick from './Tick.svelte';
  import WhoseField from './WhoseField.svelte';

  const { form, index, end }: { form: Form; index: number; end: CardEnd } = $props();

  const path = $derived(['ends', index]);
  const sites = $derived(`${siteNoun(form.data.board)}s`);
  const mayScore = $derived(end.kind === 'row' || end.kind === 'group');

  function setResult(result: EndData['result']): void {
    form.onchange(withResult(form.data, index, result));
  }
</script>

<WhoseField {form} {path} side={end.side} />
{#if end.kind === 'row'}
  <NumberField
    label="How many in a row?"
    value={end.length}
    least={1}
    most={MAX_SITES}
    onchange={(length) => form.set([...path, 'length'], length)}
  />
  <DirectionsField {form} {path} rule={end} />
{:else if end.kind === 'group'}
  <GroupsField {form} path={[...path, 'groups']} groups={end.groups} />
{:else if end.kind === 'reach'}
  <SitesField
    {form}
    path={[...path, 'sites']}
    label="Reach"
    names={end.sites}
    usual="the far edge"
    prompt="Click the {sites} to be reached. Any one of them will do."
  />
{:else if end.kind === 'join'}
  <SitesField
    {form}
    path={[...path, 'from']}
    label="From"
    names={end.from}
    prompt="Click the {sites} where the chain may start."
  />
  <SitesField
    {form}
    path={[...path, 'to']}
    label="To"
    names={end.to}
    prompt="Click the {sites} where the chain may end."
  />
{:else if end.kind === 'out'}
  <NumberField
    label="Down to how many pieces?"
    value={end.left}
    least={0}
    most={MAX_SITES}
    onchange={(left) => form.set([...path, 'left'], left)}
  />
{/if}
<Choices
  label="Whoever does this"
  across={4}
  choices={mayScore ? { ...RESULTS, score: 'scores 1' } : RESULTS}
  bind:current={() => end.result, setResult}
/>
{#if (end.kind === 'row' || end.kind === 'group') && (end.result === 'score' || end.again)}
  <Tick {form} path={[...path, 'again']} label="and moves again" checked={end.again} />
{/if}
