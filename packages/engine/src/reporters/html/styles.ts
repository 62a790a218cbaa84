export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --text: #1c2330; --soft: #5d6779; --line: #e1e5ec;
  --pass: #187a46; --fail: #c42b36; --warn: #8a5c00; --wait: #5b82d6; --read: #b5c7ee;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12161d; --card: #1a2029; --text: #e4e8ef; --soft: #98a2b3; --line: #2c3442;
    --pass: #55c78a; --fail: #ff808a; --warn: #e3b24f; --wait: #7398e8; --read: #3d5384;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 68rem; margin: auto; padding: 2.5rem 1.25rem 4rem; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.75rem; line-height: 1.25; }
h2 { margin: 2.25rem 0 .75rem; font-size: 1.15rem; }
h3, h4 { margin: 0; font-size: 1rem; }
h4 { margin: .9rem 0 .25rem; color: var(--soft); font-size: .8rem; }
p { margin: .25rem 0; }
code, pre, .facts dd { font: .85rem/1.55 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
pre { margin: 0; padding: .6rem .8rem; border-radius: 6px; background: var(--page); white-space: pre-wrap; }
summary { cursor: pointer; }
.soft { color: var(--soft); }
.passed { color: var(--pass); }
.failed { color: var(--fail); }
.skipped, .warning { color: var(--warn); }
.card, .tiles > div { border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.verdict { margin-right: .5rem; padding: .15em .7em; border: 2px solid; border-radius: 2em; font-size: 1rem; vertical-align: .25em; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: .75rem; margin: 1.5rem 0 0; }
.tiles > div { padding: .8rem 1rem; }
.tiles dt, .tiles small { display: block; color: var(--soft); font-size: .85rem; font-weight: 400; }
.tiles dd { margin: 0; font-size: 1.5rem; font-weight: 600; }
.tiles .failed { color: var(--fail); }
.failure { margin-bottom: .75rem; padding: 1rem 1.25rem; border-left: 4px solid var(--fail); }
.failure details { margin-top: .75rem; }
.problem { margin-top: .75rem; white-space: pre-line; }
.facts { display: grid; grid-template-columns: 5rem 1fr; align-items: baseline; margin: .25rem 0 0; }
.facts dt { color: var(--soft); font-size: .85rem; }
.facts dd { margin: 0; white-space: pre-wrap; }
.facts .expected { color: var(--pass); }
.facts .actual { color: var(--fail); }
figure { margin: 0; padding: 1rem 1.25rem; }
figcaption, .axis { color: var(--soft); font-size: .85rem; }
.axis { display: flex; justify-content: space-between; }
.chart { display: flex; align-items: end; justify-content: space-between; gap: 1px; height: 8rem; border-block: 1px solid var(--line); border-top-style: dashed; }
.chart i { flex: 1; max-width: 3rem; height: calc(var(--ms) / var(--longest) * 100%); min-height: 2px; border-radius: 2px 2px 0 0; background: var(--wait); }
.chart .failed { background: var(--fail); }
.times { width: 100%; margin-top: .75rem; padding: .5rem .75rem; border-spacing: 0; font-variant-numeric: tabular-nums; }
.times th { color: var(--soft); font-size: .85rem; font-weight: 400; }
.times th, .times td { padding: .25rem .5rem; text-align: right; white-space: nowrap; }
.times tr > :first-child { width: 100%; text-align: left; white-space: normal; }
.row { content-visibility: auto; contain-intrinsic-size: auto 2.5rem; }
.row + .row { border-top: 1px solid var(--line); }
.row > summary { display: grid; grid-template-columns: 1rem 4.25rem 1fr 4rem 4.5rem 10rem; gap: .6rem; align-items: center; padding: .5rem 1rem; }
.row > summary:hover { background: color-mix(in srgb, var(--line) 35%, transparent); }
.row > div { padding: 0 1rem 1rem 2.6rem; }
.time { text-align: right; font-variant-numeric: tabular-nums; }
.bar { display: flex; height: .55rem; }
.bar i { width: calc(var(--ms) / var(--longest) * 100%); }
.key { display: inline-block; width: .7em; height: .7em; margin: 0 .35em 0 .9em; }
.wait { min-width: 2px; background: var(--wait); }
.read { background: var(--read); }
h2 small { float: right; color: var(--soft); font-size: .85rem; font-weight: 400; }
@media (max-width: 44rem) {
  .row > summary { grid-template-columns: 1rem 1fr 3rem 4rem; }
  .row > summary > code, .bar, h2 small { display: none; }
}
`;
