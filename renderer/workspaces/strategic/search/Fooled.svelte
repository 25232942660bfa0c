<!-- Under the depth: the evaluation, and where a search to that depth goes wrong. -->
<p class="muted">A node at the depth limit is evaluated as 0.</p>
